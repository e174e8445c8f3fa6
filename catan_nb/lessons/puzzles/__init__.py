"""Practice without end: seeded puzzles, taken from games between bots and marked by the engine."""

from .choosing import new_quiz_number, next_theme, quiz
from .themes import THEMES, Theme, puzzle

__all__ = ["THEMES", "Theme", "new_quiz_number", "next_theme", "puzzle", "quiz"]
