"""Which wrong belief to ask a learner again, and in what position."""

from catan_nb.engine import Rules

from .beliefs import is_worth_asking
from .challenges import challenge
from .model import Step
from .other_rules import STANDARD
from .progress import Progress

_POSITIONS_TRIED = 20


def next_miss(progress: Progress, rules: Rules = STANDARD) -> str | None:
    """The one that was asked longest ago, so that an answer just shown is not simply repeated."""
    last_asked = {belief: answer.when for answer in progress.answers for belief in answer.tests}
    return min(
        (b for b in progress.misses() if is_worth_asking(b, rules)),
        key=lambda b: last_asked.get(b, 0),
        default=None,
    )


def fresh_challenge(progress: Progress, belief: str, seed: int, rules: Rules = STANDARD) -> tuple[int, Step]:
    """The first from this seed on that the learner has not met, with its own seed."""
    for tried in range(seed, seed + _POSITIONS_TRIED):
        if not progress.has_met(step := challenge(belief, tried, rules)):
            break
    return tried, step
