"""The opening trainer: a numbered board, the picks made on it, and their grades."""
