"""The island's 19 hexes, 54 corners and 72 sides, and what touches what.

Outside the engine a place is its name. Inside, it is an index, and a set of places is an int with
those bits set, so that most rules are a few bit operations.
"""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import Literal

from catan_nb.formats.errors import N_, FormatError
from catan_nb.formats.fields import quoted

PlaceKind = Literal["hex", "corner", "side"]
Point = tuple[int, int]

# A lattice on which every hex center, corner and side middle is a whole point.
_HOURS = {
    12: (0, -4), 1: (1, -3), 2: (2, -2), 3: (2, 0), 4: (2, 2), 5: (1, 3),
    6: (0, 4), 7: (-1, 3), 8: (-2, 2), 9: (-2, 0), 10: (-2, -2), 11: (-1, -3),
}  # fmt: skip
_CENTERS = {
    f"{letter}{column + 1}": (4 * column - 2 * (width - 1), 6 * (row - 2))
    for row, (letter, width) in enumerate(zip("ABCDE", (3, 4, 5, 4, 3), strict=True))
    for column in range(width)
}
POINTS: dict[str, Point] = _CENTERS | {
    f"{name}@{hour}": (x + dx, y + dy)
    for name, (x, y) in _CENTERS.items()
    for hour, (dx, dy) in _HOURS.items()
}


def _names_by_point() -> dict[Point, list[str]]:
    names: dict[Point, list[str]] = {}
    for name, point in POINTS.items():
        names.setdefault(point, []).append(name)
    return names


_NAMES = _names_by_point()
_CANONICAL = {name: _NAMES[point][0] for name, point in POINTS.items()}


def kind_of(place: str) -> PlaceKind:
    if "@" not in place:
        return "hex"
    return "side" if int(place.partition("@")[2]) % 2 else "corner"


HEXES, CORNERS, SIDES = (
    tuple(names[0] for names in _NAMES.values() if kind_of(names[0]) == kind)
    for kind in ("hex", "corner", "side")
)
PLACES: dict[PlaceKind, tuple[str, ...]] = {"hex": HEXES, "corner": CORNERS, "side": SIDES}
INDEX = {name: index for names in PLACES.values() for index, name in enumerate(names)}


def hexes_at(place: str) -> tuple[str, ...]:
    """The land hexes that a corner or a side touches."""
    return tuple(name.partition("@")[0] for name in _NAMES[POINTS[place]])


def corners_of(place: str) -> tuple[str, ...]:
    """A hex's six corners, or a side's two ends."""
    name, _, hour = place.partition("@")
    hours = ((int(hour) - 2) % 12 + 1, int(hour) + 1) if hour else (12, 2, 4, 6, 8, 10)
    return tuple(_CANONICAL[f"{name}@{hour}"] for hour in hours)


def mask_of(places: Iterable[str]) -> int:
    return sum({1 << INDEX[place] for place in places})


@lru_cache(maxsize=4096)
def bits(mask: int) -> tuple[int, ...]:
    """The indexes of the places in `mask`, lowest first."""
    indexes = []
    while mask:
        lowest = mask & -mask
        indexes.append(lowest.bit_length() - 1)
        mask ^= lowest
    return tuple(indexes)


def spread(mask: int, table: Sequence[int]) -> int:
    """The union of `table[place]` over the places in `mask`."""
    union = 0
    while mask:
        index = mask.bit_length() - 1
        union |= table[index]
        mask ^= 1 << index
    return union


@lru_cache(maxsize=1024)
def names_in(mask: int, kind: PlaceKind) -> tuple[str, ...]:
    return tuple(PLACES[kind][index] for index in bits(mask))


ALL_CORNERS = (1 << len(CORNERS)) - 1
HEX_CORNERS = tuple(mask_of(corners_of(name)) for name in HEXES)
SIDE_ENDS = tuple(mask_of(corners_of(name)) for name in SIDES)
CORNER_SIDES = tuple(
    sum(1 << side for side, ends in enumerate(SIDE_ENDS) if ends >> corner & 1)
    for corner in range(len(CORNERS))
)
CORNER_NEIGHBORS = tuple(
    spread(sides, SIDE_ENDS) & ~(1 << corner) for corner, sides in enumerate(CORNER_SIDES)
)
# For each corner, the ways out of it: (the side's bit, the corner at its other end).
CORNER_EXITS = tuple(
    tuple((1 << side, (SIDE_ENDS[side] ^ 1 << corner).bit_length() - 1) for side in bits(sides))
    for corner, sides in enumerate(CORNER_SIDES)
)


def sides_at(corner: str) -> tuple[str, ...]:
    return names_in(CORNER_SIDES[INDEX[corner]], "side")


_EXPECTED: dict[PlaceKind | None, str] = {
    "hex": N_("{value} is not a hex. Hexes are A1 to A3, B1 to B4, C1 to C5, D1 to D4 and E1 to E3."),
    "corner": N_("{value} is not a corner. A corner is a hex and an even clock hour, like C3@12."),
    "side": N_("{value} is not a side. A side is a hex and an odd clock hour, like C3@1."),
    None: N_("{value} is not a place. A place is a hex like C3, or a hex and a clock hour like C3@12."),
}


def read_place(value: object, kind: PlaceKind | None = None) -> str:
    """The printed name of a place, from any of its names."""
    name = None
    if isinstance(value, str):
        name = _CANONICAL.get(value) or _CANONICAL.get("".join(value.split()).upper())
    if name is None or (kind and kind != kind_of(name)):
        raise FormatError(_EXPECTED[kind], value=quoted(value))
    return name
