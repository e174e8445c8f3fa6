"""What takes the place of a player's controls, or stands above them: a curtain, an offer, a tip."""

from collections.abc import Callable
from functools import partial

from htpy import Node, div, h3, p

from catan_nb.engine.moves import Move
from catan_nb.engine.pieces import Color
from catan_nb.lessons.reference import rules
from catan_nb.text.catalog import _, translate
from catan_nb.text.names import cards_in_words

from ..ui import Ui, emphasized, icon
from .cards import small_cards

Action = Callable[[], object]


def curtain(ui: Ui, color: Color, name: str, reveal: Action) -> Node:
    return div(".cn-dialog.cn-curtain", data_key="curtain")[
        icon(f"city-{color}"),
        p[_("The cards are hidden while the screen changes hands.")],
        ui.button("reveal", reveal, "cn-main cn-big", focus=True)[
            _("I am {player}: show my cards", player=name)
        ],
    ]


def offer_to_answer(ui: Ui, offer: Move, answer: Callable[[bool], None], affordable: bool) -> Node:
    return div(".cn-dialog", data_key="offer", data_reveal="offer")[
        h3[_("An offer for you")],
        p(".cn-effect")[small_cards(offer.give), _("You get {cards}.", cards=cards_in_words(offer.give))],
        p(".cn-effect")[small_cards(offer.take), _("You give {cards}.", cards=cards_in_words(offer.take))],
        div(".cn-row")[
            ui.button("accept", partial(answer, True), "cn-main", dimmed=not affordable)[_("Accept")],
            ui.button("decline", partial(answer, False), focus=True)[_("Decline")],
        ],
    ]


def offer_waiting(ui: Ui, offer: Move, withdraw: Action) -> Node:
    give, take = cards_in_words(offer.give), cards_in_words(offer.take)
    return div(".cn-dialog", data_key="waiting")[
        p[_("You have offered {give} for {take}.", give=give, take=take)],
        div(".cn-row")[ui.button("withdraw", withdraw)[_("Take the offer back")]],
    ]


def bot_trouble(ui: Ui, name: str, retry: Action, replace: Action) -> Node:
    return div(".cn-dialog", role="alert", data_key="trouble")[
        p[
            _(
                "The bot that plays {player} could not move. "
                "The game is safe, and the details are in the fault log.",
                player=name,
            )
        ],
        div(".cn-row")[
            ui.button("retry bot", retry, focus=True)[_("Let it try again")],
            ui.button("replace bot", replace)[_("Use the built-in bot")],
        ],
    ]


def tip(ui: Ui, rule_id: str, dismiss: Action, show_rule: Callable[[str], None]) -> Node:
    rule = rules()[rule_id]
    return div(".cn-dialog.cn-tip", role="status", data_key="tip", data_reveal=rule_id)[
        h3[translate(rule.title)],
        p[emphasized(translate(rule.text))],
        div(".cn-row")[
            ui.button("got it", dismiss, "cn-main", focus=True)[_("Got it")],
            ui.button("tip rule", partial(show_rule, rule_id), "cn-quiet")[_("See the rule")],
        ],
    ]
