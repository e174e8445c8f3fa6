"""Drawings of the playing pieces. Each color also has its own emblem and road pattern."""

from functools import cache

from catan_nb.engine import Color, Piece

from .shapes import Drawing, Group, Oval, Path, box, disc

OUTLINE = "#211a14"
# The piece's color, its shaded color, and the color of its emblem.
PAINTS: dict[Color, tuple[str, str, str]] = {
    "red": ("#d6202c", "#98121c", "#ffffff"),
    "blue": ("#1f62d6", "#123f93", "#ffffff"),
    "white": ("#ffffff", "#c9ced6", OUTLINE),
    "orange": ("#ff9616", "#cc6a00", OUTLINE),
}
EMBLEMS: dict[Color, str] = {
    "red": "M -3.8 0 C -3.8 -5.1 3.8 -5.1 3.8 0 C 3.8 5.1 -3.8 5.1 -3.8 0 Z",
    "blue": box(-3.6, -3.6, 7.2, 7.2, 0.5),
    "white": "M -4.6 3.6 L 0 -4.2 L 4.6 3.6 Z",
    "orange": "M 0 -5 L 4.4 0 L 0 5 L -4.4 0 Z",
}

_HOUSE = "M -11.5 12 L -11.5 -1 L -15 -1 L 0 -16 L 15 -1 L 11.5 -1 L 11.5 12 Z"
_HOUSE_ROOF = "M -12.6 -2 L 0 -14.6 L 12.6 -2 Z"
_CITY = (
    "M -19 15 L -19 -9 L -10 -23 L -1 -9 L -1 -3 L 4 -3 L 4 -8"
    " L 9 -8 L 9 -3 L 14 -3 L 14 -8 L 19 -8 L 19 15 Z"
)
_CITY_ROOF = "M -17.9 -9 L -10 -21.2 L -2.1 -9 Z"

_CLOAK = "M -14 21 Q -12 3 -6 -3 L 6 -3 Q 12 3 14 21 Q 0 26 -14 21 Z"
_HAT = "M -15 -15 Q -9 -18 -8 -18 L -6 -27 Q 0 -24 6 -27 L 8 -18 Q 9 -18 15 -15 Q 0 -12 -15 -15 Z"
ROBBER: Drawing = (
    Oval(0, 22, 16, 5, "rgba(0,0,0,0.35)"),
    Path(f"{_CLOAK} {_HAT}", "#ffffff", "#ffffff", 3.5),
    disc(0, -8, 10.5, "#ffffff"),
    Path(_CLOAK, "#34303f"),
    Path("M -8.5 5 L 8.5 5 M -10.5 11 L 10.5 11 M -11.5 17 L 11.5 17", stroke="#d8d5e2", width=2.4),
    disc(0, -8, 9, "#c9c5d4", OUTLINE, 1),
    Path(box(-9, -13, 18, 6.5, 3), OUTLINE),
    disc(-3.6, -9.6, 1.7, "#ffffff"),
    disc(3.6, -9.6, 1.7, "#ffffff"),
    Path("M -3 -3.5 Q 1 -2 4 -4.5", stroke=OUTLINE, width=1.1),
    Path(_HAT, "#34303f"),
)


def _road_pattern(color: Color) -> Drawing:
    ink = PAINTS[color][2]
    patterns: dict[Color, Drawing] = {
        "red": tuple(disc(x, 0, 2, ink) for x in (-9, 0, 9)),
        "blue": (Path("M -12 0 L 12 0", stroke=ink, width=2.4),),
        "white": (),
        "orange": (Path("M -8 -4 L -8 4 M 0 -4 L 0 4 M 8 -4 L 8 4", stroke=ink, width=1.8),),
    }
    return patterns[color]


@cache
def piece_drawing(piece: Piece, color: Color) -> Drawing:
    paint, shade, ink = PAINTS[color]
    if piece == "road":
        return (Path(box(-23, -5.5, 46, 11, 4), paint, OUTLINE, 2), *_road_pattern(color))
    emblem = (Path(EMBLEMS[color], ink),)
    body, roof = (_CITY, _CITY_ROOF) if piece == "city" else (_HOUSE, _HOUSE_ROOF)
    return (
        Path(body, paint, "rgba(255,255,255,0.85)", 5.5),
        Path(body, paint, OUTLINE, 2),
        Path(roof, shade),
        Group(emblem, 0, 6, 1.25) if piece == "city" else Group(emblem, 0, 5.3),
    )
