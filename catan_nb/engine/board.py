"""A map: terrain, numbers and harbors. It never changes during a game."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property, reduce
from operator import or_
from typing import Any, ClassVar, Literal, NamedTuple

from catan_nb.formats.errors import N_, FormatError
from catan_nb.formats.fields import between, fields, given_twice, inside, one_of, pairs, quoted, text

from .geometry import CORNERS, HEX_CORNERS, HEXES, INDEX, SIDE_ENDS, SIDES, corners_of, hexes_at, read_place
from .pieces import RESOURCES, Resource

Terrain = Literal["hills", "forest", "pasture", "fields", "mountains", "desert"]
HarborKind = Resource | Literal["any"]

YIELDS: dict[Terrain, Resource | None] = {
    "hills": "brick",
    "forest": "wood",
    "pasture": "sheep",
    "fields": "wheat",
    "mountains": "ore",
    "desert": None,
}
HARBOR_KINDS: tuple[HarborKind, ...] = ("any", *RESOURCES)
RED_NUMBERS = (6, 8)


def ways(number: int | None) -> int:
    """How many of the 36 rolls of two dice make this number."""
    return 0 if number is None else max(0, 6 - abs(7 - number))


class Tile(NamedTuple):
    """A hex: its `name`, `terrain`, `number`, `resource` and `dots`. The desert has no number or resource."""

    name: str
    terrain: Terrain
    number: int | None

    @property
    def resource(self) -> Resource | None:
        return YIELDS[self.terrain]

    @property
    def dots(self) -> int:
        return ways(self.number)

    def __repr__(self) -> str:
        return f"<{self.name}: {_in_words(self)}>"


def _in_words(tile: Tile) -> str:
    return f"{tile.terrain} {tile.number}" if tile.number else tile.terrain


class Harbor(NamedTuple):
    side: str
    kind: HarborKind


@dataclass(frozen=True, repr=False)
class Board:
    """The island: its `tiles` and `harbors`, and the names of its `hexes`, `corners` and `sides`.

    >>> board = catan.Game.new().board
    >>> len(board.hexes), len(board.corners), len(board.sides)
    (19, 54, 72)
    """

    tiles: tuple[Tile, ...]
    harbors: tuple[Harbor, ...]

    hexes: ClassVar[tuple[str, ...]] = HEXES
    corners: ClassVar[tuple[str, ...]] = CORNERS
    sides: ClassVar[tuple[str, ...]] = SIDES

    def tile(self, name: str) -> Tile:
        """One hex.

        >>> catan.Game.new().board.tile("B2")
        <B2: hills 6>
        """
        return self.tiles[INDEX[read_place(name, "hex")]]

    def tiles_at(self, place: str) -> tuple[Tile, ...]:
        """The hexes that a corner or a side touches.

        >>> catan.Game.new().board.tiles_at("C3@12")
        (<B2: hills 6>, <B3: pasture 4>, <C3: desert>)
        """
        return tuple([self.tiles[INDEX[name]] for name in hexes_at(read_place(place))])

    def dots(self, place: str) -> int:
        """The dots on a hex's token, or on the hexes that a corner or a side touches, the robber aside.

        Each dot is one of the 36 rolls, so a settlement draws its corner's dots in cards every 36 rolls.

        >>> board = catan.Game.new().board
        >>> board.dots("B2"), board.dots("C3@12")
        (5, 8)
        """
        return sum(tile.dots for tile in self.tiles_at(place))

    def harbor_at(self, corner: str) -> Harbor | None:
        """The harbor that a building on this corner may use.

        >>> catan.Game.new().board.harbor_at("A2@12")
        Harbor(side='A2@1', kind='wheat')
        """
        corner = read_place(corner, "corner")
        return next((harbor for harbor in self.harbors if corner in corners_of(harbor.side)), None)

    @property
    def desert(self) -> str | None:
        return next((tile.name for tile in self.tiles if tile.terrain == "desert"), None)

    @cached_property
    def producers(self) -> dict[int, list[tuple[str, Resource, int]]]:
        """For each roll, the hexes that answer it: (name, resource, corners)."""
        by_roll: dict[int, list[tuple[str, Resource, int]]] = {roll: [] for roll in range(2, 13)}
        for tile, corners in zip(self.tiles, HEX_CORNERS, strict=True):
            if tile.number and tile.resource:
                by_roll[tile.number].append((tile.name, tile.resource, corners))
        return by_roll

    @cached_property
    def harbor_corners(self) -> tuple[int, ...]:
        return tuple(SIDE_ENDS[INDEX[harbor.side]] for harbor in self.harbors)

    @cached_property
    def all_harbor_corners(self) -> int:
        return reduce(or_, self.harbor_corners, 0)

    def with_numbers(self, numbers: Mapping[str, int | None]) -> "Board":
        tiles = (tile._replace(number=numbers.get(tile.name, tile.number)) for tile in self.tiles)
        return Board(tuple(tiles), self.harbors)

    def as_dict(self) -> dict[str, Any]:
        return {
            "hexes": {tile.name: _in_words(tile) for tile in self.tiles},
            "harbors": dict(self.harbors),
        }

    def __dir__(self) -> set[str]:
        return set(super().__dir__()) - {"producers", "harbor_corners", "all_harbor_corners", "with_numbers"}

    def __repr__(self) -> str:
        rows = [
            f"{row}: " + ", ".join(_in_words(tile) for tile in self.tiles if tile.name[0] == row)
            for row in "ABCDE"
        ]
        harbors = ", ".join(f"{side} {kind}" for side, kind in self.harbors) or "none"
        return "\n  ".join(["<Board", *rows, f"harbors: {harbors}>"])


def _read_tile(name: str, value: object) -> Tile:
    word, *rest = text(value).split(maxsplit=1)
    terrain = one_of(word, YIELDS)
    if terrain == "desert":
        if rest:
            raise FormatError(N_("The desert takes no number."))
        return Tile(name, terrain, None)
    if not rest:
        raise FormatError(N_("{value} needs a number, as in 'forest 9'."), value=quoted(value))
    number = between(rest[0], 2, 12)
    if number == 7:
        raise FormatError(N_("No hex has the number 7: it belongs to the robber."))
    return Tile(name, terrain, number)


def _read_tiles(value: object) -> tuple[Tile, ...]:
    tiles: dict[str, Tile] = {}
    for key, item in pairs(value):
        name = read_place(key, "hex")
        if name in tiles:
            raise given_twice(key)
        with inside(name):
            tiles[name] = _read_tile(name, item)
    if missing := [name for name in HEXES if name not in tiles]:
        raise FormatError(N_("These hexes are missing: {names}."), names=", ".join(missing))
    return tuple(tiles[name] for name in HEXES)


def _read_harbors(value: object) -> tuple[Harbor, ...]:
    harbors: dict[str, Harbor] = {}
    for key, item in pairs(value):
        side = read_place(key, "side")
        if side in harbors:
            raise given_twice(key)
        with inside(side):
            if len(hexes_at(side)) != 1:
                raise FormatError(N_("A harbor must be on the coast."))
            harbors[side] = Harbor(side, one_of(item, HARBOR_KINDS))
    return tuple(harbors.values())


def read_board(value: object) -> Board:
    if isinstance(value, Board):
        return value
    if not isinstance(value, Mapping):
        one_of(value, ["beginner"])
        return BEGINNER
    given = fields(value, ("hexes", "harbors"))
    with inside("hexes"):
        tiles = _read_tiles(given["hexes"]) if "hexes" in given else BEGINNER.tiles
    with inside("harbors"):
        harbors = _read_harbors(given["harbors"]) if "harbors" in given else BEGINNER.harbors
    return Board(tiles, harbors)


_BEGINNER_HEXES = """
                mountains 10, pasture 2, forest 9,
            fields 12, hills 6, pasture 4, hills 10,
        fields 9, forest 11, desert, forest 3, mountains 8,
            forest 8, mountains 3, fields 4, pasture 5,
                hills 5, fields 6, pasture 11
"""
BEGINNER = Board(
    tuple(map(_read_tile, HEXES, _BEGINNER_HEXES.split(","))),
    (
        Harbor("A1@11", "any"),
        Harbor("A2@1", "wheat"),
        Harbor("B4@1", "ore"),
        Harbor("C5@3", "any"),
        Harbor("D4@5", "sheep"),
        Harbor("E2@5", "any"),
        Harbor("E1@7", "any"),
        Harbor("D1@9", "brick"),
        Harbor("B1@9", "wood"),
    ),
)
