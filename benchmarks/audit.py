"""Sets what players clicked beside what the store has."""

from collections.abc import Collection, Iterable, Sequence
from typing import NamedTuple

from catan_nb.engine.moves import Move

# The engine would take a second `buy` or `bank`, so only the screen can stop that.
AUDITED = ("roll", "buy", "end", "build", "bank", "trade")


class Click(NamedTuple):
    number: int  # of moves on the screen then, which is the number that its own move should get
    kind: str
    color: str


def kind_of(move: Move) -> str:
    """A student picks a place from the list, whatever is to be built there."""
    return "build" if move.kind in ("road", "settlement", "city") else move.kind


def last_tries(clicks: Iterable[Click]) -> list[Click]:
    """A student whose kernel was killed comes back to the same screen, and may choose another move."""
    return list({(click.number, click.color): click for click in clicks}.values())


def lost(moves: Sequence[Move], clicks: Iterable[Click]) -> list[Click]:
    """The clicks whose move is not at its number."""
    stored = {Click(number, kind_of(move), move.color or "") for number, move in enumerate(moves)}
    return sorted(set(clicks) - stored)


def doubled(moves: Sequence[Move], clicks: Iterable[Click], bots: Collection[str]) -> list[int]:
    """The numbers of people's moves that no click of their own asked for."""
    asked = set(clicks)
    return [
        number
        for number, move in enumerate(moves)
        if kind_of(move) in AUDITED
        and move.color not in bots
        and (number, kind_of(move), move.color) not in asked
    ]
