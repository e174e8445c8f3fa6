"""Laying out a shuffled island."""

from collections.abc import Iterable, Sequence
from itertools import count
from typing import Literal

from .board import BEGINNER, RED_NUMBERS, Board, Harbor, Terrain, Tile, ways
from .chance import draw, shuffled
from .geometry import CORNERS, HEX_CORNERS, HEXES, INDEX, hexes_at

TokenLayout = Literal["anticlockwise", "clockwise", "random"]
HarborLayout = Literal["shuffled", "fixed"]

TOKENS = (5, 2, 6, 3, 8, 10, 9, 12, 11, 4, 8, 10, 9, 4, 5, 6, 3, 11)  # A to R
_OUTER_RING = ("A1", "B1", "C1", "D1", "E1", "E2", "E3", "D4", "C5", "B4", "A3", "A2")  # anticlockwise
_INNER_RING = ("B2", "C2", "D2", "D3", "C4", "B3")
SPIRAL_STARTS = _OUTER_RING[::2]
_MOST_DOTS = 12  # at a corner of a balanced board
# The hexes, by index, around each inland corner. Any two hexes that touch are in one of these.
_TRIPLES = [[INDEX[name] for name in names] for names in map(hexes_at, CORNERS) if len(names) == 3]


def spiral(start: str, *, clockwise: bool) -> list[str]:
    """All the hexes, from a corner of the island inward."""
    corner, step = SPIRAL_STARTS.index(start), -1 if clockwise else 1
    outer = [_OUTER_RING[(2 * corner + step * n) % 12] for n in range(12)]
    inner = [_INNER_RING[(corner + step * n) % 6] for n in range(6)]
    return [*outer, *inner, "C3"]


def touching_reds(tiles: Iterable[Tile]) -> tuple[str, ...]:
    """The hexes with a 6 or an 8 that lie beside another."""
    reds = {tile.name: HEX_CORNERS[INDEX[tile.name]] for tile in tiles if tile.number in RED_NUMBERS}
    return tuple(name for name in reds if any(reds[name] & reds[other] for other in reds if other != name))


def _numbered(bare: Board, seed: int, layout: TokenLayout) -> Board:
    order = spiral(SPIRAL_STARTS[draw(seed, "spiral", 0, 6)], clockwise=layout == "clockwise")
    order = [name for name in order if name != bare.desert]
    if layout != "random":
        return bare.with_numbers(dict(zip(order, TOKENS, strict=True)))
    tries = (dict(zip(order, shuffled(TOKENS, seed, f"tokens {n}"), strict=True)) for n in count())
    return next(board for board in map(bare.with_numbers, tries) if not touching_reds(board.tiles))


def _shuffled_terrains(seed: int, stream: str) -> list[Terrain]:
    return shuffled((tile.terrain for tile in BEGINNER.tiles), seed, stream)


def _bare_board(terrains: Sequence[Terrain], seed: int, harbors: HarborLayout) -> Board:
    kinds = [harbor.kind for harbor in BEGINNER.harbors]
    if harbors == "shuffled":
        kinds = shuffled(kinds, seed, "harbors")
    return Board(
        tuple(Tile(name, terrain, None) for name, terrain in zip(HEXES, terrains, strict=True)),
        tuple(Harbor(harbor.side, kind) for harbor, kind in zip(BEGINNER.harbors, kinds, strict=True)),
    )


def variable_board(seed: int, tokens: TokenLayout, harbors: HarborLayout) -> Board:
    return _numbered(_bare_board(_shuffled_terrains(seed, "hexes"), seed, harbors), seed, tokens)


def _mixed(terrains: Sequence[Terrain]) -> bool:
    return not any(terrains[a] == terrains[b] == terrains[c] for a, b, c in _TRIPLES)


def _evenly_spread(numbers: Sequence[int | None]) -> bool:
    for triple in _TRIPLES:
        around = [numbers[index] for index in triple]
        reds = sum(number in RED_NUMBERS for number in around)
        if len(set(around)) < 3 or reds > 1 or sum(map(ways, around)) > _MOST_DOTS:
            return False
    return True


def is_balanced(board: Board) -> bool:
    tiles = board.tiles
    return _mixed([tile.terrain for tile in tiles]) and _evenly_spread([tile.number for tile in tiles])


def balanced_board(seed: int, harbors: HarborLayout) -> Board:
    """No two red or equal numbers touch, and no corner has one terrain thrice or more than 12 dots."""
    terrains = next(filter(_mixed, (_shuffled_terrains(seed, f"hexes {n}") for n in count())))
    desert = terrains.index("desert")
    tries = (shuffled(TOKENS, seed, f"tokens {n}") for n in count())
    layouts: Iterable[list[int | None]] = ([*tokens[:desert], None, *tokens[desert:]] for tokens in tries)
    numbers = next(filter(_evenly_spread, layouts))
    return _bare_board(terrains, seed, harbors).with_numbers(dict(zip(HEXES, numbers, strict=True)))
