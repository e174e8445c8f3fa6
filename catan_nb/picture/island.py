"""The part of the picture that never changes in a game: sea, coast, harbors, terrain and tokens."""

from functools import lru_cache
from math import dist

from catan_nb.engine import CORNERS, HEXES, Board, Harbor, corners_of, harbor_rate, hexes_at

from .layout import HEIGHT, RADIUS, WIDTH, center, heading, hexagon, toward
from .resources import ICONS, TINTS
from .shapes import XY, Drawing, Group, Label, Path, disc, outline
from .terrain import terrain_drawing, token_drawing

SEA = "#1c6f94"
HARBOR_RADIUS = 24

_WAVE: Drawing = (Path("M -15 0 Q -10 6 -5 0 Q 0 6 5 0 Q 10 6 15 0", stroke="#4a9bbb", width=2.2),)
_WAVES = (
    (40, 44), (96, 84), (44, 132), (130, 28), (590, 36), (655, 78), (640, 190), (662, 226), (30, 322),
    (44, 540), (96, 590), (44, 612), (290, 622), (560, 612), (660, 448), (644, 500), (292, 24),
)  # fmt: skip
_SAILBOAT: Drawing = (
    Path("M -17 4 L 17 4 L 11 12 L -12 12 Z", "#7a4a22"),
    Path("M 1 1 L 1 -26 Q 14 -14 15 1 Z M -2 1 L -2 -20 L -14 1 Z", "#f7f1df"),
    Group(_WAVE, 0, 16, 1.3),
)


def _coast(board: Board, bands: tuple[tuple[str, int], ...]) -> Drawing:
    """Each band is a color and a width. The last is the sand. With no tiles yet, it has its usual size."""
    land = {tile.name for tile in board.tiles} or set(HEXES)
    shore = [center(corner) for corner in CORNERS if 0 < len(land.intersection(hexes_at(corner))) < 3]
    path = outline(sorted(shore, key=lambda point: heading(center("C3"), point)))
    return (*(Path(path, stroke=color, width=width) for color, width in bands), Path(path, bands[-1][0]))


def harbor_center(side: str) -> XY:
    land, shore = center(hexes_at(side)[0]), center(side)
    return toward(land, shore, dist(land, shore) + 41)


def _harbor(harbor: Harbor) -> Drawing:
    x, y = harbor_center(harbor.side)
    piers = " ".join(
        "M {:.1f} {:.1f} L {:.1f} {:.1f}".format(*center(end), x, y) for end in corners_of(harbor.side)
    )
    rate = f"{harbor_rate(harbor)}:1"
    if harbor.kind == "any":
        sign: Drawing = (
            disc(0, 0, HARBOR_RADIUS, "#fffaea", "#5b3a1c", 2),
            Label(rate, 0, 6.5, 19, "#2b2620"),
        )
    else:
        sign = (
            disc(0, 0, HARBOR_RADIUS, TINTS[harbor.kind], "#5b3a1c", 2),
            Group(ICONS[harbor.kind], 0, -8, 0.66),
            Label(rate, 0, 17.5, 15, "#2b2620"),
        )
    return (
        Path(piers, stroke="#5b3a1c", width=9),
        Path(piers, stroke="#c08d52", width=5.5),
        Group(sign, x, y),
    )


def _sheet(fill: str) -> Path:
    return Path(outline(((0, 0), (WIDTH, 0), (WIDTH, HEIGHT), (0, HEIGHT))), fill)


def _land(board: Board, veil: Drawing = ()) -> Drawing:
    return (
        *(shape for harbor in board.harbors for shape in _harbor(harbor)),
        *(Group(terrain_drawing(tile.terrain) + veil, *center(tile.name)) for tile in board.tiles),
        *(
            disc(*center(corner), 6, "#c08d52", "#5b3a1c", 1.8)
            for harbor in board.harbors
            for corner in corners_of(harbor.side)
        ),
        *(Group(token_drawing(tile.number), *center(tile.name)) for tile in board.tiles if tile.number),
    )


@lru_cache(maxsize=8)
def island(board: Board) -> Drawing:
    bands = (("#237da2", 104), ("#2f90b3", 72), ("#57b1c8", 44), ("#d9f1ef", 25), ("#ecd9a4", 19))
    return (
        _sheet(SEA),
        *_coast(board, bands),
        *(Group(_WAVE, x, y) for x, y in _WAVES),
        Group(_SAILBOAT, 632, 580),
        *_land(board),
    )


def paper_island(board: Board) -> Drawing:
    """For printing: no sea, and pale land on which pieces and marks stand out in grey too."""
    bands = (("#e6f3f8", 44), ("#7fa9bb", 21), ("#fffaf0", 18))
    veil = (Path(hexagon(RADIUS - 3), "rgba(255,255,255,0.42)", "#8d8062", 1),)
    return _sheet("#ffffff"), *_coast(board, bands), *_land(board, veil)
