"""The few shapes that every drawing is made of."""

from cmath import rect
from collections.abc import Iterable, Iterator
from functools import lru_cache
from math import ceil, floor, radians
from typing import NamedTuple

XY = tuple[float, float]
Rect = tuple[int, int, int, int]  # left, top, right, bottom


class Path(NamedTuple):
    """`d` is SVG path data, with spaces between all parts and only absolute M, L, Q, C and Z."""

    d: str
    fill: str = ""
    stroke: str = ""
    width: float = 1


class Oval(NamedTuple):
    x: float
    y: float
    rx: float
    ry: float
    fill: str = ""
    stroke: str = ""
    width: float = 1


class Label(NamedTuple):
    """Bold text centered on `x`, with its baseline at `y`."""

    text: str
    x: float
    y: float
    size: float
    fill: str


class Group(NamedTuple):
    """Shapes moved to (`x`, `y`), turned by `angle` degrees and scaled."""

    shapes: tuple["Shape", ...]
    x: float = 0
    y: float = 0
    scale: float = 1
    angle: float = 0


Shape = Path | Oval | Label | Group
Drawing = tuple[Shape, ...]


@lru_cache(maxsize=512)
def _points(d: str) -> tuple[complex, ...]:
    numbers = [float(word) for word in d.split() if not word.isalpha()]
    return tuple(map(complex, numbers[::2], numbers[1::2]))


def _cover(shape: Shape) -> Iterator[tuple[complex, float]]:
    """Discs, as center and radius, whose hull holds the shape."""
    match shape:
        case Path():
            yield from ((point, shape.width / 2) for point in _points(shape.d))
        case Oval():
            yield complex(shape.x, shape.y), max(shape.rx, shape.ry) + shape.width / 2
        case Label():
            half = 0.4 * shape.size * len(shape.text)  # generous, since other scripts come in other fonts
            yield from (
                (complex(shape.x + side, shape.y - shape.size / 3), 0.7 * shape.size)
                for side in (-half, half)
            )
        case Group():
            origin, turn = complex(shape.x, shape.y), rect(shape.scale, radians(shape.angle))
            for part in shape.shapes:
                yield from ((origin + at * turn, radius * shape.scale) for at, radius in _cover(part))


class Sprite:
    """A drawing that comes and goes during play, and the `bounds` that hold it.

    Sprites compare by identity, which is quick: whatever makes one keeps it for the next scene.
    """

    def __init__(self, group: Group) -> None:
        self.group = group
        discs = [(at, radius + 1) for at, radius in _cover(group)]  # edges are smoothed over a pixel
        self.bounds: Rect = (
            floor(min(at.real - radius for at, radius in discs)),
            floor(min(at.imag - radius for at, radius in discs)),
            ceil(max(at.real + radius for at, radius in discs)),
            ceil(max(at.imag + radius for at, radius in discs)),
        )


def disc(x: float, y: float, radius: float, fill: str = "", stroke: str = "", width: float = 1) -> Oval:
    return Oval(x, y, radius, radius, fill, stroke, width)


def outline(points: Iterable[XY]) -> str:
    return "M " + " L ".join(f"{x:.1f} {y:.1f}" for x, y in points) + " Z"


def box(x: float, y: float, width: float, height: float, radius: float) -> str:
    right, bottom = x + width, y + height
    return (
        f"M {x + radius:g} {y:g} L {right - radius:g} {y:g} Q {right:g} {y:g} {right:g} {y + radius:g} "
        f"L {right:g} {bottom - radius:g} Q {right:g} {bottom:g} {right - radius:g} {bottom:g} "
        f"L {x + radius:g} {bottom:g} Q {x:g} {bottom:g} {x:g} {bottom - radius:g} "
        f"L {x:g} {y + radius:g} Q {x:g} {y:g} {x + radius:g} {y:g} Z"
    )
