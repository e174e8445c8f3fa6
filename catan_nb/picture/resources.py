"""Drawings of the five resources, each within 20 of its origin."""

from catan_nb.engine import Resource

from .shapes import Drawing, Group, Oval, Path, box, disc

_BRICK: Drawing = (
    Path(box(-9, -4.5, 18, 9, 1.2), "#c2482b", "#6e2413", 1.3),
    Path("M -6.5 -2 L 5 -2", stroke="#e88a68", width=1.4),
)
BRICKS: Drawing = tuple(
    Group(_BRICK, x, y) for x, y in ((-9.5, 10), (9.5, 10), (-9.5, 0.5), (9.5, 0.5), (0, -9))
)

_LOG: Drawing = (
    Path("M -4 -6 L 10 -13 Q 16 -14 18 -8 Q 19 -4 15 -1.5 L 3 6 Z", "#8b5528", "#4a2a10", 1.3),
    disc(0, 0, 7, "#f0cd91", "#4a2a10", 1.3),
    disc(0, 0, 3.4, "", "#b9854a", 1.2),
)
LOGS: Drawing = tuple(Group(_LOG, x, y) for x, y in ((-12, 10), (2, 10), (-5, -2.5)))

_FLEECE = (
    "M -15 3 C -21 -1 -18 -9 -12 -8.5 C -11 -15 -4 -15 -2 -12 C 2 -16 8 -13 8 -8 C 14 -6 14 1 9.5 3.5 "
    "C 10 9 4 12 1 9.5 C -1 13 -6 12 -7 10 C -12 12 -17 8 -15 3 Z"
)
SHEEP: Drawing = (
    Path("M -7 6 L -7 15 M 4 6 L 4 15", stroke="#3b332e", width=2.8),
    Path(_FLEECE, "#ffffff", "#77806c", 1.2),
    Oval(12.5, -3, 5.4, 6.4, "#3b332e"),
    Oval(7, -6.5, 3.2, 1.8, "#3b332e"),
    disc(12, -9, 3.4, "#ffffff", "#77806c", 0.8),
    disc(14.3, -3.5, 1.1, "#ffffff"),
)

_GRAIN_PAIR = "M 0 {0} Q 0 {1} 6 {2} Q 5.4 {3} 0 {0} Q 0 {1} -6 {2} Q -5.4 {3} 0 {0} "
_GRAINS = "".join(_GRAIN_PAIR.format(y, y - 5.4, y - 6.7, y - 0.6) for y in (-23, -18, -13))
EAR: Drawing = (
    Path("M 0 0 L 0 -26", stroke="#8a5c08", width=1.6),
    Path(_GRAINS + "M 0 -26 Q -3.6 -30 0 -35 Q 3.6 -30 0 -26", "#fff0a8", "#8a5c08", 1),
)
SHEAF: Drawing = (
    *(Group(EAR, x, 18, scale, angle) for x, scale, angle in ((-1, 0.92, -27), (1, 0.92, 27), (0, 1.05, 0))),
    Path(box(-5, 10, 10, 4, 1.5), "#b4471f"),
)

ORE: Drawing = (
    Path("M -17 12 L -14 -3 L -4 -15 L 8 -12 L 15 1 L 12 14 Z", "#6f7d91", "#2b3442", 1.4),
    Path("M -13 -2.6 L -3.8 -14 L 7.4 -11.4 L 1 -1 Z", "#c3cfdf"),
    Path("M 1 -1 L 7.4 -11.4 L 14.2 1 L 11.4 13.2 L 3 12.8 Z", "#505c6e"),
    Path("M 5 16 L 8 7 L 15 5 L 19 11 L 17 16 Z", "#98a6ba", "#2b3442", 1.3),
)

ICONS: dict[Resource, Drawing] = {"brick": BRICKS, "wood": LOGS, "sheep": SHEEP, "wheat": SHEAF, "ore": ORE}
TINTS: dict[Resource, str] = {
    "brick": "#f2b08f",
    "wood": "#8fc79a",
    "sheep": "#cbe891",
    "wheat": "#f8d45c",
    "ore": "#ccd3de",
}
