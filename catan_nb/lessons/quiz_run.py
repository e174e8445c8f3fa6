"""One learner's way through a quiz, and its score."""

from catan_nb.engine import shuffled
from catan_nb.formats.fields import between

from .attempt import Attempt
from .library import QUIZ
from .progress import Progress
from .puzzles import quiz

_RIGHT_FOR_STARS = (4, 7, 9)


class QuizRun:
    def __init__(self, progress: Progress, number: object, student: str | None) -> None:
        """Each `student` of a class gets another order, so that a neighbor's screen gives nothing away."""
        self._progress, self.number = progress, between(number, 0, 999_999)
        asked = quiz(self.number)
        self.questions = tuple(shuffled(asked, self.number, student)) if student else asked

    @property
    def results(self) -> list[bool]:
        return self._progress.quiz(self.number)[: len(self.questions)]

    @property
    def finished(self) -> bool:
        return len(self.results) == len(self.questions)

    @property
    def stars(self) -> int:
        return sum(sum(self.results) >= least for least in _RIGHT_FOR_STARS)

    def record(self, index: int, attempt: Attempt) -> None:
        progress, theme = self._progress, self.questions[index][0]
        if attempt.solved or attempt.misses:
            progress.record_quiz(self.number, index, attempt.flawless)
            progress.record_practice(theme, attempt.flawless)
            progress.record_beliefs(f"puzzle/{theme}", attempt)
        if self.finished:
            progress.finish_quiz(self.number)
            progress.award(QUIZ, self.stars)
