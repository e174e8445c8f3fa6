"""The course as an island: a hex for each stop, on one trail from the top to the bottom."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise
from textwrap import wrap
from typing import NamedTuple

from catan_nb.engine import HEXES, Board, Terrain, Tile

from .icons import star
from .layout import RADIUS, center, heading, hexagon
from .pieces import OUTLINE
from .scene import Scene
from .shapes import Drawing, Group, Label, Path, Sprite, box, disc

TRAIL = (*HEXES[:3], *reversed(HEXES[3:7]), *HEXES[7:12], *reversed(HEXES[12:16]), *HEXES[16:])
CHAPTER_TERRAINS: tuple[Terrain, ...] = ("pasture", "hills", "fields", "forest", "mountains")

_ARROW: Drawing = (Path("M -7 -7 L 8 0 L -7 7 L -3 0 Z", "#ffffff", OUTLINE, 1.8),)


class Stop(NamedTuple):
    label: str
    chapter: int
    stars: int
    quick: bool  # on the short path
    current: bool


def _sign(label: str) -> Drawing:
    lines = wrap(label, 13, break_long_words=False, break_on_hyphens=False)[:2]
    size = min(14.5, 146 / max(map(len, lines)))
    top = 3 - 7.5 * len(lines)
    words = (Label(line, 0, top + 12 + 15 * row, size, OUTLINE) for row, line in enumerate(lines))
    return Path(box(-49, top - 3, 98, 15 * len(lines) + 6, 6), "#fffaea", OUTLINE, 1.4), *words


@lru_cache(maxsize=256)
def _stop(name: str, number: int, stop: Stop) -> Sprite:
    rim = hexagon(RADIUS - 6)
    drawing: Drawing = (
        *((Path(rim, "", OUTLINE, 10), Path(rim, "", "#ffffff", 6.5)) if stop.current else ()),
        disc(0, -33, 15, "#14607e" if stop.quick else "#fffaea", "#ffffff" if stop.quick else OUTLINE, 2),
        Label(str(number), 0, -27, 17, "#ffffff" if stop.quick else OUTLINE),
        *_sign(stop.label),
        Path(box(-31, 23, 62, 23, 11), "#2b2620"),
        *(
            Group(star("#ffd23a" if earned < stop.stars else "#6b6252"), x, 34, 0.45)
            for earned, x in enumerate((-18, 0, 18))
        ),
    )
    return Sprite(Group(drawing, *center(name)))


@lru_cache(maxsize=len(TRAIL))
def _arrow(start: str, end: str) -> Sprite:
    (x, y), (to_x, to_y) = center(start), center(end)
    lift = 22 if y == to_y else 0  # clear of the signs
    return Sprite(Group(_ARROW, (x + to_x) / 2, (y + to_y) / 2 - lift, angle=heading((x, y), (to_x, to_y))))


def course_scene(stops: Sequence[Stop]) -> Scene:
    terrains = {name: CHAPTER_TERRAINS[stop.chapter] for name, stop in zip(TRAIL, stops, strict=False)}
    board = Board(tuple(Tile(name, terrains.get(name, "desert"), None) for name in HEXES), ())
    signs = [
        _stop(name, index + 1, stop) for index, (name, stop) in enumerate(zip(TRAIL, stops, strict=False))
    ]
    return Scene(board, [*signs, *(_arrow(*leg) for leg in pairwise(terrains))])
