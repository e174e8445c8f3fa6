"""One screen's side of trading: putting trades together, and answering offers."""

from collections.abc import Callable
from functools import partial
from typing import Protocol

from htpy import Node, div, p, span

from catan_nb.engine import Color, Move, Resource, View
from catan_nb.table.market import Offer
from catan_nb.table.table import Table
from catan_nb.text.catalog import _
from catan_nb.text.names import player_name

from ..kit.dialogs import Context
from ..kit.players import player_tag
from ..kit.trade_dialog import TradeDialog
from ..screen.ui import Ui
from .offers import answer_buttons, card_buttons, how_it_stands, incoming_offer, own_offer


class Act(Protocol):
    def __call__(self, color: Color, action: Callable[[], object], *, whenever: bool = False) -> bool:
        """Do something at the table from a seat. If it is refused, show why and return False."""


class Trading:
    def __init__(self, table: Table, act: Act) -> None:
        self._table, self._act = table, act
        self._dialog: TradeDialog | None = None
        self._author: Color | None = None

    def _open(self, color: Color, answering: Offer | None = None) -> TradeDialog:
        active = self._table.active
        only = answering.color if answering else None if color == active else active
        number = answering.number if answering else 0
        self._author, self._dialog = (
            color,
            TradeDialog(bank=not only, offer=True, only=only, answering=number),
        )
        return self._dialog

    @property
    def stage(self) -> object:
        """It changes whenever the player has gone on to something else."""
        dialog = self._dialog
        return dialog and (dialog, dialog.give.cards, dialog.take.cards, dialog.any_card, dialog.partner)

    def begin(self, color: Color) -> None:
        if color == self._table.active:
            self._open(color)
        else:
            self._act(color, partial(self._table.ask_to_offer, color), whenever=True)

    def follow(self, view: View) -> None:
        """Close a dialog whose moment has passed, and open one for a waiting player whose moment has come."""
        market, dialog = self._table.market, self._dialog
        preparing = view.color in market.preparing
        if dialog:
            lives = (
                market.find(dialog.answering) if dialog.answering else preparing or view.color == view.turn
            )
            if not (lives and view.phase == "trade" and view.color == self._author):
                self._dialog = None
            elif not view.hand.covers(dialog.give.cards):
                dialog.give.cards = dialog.give.cards.minus(view.hand.lacks(dialog.give.cards))
        if (
            view.color
            and not self._dialog
            and preparing
            and view.phase == "trade"
            and not market.asking(view.color)
        ):
            self._open(view.color)

    def _accepted(self, color: Color | None) -> list[Offer]:
        return [offer for offer in self._table.market.offers.values() if color in offer.who_said(True)]

    def busy(self, view: View) -> bool:
        """Whether trading has taken the place of the usual controls."""
        market, color = self._table.market, view.color
        preparing = color in market.preparing and not (color and view.players[color].discards)
        involved = color in market.offers or preparing or market.asking(color)
        return bool(self._dialog or involved or self._accepted(color))

    def sentence(self, view: View) -> str | None:
        market, names, color = self._table.market, self._table.names, view.color
        if color is None or not self.busy(view):
            return None
        own, player = market.offers.get(color), player_name(color, names)
        if self._dialog:
            return _("{player}, pick the cards to trade.", player=player)
        if (asking := market.asking(color)) and not (own and own.who_said(True)):
            other = player_name(asking[0].color, names)
            return _("{player}, will you trade with {other}?", player=player, other=other)
        if accepted := self._accepted(color):
            return _("{player} is picking whom to trade with…", player=player_name(accepted[0].color, names))
        return how_it_stands(own, names) if own else None

    def _send(self, color: Color, deal: Move) -> None:
        table, dialog = self._table, self._dialog
        assert dialog
        asked = [deal.other] if deal.other else [other for other in table.game.colors if other != color]
        action: Callable[[], object]
        if deal.kind == "bank":
            action = partial(table.trade_with_bank, color, deal.give, deal.take)
        elif dialog.answering:
            action = partial(table.counter, color, dialog.answering, deal.give, deal.take, dialog.any_card)
        else:
            action = partial(table.propose, color, deal.give, deal.take, asked, dialog.any_card)
        if self._act(color, action):
            self._dialog = None

    def _withdraw(self, color: Color) -> None:
        self._dialog = None
        self._act(color, lambda: self._table.market.withdraw(color), whenever=True)

    def _cancel(self, color: Color) -> None:
        if self._dialog and self._dialog.answering:
            self._dialog = None
        else:
            self._withdraw(color)

    def _change(self, offer: Offer) -> None:
        self._withdraw(offer.color)
        self.begin(offer.color)
        dialog = self._open(offer.color)
        dialog.fill(offer.give, offer.take, any_card=offer.any_card)
        if len(offer.answers) == 1:
            [dialog.partner] = offer.answers

    def _counter(self, color: Color, offer: Offer) -> None:
        self._open(color, offer).fill(offer.take, offer.give)

    def answer(self, color: Color, offer: Offer, accept: bool, card: Resource | None = None) -> None:
        self._act(color, partial(self._table.answer, color, offer.number, accept, card))

    def _mute(self, color: Color) -> None:
        self._act(color, partial(self._table.mute_bots, color, True), whenever=True)

    def _incoming(self, ui: Ui, color: Color, offer: Offer) -> Node:
        actions = {
            "accept": partial(self.answer, color, offer, True),
            "counter": partial(self._counter, color, offer),
            "decline": partial(self.answer, color, offer, False),
        }
        if offer.answers[color]:
            buttons: Node = div(".cn-row.cn-answers")[
                ui.button(f"decline {offer.number}", actions["decline"])[_("Take my yes back")]
            ]
        else:
            buttons = answer_buttons(ui, offer, actions, affordable=self._table.can_pay(color, offer.take))
            if offer.any_card:
                cards = self._table.cards_to_name(color, offer)
                choices = {card: partial(self.answer, color, offer, True, card) for card in cards}
                buttons = [card_buttons(ui, offer, choices), buttons]
        return incoming_offer(offer, color, self._table.names, buttons)

    def render(self, ui: Ui, view: View) -> Node:
        table, color = self._table, view.color
        assert color
        if self._dialog:
            send, cancel = partial(self._send, color), partial(self._cancel, color)
            return self._dialog.render(Context(ui, view, table.names, send, cancel, False, True))
        own, incoming = table.market.offers.get(color), [*table.market.asking(color), *self._accepted(color)]
        withdraw = partial(self._withdraw, color)

        def pick(partner: Color) -> Callable[[], object]:
            assert own
            card = own.named.get(partner)
            return partial(self._act, color, partial(table.pick, color, own.number, partner, card))

        countering = [offer.color for offer in incoming if offer.counter]
        from_bot = color != table.active and any(offer.color in table.bots for offer in incoming)
        return div(".cn-dialog.cn-market", data_key="market")[
            own is not None
            and own_offer(ui, own, table.names, countering, pick, partial(self._change, own), withdraw),
            [self._incoming(ui, color, offer) for offer in incoming],
            from_bot
            and ui.button("mute", partial(self._mute, color), "cn-link")[_("No more offers from bots")],
            not (own or incoming)
            and div(".cn-row.cn-title-row")[
                p[
                    _(
                        "You can make your offer as soon as {player} may trade.",
                        player=player_name(view.turn, table.names),
                    )
                ],
                ui.button("cancel", withdraw, focus=True)[_("Cancel")],
            ],
        ]

    def other_voices(self, ui: Ui, view: View, seats: list[Color]) -> Node:
        """At one screen, the way for those who wait to make an offer."""
        table = self._table
        timely = view.phase == "trade" or (view.phase == "roll" and view.turn in table.bots)
        waiting = [c for c in seats if c not in (view.color, view.turn, *table.market.preparing, *table.bots)]
        if not (timely and waiting) or table.halted:
            return None
        return div(".cn-row.cn-voices", role="group", aria_label=_("Make an offer as:"), data_key="voices")[
            span(".cn-small", aria_hidden="true")[_("Make an offer as:")],
            [
                ui.button(f"offer from {color}", partial(self.begin, color), "cn-quiet")[
                    player_tag(color, table.names)
                ]
                for color in waiting
            ],
        ]
