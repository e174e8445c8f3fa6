"""A refused move. It holds ids and values; `text` makes the sentence."""

from collections.abc import Iterable
from typing import Any, Literal

from catan_nb.formats.errors import ExplainedError

RuleId = Literal[
    "game-over", "not-your-turn", "wrong-phase", "trading-closed", "cost", "no-pieces",
    "occupied", "not-connected", "blocked", "distance", "no-settlement",
    "discard-count", "not-held", "robber-stays", "robber-friendly", "bad-victim", "must-steal",
    "bad-rate", "same-resource", "bank-empty", "bad-partner", "gift",
    "deck-empty", "one-card", "card-new", "no-place", "card-count",
    "impossible-outcome", "needs-consent",
]  # fmt: skip


class IllegalMove(ExplainedError, ValueError):
    """A move that breaks `rule`. `places` are the hexes, corners and sides to blame.

    Its text explains the rule, with the values in `details`. The game is unchanged.

    >>> try:
    ...     catan.Game.new().play("end")
    ... except catan.IllegalMove as refusal:
    ...     print(refusal.rule)
    wrong-phase
    """

    def __init__(self, rule: RuleId, places: Iterable[str] = (), **details: Any) -> None:
        self.rule = rule
        self.places = tuple(places)
        self.details = details
        super().__init__(rule)
