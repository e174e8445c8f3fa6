"""Sets what players clicked beside what the store has."""

from collections.abc import Collection, Iterable, Sequence
from typing import NamedTuple

from catan_nb.engine.moves import Move

AUDITED = ("roll", "buy", "end")  # the engine would take a second `buy`, so only the screen can stop that


class Click(NamedTuple):
    number: int  # of moves on the screen then, which is the number that its own move should get
    kind: str
    color: str


def lost(moves: Sequence[Move], clicks: Iterable[Click]) -> list[Click]:
    """The clicks whose move is not at its number."""
    stored = {Click(number, move.kind, move.color or "") for number, move in enumerate(moves)}
    return sorted(set(clicks) - stored)


def doubled(moves: Sequence[Move], clicks: Iterable[Click], bots: Collection[str]) -> list[int]:
    """The numbers of people's moves that no click of their own asked for."""
    asked = set(clicks)
    return [
        number
        for number, move in enumerate(moves)
        if move.kind in AUDITED and move.color not in bots and (number, move.kind, move.color) not in asked
    ]
