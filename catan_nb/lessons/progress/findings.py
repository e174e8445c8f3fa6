"""All that is worked out from a learner's answers, and which of them that rests on."""

from collections.abc import Iterator
from functools import cached_property

from .answers import Answer, Evidence, evidence
from .runs import Run, Runs, best, first_finished, runs_of

LATEST_KEPT = 100  # answers that are kept even if nothing rests on them
_PRACTICE_KEPT = 3  # first tries in each theme
_QUIZZES_KEPT = 3  # of a class's, and of the numbered ones
_MISSES_KEPT = 2  # at one step


def is_public(quiz: str) -> bool:
    """Whether this id is a number that opens a quiz. A class's is longer."""
    return quiz.isdecimal() and len(quiz) <= 9


class Findings:
    def __init__(self, answers: list[Answer]) -> None:
        self.answers = sorted(answers)

    @cached_property
    def lessons(self) -> Runs:
        return runs_of(self.answers, "lesson")

    @cached_property
    def quizzes(self) -> Runs:
        return runs_of(self.answers, "quiz")

    @cached_property
    def beliefs(self) -> dict[str, Evidence]:
        return evidence(self.answers)

    @cached_property
    def topics(self) -> dict[str, list[Answer]]:
        """The latest first tries at each topic of practice and quizzes, oldest first."""
        tries: dict[str, list[Answer]] = {}
        for answer in self.answers:
            if answer.first and answer.topic and answer.where in ("practice", "quiz"):
                tries.setdefault(answer.topic, []).append(answer)
        return {topic: answers[-_PRACTICE_KEPT:] for topic, answers in tries.items()}

    @property
    def best_quiz(self) -> Run | None:
        return best(run for runs in self.quizzes.values() for run in runs.values())

    def _runs_that_count(self) -> Iterator[Run | None]:
        for runs in self.lessons.values():
            yield from (best(runs.values()), runs[max(runs)])
        yield self.best_quiz
        by_age = sorted(self.quizzes, key=lambda quiz: max(run.ended for run in self.quizzes[quiz].values()))
        for numbered in (True, False):
            for quiz in [quiz for quiz in by_age if is_public(quiz) == numbered][-_QUIZZES_KEPT:]:
                runs = self.quizzes[quiz]
                yield from (first_finished(runs), runs[max(runs)])

    def spare(self) -> list[Answer]:
        """Old answers without which every star and belief is the same. Every copy picks the same ones."""
        needed = set(self.answers[-LATEST_KEPT:])
        needed.update(answer for found in self.beliefs.values() for answer in found if answer)
        needed.update(answer for answers in self.topics.values() for answer in answers)
        asked_again = {answer.run: answer for answer in reversed(self.answers) if answer.where == "class"}
        needed.update([asked_again[max(asked_again)]] if asked_again else ())  # the class may still be at it
        for run in filter(None, self._runs_that_count()):
            needed.update(run.settled.values(), *(wrong[-_MISSES_KEPT:] for wrong in run.misses.values()))
        # A run that has lost its slips but not its solutions would look better than it was.
        for run in (run for runs in self.lessons.values() for run in runs.values()):
            for question, wrong in run.misses.items():
                if run.settled.get(question) in needed:
                    needed.add(wrong[-1])
        return [answer for answer in self.answers if answer.key and answer not in needed]
