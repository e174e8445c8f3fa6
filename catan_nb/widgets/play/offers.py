"""Offers as they look: one to answer, one's own with its answers, and one told in a sentence."""

from collections.abc import Callable, Collection, Mapping

from htpy import Node, div, li, p, span, ul

from catan_nb.engine import Cards, Color
from catan_nb.table.market import Offer
from catan_nb.text.catalog import _, listing
from catan_nb.text.names import Names, cards_in_words, player_name

from ..kit.cards import small_cards
from ..kit.players import player_tag
from ..screen.ui import Ui

Action = Callable[[], object]


def offer_in_words(offer: Offer, names: Names) -> str:
    return _(
        "{player} offers {give} for {take}.",
        player=player_name(offer.color, names),
        give=cards_in_words(offer.give),
        take=cards_in_words(offer.take),
    )


def terms(give: Cards, take: Cards) -> Node:
    """Always from the reader's side, so that nobody has to turn a deal around in their head."""

    def half(title: str, cards: Cards) -> Node:
        return span(".cn-half")[
            span(".cn-small")[title], small_cards(cards), span(aria_hidden="true")[cards_in_words(cards)]
        ]

    return div(".cn-terms")[
        half(_("You give"), give), span(".cn-swap", aria_hidden="true")["⇄"], half(_("You get"), take)
    ]


def answer_buttons(ui: Ui, offer: Offer, actions: Mapping[str, Action], *, affordable: bool) -> Node:
    """Each names the offer's number, so that a late click cannot answer the next one."""
    number = offer.number
    return div(".cn-row.cn-answers")[
        ui.button(f"accept {number}", actions["accept"], "cn-main" * affordable, dimmed=not affordable)[
            _("Accept")
        ],
        ui.button(f"counter {number}", actions["counter"])[_("Counter")],
        ui.button(f"decline {number}", actions["decline"], focus=True)[_("Decline")],
    ]


def incoming_offer(offer: Offer, names: Names, buttons: Node) -> Node:
    title = _("Counter-offer") if offer.counter else _("Offer")
    return div(
        ".cn-offer",
        role="group",
        aria_label=offer_in_words(offer, names),
        data_key=f"offer {offer.number}",
        data_reveal="offer",
    )[
        p(".cn-from")[player_tag(offer.color, names), span(".cn-small")[title]],
        terms(offer.take, offer.give),
        buttons,
    ]


def own_offer(
    ui: Ui,
    offer: Offer,
    names: Names,
    countered: Collection[Color],
    pick: Callable[[Color], Action],
    change: Action,
    withdraw: Action,
) -> Node:
    def answer(color: Color, said: bool | None) -> Node:
        if said:
            words = _("Trade with {player}", player=player_name(color, names))
            return ui.button(f"deal {color}", pick(color), "cn-main", focus=True)[words]
        words = _("thinking…") if said is None else _("counters") if color in countered else _("says no")
        return span(".cn-said")[player_tag(color, names), span(".cn-small")[words]]

    refused = offer.refused
    return div(".cn-offer", role="group", aria_label=_("Your offer"), data_key="own", data_reveal="own")[
        terms(offer.give, offer.take),
        ul(".cn-row.cn-replies")[[li(data_key=c)[answer(c, said)] for c, said in offer.answers.items()]],
        div(".cn-row.cn-answers")[
            ui.button("change offer", change, focus=refused)[_("Change the offer")],
            ui.button("withdraw", withdraw)[_("Close") if refused else _("Take the offer back")],
        ],
    ]


def how_it_stands(offer: Offer, names: Names) -> str:
    """What to do about one's own offer."""
    if offer.who_said(True):
        return _("Your offer has a taker. Pick whom to trade with.")
    if waiting := offer.who_said(None):
        return _(
            "Waiting for an answer from {players}…", players=listing(player_name(c, names) for c in waiting)
        )
    if len(offer.answers) > 1:
        return _("Nobody takes your offer. Change it, or close it.")
    return _(
        "{player} says no. Change your offer, or close it.",
        player=player_name(offer.who_said(False)[0], names),
    )
