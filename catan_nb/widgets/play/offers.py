"""Offers as they look: one to answer, one's own with its answers, and one told in a sentence."""

from collections.abc import Callable, Collection, Mapping

from htpy import Node, div, li, p, span, ul

from catan_nb.engine import Cards, Color, Resource
from catan_nb.table.market import Offer
from catan_nb.text.catalog import _, listing
from catan_nb.text.names import Names, cards_in_words, counted, player_name, resource_name

from ..kit.cards import small_cards
from ..kit.players import player_tag
from ..kit.trade_dialog import any_card_mark
from ..screen.ui import Ui, icon

Action = Callable[[], object]


def _in_words(cards: Cards, any_card: bool) -> str:
    if not any_card:
        return cards_in_words(cards)
    return listing([*(counted(resource, count) for resource, count in cards.items()), _("any card")])


def offer_in_words(offer: Offer, names: Names) -> str:
    return _(
        "{player} offers {give} for {take}.",
        player=player_name(offer.color, names),
        give=cards_in_words(offer.give),
        take=_in_words(offer.take, offer.any_card),
    )


def terms(offer: Offer, reader: Color) -> Node:
    """Always from the reader's side, so that nobody has to turn a deal around in their head."""

    def half(title: str, cards: Cards, any_card: bool) -> Node:
        return span(".cn-half")[
            span(".cn-small")[title],
            span(".cn-chips", aria_hidden="true")[
                small_cards(cards), any_card and span(".cn-chip.cn-any")[any_card_mark()]
            ],
            span[_in_words(cards, any_card)],
        ]

    offered = offer.give, False
    asked = (offer.to(reader).take, False) if reader in offer.named else (offer.take, offer.any_card)
    give, take = (offered, asked) if reader == offer.color else (asked, offered)
    return div(".cn-terms")[
        half(_("You give"), *give), span(".cn-swap", aria_hidden="true")["⇄"], half(_("You get"), *take)
    ]


def answer_buttons(ui: Ui, offer: Offer, actions: Mapping[str, Action], *, affordable: bool) -> Node:
    """Each names the offer's number, so that a late click cannot answer the next one."""
    number = offer.number
    return div(".cn-row.cn-answers")[
        not offer.any_card
        and ui.button(f"accept {number}", actions["accept"], "cn-main" * affordable, dimmed=not affordable)[
            _("Accept")
        ],
        ui.button(f"counter {number}", actions["counter"])[_("Counter")],
        ui.button(f"decline {number}", actions["decline"], focus=True)[_("Decline")],
    ]


def card_buttons(ui: Ui, offer: Offer, choices: Mapping[Resource, Action]) -> Node:
    """The ways to say yes to an offer that asks for any card."""
    if not choices:
        return p(".cn-small")[_("You have no card to give for this.")]
    return div(".cn-trade-row", role="group", aria_label=_("Accept with"), data_key="cards")[
        span(".cn-picker-title", aria_hidden="true")[_("Accept with")],
        [
            ui.button(f"accept {offer.number} {card}", accept, f"cn-card cn-{card}")[
                icon(card), span(".cn-card-name")[resource_name(card)]
            ]
            for card, accept in choices.items()
        ],
    ]


def incoming_offer(offer: Offer, reader: Color, names: Names, buttons: Node) -> Node:
    title = _("Counter-offer") if offer.counter else _("Offer")
    return div(
        ".cn-offer",
        role="group",
        aria_label=offer_in_words(offer, names),
        data_key=f"offer {offer.number}",
        data_reveal="offer",
    )[
        p(".cn-from")[player_tag(offer.color, names), span(".cn-small")[title]],
        terms(offer, reader),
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
        if said and (card := offer.named.get(color)):
            words = _("{cards} from {player}", cards=counted(card, 1), player=player_name(color, names))
            return ui.button(f"deal {color} {card}", pick(color), "cn-main", focus=True)[icon(card), words]
        if said:
            words = _("Trade with {player}", player=player_name(color, names))
            return ui.button(f"deal {color}", pick(color), "cn-main", focus=True)[words]
        words = _("thinking…") if said is None else _("counters") if color in countered else _("says no")
        return span(".cn-said")[player_tag(color, names), span(".cn-small")[words]]

    refused = offer.refused
    return div(".cn-offer", role="group", aria_label=_("Your offer"), data_key="own", data_reveal="own")[
        terms(offer, offer.color),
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
