"""Seeded questions that each test one wrong belief, and quizzes made of what some lessons teach."""

from .keys import position_key
from .questions import fitted, lesson_of_question, quiz_for, step_of, title_of
from .stock import challenge, lesson_teaching

__all__ = [
    "challenge",
    "fitted",
    "lesson_of_question",
    "lesson_teaching",
    "position_key",
    "quiz_for",
    "step_of",
    "title_of",
]
