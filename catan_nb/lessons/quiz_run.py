"""One learner's way through a quiz, and its score."""

from .attempt import Attempt
from .progress import Progress, quiz_stars
from .puzzles import quiz

LARGEST_NUMBER = 999_999

Paper = tuple[
    tuple[int, str], ...
]  # in the order of asking: the index that an answer is kept under, and an id


def numbered_questions(number: int) -> tuple[str, ...]:
    """Anybody who has the number can open these."""
    return tuple(f"puzzle/{theme}/{seed}" for theme, seed in quiz(number))


class QuizRun:
    def __init__(self, progress: Progress, quiz_id: int, paper: Paper) -> None:
        self._progress, self.id, self._paper = progress, quiz_id, paper
        self.questions = tuple(question for _index, question in paper)

    @property
    def marks(self) -> list[bool | None]:
        """For each question, whether it was answered rightly, if at all."""
        answers = self._progress.quiz_answers(str(self.id))
        return [answers.get(index) for index, _question in self._paper]

    @property
    def place(self) -> int:
        """That of the first question without an answer, or the one after the last."""
        return [*self.marks, None].index(None)

    @property
    def finished(self) -> bool:
        return None not in self.marks

    @property
    def stars(self) -> int:
        return quiz_stars(self.marks.count(True))

    def record(self, place: int, attempt: Attempt) -> None:
        index, question = self._paper[place]
        source, name, _seed = question.split("/")
        theme = name if source == "puzzle" else ""
        self._progress.answer_quiz(str(self.id), index, attempt, of=len(self._paper), theme=theme)
