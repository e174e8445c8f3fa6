"""The rules of the game, in the standard library alone: a file per chapter, and `game` to step them."""
