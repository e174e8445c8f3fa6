"""The two errors a caller can cause. Both hold ids and values; `text` makes the sentences."""

from collections.abc import Iterable
from typing import Any, Literal

RuleId = Literal[
    "game-over", "not-your-turn", "wrong-phase", "trading-closed", "cost", "no-pieces",
    "occupied", "not-connected", "blocked", "distance", "no-settlement",
    "discard-count", "not-held", "robber-stays", "bad-victim", "must-steal",
    "bad-rate", "same-resource", "bank-empty", "bad-partner", "gift",
    "deck-empty", "one-card", "card-new", "no-place", "card-count",
    "impossible-outcome", "needs-consent",
]  # fmt: skip


def N_(message: str) -> str:
    """Mark a sentence for the catalogs; it is translated when it is shown."""
    return message


class _ExplainedError(ValueError):
    def __str__(self) -> str:
        from catan_nb.text.errors import explain

        return explain(self)

    def __repr__(self) -> str:
        return f"{type(self).__name__}({str(self)!r})"

    def _render_traceback_(self) -> list[str]:
        # IPython shows this instead of a trace through the engine, which tells a learner nothing.
        return [f"{type(self).__name__}: {self}"]


class IllegalMove(_ExplainedError):
    """A move that breaks `rule`. `places` are the hexes, corners and sides to blame."""

    def __init__(self, rule: RuleId, places: Iterable[str] = (), **details: Any) -> None:
        self.rule = rule
        self.places = tuple(places)
        self.details = details
        super().__init__(rule, self.places)


class FormatError(_ExplainedError):
    """A move, position or file that cannot be read. `where` leads to the fault, outermost first."""

    def __init__(self, template: str, /, **values: object) -> None:
        super().__init__(template)
        self.template = template
        self.values = values
        self.where: tuple[str, ...] = ()
