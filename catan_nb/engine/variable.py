"""Laying out a shuffled island."""

from itertools import combinations, count
from typing import Literal

from .board import BEGINNER, RED_NUMBERS, Board, Harbor, Tile
from .chance import draw, shuffled
from .geometry import HEX_CORNERS, HEXES, INDEX

TokenLayout = Literal["anticlockwise", "clockwise", "random"]
HarborLayout = Literal["shuffled", "fixed"]

TOKENS = (5, 2, 6, 3, 8, 10, 9, 12, 11, 4, 8, 10, 9, 4, 5, 6, 3, 11)  # A to R
_OUTER_RING = ("A1", "B1", "C1", "D1", "E1", "E2", "E3", "D4", "C5", "B4", "A3", "A2")  # anticlockwise
_INNER_RING = ("B2", "C2", "D2", "D3", "C4", "B3")


def _spiral(corner: int, step: int) -> list[str]:
    outer = [_OUTER_RING[(2 * corner + step * n) % 12] for n in range(12)]
    inner = [_INNER_RING[(corner + step * n) % 6] for n in range(6)]
    return [*outer, *inner, "C3"]


def _reds_touch(numbers: dict[str, int]) -> bool:
    reds = [HEX_CORNERS[INDEX[name]] for name, number in numbers.items() if number in RED_NUMBERS]
    return any(one & other for one, other in combinations(reds, 2))


def _numbers(seed: int, layout: TokenLayout, desert: str) -> dict[str, int]:
    order = _spiral(draw(seed, "spiral", 0, 6), -1 if layout == "clockwise" else 1)
    order.remove(desert)
    if layout != "random":
        return dict(zip(order, TOKENS, strict=True))
    tries = (dict(zip(order, shuffled(TOKENS, seed, f"tokens {n}"), strict=True)) for n in count())
    return next(numbers for numbers in tries if not _reds_touch(numbers))


def variable_board(seed: int, tokens: TokenLayout, harbors: HarborLayout) -> Board:
    terrains = shuffled((tile.terrain for tile in BEGINNER.tiles), seed, "hexes")
    numbers = _numbers(seed, tokens, desert=HEXES[terrains.index("desert")])
    kinds = [harbor.kind for harbor in BEGINNER.harbors]
    if harbors == "shuffled":
        kinds = shuffled(kinds, seed, "harbors")
    return Board(
        tuple(Tile(name, terrain, numbers.get(name)) for name, terrain in zip(HEXES, terrains, strict=True)),
        tuple(Harbor(harbor.side, kind) for harbor, kind in zip(BEGINNER.harbors, kinds, strict=True)),
    )
