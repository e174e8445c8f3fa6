"""A move: what a player means to do, and optionally how chance fell."""

from dataclasses import dataclass, field
from typing import Literal, get_args

from .pieces import NOTHING, Card, Cards, Color, Dice, Resource

Kind = Literal[
    "roll", "road", "settlement", "city", "buy", "discard", "robber", "knight", "road-building",
    "year-of-plenty", "monopoly", "bank", "trade", "end",
]  # fmt: skip
KINDS: tuple[Kind, ...] = get_args(Kind)


@dataclass(frozen=True, slots=True, repr=False)
class Move:
    """`str(move)` is its notation. Moves come from `legal_moves()` or from text.

    It has a `kind`, which is its first word, and where they apply a `place`, the `other` player, the cards to
    `give` and to `take`, a `resource`, the `dice`, the `card` that is drawn, and the `color` that moves.
    `plays_on` marks an `end` after which a saved game went on, whether or not anybody could still score.

    >>> move = catan.Game.new(board="variable").legal_moves()[0]
    >>> move.kind, move.place, str(move)
    ('settlement', 'A1@12', 'settlement A1@12')
    """

    kind: Kind
    place: str = ""
    other: Color | None = None  # the victim, or the trading partner
    give: Cards = NOTHING
    take: Cards = NOTHING
    resource: Resource | None = None  # the monopoly's, or the stolen one
    dice: Dice | None = None
    card: Card | None = None
    color: Color | None = None  # who moves, if not the actor
    plays_on: bool = field(default=False, compare=False)  # see `record.as_played`

    @property
    def fixes_chance(self) -> bool:
        """Whether it says how the dice fall, or which card is drawn or stolen.

        >>> catan.Move("roll").fixes_chance, catan.Move("roll", dice=(3, 5)).fixes_chance
        (False, True)
        """
        return bool(self.dice or self.card or (self.kind == "robber" and self.resource))

    def __str__(self) -> str:
        words: list[object] = [
            self.kind,
            self.place,
            self.other,
            self.resource,
            self.card,
            *(self.dice or ()),
        ]
        if self.kind in ("bank", "trade"):
            words += [str(self.give), "for", str(self.take)]
        elif self.kind == "discard":
            words.append(str(self.give))
        elif self.kind == "year-of-plenty":
            words.append(str(self.take))
        notation = " ".join(str(word) for word in words if word)
        return f"{self.color}: {notation}" if self.color else notation

    def __repr__(self) -> str:
        return f"<{self}>"


# The engine's own moves, by `id`. They are kept for ever, so no other object can come to have that id.
READY_MADE: dict[int, Move] = {}


def ready_made(move: Move) -> Move:
    """Vouch for a constant that is well formed, so that playing it need not check its notation."""
    READY_MADE[id(move)] = move
    return move
