"""An arrow between any two places, bent around whatever it would hide."""

from cmath import phase, rect
from itertools import pairwise
from typing import NamedTuple

from catan_nb.engine import kind_of

from .free_space import Patch, middle
from .heat import VIOLET
from .layout import HEIGHT, WIDTH
from .shapes import XY, Drawing, Path, outline

_BENDS = (0, 14, 28, 44, 60, 80)  # how far the arrow's middle is from the straight line
_SHORTEST = 26
_STEP = 3


class Arrow(NamedTuple):
    drawing: Drawing
    patches: list[Patch]


class _Curve(NamedTuple):
    start: complex
    control: complex
    end: complex

    def _blend(self, one: float, other: float) -> complex:
        return (
            (1 - one) * (1 - other) * self.start
            + (one + other - 2 * one * other) * self.control
            + one * other * self.end
        )

    def at(self, along: float) -> complex:
        return self._blend(along, along)

    def part(self, first: float, last: float) -> "_Curve":
        return _Curve(self.at(first), self._blend(first, last), self.at(last))

    def points(self) -> list[complex]:
        count = max(round((abs(self.control - self.start) + abs(self.end - self.control)) / _STEP), 2)
        return [self.at(index / count) for index in range(count + 1)]

    def length(self) -> float:
        return sum(abs(one - other) for one, other in pairwise(self.points()))


def _xy(point: complex) -> XY:
    return point.real, point.imag


def _clear_of_ends(curve: _Curve, ends: list[Patch]) -> _Curve | None:
    """The longest stretch that leaves what stands at both ends in sight."""
    points = curve.points()
    last = len(points) - 1
    covered = [index for index, point in enumerate(points) if any(end.holds(_xy(point), 4) for end in ends)]
    before, after = max(pairwise([0, *covered, last]), key=lambda gap: gap[1] - gap[0])
    return curve.part(before / last, after / last) if after - before > 3 else None


def _cost(curve: _Curve, others: list[Patch]) -> float:
    points = [_xy(point) for point in curve.points()[::2]]
    xs, ys = zip(*points, strict=True)
    if min(*xs, *ys) < 8 or max(xs) > WIDTH - 8 or max(ys) > HEIGHT - 8:
        return 1e6
    reach = Patch(
        (min(xs) + max(xs)) / 2, (min(ys) + max(ys)) / 2, max(xs) - min(xs) + 8, max(ys) - min(ys) + 8
    )
    near = [other for other in others if reach.shared_area(other)]
    crossed = sum(min(other.worth, 8) for other in near for point in points if other.holds(point, 4))
    return crossed + 6 * max(_SHORTEST - curve.length(), 0)


def _drawing(curve: _Curve) -> Drawing:
    length = curve.length()
    head = min(20, 0.6 * length)
    shaft = curve.part(0, 1 - 0.9 * head / length)
    back = rect(head, phase(shaft.end - curve.end))
    tip = outline(_xy(curve.end + back * wing) for wing in (0, 1 + 0.52j, 1 - 0.52j))
    line = "M {:.1f} {:.1f} Q {:.1f} {:.1f} {:.1f} {:.1f}".format(*(part for at in shaft for part in _xy(at)))
    return (
        Path(line, stroke="#ffffff", width=10.5),
        Path(tip, "#ffffff", "#ffffff", 5.5),
        Path(line, stroke=VIOLET, width=6),
        Path(tip, VIOLET, VIOLET, 1),
    )


def arrow(start: str, end: str, taken: list[Patch], *, two_way: bool) -> Arrow:
    """Each of a `two_way` pair keeps to its own right, so the two stay apart."""
    tail, tip = complex(*middle(start)), complex(*middle(end))
    right = (tip - tail) / abs(tip - tail) * 1j
    # An arrow may leave from under a hex's tag, or there would be little left of it between neighbors.
    ends = [
        patch
        for patch in taken
        if patch.owner == end
        or (patch.owner == start and (kind_of(start) != "hex" or patch.holds(middle(start))))
    ]
    others = [patch for patch in taken if patch.owner not in (start, end)]
    lane = 8 * right * two_way
    bends = _BENDS[1:] if two_way else [hand * bend for bend in _BENDS for hand in (1, -1)][1:]
    curves = [(bend, _Curve(tail + lane, (tail + tip) / 2 + 2 * bend * right, tip + lane)) for bend in bends]
    choices = [(bend, clear) for bend, curve in curves if (clear := _clear_of_ends(curve, ends))] or curves
    _bend, best = min(choices, key=lambda choice: round(_cost(choice[1], others) + abs(choice[0]) / 7, 3))
    patches = [Patch(*_xy(point), 10, 10, 2) for point in best.points()[::3]]
    return Arrow(_drawing(best), [*patches, Patch(*_xy(best.points()[-3]), 30, 30, 20)])
