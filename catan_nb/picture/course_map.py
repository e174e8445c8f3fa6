"""A part of the course as an island: a hex for each stop, on one trail."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise, starmap
from textwrap import wrap
from typing import NamedTuple

from catan_nb.engine import HEXES, Board, Terrain, Tile

from .icons import star
from .layout import RADIUS, center, heading, hexagon
from .pieces import OUTLINE
from .scene import Scene
from .shapes import Drawing, Group, Label, Path, Sprite, box, disc

TRAIL = (*HEXES[:3], *reversed(HEXES[3:7]), *HEXES[7:12], *reversed(HEXES[12:16]), *HEXES[16:])
RING_TRAIL = ("B2", "B3", "C4", "D3", "D2", "C2", "C3")  # a small island: around it, then to its middle

_ARROW: Drawing = (Path("M -7 -7 L 8 0 L -7 7 L -3 0 Z", "#ffffff", OUTLINE, 1.8),)


class Stop(NamedTuple):
    label: str
    number: int | None  # lessons have one
    terrain: Terrain
    stars: int | None  # if it gives any
    quick: bool  # on the short path
    current: bool


def _sign(label: str) -> Drawing:
    lines = wrap(label, 13, break_long_words=False, break_on_hyphens=False)[:2]
    size = min(14.5, 146 / max(map(len, lines)))
    top = 3 - 7.5 * len(lines)
    words = (Label(line, 0, top + 12 + 15 * row, size, OUTLINE) for row, line in enumerate(lines))
    return Path(box(-49, top - 3, 98, 15 * len(lines) + 6, 6), "#fffaea", OUTLINE, 1.4), *words


def _stars(earned: int) -> Drawing:
    colors = ("#ffd23a" if place < earned else "#6b6252" for place in range(3))
    stars = (Group(star(color), x, 34, 0.45) for color, x in zip(colors, (-18, 0, 18), strict=True))
    return Path(box(-31, 23, 62, 23, 11), "#2b2620"), *stars


@lru_cache(maxsize=256)
def _stop(name: str, stop: Stop) -> Sprite:
    rim, ink = hexagon(RADIUS - 6), "#ffffff" if stop.quick else OUTLINE
    drawing: Drawing = (
        *((Path(rim, "", OUTLINE, 10), Path(rim, "", "#ffffff", 6.5)) if stop.current else ()),
        disc(0, -33, 15, "#14607e" if stop.quick else "#fffaea", ink, 2),
        Label(str(stop.number), 0, -27, 17, ink) if stop.number else Group(star(ink), 0, -33, 0.5),
        *_sign(stop.label),
        *(() if stop.stars is None else _stars(stop.stars)),
    )
    return Sprite(Group(drawing, *center(name)))


@lru_cache(maxsize=len(TRAIL) + len(RING_TRAIL))
def _arrow(start: str, end: str) -> Sprite:
    (x, y), (to_x, to_y) = center(start), center(end)
    lift = 22 if y == to_y else 0  # clear of the signs
    return Sprite(Group(_ARROW, (x + to_x) / 2, (y + to_y) / 2 - lift, angle=heading((x, y), (to_x, to_y))))


def course_scene(trail: Sequence[str], stops: Sequence[Stop]) -> Scene:
    placed = dict(zip(trail, stops, strict=True))
    board = Board(tuple(Tile(name, placed[name].terrain, None) for name in HEXES if name in placed), ())
    return Scene(board, [*starmap(_stop, placed.items()), *starmap(_arrow, pairwise(trail))])
