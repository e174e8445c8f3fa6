"""The colors of an author's heat map, and its legend."""

from collections.abc import Iterable
from fractions import Fraction

from .free_space import Patch
from .lettering import numbers_in_brief, text_width
from .pieces import OUTLINE
from .shapes import Drawing, Label, Path, box, outline

# Darker at every step, so that the order survives a grey print and any color blindness.
_RAMP = ((255, 252, 228), (255, 214, 110), (247, 143, 56), (196, 52, 28), (92, 8, 48))
_WHITE_INK_FROM = 0.64
_SLICES = 24
_DIGITS = 12  # differences beyond these are the noise of floating-point sums
_BAR_TOP, _BAR_HEIGHT = 24, 132


def heat_fill(strength: float) -> str:
    along = strength * (len(_RAMP) - 1)
    step = min(int(along), len(_RAMP) - 2)
    channels = zip(_RAMP[step], _RAMP[step + 1], strict=True)
    return "#" + "".join(f"{round(low + (high - low) * (along - step)):02x}" for low, high in channels)


def _rounded(value: float) -> float:
    return float(f"{value:.{_DIGITS}g}")


class HeatScale:
    """From the lowest value to the highest, evenly. Values that are all equal take the middle color."""

    def __init__(self, values: Iterable[float]) -> None:
        numbers = set(map(_rounded, values))
        self._low, self._high = min(numbers), max(numbers)
        self._texts = numbers_in_brief(numbers)

    def _strength(self, value: float) -> float:
        if self._low == self._high:
            return 0.5
        low = Fraction(self._low)  # the range of two floats can be too large for one
        return float((Fraction(_rounded(value)) - low) / (Fraction(self._high) - low))

    def text(self, value: float) -> str:
        return self._texts[_rounded(value)]

    def fill(self, value: float) -> str:
        return heat_fill(self._strength(value))

    def ink(self, value: float) -> str:
        return "#ffffff" if self._strength(value) >= _WHITE_INK_FROM else "#000000"

    def _ticks(self) -> dict[float, str]:
        """The two ends, and between them zero, or else the value nearest to the middle."""
        ticks = {self._strength(value): self.text(value) for value in (self._low, self._high)}
        between = min(self._texts, key=lambda value: abs(self._strength(value) - 0.5))
        for value in (0, between):
            if self._low < value < self._high and 0.14 < self._strength(value) < 0.86:
                return ticks | {self._strength(value): self._texts.get(value, "0")}
        return ticks

    def legend(self) -> tuple[Drawing, Patch]:
        """In the top left corner, which no harbor reaches."""
        ticks = self._ticks()
        height, slices = (_BAR_HEIGHT, _SLICES) if len(ticks) > 1 else (18, 1)
        widest = max(text_width(text, 1) for text in ticks.values())
        size = round(min(16, max(56 / widest, 10)), 1)
        frame = Patch(0, 0, round(44 + widest * size), height + 32, 40)
        bottom = _BAR_TOP + height

        def bar(top: float) -> str:
            return outline(((16, top), (34, top), (34, bottom), (16, bottom)))

        shapes = [
            Path(box(8, 8, frame.width, frame.height, 6), "#ffffff", OUTLINE, 1.2),
            *(
                Path(bar(_BAR_TOP + height * index / slices), heat_fill(1 - (index + 0.5) / slices))
                for index in range(slices)
            ),
            Path(bar(_BAR_TOP), "", OUTLINE, 1.2),
        ]
        words = []
        for strength, text in ticks.items():
            y = round(bottom - height * strength, 1)
            shapes.append(Path(f"M 34 {y} L 39 {y}", stroke=OUTLINE, width=1.2))
            words.append(Label(text, round(43 + text_width(text, size) / 2, 1), y + size / 3, size, OUTLINE))
        return (*shapes, *words), frame._replace(x=8 + frame.width / 2, y=8 + frame.height / 2)
