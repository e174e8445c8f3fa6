"""What the coach says, as it looks: a move with its reasons, its mark on the board, and the heat map."""

from collections.abc import Iterable, Mapping, Sequence

from htpy import Node, div, p, span, strong

from catan_nb.coach.doubts import Doubt
from catan_nb.coach.hints import Hint
from catan_nb.coach.instructions import instruction
from catan_nb.coach.lines import Line
from catan_nb.coach.reasons import reasons
from catan_nb.coach.reasons.comparison import differences
from catan_nb.engine import View
from catan_nb.picture.heat import HEAT, heat_level
from catan_nb.text.catalog import _
from catan_nb.text.names import Names
from catan_nb.text.places import place_in_words

from ..screen.ui import unseen

LETTERS = "ABC"  # the board has numbers enough
_HOTTEST = 15  # cards in 36 rolls: three hexes of five dots


def picks(hints: Iterable[Hint], heat: Mapping[str, int] | None = None) -> tuple[tuple[str, str], ...]:
    """A letter covers its corner's number on the heat map, so it repeats it."""
    letters: dict[str, list[str]] = {}
    for letter, hint in zip(LETTERS, hints, strict=False):
        if hint.move.place:
            letters.setdefault(hint.move.place, []).append(letter)
    for place in letters:
        if heat and place in heat:
            letters[place].append(str(heat[place]))
    return tuple((place, " ".join(each)) for place, each in letters.items())


def comparison(doubt: Doubt, names: Names) -> str:
    return " ".join(differences(doubt.better, doubt.played, names))


def going_on(line: Line, names: Names) -> Node:
    """A comparison counts at the end of the turn, so its cause may be one of these later moves."""
    moves = "; ".join(instruction(line.before, Hint(move), names) for move in line.later_moves)
    return bool(moves) and p(".cn-small")[_("The coach would go on: {moves}.", moves=moves)]


def advice(view: View, hint: Hint, names: Names, among: Sequence[Hint], why: Node = None) -> Node:
    """With the move's own reasons, unless it is told `why`."""
    place = hint.move.place
    if why is None and (own := reasons(view, hint, names)):
        why = p[" ".join(own)]
    return [
        span(".cn-letter")[LETTERS[among.index(hint)]],
        div(".cn-advice-text")[
            strong[instruction(view, hint, names, among)],
            place and unseen(place_in_words(view, place, names)),
            why,
        ],
    ]


def heat_marks(heat: Mapping[str, int]) -> tuple[tuple[str, float, str], ...]:
    return tuple((corner, cards / _HOTTEST, str(cards)) for corner, cards in heat.items())


def heat_legend() -> Node:
    bands: dict[int, list[int]] = {}
    for cards in range(_HOTTEST + 1):
        bands.setdefault(heat_level(cards / _HOTTEST), []).append(cards)
    return p(".cn-legend", data_key="legend")[
        span(".cn-small")[_("Cards in 36 rolls (add up the dots):")],
        span(".cn-bands")[
            [
                span(style="background:{};color:{}".format(*HEAT[level]))[f"{band[0]}–{band[-1]}"]
                for level, band in bands.items()
            ]
        ],
    ]


def excuse(*, failed: bool) -> Node:
    """What shows while the coach has no answer."""
    return p(data_key="excuse")[
        _("Sorry, the coach cannot help here.") if failed else _("The coach is thinking…")
    ]
