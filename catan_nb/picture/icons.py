"""Small drawings for cards, awards and dice, each within 24 of its origin."""

from functools import cache
from math import cos, radians, sin

from catan_nb.engine import COLORS, COSTS, PIECES, YIELDS

from .pieces import OUTLINE, ROBBER, piece_drawing
from .resources import ICONS, TINTS
from .shapes import Drawing, Group, Label, Path, box, disc, outline
from .terrain import TOKEN_Y, letter_drawing, terrain_drawing, token_drawing

_SHIELD: Drawing = (
    Path("M 0 -20 Q 8 -15 16 -16 Q 18 10 0 21 Q -18 10 -16 -16 Q -8 -15 0 -20 Z", "#dfe5ee", OUTLINE, 2),
    Path("M 0 -18.5 Q 8 -14 15 -14.8 Q 16.5 9 0 19.6 Z", "#6b3fb5"),
    Path("M 0 -12 L 0 13 M -6 6 L 6 6", stroke=OUTLINE, width=3),
)
_PLANK: Drawing = (Path(box(-12, -4.5, 24, 9, 3), "#c08d52", OUTLINE, 2),)
_TWO_ROADS: Drawing = (Group(_PLANK, -10, 2, angle=-40), Group(_PLANK, 10, 2, angle=40))
_CROWN: Drawing = (
    Path("M -16 14 L -19 -11 L -8 -1 L 0 -16 L 8 -1 L 19 -11 L 16 14 Z", "#ffd23a", OUTLINE, 2),
    *(disc(x, 7, 2.4, "#c0181c") for x in (-9, 0, 9)),
)
_BANK: Drawing = (
    *(Path(box(x - 3, -6, 6, 20, 1), "#fffdf6", OUTLINE, 1.8) for x in (-13, 0, 13)),
    Path("M -21 -6 L 0 -21 L 21 -6 Z", "#ffd23a", OUTLINE, 2),
    Path(box(-21, 14, 42, 6, 1), "#c08d52", OUTLINE, 2),
)
_SPEAKER = Path("M -20 -7 L -11 -7 L 1 -18 L 1 18 L -11 7 L -20 7 Z", "#fffdf6", OUTLINE, 3)
_PIPS = {
    1: ((0, 0),),
    2: ((-1, 1), (1, -1)),
    3: ((-1, 1), (0, 0), (1, -1)),
    4: ((-1, -1), (1, -1), (-1, 1), (1, 1)),
    5: ((-1, -1), (1, -1), (0, 0), (-1, 1), (1, 1)),
    6: ((-1, -1), (1, -1), (-1, 0), (1, 0), (-1, 1), (1, 1)),
}


def star(fill: str) -> tuple[Path]:
    tips = ((radians(36 * point), radius) for point, radius in enumerate((21, 9.5) * 5))
    return (
        Path(
            outline((radius * sin(turn), 2 - radius * cos(turn)) for turn, radius in tips), fill, OUTLINE, 2.2
        ),
    )


def _card(fill: str, *face: Label) -> Drawing:
    return (Path(box(-12, -17, 24, 34, 4), fill, OUTLINE, 2), *face)


def _die(face: int) -> Drawing:
    pips = (disc(x * 11, y * 11, 4.2, OUTLINE) for x, y in _PIPS[face])
    return (Path(box(-22, -22, 44, 44, 10), "#fffdf6", OUTLINE, 2), *pips)


def _frame_piece(first: int) -> Drawing:
    """A sixth of the sea frame, with the numbers at its two ends."""
    shape = (
        "M -23 -9 L 0 -15 L 23 -9 L 20 -2 L 23 2 L 19 11 L 10 7 L 0 12 L -10 7 L -19 11 L -23 2 L -20 -2 Z"
    )
    ends = (Label(str(number), x, 4, 14, "#ffffff") for number, x in ((first, -13), (first % 6 + 1, 13)))
    return (Path(shape, "#1c6f94", OUTLINE, 1.2), *ends)


def _award(emblem: Drawing) -> Drawing:
    plate = Path(box(-19, -22, 38, 44, 5), "#fff0b3", OUTLINE, 2)
    return plate, Group(emblem, 0, -7, 0.62), Label("+2", 0, 18, 14, OUTLINE)


def _stack(drawing: Drawing) -> Drawing:
    return tuple(Group(drawing, offset, offset, 1.1) for offset in (3, 0, -3))


@cache
def icons() -> dict[str, Drawing]:
    """Every drawing that the page shows beside the board, by name."""
    return {
        **{str(resource): (Group(drawing, scale=1.12),) for resource, drawing in ICONS.items()},
        **{f"die-{face}": _die(face) for face in _PIPS},
        **{
            f"{piece}-{color}": (
                Group(
                    piece_drawing(piece, color),
                    0,
                    3 * (piece != "road"),
                    1.25 if piece == "settlement" else 0.98,
                    -30 * (piece == "road"),
                ),
            )
            for piece in PIECES
            for color in COLORS
        },
        "knight": _SHIELD,
        "victory-point": star("#ffd23a"),
        "no-star": (star("")[0]._replace(stroke="#8d8062"),),
        "road-building": _TWO_ROADS,
        "year-of-plenty": (
            Group(_card(TINTS["sheep"]), -7, 0, angle=-14),
            Group(_card(TINTS["wheat"], Label("+2", 0, 5, 16, OUTLINE)), 7, 1, angle=12),
        ),
        "monopoly": _CROWN,
        "buy": (Group(_card("#6b3fb5", Label("?", 0, 8, 23, "#ffffff")), scale=1.2),),
        "deck": _stack(_card("#6b3fb5", Label("?", 0, 8, 23, "#ffffff"))),
        "hand": tuple(Group(_card("#5aa9c9"), 6 * side, abs(side), 1.05, 16 * side) for side in (-1, 0, 1)),
        "stack": _stack((*_card(TINTS["wheat"]), Group(ICONS["wheat"], scale=0.6))),
        "longest-road": _award(_TWO_ROADS),
        "largest-army": _award(_SHIELD),
        "cost-card": (
            Path(box(-19, -22, 38, 44, 5), "#fffdf6", OUTLINE, 2),
            *(
                Path(box(-14 + 7.5 * column, -16 + 12 * row, 6, 9, 1), TINTS[resource], OUTLINE, 0.8)
                for row, item in enumerate(("road", "settlement", "buy"))
                for column, resource in enumerate(COSTS[item].as_dict())
            ),
        ),
        "token-letter": letter_drawing("A"),
        "token-number": (Group(token_drawing(5), 0, -TOKEN_Y),),
        "harbor": (disc(0, 0, 22, "#fffaea", "#5b3a1c", 2), Label("3:1", 0, 6.5, 19, OUTLINE)),
        **{f"frame-{first}": _frame_piece(first) for first in range(1, 7)},
        **{str(terrain): (Group(terrain_drawing(terrain), scale=0.39),) for terrain in YIELDS},
        "robber": (Group(ROBBER, 0, 1, 0.82),),
        "bank": _BANK,
        "sound": (_SPEAKER, Path("M 8 -7 Q 13 0 8 7 M 14 -14 Q 25 0 14 14", stroke="#2f90b3", width=3.5)),
        "muted": (_SPEAKER, Path("M 8 -7 L 21 7 M 21 -7 L 8 7", stroke="#e0102f", width=4)),
    }
