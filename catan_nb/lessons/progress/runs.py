"""One time through a lesson or a quiz, and the stars that it earns."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from .answers import Answer

MOST_STARS = 3
END = ""  # in place of a step's id: the end of a lesson, which is seen
_RIGHT_FOR_STARS = (4, 7, 9)


def quiz_stars(right: int) -> int:
    return sum(right >= least for least in _RIGHT_FOR_STARS)


def lesson_stars(clean: int, questions: int) -> int:
    """Three for at most one slip, and two for at least half right at the first try."""
    slips_allowed = 1 if questions > 1 else 0
    return MOST_STARS if clean >= questions - slips_allowed else 2 if 2 * clean >= questions else 1


@dataclass
class Run:
    settled: dict[str, Answer] = field(default_factory=dict)  # by question: the answer that ended it
    misses: dict[str, list[Answer]] = field(default_factory=dict)  # those before that
    of: int = 0

    def add(self, answer: Answer) -> None:
        self.of = max(self.of, answer.of)
        if answer.question in self.settled:  # in another tab
            return
        if answer.result == "wrong" and answer.where == "lesson":
            self.misses.setdefault(answer.question, []).append(answer)
        else:
            self.settled[answer.question] = answer

    @property
    def done(self) -> dict[str, bool]:
        """The questions and steps that are over, and whether each went without a slip."""
        return {
            question: answer.result not in ("wrong", "shown") and question not in self.misses
            for question, answer in self.settled.items()
        }

    @property
    def finished(self) -> bool:
        answered = sum(answer.result != "seen" for answer in self.settled.values())
        return END in self.settled or 0 < self.of <= answered

    @property
    def score(self) -> int:
        return sum(answer.correct and answer.question not in self.misses for answer in self.settled.values())

    @property
    def ended(self) -> float:
        return max((answer.when for answer in self.settled.values()), default=0)

    @property
    def misses_now(self) -> tuple[int, float]:
        """The wrong answers at a step that is still unsolved, and when the last was given."""
        unsolved = (wrong for question, wrong in self.misses.items() if question not in self.settled)
        return max(((len(wrong), wrong[-1].when) for wrong in unsolved), default=(0, 0))


Runs = dict[str, dict[int, Run]]  # by the id of a lesson or a quiz, and then by number


def runs_of(answers: Iterable[Answer], where: str) -> Runs:
    runs: Runs = {}
    for answer in answers:
        if answer.where == where:
            numbered = runs.setdefault(answer.work, {})
            if answer.run not in numbered:
                numbered[answer.run] = Run()
            numbered[answer.run].add(answer)
    return runs


def first_finished(runs: dict[int, Run]) -> Run | None:
    return next((runs[number] for number in sorted(runs) if runs[number].finished), None)


def best(runs: Iterable[Run]) -> Run | None:
    return max((run for run in runs if run.finished), key=lambda run: (run.score, run.ended), default=None)
