"""What beginners are told: the rule that has come up, what they may do, and whether they may build."""

from collections.abc import Callable, Iterator
from functools import partial

from htpy import Node, div, h3, li, p, span, ul

from catan_nb.companion.entries import Entry
from catan_nb.companion.scorebook import Scorebook
from catan_nb.engine import COSTS, DECK, PIECES, Color
from catan_nb.lessons.guide import Guide
from catan_nb.lessons.progress import Progress
from catan_nb.lessons.reference import rules
from catan_nb.text.catalog import N_, _, translate
from catan_nb.text.names import card_name, cards_in_words, counted, player_name, purchase_name

from ..kit.cards import small_cards
from ..kit.rule_words import tip_words
from ..screen.ui import Ui, icon, unseen
from .desk import Desk

# The companion sees no hand, so the table says when one of these comes up.
TOPICS = {
    "road": ("road",),
    "settlement": ("settlement", "distance", "harbors"),
    "city": ("city",),
    "buy": ("buy-card", "play-card"),
    "knight": ("knight",),
    "victory-point": ("victory-point",),
    "road-building": ("road-building",),
    "year-of-plenty": ("year-of-plenty",),
    "monopoly": ("monopoly",),
}
_MAY_BUILD = {
    "road": N_("Yes, {player} may build a road here. It costs {cost}."),
    "settlement": N_("Yes, {player} may build a settlement here. It costs {cost}."),
    "city": N_("Yes, {player} may make this settlement a city. It costs {cost}."),
}


def _guided(book: Scorebook) -> Iterator[str]:
    """The guided game's tips for all that has happened. A table starts afresh, whatever its host has read."""
    guide = Guide(book.view, Progress())
    guide.notice(book.view, book.events)
    while guide.tip:
        yield guide.tip.id
        guide.dismiss()


def _due(book: Scorebook, desk: Desk) -> Iterator[str]:
    """What the table is doing this moment comes first."""
    yield from TOPICS.get(desk.topic, ())
    if book.view.phase == "robber":
        yield from ("discard",) if book.asks_hand_sizes else ("play-card", "knight")
        yield from ("robber-move", "steal")
    if book.latest and book.latest.entry.kind == "point":
        yield "victory-point"
    yield from _guided(book)
    if book.tally() and book.has_rolled:
        yield from ("bank-trade", "player-trade")


def tip(ui: Ui, book: Scorebook, desk: Desk, show_rule: Callable[[str], None]) -> Node:
    rule = next((rules()[rule] for rule in _due(book, desk) if rule not in desk.told), None)
    if not rule or book.view.winner:
        return None
    asked_for = rule.id if desk.topic in ("buy", *DECK) else None
    return div(".cn-dialog.cn-tip.cn-host-tip", role="status", data_key="tip", data_reveal=asked_for)[
        div(".cn-row.cn-title-row")[
            h3(".cn-grow")[translate(rule.title)],
            ui.button("tip rule", partial(show_rule, rule.id), "cn-why")[_("See the rule")],
            ui.button(f"got it {rule.id}", partial(setattr, desk, "told", (*desk.told, rule.id)), "cn-why")[
                _("Got it")
            ],
        ],
        p[tip_words(rule, book.view.rules)],
    ]


def yes_you_may(book: Scorebook, entry: Entry) -> str:
    player = player_name(entry.color, book.start.names)
    if book.view.phase == "setup":
        return _("Yes, {player} may place it here, for free.", player=player)
    words = _(_MAY_BUILD[entry.kind], player=player, cost=cards_in_words(COSTS[entry.kind]))
    if entry.color != book.view.turn:
        return " ".join([words, _("But only in their own turn.")])
    return words if book.has_rolled else " ".join([words, _("Roll the dice first.")])


def way_to_build(book: Scorebook, entry: Entry) -> str:
    """The words of the button that enters the piece. Before the roll, only a card builds anything."""
    if book.view.phase == "setup" or entry.color != book.view.turn or book.has_rolled:
        return _("Build it")
    if entry.kind == "road" and book.view.rules.card_timing == "any-time":
        return _("With the {card} card", card=card_name("road-building"))
    return ""


def _rates(book: Scorebook, color: Color) -> Node:
    rates = book.view.rates(color).items()
    return ul(".cn-host-rates")[
        [
            li[
                span(aria_hidden="true")[icon(resource), f"{rate}:1"],
                unseen(_("{cards} for 1 card", cards=counted(resource, rate))),
            ]
            for resource, rate in rates
        ]
    ]


def options(ui: Ui, book: Scorebook, desk: Desk, on_topic: Callable[[str], None]) -> Node:
    """The active player's trading rates, and what each thing costs."""
    color = book.view.turn
    player, left = player_name(color, book.start.names), book.view.players[color].pieces_left

    def purchase(item: str) -> Node:
        no_room = any(
            item == piece and not (left[piece] and book.view.places_for(color, piece)) for piece in PIECES
        )
        return ui.button(f"ask {item}", partial(on_topic, item), "cn-tall", pressed=item == desk.topic)[
            purchase_name(item), small_cards(COSTS[item]), no_room and span(".cn-small")[_("no place now")]
        ]

    if book.is_past_trading:
        trading = _(
            "{player} has built, so trading is over, unless that was by Road Building.", player=player
        )
    elif book.has_rolled:
        trading = _(
            "{player} trades with any player who agrees, or with the bank at these rates:", player=player
        )
    else:
        trading = _(
            "After the roll, {player} may trade with the bank at these rates, and then build:", player=player
        )
    cards = desk.topic in ("buy", *DECK) and [
        ui.button(f"ask {card}", partial(on_topic, card), pressed=card == desk.topic)[
            icon(card), card_name(card)
        ]
        for card in DECK
    ]
    return div(".cn-host-options", data_key="options")[
        not cards and [p(".cn-small")[trading], not book.is_past_trading and _rates(book, color)],
        div(".cn-host-costs", role="group", aria_label=_("What things cost"))[list(map(purchase, COSTS))],
        div(".cn-row.cn-host-cards")[cards],
    ]
