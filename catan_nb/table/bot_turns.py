"""One thing that a bot does: a move, an offer, an answer, or picking among those who accept."""

from collections.abc import Callable
from dataclasses import replace
from typing import TYPE_CHECKING

from catan_nb.engine import Color, IllegalMove, Move, Resource, View, read_move

from .market import Offer

if TYPE_CHECKING:
    from .table import Table


class BotFault(Exception):
    """A bot raised an error, or chose a move that it may not make."""

    def __init__(self, color: Color) -> None:
        super().__init__(color)
        self.color = color


class BotTurn:
    """`think` may run on another thread, and changes nothing. `act` needs the table as it was before."""

    def __init__(self, table: "Table") -> None:
        color = table.next_bot
        assert color
        self.color, self._table = color, table
        self._bot, self._view = table.bots[color], table.game.view(color)
        self._own, self._asking = table.market.offers.get(color), table.market.asking(color)
        self._action: Callable[[], object] | None = None
        self._error: BaseException | None = None

    def think(self) -> None:
        try:
            self._action = self._decide()
        except (Exception, SystemExit) as error:
            self._error = error

    def act(self) -> None:
        if self._action is None:
            raise BotFault(self.color) from self._error
        try:
            self._action()
        except Exception as error:
            raise BotFault(self.color) from error

    def _decide(self) -> Callable[[], object]:
        table, color, own = self._table, self.color, self._own
        if own and (willing := own.who_said(True)):
            partner = min(willing, key=lambda other: (self._view.players[other].points, other in table.bots))
            return lambda: table.pick(color, own.number, partner)
        if self._asking:
            return self._respond(self._asking[0])
        if own:
            return lambda: table.market.withdraw(color)
        if deals := self._next_offer():
            return lambda: self._offer(deals)
        move = self._bot.choose(self._view)
        return lambda: table.play(color, move)

    def _read_deal(self, value: object) -> Move:
        deal = read_move(value)
        if deal.kind != "trade" or deal.color not in (None, self.color):
            raise IllegalMove("needs-consent")
        return replace(deal, color=self.color)

    def _respond(self, offer: Offer) -> Callable[[], object]:
        """A bot with no `respond` declines."""
        table, color = self._table, self.color
        respond = getattr(self._bot, "respond", None)
        if offer.any_card:
            card = self._card_for(offer, respond) if respond else None
            return lambda: table.answer(color, offer.number, card is not None, card)
        reply = respond(self._view, offer.to(color)) if respond else False
        if not isinstance(reply, Move | str):
            accept = bool(reply) and self._view.hand.covers(offer.take)
            return lambda: table.answer(color, offer.number, accept)
        deal = replace(self._read_deal(reply), other=offer.color)
        haggling = offer.color in table.bots and (offer.counter or color == table.active)
        if haggling or not self._may_ask(deal, counter=True):
            return lambda: table.answer(color, offer.number, False)
        return lambda: table.counter(color, offer.number, deal.give, deal.take)

    def _card_for(self, offer: Offer, respond: Callable[[View, Move], object]) -> Resource | None:
        """A bot hears only whole deals: one for each card that it could pay with, the commonest first."""
        cards = self._table.cards_to_name(self.color, offer)
        for card in sorted(cards, key=self._view.hand.amount, reverse=True):
            reply = respond(self._view, offer.to(self.color, card))
            if reply and not isinstance(reply, Move | str):
                return card
        return None

    def _may_ask(self, deal: Move, *, counter: bool = False) -> bool:
        table = self._table
        # A lone person is spared what they cannot pay. Among several, being skipped would give a hand away.
        spared = table.humans == [deal.other] and not table.can_pay(table.humans[0], deal.take)
        return not spared and table.offer_limits.allows(deal, counter=counter)

    def _next_offer(self) -> list[Move]:
        """The bot's best terms that somebody may still be asked, as a deal with each of them."""
        offer = getattr(self._bot, "offer", None)
        if not offer or self._view.phase != "trade" or self._table.offer_limits.has_offered_enough:
            return []
        wanted = offer(self._view) or []
        deals = map(self._read_deal, [wanted] if isinstance(wanted, Move | str) else wanted)
        allowed = [deal for deal in deals if self._may_ask(deal)]
        return [deal for deal in allowed if (deal.give, deal.take) == (allowed[0].give, allowed[0].take)]

    def _offer(self, deals: list[Move]) -> None:
        asked = [deal.other for deal in deals if deal.other]
        self._table.propose(self.color, deals[0].give, deals[0].take, asked)
        self._table.offer_limits.note_offer(deals, self._table.humans)
