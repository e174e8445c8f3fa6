"""Charts as inline SVG. Places are percentages, so a chart fits any box and its words keep their size."""

from collections.abc import Iterable, Mapping, Sequence
from itertools import count as count_from
from itertools import pairwise
from math import ceil

from htpy import Element, Node, caption, div, figure, h3, li, p, span, strong, table, tbody, td, th, tr, ul
from htpy import circle as svg_circle
from htpy import line as svg_line
from htpy import path as svg_path
from htpy import rect as svg_rect
from htpy import svg as svg_box
from htpy import text as svg_text

from catan_nb.engine import Color
from catan_nb.picture.pieces import EMBLEMS
from catan_nb.report.dice import SUMS, expected_count, no_verdict_on_a_deck, rolls_in, usual_range, verdict
from catan_nb.text.catalog import _
from catan_nb.text.names import Names, player_name

Point = tuple[float, float]

_MARKERS_PER_LINE = 4
_FLAG_WIDTH = 6  # percent
_APART = 1.5  # percent of the height between lines that would hide each other


def _percent(share: float) -> str:
    return f"{share:.2f}%"


def _ticks(top: float, most: int) -> range:
    """Round whole numbers from 0 to `top`, with at most so many gaps."""
    steps = (digit * 10**power for power in count_from() for digit in (1, 2, 5))
    return range(0, int(top) + 1, next(step for step in steps if top <= step * most))


def _grid(top: float, unit: str = "") -> Node:
    heights = {tick: _percent(100 - 100 * tick / top) for tick in _ticks(top, 6)}
    return [
        [
            svg_line(class_="cn-gridline" if tick else "cn-axis", x1="0", x2="100%", y1=y, y2=y),
            svg_text(".cn-tick-y", x="-8", y=y, dy=".35em")[f"{tick}{unit}"],
        ]
        for tick, y in heights.items()
    ]


def _tick_x(share: float, label: int, style: str = "") -> Node:
    return svg_text(class_=["cn-tick-x", style], x=_percent(share), y="100%", dy="1.35em")[label]


def _plot(marks: Node) -> Node:
    return div(".cn-plot", aria_hidden="true")[svg_box[marks]]


def _in_figures(title: str, headings: Iterable[str], rows: Iterable[Sequence[str | int]]) -> Node:
    """What a screen reader gets in place of the drawing."""
    return div(".cn-unseen")[
        table[
            caption[title],
            tbody[
                tr[[th(scope="col")[heading] for heading in headings]],
                [tr[th(scope="row")[first], [td[cell] for cell in rest]] for first, *rest in rows],
            ],
        ]
    ]


def chart(title: str, key: Node, *body: Node) -> Element:
    """The card around a chart. `key` is its `key_entry` items."""
    return figure(".cn-chart", aria_label=title)[
        div(".cn-chart-top")[h3[title], key and ul(".cn-key", aria_hidden="true")[key]], body
    ]


def key_entry(style: str, words: str) -> Node:
    return li[span(class_=["cn-swatch", style]), words]


def _stroke(color: Color, route: str) -> Node:
    return [svg_path(class_=[part, f"cn-{color}"], d=route) for part in ("cn-trace cn-casing", "cn-trace")]


def _marker(color: Color, x: float, y: float) -> Node:
    emblem = svg_path(
        class_=f"cn-marker cn-{color}",
        d=EMBLEMS[color],
        transform="scale(1.3)",
        vector_effect="non-scaling-stroke",
    )
    return svg_box(x=_percent(x), y=_percent(y))[emblem]


def _line_key(color: Color, name: str) -> Node:
    return li[svg_box(".cn-sample")[_stroke(color, "M2 7H42"), _marker(color, 50, 50)], name]


def _flags(shares: Sequence[float]) -> Node:
    """One that would cover an earlier one hangs below it."""

    def flag(index: int, share: float) -> Node:
        x, y = _percent(share), 14 + 19 * sum(abs(share - other) < _FLAG_WIDTH for other in shares[:index])
        return [
            svg_circle(".cn-flag-head", cx=x, cy=str(y), r="9"),
            svg_text(".cn-flag-number", x=x, y=str(y), dy=".35em")[index + 1],
        ]

    poles = [svg_line(".cn-flagpole", x1=x, x2=x, y1="0", y2="100%") for x in map(_percent, shares)]
    return [poles, [flag(*each) for each in enumerate(shares)]]


def _value_at(line: Sequence[Point], x: float) -> float:
    return next((value for place, value in reversed(line) if place <= x), line[0][1])


def line_chart(
    lines: Mapping[Color, Sequence[Point]],
    names: Names | None = None,
    *,
    title: str,
    x_label: str,
    top: float = 0,
    unit: str = "",
    stepped: bool = False,
    flags: Sequence[float] = (),
    note: str = "",
) -> Node:
    """A line of (x, y) for each player, with its own dashes and emblem.

    Both axes start at 0 and have whole ticks, so give chances as percentages, with `top=100, unit="%"`.
    A `stepped` line is for whole numbers: it holds its value until the next point.
    `flags` are places along the x axis, which are numbered from 1.
    """
    lines = {color: line for color, line in lines.items() if line}
    right = max([1, *(x for line in lines.values() for x, _y in line)])
    top = max([1, top, *(y for line in lines.values() for _x, y in line)])
    strokes, markers = [], []
    for order, (color, line) in enumerate(lines.items()):
        shift = _APART * (order - (len(lines) - 1) / 2) if stepped else 0
        spots = [(100 * x / right, 100 - 100 * y / top + shift) for x, y in line]
        turns = (f"H{x:.2f}V{y:.2f}" if stepped else f"L{x:.2f} {y:.2f}" for _from, (x, y) in pairwise(spots))
        strokes.append(_stroke(color, "M{:.2f} {:.2f}".format(*spots[0]) + "".join(turns)))
        stagger = (order + 0.5) / len(lines)
        marked = {int((nth + stagger) * len(spots) / _MARKERS_PER_LINE) for nth in range(_MARKERS_PER_LINE)}
        markers += [_marker(color, *spots[index]) for index in sorted({*marked, len(spots) - 1})]
    ticks = _ticks(right, 8)
    told = [
        [x, *(f"{_value_at(line, x):.0f}{unit}" for line in lines.values())]
        for x in sorted({*ticks, ceil(right)})
    ]
    return chart(
        title,
        [_line_key(color, player_name(color, names)) for color in lines],
        _plot(
            [
                _grid(top, unit),
                [_tick_x(100 * tick / right, tick) for tick in ticks],
                svg_box(viewBox="0 0 100 100", preserveAspectRatio="none")[strokes],
                markers,
                _flags([100 * x / right for x in flags]),
            ]
        ),
        p(".cn-small.cn-axis-name", aria_hidden="true")[x_label],
        note and p(".cn-small")[note],
        _in_figures(title, [x_label, *(player_name(color, names) for color in lines)], told),
    )


def dice_chart(counts: Mapping[int, int], *, deck: bool = False) -> Node:
    """How often each sum came up, against what fair dice give. A `deck` gets no test and no usual range."""
    rolls = rolls_in(counts)
    usual = {number: usual_range(number, rolls) for number in SUMS}
    top = 1.08 * max(1, *(max(counts.get(number, 0), usual[number][1]) for number in SUMS))
    slot = 100 / len(SUMS)

    def height(count: float) -> str:
        return _percent(100 - 100 * count / top)

    def block(style: str, middle: float, width: float, low: int, high: int) -> Node:
        return svg_rect(
            class_=style,
            x=_percent(middle - width / 2),
            width=_percent(width),
            y=height(high),
            height=_percent(100 * (high - low) / top),
            rx="2",
        )

    def column(number: int) -> Node:
        middle, seen = slot * (number - SUMS[0] + 0.5), counts.get(number, 0)
        mean, reach = height(expected_count(number, rolls)), 0.43 * slot
        return [
            not deck and block("cn-usual", middle, 2 * reach, *usual[number]),
            block("cn-column", middle, 0.46 * slot, 0, seen),
            svg_line(".cn-mean", x1=_percent(middle - reach), x2=_percent(middle + reach), y1=mean, y2=mean),
            svg_text(".cn-value", x=_percent(middle), y=height(seen), dy="-.35em")[seen],
            _tick_x(middle, number, "cn-sum"),
        ]

    title = _("The rolls from the deck") if deck else _("Were the dice fair?")
    answer, reason = no_verdict_on_a_deck() if deck else verdict(counts)
    usual_words, columns = _("Usual range, 9 times in 10"), 3 if deck else 4
    told: list[list[str | int]] = [
        [number, counts.get(number, 0), round(expected_count(number, rolls)), "{}–{}".format(*usual[number])]
        for number in SUMS
    ]
    return chart(
        title,
        [
            key_entry("cn-column", _("Rolled")),
            key_entry("cn-mean", _("Expected")),
            not deck and key_entry("cn-usual", usual_words),
        ],
        p(".cn-verdict")[strong[answer], " ", reason],
        _plot([_grid(top), [column(number) for number in SUMS]]),
        _in_figures(
            title,
            [_("Sum"), _("Rolled"), _("Expected"), usual_words][:columns],
            [row[:columns] for row in told],
        ),
    )
