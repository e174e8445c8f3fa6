"""A grade for one move, just after it was made."""

from collections.abc import Iterator
from typing import Literal, NamedTuple

from .doubts import Decision, Doubt, doubt, weigh
from .hints import Hint
from .playouts import Trial, verdict

_SAME = 1e-3  # points of worth; moves in another order differ by less


class Grade(NamedTuple):
    mark: Literal["best", "fine", "doubtful", "mistake"]
    played: Hint
    doubt: Doubt | None = None
    trial: Trial | None = None


def first_look(decision: Decision) -> Grade:
    """It is quick. A move that it finds `doubtful` is for `second_look` to settle."""
    played, better, cost = weigh(decision)
    if found := doubt(decision.view, played, better, cost):
        return Grade("doubtful", played, found)
    # A deal is weighed only against making none, so a better one may have been on offer.
    return Grade("best" if cost <= _SAME and played.action == "play" else "fine", played)


def second_look(grade: Grade) -> Iterator[Grade]:
    assert grade.doubt
    trial = verdict(grade.doubt)
    yield grade._replace(mark="mistake", trial=trial) if trial else Grade("fine", grade.played)
