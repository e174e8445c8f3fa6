"""Plates that hold a place's name, its value or its label, and where each stands."""

from cmath import phase, rect
from collections.abc import Iterator
from math import dist, radians
from typing import NamedTuple

from catan_nb.engine import kind_of

from .free_space import Patch, hidden_by, middle
from .heat_scale import HeatScale
from .layout import center, toward
from .lettering import text_width, wrap
from .pieces import OUTLINE
from .shapes import Drawing, Label, Path, box, disc, outline

_ABOVE_TOKEN = 13  # from a hex's center to the foot of its plate
_BESIDE_TOKEN = 26  # from a token's center to where a line ends
_WIDEST_TAG = 53  # the middles of two sides are 55 apart
_WORTH = 40  # words under words cannot be read


class Plate(NamedTuple):
    drawing: Drawing  # around its own center
    width: float
    height: float


def tag(place: str, *, named: bool, value: float | None, scale: HeatScale | None) -> Plate:
    """A place's name, its value, or one above the other."""
    large = kind_of(place) == "hex" and not (named and value is not None)
    rows: list[tuple[str, float, str, str]] = (
        [(place, 19 if large else 14, "#ffffff", OUTLINE)] if named else []
    )
    if scale and value is not None:
        text = scale.text(value)
        largest, room = (19, 66) if large else (15 if named else 16, 48)
        size: float = min(largest, max(int(room / text_width(text, 1)), 12))
        rows.append((text, size, scale.fill(value), scale.ink(value)))
    needed = round(max(text_width(text, size) for text, size, _fill, _ink in rows))
    width = max(26, needed + 9 if large or not named else needed + 4)
    width = width if large else min(width, max(needed, _WIDEST_TAG))
    spare = 3 if len(rows) > 1 else 6
    height = sum(row[1] + spare for row in rows)
    top = -height / 2
    shapes: list[Path | Label] = []
    for text, size, fill, ink in rows:
        shapes += [
            Path(box(-width / 2, top, width, size + spare, 4), fill, OUTLINE, 1.2),
            Label(text, 0, round(top + spare / 2 + 0.84 * size, 1), size, ink),
        ]
        top += size + spare
    return Plate(tuple(shapes), width, height)


def note(text: str) -> Plate:
    size, room = (17, 130) if len(text) <= 40 else (15, 170) if len(text) <= 120 else (14, 270)
    lines = wrap(text, size, room)
    if len(lines) > 20:  # more line breaks than the board has room for
        lines = wrap(" ".join(text.split()), size, 2 * room)
    width = round(max(14, *(text_width(line, size) for line in lines))) + 12
    height = (size + 2) * len(lines) + 8
    words = (
        Label(line, 0, round(-height / 2 + 5 + 0.84 * size + index * (size + 2), 1), size, OUTLINE)
        for index, line in enumerate(lines)
    )
    return Plate(
        (Path(box(-width / 2, -height / 2, width, height, 9), "#ffffff", OUTLINE, 2), *words), width, height
    )


def home(place: str, plate: Plate) -> Patch:
    x, y = center(place)
    rise = _ABOVE_TOKEN + plate.height / 2 if kind_of(place) == "hex" else 0
    return Patch(x, y - rise, plate.width, plate.height, _WORTH, place).moved_inside()


def _to_edge(way: complex, width: float, height: float) -> float:
    return 0.5 / max(abs(way.real) / width, abs(way.imag) / height)


def _spots(place: str, plate: Plate, gaps: tuple[int, ...]) -> Iterator[tuple[float, Patch]]:
    """Around the place, each with its distance."""
    x, y = middle(place)
    for gap in gaps:
        for turn in range(-90, 270, 30):
            way = rect(1, radians(turn))
            at = complex(x, y) + way * (_to_edge(way, plate.width, plate.height) + gap)
            yield gap, Patch(at.real, at.imag, plate.width, plate.height, _WORTH, place).moved_inside()


def stand_tag(place: str, plate: Plate, taken: list[Patch]) -> Patch:
    """A tag gives way to a piece, but stays so near that it cannot be taken for a neighbor's."""
    own = home(place, plate)
    reach = own._replace(width=3 * own.width + 50, height=3 * own.height + 50)
    near = [patch for patch in taken if reach.shared_area(patch)]
    built = any(patch.owner == place for patch in near)
    spots = [own]
    if kind_of(place) == "corner" and built:
        spots += [spot for _gap, spot in _spots(place, plate, (8, 13, 18))]
    elif kind_of(place) == "side":
        rise = (plate.height / 2 + 8, plate.height / 2) if built else ()
        spots += [
            own._replace(x=own.x + across, y=own.y + hand * down)
            for across in (0, -5, 5)
            for down in (0, 5, *rise)
            for hand in (1, -1)
        ]
    # Hiding the end of a road matters less than straying from one's own place.
    return min(spots, key=lambda spot: round(hidden_by(spot, near) + 26 * dist(own[:2], spot[:2]), 3))


def stand_note(place: str, plate: Plate, taken: list[Patch]) -> Patch:
    """On the place if it fits there and hides nothing, else where there is room."""
    own, aim = home(place, plate), middle(place)
    fits = plate.width <= (104 if kind_of(place) == "hex" else 48) and plate.height < 50
    if fits and not hidden_by(own, taken):
        return own
    reach = own._replace(width=3 * own.width + 280, height=3 * own.height + 280)
    near = [patch for patch in taken if reach.shared_area(patch)]
    crossable = [patch for patch in near if patch.owner != place]

    def cost(choice: tuple[float, Patch]) -> float:
        gap, spot = choice
        line = (
            Patch(aim[0] + (spot.x - aim[0]) * step / 8, aim[1] + (spot.y - aim[1]) * step / 8, 6, 6)
            for step in range(8 if gap > 24 else 0)
        )
        on_its_target = 4000 * (spot != own and spot.holds(aim))
        detour = 12 * gap + dist(aim, spot[:2]) + sum(hidden_by(bit, crossable) for bit in line)
        return round(hidden_by(spot, near) + on_its_target + detour, 3)

    clear_of_token = () if kind_of(place) == "hex" else (14, 24)
    around = _spots(place, plate, (*clear_of_token, 36, 48, 64, 96, 140))
    return min([*([(0.0, own)] if fits else []), *around], key=cost)[1]


def pointer(place: str, spot: Patch) -> Drawing:
    """A point on a plate's edge, toward the place that it stands beside."""
    if spot.holds(middle(place), 2):
        return ()
    way = rect(1, phase(complex(*middle(place)) - complex(spot.x, spot.y)))
    edge = way * _to_edge(way, spot.width, spot.height)
    corners = (edge + way * step for step in (8, -5 + 8j, -5 - 8j))
    return (Path(outline((at.real, at.imag) for at in corners), OUTLINE, "#ffffff", 1.2),)


def leader(place: str, spot: Patch) -> Drawing:
    """The line from a place to a plate that stands beside it."""
    tip = toward(middle(place), (spot.x, spot.y), _BESIDE_TOKEN * (kind_of(place) == "hex"))
    x, y = (round(part, 1) for part in tip)
    line = f"M {x} {y} L {spot.x} {spot.y}"
    return (
        Path(line, stroke="#ffffff", width=6),
        disc(x, y, 4.5, OUTLINE, "#ffffff", 1.6),
        Path(line, stroke=OUTLINE, width=2.8),
    )
