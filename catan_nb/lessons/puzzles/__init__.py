"""Practice without end: seeded puzzles, taken from games between bots and marked by the engine."""

from .choosing import next_theme, quiz
from .themes import THEMES, Theme, puzzle

__all__ = ["THEMES", "Theme", "next_theme", "puzzle", "quiz"]
