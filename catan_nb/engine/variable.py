"""Laying out a shuffled island."""

from collections.abc import Iterable
from itertools import count
from typing import Literal

from .board import BEGINNER, RED_NUMBERS, Board, Harbor, Tile
from .chance import draw, shuffled
from .geometry import HEX_CORNERS, HEXES, INDEX

TokenLayout = Literal["anticlockwise", "clockwise", "random"]
HarborLayout = Literal["shuffled", "fixed"]

TOKENS = (5, 2, 6, 3, 8, 10, 9, 12, 11, 4, 8, 10, 9, 4, 5, 6, 3, 11)  # A to R
_OUTER_RING = ("A1", "B1", "C1", "D1", "E1", "E2", "E3", "D4", "C5", "B4", "A3", "A2")  # anticlockwise
_INNER_RING = ("B2", "C2", "D2", "D3", "C4", "B3")
SPIRAL_STARTS = _OUTER_RING[::2]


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


def variable_board(seed: int, tokens: TokenLayout, harbors: HarborLayout) -> Board:
    terrains = shuffled((tile.terrain for tile in BEGINNER.tiles), seed, "hexes")
    kinds = [harbor.kind for harbor in BEGINNER.harbors]
    if harbors == "shuffled":
        kinds = shuffled(kinds, seed, "harbors")
    bare = Board(
        tuple(Tile(name, terrain, None) for name, terrain in zip(HEXES, terrains, strict=True)),
        tuple(Harbor(harbor.side, kind) for harbor, kind in zip(BEGINNER.harbors, kinds, strict=True)),
    )
    return _numbered(bare, seed, tokens)
