"""A class: who is in it, what they are asked, how they are doing, and where they sit."""
