"""Why a move is good, in counts that can be checked. The bot's own values never show."""

from collections.abc import Callable
from itertools import islice

from catan_nb.engine import Kind, View
from catan_nb.text.catalog import _
from catan_nb.text.names import Names

from ..hints import Hint
from . import building, cards, hand
from .case import Case, Sentences

_MOST_SENTENCES = 3
_BY_KIND: dict[Kind, Callable[[Case], Sentences]] = {
    "settlement": building.settlement,
    "city": building.city,
    "road": building.road,
    "roll": hand.roll,
    "end": hand.end,
    "discard": hand.discard,
    "bank": hand.exchange,
    "trade": hand.exchange,
    "buy": cards.buy,
    "robber": cards.robber,
    "knight": cards.knight,
    "road-building": cards.road_building,
    "year-of-plenty": cards.year_of_plenty,
    "monopoly": cards.monopoly,
}


def reasons(view: View, hint: Hint, names: Names | None = None) -> list[str]:
    """The few things that matter most, in the language of the moment. There may be none."""
    explain = hand.decline if hint.action == "decline" else _BY_KIND[hint.move.kind]
    first = [_("With this you can win in this very turn.")] if hint.wins else []
    return [*first, *islice(explain(Case(view, hint, names)), _MOST_SENTENCES - len(first))]
