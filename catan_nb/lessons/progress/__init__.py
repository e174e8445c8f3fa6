"""What a learner has done: one record of answers, and all that is worked out from it."""

from .answers import Answer, BeliefState
from .record import Progress
from .runs import MOST_STARS, Run, quiz_stars

__all__ = ["MOST_STARS", "Answer", "BeliefState", "Progress", "Run", "quiz_stars"]
