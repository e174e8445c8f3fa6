"""One learner's way through a quiz, and its score."""

from collections.abc import Collection

from catan_nb.engine import Rules

from .attempt import Attempt
from .challenges import quiz_for, step_of
from .library import LESSON_IDS
from .model import Step
from .progress import Answer, Progress, quiz_stars
from .puzzles import quiz

LARGEST_NUMBER = 999_999_999
# From here on, a number's thousands have a bit for each lesson that it is on, and the rest is its edition.
_ON_LESSONS, _EDITIONS = 1_000_000, 1000
# Nine digits hold that for the first 17 lessons. A quiz on a later one has the bits in its hundreds.
_FIRST_LESSONS, _ON_LATER_LESSONS, _FEWER_EDITIONS = 17, 140_000_000, 100

Paper = tuple[
    tuple[int, str], ...
]  # in the order of asking: the index that an answer is kept under, and an id


def _range_of(number: int) -> tuple[int, int]:
    """Where the numbers of this kind begin, and how many editions they tell apart."""
    return (_ON_LATER_LESSONS, _FEWER_EDITIONS) if number >= _ON_LATER_LESSONS else (_ON_LESSONS, _EDITIONS)


def number_on(lesson_ids: Collection[str], edition: int) -> int:
    """The number of a quiz on these lessons of the course."""
    bits = sum(1 << place for place, lesson_id in enumerate(LESSON_IDS) if lesson_id in lesson_ids)
    first, editions = _range_of(_ON_LATER_LESSONS if bits >> _FIRST_LESSONS else _ON_LESSONS)
    return first + bits * editions + edition % editions


def same_edition(one: int, other: int) -> bool:
    """Whether two numbers differ at most in their lessons."""
    _first, editions = _range_of(max(one, other))
    return min(one, other) >= _ON_LESSONS and one % editions == other % editions


def numbered_questions(number: int) -> tuple[str, ...]:
    """Anybody who has the number can open these."""
    if number < _ON_LESSONS:
        return tuple(f"puzzle/{theme}/{seed}" for theme, seed in quiz(number))
    first, editions = _range_of(number)
    bits = (number - first) // editions
    return quiz_for((lesson_id for place, lesson_id in enumerate(LESSON_IDS) if bits >> place & 1), number)


class QuizRun:
    def __init__(self, progress: Progress, quiz_id: int, paper: Paper, rules: Rules) -> None:
        self._progress, self.id, self._paper, self.rules = progress, quiz_id, paper, rules
        self.questions = tuple(question for _index, question in paper)

    def step_at(self, place: int) -> Step:
        return step_of(self.questions[place], self.rules)

    @property
    def marks(self) -> list[bool | None]:
        """For each question, whether it was answered rightly, if at all."""
        answers = self._progress.quiz_answers(str(self.id))
        return [answers.get(index) for index, _question in self._paper]

    @property
    def answers(self) -> list[tuple[int, Answer]]:
        """Those that have been given, each with its question's place."""
        given = self._progress.quiz_run(self.id).settled
        return [(place, given[str(i)]) for place, (i, _question) in enumerate(self._paper) if str(i) in given]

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
