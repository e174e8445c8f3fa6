"""What is in the box: colors, cards, pieces and their prices."""

from collections.abc import ItemsView, Iterable, KeysView, Mapping, ValuesView
from functools import lru_cache
from typing import Any, Literal, Self, SupportsIndex, get_args, overload

from catan_nb.formats.errors import FormatError
from catan_nb.formats.fields import one_of

Color = Literal["red", "blue", "white", "orange"]
Resource = Literal["brick", "wood", "sheep", "wheat", "ore"]
Card = Literal["knight", "victory-point", "road-building", "year-of-plenty", "monopoly"]
Piece = Literal["road", "settlement", "city"]
Dice = tuple[int, int]

COLORS: tuple[Color, ...] = get_args(Color)
RESOURCES: tuple[Resource, ...] = get_args(Resource)
PIECES: tuple[Piece, ...] = get_args(Piece)
DECK: dict[Card, int] = {
    "knight": 14,
    "victory-point": 5,
    "road-building": 2,
    "year-of-plenty": 2,
    "monopoly": 2,
}
PROGRESS_CARDS: tuple[Card, ...] = ("road-building", "year-of-plenty", "monopoly")
STOCK: dict[Piece, int] = {"road": 15, "settlement": 5, "city": 4}
CARDS_PER_RESOURCE = 19


class Cards(tuple[int, ...]):
    """A count of each resource, in the order of `RESOURCES`: brick, wood, sheep, wheat, ore.

    A loop over it gives those five counts. `keys`, `values` and `items` cover the resources that are present.

    >>> hand = catan.Game.new().view("red").hand
    >>> hand["wood"], hand["ore"], "wood" in hand, "ore" in hand, hand.total
    (2, 0, True, False, 3)
    >>> dict(hand)
    {'wood': 2, 'wheat': 1}
    """

    __slots__ = ()

    @classmethod
    def of(cls, counts: Mapping[Resource, int]) -> Self:
        return cls(counts.get(resource, 0) for resource in RESOURCES)

    @classmethod
    def tally(cls, resources: Iterable[Resource]) -> Self:
        return cls(map(list(resources).count, RESOURCES))

    # These three are spelled out because nearly every move runs them, and a loop takes twice as long.

    def plus(self, other: "Cards") -> "Cards":
        (a, b, c, d, e), (v, w, x, y, z) = self, other
        return Cards((a + v, b + w, c + x, d + y, e + z))

    def minus(self, other: "Cards") -> "Cards":
        (a, b, c, d, e), (v, w, x, y, z) = self, other
        return Cards((a - v, b - w, c - x, d - y, e - z))

    def covers(self, other: "Cards") -> bool:
        (a, b, c, d, e), (v, w, x, y, z) = self, other
        return a >= v and b >= w and c >= x and d >= y and e >= z

    def adding(self, index: int, count: int) -> "Cards":
        """With `count` more of the resource at `index`."""
        counts = [*self]
        counts[index] += count
        return Cards(counts)

    def lacks(self, wanted: "Cards") -> "Cards":
        """The part of `wanted` that is not here."""
        return Cards([short if short > 0 else 0 for short in wanted.minus(self)])

    def amount(self, resource: Resource) -> int:
        return [*self][RESOURCES.index(resource)] if resource in RESOURCES else self[resource]

    @overload
    def __getitem__(self, key: str | SupportsIndex) -> int: ...
    @overload
    def __getitem__(self, key: slice) -> tuple[int, ...]: ...
    def __getitem__(self, key: Any) -> int | tuple[int, ...]:
        if isinstance(key, str):
            key = RESOURCES.index(key if key in RESOURCES else one_of(key, RESOURCES))
        found: int | tuple[int, ...] = tuple.__getitem__(self, key)
        return found

    def __contains__(self, item: object) -> bool:
        return bool(self.get(item)) if isinstance(item, str) else tuple.__contains__(self, item)

    def __bool__(self) -> bool:
        return any(self)

    def get(self, resource: str, default: int = 0) -> int:
        """How many are present, or else `default`."""
        try:
            return self[resource] or default
        except FormatError:
            return default

    def keys(self) -> KeysView[Resource]:
        return self.as_dict().keys()

    def values(self) -> ValuesView[int]:
        return self.as_dict().values()

    def items(self) -> ItemsView[Resource, int]:
        return self.as_dict().items()

    @property
    def total(self) -> int:
        return sum(self)

    def as_dict(self) -> dict[Resource, int]:
        """The resources that are present, with their counts."""
        return {resource: count for resource, count in zip(RESOURCES, self, strict=True) if count}

    def __str__(self) -> str:
        return " ".join(f"{count} {resource}" for resource, count in self.as_dict().items()) or "nothing"

    def __repr__(self) -> str:
        return f"<{self}>"


NOTHING = Cards.of({})
FULL_BANK = Cards([CARDS_PER_RESOURCE] * len(RESOURCES))
ONE = {resource: Cards.of({resource: 1}) for resource in RESOURCES}
COSTS: dict[str, Cards] = {
    "road": Cards.of({"brick": 1, "wood": 1}),
    "settlement": Cards.of({"brick": 1, "wood": 1, "sheep": 1, "wheat": 1}),
    "city": Cards.of({"wheat": 2, "ore": 3}),
    "buy": Cards.of({"sheep": 1, "wheat": 1, "ore": 1}),
}
_FOR_SALE: tuple[Piece | Literal["buy"], ...] = (*PIECES, "buy")


@lru_cache(maxsize=256)
def pile(resource: Resource, count: int) -> Cards:
    return Cards.of({resource: count})


@lru_cache(maxsize=8192)
def affordable(hand: Cards) -> tuple[Piece | Literal["buy"], ...]:
    """The items of `COSTS` that this hand can pay for."""
    return tuple([item for item in _FOR_SALE if hand.covers(COSTS[item])])
