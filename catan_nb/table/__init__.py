"""A game with people and bots in its seats. The engine takes any legal move; a table adds consent."""
