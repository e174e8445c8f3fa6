"""What a step lays on the table beside the board: hands, scores, the bank, the costs, pictures."""

from htpy import Node, div, li, span, ul

from catan_nb.engine import COSTS, Game, View
from catan_nb.lessons.model import Step
from catan_nb.text.catalog import _, translate
from catan_nb.text.names import purchase_name

from ..screen.ui import icon
from .cards import resource_hand, small_cards
from .players import open_hands, scoreboard


def _bank(view: View) -> Node:
    deck = div(".cn-card.cn-deck", data_deck=True)[
        icon("deck"), span(".cn-card-name")[_("Deck")], span(".cn-count")[view.deck_size]
    ]
    return div(".cn-bank", data_key="bank")[
        span(".cn-picker-title")[_("In the bank")], resource_hand(view.bank, None), deck
    ]


def _costs(view: View) -> Node:
    return ul(".cn-costs", aria_label=_("Costs"), data_key="costs")[
        [li[span[purchase_name(item)], small_cards(cost)] for item, cost in COSTS.items()]
    ]


def exhibits(step: Step, game: Game, view: View) -> Node:
    pictures = [li[icon(name), span[translate(words)]] for name, words in step.exhibit]
    return [
        bool(pictures) and ul(".cn-exhibit", data_key="exhibit")[pictures],
        "players" in step.show and scoreboard(view, {}, ()),
        "scores" in step.show and scoreboard(view, {}, (), brief=True),
        "hands" in step.show and open_hands({color: game.view(color).hand for color in game.colors}),
        "bank" in step.show and _bank(view),
        "costs" in step.show and _costs(view),
    ]
