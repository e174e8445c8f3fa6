"""Figures on the board: the coach's heat map and picks, and how many of a class chose each place."""

from functools import cache, lru_cache

from catan_nb.engine import Board, kind_of

from .layout import RADIUS, center, hexagon, placed
from .pieces import OUTLINE
from .shapes import Drawing, Group, Label, Path, Sprite, box, disc
from .terrain import token_drawing

VIOLET = "#7a1fd1"
HEAT = (  # a fill and its ink; darker and darker, for any eyes
    *((fill, OUTLINE) for fill in ("#fffbe0", "#ffe08a", "#ffab4d")),
    *((fill, "#ffffff") for fill in ("#c9340f", "#7d0a2e")),
)


def _plate(text: str, radius: float, fill: str, ink: str, rim: str, corner: float) -> Drawing:
    half = max(radius, (0.34 * radius + 2) * len(text))
    return (
        Path(box(-half, -radius, 2 * half, 2 * radius, corner), fill, rim, 2),
        Label(text, 0, 0.42 * radius, 1.2 * radius, ink),
    )


def _upright(place: str, drawing: Drawing) -> Sprite:
    """On a hex it stands above the number token."""
    x, y = center(place)
    return Sprite(Group(drawing, x, y - 32 * (kind_of(place) == "hex")))


@lru_cache(maxsize=2048)
def heat_plate(place: str, level: int, label: str) -> Sprite:
    radius, (fill, ink) = 11 + level, HEAT[level]
    return _upright(place, _plate(label, radius, fill, ink, ink, radius))


@cache
def _paled(name: str, number: int | None) -> Sprite:
    return placed(name, (Path(hexagon(RADIUS), "#ffffff80"), *(token_drawing(number) if number else ())))


@cache
def _warmth(place: str, level: int) -> Sprite:
    """Only a rim on a hex, whose terrain may be what was asked."""
    fill = HEAT[level][0]
    if kind_of(place) == "hex":
        rim, width = hexagon(RADIUS - 4 - level), 4 + 2 * level
        return placed(place, (Path(rim, "", OUTLINE, width + 4), Path(rim, "", fill, width)))
    return placed(place, (disc(0, 0, 22 + 3 * level, f"{fill}d0", OUTLINE, 2),))


@lru_cache(maxsize=1024)
def _tally(place: str, level: int, count: int) -> Sprite:
    fill, ink = HEAT[level]
    return _upright(place, _plate(f"{count}\N{MULTIPLICATION SIGN}", 14 + level, fill, ink, ink, 6))


def class_votes(board: Board, votes: tuple[tuple[str, int], ...]) -> tuple[list[Sprite], list[Sprite]]:
    """For the back row, the island pales and the chosen places glow. Gives the glows, and their counts."""
    if not votes:
        return [], []
    counts = dict(votes)
    most, tallies = max(counts.values()), []
    glows = [_paled(tile.name, tile.number) for tile in board.tiles if tile.name not in counts]
    for place, count in sorted(votes, key=lambda vote: vote[1]):
        level = max(heat_level(count / most), 1)
        glows.append(_warmth(place, level))
        tallies.append(_tally(place, level, count))
    return glows, tallies


def heat_level(strength: float) -> int:
    return min(max(int(strength * len(HEAT)), 0), len(HEAT) - 1)


@lru_cache(maxsize=1024)
def pick_plate(place: str, label: str) -> Sprite:
    return _upright(place, _plate(label, 16, VIOLET, "#ffffff", "#ffffff", 4))
