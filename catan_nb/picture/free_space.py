"""Finding room on the board for a plate or an arrow, so that it hides as little as it can."""

from collections.abc import Iterable
from typing import NamedTuple

from catan_nb.engine import Board, corners_of, kind_of

from .island import harbor_center
from .layout import HEIGHT, WIDTH, center, toward
from .shapes import XY
from .terrain import TOKEN_Y

_MARGIN = 4


class Patch(NamedTuple):
    """A rectangle around (`x`, `y`) that should stay in sight. `owner` is the place that it belongs to."""

    x: float
    y: float
    width: float
    height: float
    worth: float = 1
    owner: str = ""

    def shared_area(self, other: "Patch") -> float:
        across = (self.width + other.width) / 2 - abs(self.x - other.x)
        down = (self.height + other.height) / 2 - abs(self.y - other.y)
        if across <= 0 or down <= 0:
            return 0
        return min(across, self.width, other.width) * min(down, self.height, other.height)

    def holds(self, point: XY, margin: float = 0) -> bool:
        return (
            abs(point[0] - self.x) < self.width / 2 + margin
            and abs(point[1] - self.y) < self.height / 2 + margin
        )

    def moved_inside(self) -> "Patch":
        across, down = self.width / 2 + _MARGIN, self.height / 2 + _MARGIN
        x, y = min(max(self.x, across), WIDTH - across), min(max(self.y, down), HEIGHT - down)
        return self._replace(x=round(x, 1), y=round(y, 1))


class Standing(NamedTuple):
    """What is on the board before anything is written on it."""

    board: Board
    robber: str
    roads: tuple[str, ...]
    settlements: tuple[str, ...]
    cities: tuple[str, ...]


def middle(place: str) -> XY:
    """Where the eye finds a place: on a hex, that is its token."""
    x, y = center(place)
    return x, y + TOKEN_Y * (kind_of(place) == "hex")


def patches_of(standing: Standing) -> list[Patch]:
    board = standing.board
    patches = [Patch(*middle(tile.name), 42, 42, 4, tile.name) for tile in board.tiles if tile.number]
    patches += [Patch(*harbor_center(harbor.side), 42, 42, 3) for harbor in board.harbors]
    x, y = center(standing.robber)
    if board.tile(standing.robber).terrain == "desert":
        patches.append(Patch(x - 4, y, 30, 56, 1.5, standing.robber))
    else:
        patches.append(Patch(x - 32, y, 26, 50, 1.5))
    patches += [Patch(*center(corner), 28, 29, 5, corner) for corner in standing.settlements]
    patches += [
        Patch(center(corner)[0], center(corner)[1] - 3, 38, 38, 5, corner) for corner in standing.cities
    ]
    for side in standing.roads:
        end = center(corners_of(side)[0])
        patches += [Patch(*toward(center(side), end, along), 12, 12, 2.5, side) for along in (-15, 0, 15)]
    return patches


def hidden_by(patch: Patch, others: Iterable[Patch]) -> float:
    return sum(other.worth * patch.shared_area(other) for other in others)
