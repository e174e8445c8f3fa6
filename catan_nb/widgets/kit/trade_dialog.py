"""The one dialog for trading: what you give, what you want, and who can do it."""

from dataclasses import dataclass
from functools import partial

from htpy import Node, div, h3, p, span

from catan_nb.engine import (
    BANK_RATE,
    RESOURCES,
    Cards,
    Color,
    IllegalMove,
    Move,
    Resource,
    View,
    bank_lots,
    bank_price,
    offer_refusal,
    with_any_card,
)
from catan_nb.text.catalog import _
from catan_nb.text.errors import explain
from catan_nb.text.names import cards_in_words, player_name, resource_name

from ..screen.ui import Ui, icon, remembered
from .cards import Picker
from .dialogs import Context
from .players import player_tag


@dataclass(frozen=True)
class _Way:
    """The bank, or the players, as a way to make the trade."""

    words: str  # on its button
    move: Move | None = None  # once it can be tried
    verdict: str = ""
    works: bool = False


@remembered
def _face(resource: Resource, count: int, rate: int | None) -> Node:
    return [
        icon(resource),
        span(".cn-card-name")[resource_name(resource)],
        rate and span(class_=["cn-rate", {"cn-harbor": rate < BANK_RATE}])[f"{rate}:1"],
        span(".cn-count")[count] if count else None,
    ]


def _in_pictures(trade: Move) -> Node:
    """Shorter than its words, which would not fit a phone's button."""

    def half(cards: Cards) -> Node:
        return span[[[count, icon(resource)] for resource, count in cards.items()]]

    return [span[_("Trade with the bank")], span(".cn-pictured")[half(trade.give), "→", half(trade.take)]]


def any_card_mark() -> Node:
    return span(".cn-icon.cn-any-mark", aria_hidden="true")["?"]


class TradeDialog:
    """With the `bank`, with `players`, or with both. In a lesson it gives away neither rates nor verdicts.

    At a table, a deal is an `offer`: it may go to everyone and ask for any card. A waiting player's can be
    for the active one `only`, and a counter-offer is `answering` the offer of that number.
    """

    def __init__(
        self,
        *,
        bank: bool = False,
        players: bool = True,
        offer: bool = False,
        only: Color | None = None,
        answering: int = 0,
    ) -> None:
        self._bank, self._players, self._offer, self._only = bank, players, offer, only
        self.give, self.take = Picker("give"), Picker("take")
        self.partner, self.answering, self.any_card = only, answering, False

    # Who can do it

    def _others(self, view: View) -> list[Color]:
        return [color for color in view.players if color != view.color]

    def _partner(self, view: View) -> Color | None:
        others = self._others(view)
        return others[0] if len(others) == 1 else self.partner

    def _by_bank(self, context: Context) -> _Way:
        view, give, take, idle = context.view, self.give.cards, self.take.cards, _("Trade with the bank")
        if self.any_card:
            return _Way(idle, verdict=_("At the bank you must name the card that you want."))
        if not (give and take):
            return _Way(idle if self._players else _("Pick from both rows"))
        price = give if context.exploring else bank_price(view, give, take)
        asked, move = cards_in_words(price), Move("bank", give=price, take=take)
        words = _("Trade {give} for {take}", give=asked, take=cards_in_words(take))
        if context.exploring:
            return _Way(words, move)
        try:
            lots = bank_lots(view, price, take)
        except IllegalMove as refusal:
            if refusal.rule == "not-held":
                return _Way(idle, verdict=_("The bank asks {cards}: more than you have.", cards=asked))
            return _Way(idle, verdict=explain(refusal, context.names))
        if any(lot.give.total < BANK_RATE for lot in lots):
            return _Way(words, move, _("With your harbor, the bank asks {cards}.", cards=asked), works=True)
        return _Way(words, move, _("The bank asks {cards}.", cards=asked), works=True)

    def _by_players(self, context: Context) -> _Way:
        view, give, take, partner = (
            context.view,
            self.give.cards,
            self.take.cards,
            self._partner(context.view),
        )
        if not (partner or self._offer):
            return _Way(_("First pick a player"))
        words = (
            _("Offer it to {player}", player=player_name(partner, context.names))
            if partner
            else _("Offer it to everyone")
        )
        move = Move("trade", other=partner, give=give, take=take)
        if context.exploring:
            return _Way(words, move)
        wanted = with_any_card(give, take) if self.any_card else take
        if refusal := offer_refusal(view, give, wanted):
            # Half a trade is no mistake yet. Pressing the button then explains the rule.
            return _Way(words, move, explain(refusal, context.names) if give and wanted else "")
        asked = [partner] if partner else self._others(view)
        if all(view.players[color].hand_size < wanted.total for color in asked):
            return _Way(words, move, _("Nobody whom you ask holds that many cards."))
        return _Way(words, move, _("A player can do it, if they agree."), works=True)

    # What it looks like

    def _title(self) -> str:
        if self.answering:
            return _("Counter-offer")
        if self._bank:
            return _("Trade") if self._players else _("Trade with the bank")
        return _("Your offer") if self._offer else _("Trade with a player")

    def _row(self, context: Context, pile: Picker, title: str, more: Node = None) -> Node:
        view, giving = context.view, pile is self.give
        rates = view.rates(view.turn) if giving and self._bank and not context.exploring else {}
        first = next(iter(view.hand.keys()), RESOURCES[0])

        def card(resource: Resource) -> Node:
            count, lacking = pile.cards.amount(resource), giving and not view.hand.amount(resource)
            return context.ui.button(
                f"{pile.name} {resource}",
                partial(pile.add, resource, view.hand if giving else None),
                f"cn-card cn-{resource}" + " cn-picked" * bool(count) + " cn-none" * lacking,
                focus=giving and resource == first,
                label=_("Add {resource}: {count} picked", resource=resource_name(resource), count=count),
            )[_face(resource, count, rates.get(resource))]

        return div(".cn-trade-row", role="group", aria_label=title, data_key=pile.name, data_repeats=True)[
            span(".cn-picker-title", aria_hidden="true")[title], map(card, RESOURCES), more
        ]

    def _any_card(self, ui: Ui) -> Node:
        toggle = partial(setattr, self, "any_card", not self.any_card)
        style = "cn-card cn-any" + " cn-picked" * self.any_card
        return ui.button("take any", toggle, style, pressed=self.any_card)[
            any_card_mark(), span(".cn-card-name")[_("any card")]
        ]

    def _tray(self, ui: Ui) -> Node:
        """The trade so far. A tap on a card there takes one back."""

        def picked(pile: Picker) -> list[Node]:
            return [
                ui.button(
                    f"{pile.name} less {resource}",
                    partial(pile.remove, resource),
                    f"cn-laid cn-{resource}",
                    label=_("Take back {resource}", resource=resource_name(resource)),
                )[count, icon(resource), span(".cn-minus")["−"]]
                for resource, count in pile.cards.items()
            ]

        if not (self.give.cards or self.take.cards or self.any_card):
            return p(".cn-tray.cn-small", data_key="empty")[_("Tap what you give and what you want.")]
        put_back = partial(setattr, self, "any_card", False)
        return div(".cn-tray", data_key="tray", data_repeats=True)[
            div[picked(self.give)],
            span(".cn-swap", aria_hidden="true")["⇄"],
            div[
                picked(self.take),
                self.any_card
                and ui.button(
                    "take less any",
                    put_back,
                    "cn-laid cn-any",
                    label=_("Take back {resource}", resource=_("any card")),
                )[1, any_card_mark(), span(".cn-minus")["−"]],
            ],
        ]

    def _partners(self, context: Context) -> Node:
        ui, others = context.ui, self._others(context.view)
        if not self._players or self._only or (self._offer and len(others) == 1):
            return None
        chosen = self._partner(context.view)
        return div(".cn-row.cn-partners", role="group", aria_label=_("Trade with"), data_key="partners")[
            [
                ui.button(
                    f"partner {color or 'all'}",
                    partial(setattr, self, "partner", color),
                    pressed=color == chosen,
                )[player_tag(color, context.names) if color else _("Everyone")]
                for color in ([None, *others] if self._offer else others)
            ]
        ]

    def render(self, context: Context) -> Node:
        ui, title = context.ui, self._title()
        ways = {}
        if self._bank:
            ways["bank" if self._players else "confirm"] = self._by_bank(context)
        if self._players:
            ways["confirm"] = self._by_players(context)
        ready = [action for action, way in ways.items() if way.move and (way.works or context.exploring)]
        bank = ways["bank"].move if "bank" in ways else None
        # The bank comes first only if it asks no more than what was picked.
        main = ready[:1] if bank and self.give.cards.covers(bank.give) else ready[-1:]

        def button(action: str, way: _Way) -> Node:
            press = partial(context.submit, way.move) if way.move else lambda: None
            style = "cn-main" if action in main else ""
            if way.works and way.move and way.move.kind == "bank":
                label = f"{_('Trade with the bank')}: {way.words}"
                return ui.button(action, press, f"{style} cn-tall", label=label)[_in_pictures(way.move)]
            return ui.button(action, press, style, dimmed=action not in ready)[way.words]

        verdicts = {way.verdict: way.works for way in ways.values() if way.verdict}
        return div(
            ".cn-dialog.cn-trade", role="group", aria_label=title, data_key="trade", data_reveal="trade"
        )[
            h3(".cn-unseen")[title],
            self._row(context, self.give, _("You give")),
            self._row(context, self.take, _("You get"), self._offer and self._any_card(ui)),
            self._tray(ui),
            self._partners(context),
            not context.exploring
            and div(".cn-verdicts", aria_live="polite", data_key="verdicts")[
                [p(".cn-can" if works else ".cn-cannot")[words] for words, works in verdicts.items()]
            ],
            div(".cn-row", data_key="buttons")[
                [button(action, way) for action, way in ways.items()],
                context.cancel and ui.button("cancel", context.cancel)[_("Cancel")],
            ],
        ]

    def fill(self, give: Cards, take: Cards, *, any_card: bool = False) -> None:
        self.give.cards, self.take.cards, self.any_card = give, take, any_card
