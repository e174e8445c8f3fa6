"""Where each place lies in the picture, and which place a click means."""

from collections.abc import Collection
from math import atan2, cos, degrees, dist, radians, sin, sqrt

from catan_nb.engine import PLACES, POINTS, PlaceKind, corners_of, kind_of

from .shapes import XY, Drawing, Group, Sprite, outline

WIDTH, HEIGHT = 696, 640
RADIUS = 64  # from a hex's center to its corners

# How far from a place a click still means it, when no other kind of place competes.
REACH: dict[PlaceKind, float] = {"hex": RADIUS, "corner": 40, "side": 36}
# A click this near is on the place itself, so it is meant even if the place is not allowed.
BULLSEYE: dict[PlaceKind, float] = {"hex": 56, "corner": 17, "side": 14}


def center(place: str) -> XY:
    x, y = POINTS[place]
    return WIDTH / 2 + x * RADIUS * sqrt(3) / 4, HEIGHT / 2 + y * RADIUS / 4


def heading(start: XY, end: XY) -> float:
    return degrees(atan2(end[1] - start[1], end[0] - start[0]))


def side_angle(side: str) -> float:
    return heading(*map(center, corners_of(side)))


def toward(start: XY, end: XY, distance: float) -> XY:
    angle = radians(heading(start, end))
    return start[0] + distance * cos(angle), start[1] + distance * sin(angle)


def hexagon(radius: float) -> str:
    return outline((radius * sin(radians(turn)), -radius * cos(radians(turn))) for turn in range(0, 360, 60))


def place_at(point: XY, kinds: Collection[PlaceKind], favored: Collection[str] = ()) -> str | None:
    """The place of one of these kinds that a click means.

    A near miss goes to a `favored` (legal) place. A click right on another place does not: that is a
    mistake to explain, not one to guess away.
    """
    by_distance = sorted((dist(point, center(place)), place) for kind in kinds for place in PLACES[kind])
    in_reach = [(distance, place) for distance, place in by_distance if distance <= REACH[kind_of(place)]]
    for distance, place in in_reach:
        if place in favored or distance <= BULLSEYE[kind_of(place)]:
            return place
    return in_reach[0][1] if in_reach else None


def placed(place: str, drawing: Drawing) -> Sprite:
    kind = kind_of(place)
    return Sprite(Group(drawing, *center(place), angle=side_angle(place) if kind == "side" else 0))
