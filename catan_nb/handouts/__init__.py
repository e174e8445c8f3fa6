"""The notebooks as a reader gets them: in their language, and for a teacher with the answers."""
