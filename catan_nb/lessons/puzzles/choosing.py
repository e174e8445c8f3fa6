"""Which puzzles to ask: in a quiz, and in practice."""

from collections.abc import Mapping, Sequence

from catan_nb.engine import draw, read_seed

from .luck import SEEDS
from .themes import THEMES

_QUIZ = (
    *("who-collects", "discard", "who-collects", "discard", "where-to-settle"),
    *("cheapest-trade", "road-length", "cheapest-trade", "road-length", "win-this-turn"),
)
_KNOWN, _UNSEEN = 1, 12
_MISSED = (4, 2, 1)  # what a miss adds to a theme's weight, from the latest result back


def new_quiz_number() -> int:
    """Four digits, for a teacher to say aloud."""
    return 1000 + read_seed(None) % 9000


def quiz(seed: int) -> tuple[tuple[str, int], ...]:
    """Ten themes with their puzzles' seeds, easy ones first."""
    # A theme's second puzzle has the next seed, which makes it another variant.
    return tuple(
        (theme, draw(seed, f"quiz {theme}", 0, SEEDS) + _QUIZ[:number].count(theme))
        for number, theme in enumerate(_QUIZ)
    )


def _weight(results: Sequence[bool]) -> int:
    if not results:
        return _UNSEEN
    return _KNOWN + sum(
        extra for extra, solved in zip(_MISSED, reversed(results), strict=False) if not solved
    )


def next_theme(recent: Mapping[str, Sequence[bool]], seed: int, count: int) -> str:
    """The theme of puzzle number `count`. `recent` says, oldest first, which were solved at the first try."""
    tickets = [theme for theme in THEMES for _ticket in range(_weight(recent.get(theme, ())))]
    return tickets[draw(seed, "theme", count, len(tickets))]
