"""Drawings of the six terrains and of the number tokens, around a hex's center."""

from functools import cache

from catan_nb.engine import RED_NUMBERS, Terrain
from catan_nb.odds import ways

from .layout import RADIUS, hexagon
from .resources import BRICKS, EAR, ORE, SHEEP
from .shapes import Drawing, Group, Label, Path, disc

TOKEN_Y = 12

_PINE: Drawing = (
    Path("M -2 0 L -2 -7 L 2 -7 L 2 0 Z", "#5b3a1c"),
    Path(
        "M -11 -5 L -5 -14 L -8 -14 L -3 -22 L -5.5 -22 L 0 -32 L 5.5 -22 L 3 -22 L 8 -14 L 5 -14 L 11 -5 Z",
        "#17552f",
    ),
    Path("M -11 -5 L -5 -14 L -8 -14 L -3 -22 L -5.5 -22 L 0 -32 L 0 -5 Z", "#23713f"),
)
_TUFT: Drawing = (Path("M -4 -4 L -2 0 M 0 -6 L 0 0 M 4 -4 L 2 0", stroke="#5f9a2b", width=1.5),)
_PEAK: Drawing = (
    Path("M -22 0 L 0 -36 L 22 0 Z", "#7c889b"),
    Path("M 0 -36 L 22 0 L 5 0 L -1 -13 L 3 -22 Z", "#586477"),
    Path("M 0 -36 L 8 -23 L 3.5 -25.5 L 0 -20.5 L -3.5 -25.5 L -8 -23 Z", "#ffffff"),
)
_CACTUS: Drawing = (
    Path("M 0 0 L 0 -24 M 0 -8 Q -8 -8 -8 -17 M 0 -12 Q 7 -12 7 -20", stroke="#5d8f4a", width=4.5),
)

# The edge's color, the ground's color, and what stands on it.
_LOOKS: dict[Terrain, tuple[str, str, Drawing]] = {
    "forest": (
        "#2f8148",
        "#45a05e",
        tuple(
            Group(_PINE, x, y, scale)
            for x, y, scale in (
                (0, -18, 1.05),
                (-17, -11, 0.95),
                (17, -11, 0.95),
                (-34, 0, 0.85),
                (34, 0, 0.85),
                (-35, 26, 0.7),
                (35, 26, 0.7),
            )
        ),
    ),
    "pasture": (
        "#86bd3f",
        "#a9d95e",
        (
            Path("M -49 -6 Q -25 -24 0 -14 Q 25 -4 49 -16 L 49 28 L 0 56 L -49 28 Z", "#99cf4f"),
            Group(SHEEP, 2, -29, 0.95),
            Group(SHEEP, -35, 6, 0.55),
            *(Group(_TUFT, x, y) for x, y in ((-28, -20), (31, -16), (36, 8), (29, 28), (-29, 29), (0, 47))),
        ),
    ),
    "fields": (
        "#dfa826",
        "#f5c843",
        (
            Path(
                "M -46 8 Q 0 -8 46 8 M -46 19 Q 0 3 46 19 M -42 29 Q 0 15 42 29 M -27 38 Q 0 30 27 38 M "
                "-12 46 Q 0 43 12 46",
                stroke="#e2ab27",
                width=3,
            ),
            *(
                Group(EAR, x, y, scale, x / 3)
                for x, y, scale in (
                    (-32, 2, 0.85),
                    (-16, -9, 0.95),
                    (0, -13, 1.05),
                    (16, -9, 0.95),
                    (32, 2, 0.85),
                )
            ),
        ),
    ),
    "hills": (
        "#c2602f",
        "#e58c58",
        (
            Path("M -49 0 Q -34 -36 -10 -10 Q 24 -42 49 -2 L 49 28 L 0 56 L -49 28 Z", "#d87643"),
            Path("M -49 22 Q -32 2 -12 22 Q 28 0 49 20 L 49 28 L 0 56 L -49 28 Z", "#ca6636"),
            Group(BRICKS, 0, -29, 1),
        ),
    ),
    "mountains": (
        "#8794a6",
        "#b4bfcd",
        (
            Path("M -49 -2 L 49 -2 L 49 28 L 0 56 L -49 28 Z", "#9ba7b8"),
            Group(_PEAK, 0, -2, 1.35),
            Group(_PEAK, -28, 2, 0.88),
            Group(_PEAK, 28, 2, 0.88),
            Group(ORE, -34, 20, 0.42),
            Group(ORE, 34, 20, 0.42),
        ),
    ),
    "desert": (
        "#dcc083",
        "#f3e0ac",
        (
            disc(16, -28, 8, "#fff6d6"),
            Path("M -49 0 Q -24 -22 4 -4 Q 28 -16 49 -4 L 49 28 L 0 56 L -49 28 Z", "#e9d094"),
            Path("M -49 24 Q -10 0 20 22 Q 36 14 49 20 L 49 28 L 0 56 L -49 28 Z", "#dfc27f"),
            Group(_CACTUS, 27, 22),
        ),
    ),
}


@cache
def terrain_drawing(terrain: Terrain) -> Drawing:
    edge, ground, motif = _LOOKS[terrain]
    return (Path(hexagon(RADIUS - 3), edge), Path(hexagon(RADIUS - 7.4), ground), *motif)


@cache
def token_drawing(number: int) -> Drawing:
    ink = "#c0181c" if number in RED_NUMBERS else "#2b2620"
    dots = ways(number)
    token: Drawing = (
        disc(0, 2, 22, "rgba(40,25,0,0.28)"),
        disc(0, 0, 22, "#fffaea", "#b79f68", 1.2),
        Label(str(number), 0, 5.5, 25 if number in RED_NUMBERS else 22, ink),
        *(disc((dot - (dots - 1) / 2) * 5.2, 12.5, 2, ink) for dot in range(dots)),
    )
    return (Group(token, 0, TOKEN_Y),)


def letter_drawing(letter: str) -> Drawing:
    """A token's back, around its own center."""
    return disc(0, 0, 22, "#e8d5a6", "#6d5426", 1.5), Label(letter, 0, 9, 26, "#2b2620")
