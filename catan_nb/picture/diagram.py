"""Small pictures of a rule: cut-outs of the board, and rows of icons and signs. They hold no words."""

import re
from collections.abc import Iterable, Sequence
from functools import cache
from typing import NamedTuple

from catan_nb.engine import COLORS, RESOURCES, Color, Piece
from catan_nb.formats.fields import one_of

from .icons import icons
from .island import SEA, island
from .layout import RADIUS, center, side_angle
from .pieces import OUTLINE, PAINTS, piece_drawing
from .resources import ICONS, TINTS
from .scene import Scene
from .shapes import Drawing, Group, Label, Oval, Path, Shape, box, disc
from .svg import to_svg
from .terrain import TOKEN_Y, token_drawing

WIDTH = 400
_PAPER, _RULED = "#fbf5e3", "#e2d7b9"  # the same in a dark theme, since the icons have dark outlines
_ROW_HEIGHT, _CROP_HEIGHT, _GAP = 54, 184, 7


class Crop(NamedTuple):
    """The part of a scene around a place. `allowed` adds a tick or a cross."""

    scene: Scene
    around: str
    scale: float = 1
    allowed: bool | None = None
    ghost: Drawing = ()


class Row(NamedTuple):
    """`signs` are names of icons and signs, numbers, and fans of cards such as `ore,ore,wheat`."""

    signs: tuple[str, ...]
    allowed: bool | None = None


class _Glyph(NamedTuple):
    drawing: Drawing
    width: float


def _verdict(allowed: bool) -> Drawing:
    fill, path = (
        ("#0b7a3e", "M -7 0 L -2 5.5 L 7 -5.5") if allowed else ("#e0102f", "M -6 -6 L 6 6 M 6 -6 L -6 6")
    )
    return disc(0, 0, 15, fill, "#ffffff", 2.5), Path(path, stroke="#ffffff", width=3.6)


def ghost(piece: Piece, color: Color, place: str) -> Drawing:
    """A pale piece, where a refused move wanted to put one."""
    pale = "rgba(255,255,255,0.62)"
    veil = Path(box(-28, -11, 56, 22, 10), pale) if piece == "road" else disc(0, 0, 22, pale)
    angle = side_angle(place) if piece == "road" else 0
    return (Group((*piece_drawing(piece, color), veil), *center(place), angle=angle),)


def _stroke(path: str, width: float) -> _Glyph:
    return _Glyph((Path(path, stroke="#5f5646", width=3.2),), width)


def _person(paint: str) -> _Glyph:
    body = Path("M -15 19 Q -15 0 0 0 Q 15 0 15 19 Z", paint, OUTLINE, 2)
    return _Glyph((body, disc(0, -10, 9, paint, OUTLINE, 2)), 32)


def _card(fill: str, *face: Shape) -> Drawing:
    return Path(box(-14, -19, 28, 38, 4), fill, OUTLINE, 1.6), *face


@cache
def _cards() -> dict[str, Drawing]:
    return {
        **{str(name): _card(TINTS[name], Group(ICONS[name], scale=0.64)) for name in RESOURCES},
        "card": _card("#1c6f94", Path(box(-10, -15, 20, 30, 2), "", "#bfe3f0", 1.2)),
        "unknown": _card("#1c6f94", Label("?", 0, 9, 25, "#ffffff")),
        "none": (Path(box(-14, -19, 28, 38, 4), "", "#a79c80", 1.6),),
    }


@cache
def _glyphs() -> dict[str, _Glyph]:
    columns = (Path(box(x - 3, -6, 6, 20, 1), "#fffdf6", OUTLINE, 1.6) for x in (-12, 0, 12))
    roof_and_floor = Path(f"M -20 -6 L 0 -20 L 20 -6 Z {box(-20, 14, 40, 5, 1)}", "#c9bfa5", OUTLINE, 2)
    trophy = (
        Path("M -11 -14 C -25 -16 -22 1 -8 1 M 11 -14 C 25 -16 22 1 8 1", "", OUTLINE, 2.4),
        Path(
            "M -13 -20 L 13 -20 Q 14 3 3 6 L 3 13 L 11 20 L -11 20 L -3 13 L -3 6 Q -14 3 -13 -20 Z",
            "#ffd23a",
            OUTLINE,
            2,
        ),
    )
    return {
        **{name: _Glyph(drawing, 44) for name, drawing in icons().items()},
        **{f"player-{color}": _person(PAINTS[color][0]) for color in COLORS},
        **{f"token-{n}": _Glyph((Group(token_drawing(n), 0, -TOKEN_Y),), 44) for n in range(2, 13) if n != 7},
        **{
            f"step-{n}": _Glyph((disc(0, 0, 12, "#5f5646"), Label(str(n), 0, 6, 17, _PAPER)), 26)
            for n in (1, 2)
        },
        "bank": _Glyph((*columns, roof_and_floor), 42),
        "trophy": _Glyph(trophy, 42),
        ">": _stroke("M -10 0 L 10 0 M 3 -7 L 10 0 L 3 7", 26),
        "<": _stroke("M -10 0 L 10 0 M -3 -7 L -10 0 L -3 7", 26),
        "<>": _stroke("M -11 -7 L 11 -7 M 6 -12 L 11 -7 L 6 -2 M 11 7 L -11 7 M -6 2 L -11 7 L -6 12", 28),
        "+": _stroke("M -7 0 L 7 0 M 0 -7 L 0 7", 18),
        "=": _stroke("M -7 -4 L 7 -4 M -7 4 L 7 4", 20),
        "|": _Glyph((Path("M 0 -18 L 0 18", stroke=_RULED, width=2),), 16),
    }


def _glyph(sign: str) -> _Glyph:
    if re.fullmatch(r"[×+−]?[0-9:+]*[0-9]\+?", sign):
        return _Glyph((Label(sign, 0, 8.5, 24, OUTLINE),), 15 * len(sign))
    names = sign.split(",")
    if names[0] not in _cards():
        return _glyphs()[one_of(sign, _glyphs())]
    step = 9 if names[0] == "card" else 25  # faces must show, backs need only be counted
    span = step * (len(names) - 1)
    fan = (Group(_cards()[name], step * index - span / 2) for index, name in enumerate(names))
    return _Glyph(tuple(fan), span + 28)


def _row(row: Row, top: float) -> Iterable[Shape]:
    glyphs = [_glyph(sign) for sign in row.signs]
    room = WIDTH - (0 if row.allowed is None else 44)
    length = sum(glyph.width + _GAP for glyph in glyphs) - _GAP
    scale, y = min(1, (room - 20) / length), top + _ROW_HEIGHT / 2
    x = (room - length * scale) / 2
    if top:
        yield Path(f"M 0 {top:g} L {WIDTH} {top:g}", stroke=_RULED)
    for drawing, width in glyphs:
        yield Group(drawing, x + width * scale / 2, y, scale)
        x += (width + _GAP) * scale
    if row.allowed is not None:
        yield Group(_verdict(row.allowed), WIDTH - 26, y)


def _crop(crop: Crop, left: float, width: float, height: float) -> str:
    x, y = center(crop.around)
    dx, dy = width / crop.scale / 2, height / crop.scale / 2
    shapes: list[Shape] = [Path(box(x - dx, y - dy, 2 * dx, 2 * dy, 0), SEA)]
    shapes += [
        shape
        for shape in (
            *island(crop.scene.board),
            *crop.ghost,
            *(sprite.group for sprite in crop.scene.sprites),
        )
        if not isinstance(shape, Group | Oval)
        or (abs(shape.x - x) < dx + RADIUS and abs(shape.y - y) < dy + RADIUS)
    ]
    if crop.allowed is not None:
        inset = 22 / crop.scale
        shapes.append(Group(_verdict(crop.allowed), x + dx - inset, y + dy - inset, 1.1 / crop.scale))
    # The outer element places the cut-out, and clips it.
    frame = f'x="{left:g}" width="{width:g}" height="{height:g}"'
    return f"<svg {frame}>{to_svg(shapes, (x - dx, y - dy, 2 * dx, 2 * dy))}</svg>"


def diagram_svg(crops: Sequence[Crop], rows: Sequence[Row]) -> str:
    """Cut-outs side by side, and the rows under them."""
    top = _CROP_HEIGHT if crops else 0
    if any(crop.scale < 0.5 for crop in crops):
        top += _ROW_HEIGHT * 2  # the whole island needs more height
    height = top + _ROW_HEIGHT * len(rows)
    shapes: list[Shape] = [Path(box(0, 0, WIDTH, height, 0), _PAPER)]
    for index, row in enumerate(rows):
        shapes += _row(row, top + _ROW_HEIGHT * index)
    pitch = (WIDTH + _GAP) / max(len(crops), 1)
    cut_outs = "".join(_crop(crop, index * pitch, pitch - _GAP, top) for index, crop in enumerate(crops))
    return to_svg(shapes, (0, 0, WIDTH, height)).removesuffix("</svg>") + cut_outs + "</svg>"
