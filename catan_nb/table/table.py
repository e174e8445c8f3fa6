"""Who sits where, whom the game waits for, and what a seat may do."""

from collections import Counter
from collections.abc import Iterable, Mapping
from contextlib import suppress
from dataclasses import replace
from weakref import WeakKeyDictionary

from catan_nb.bots import Bot
from catan_nb.engine import (
    RESOURCES,
    Cards,
    Color,
    Game,
    IllegalMove,
    Move,
    Resource,
    bank_lots,
    read_move,
    require_offer,
    untimely,
    with_outcome,
)
from catan_nb.engine.events import NothingToSteal, Stole
from catan_nb.engine.lowlevel import points

from .absences import Absences
from .bot_turns import BotTurn
from .clock import Clock
from .market import Market, Offer
from .offer_limits import OfferLimits
from .player_names import require_distinct
from .turn_timer import Task, TurnTimer, Wait, turn_number

NORMAL_PAUSE = 1.1  # seconds between a bot's moves
# The rules end a game in which nobody can score, but not one in which nobody tries to.
_MOST_BOT_MOVES = 4000
_NEWEST: WeakKeyDictionary[Game, int] = WeakKeyDictionary()


class Outdated(Exception):
    """What was asked for belongs to a moment that has passed."""


class Table:
    def __init__(
        self, game: Game, bots: Mapping[Color, Bot], names: Mapping[Color, str] | None = None
    ) -> None:
        self.game = game
        self.bots = dict(bots)
        self.names = dict(names or {})
        # Across devices: whose browser holds each person's seat. "" is a free seat. A bot may stand in.
        self.owners: dict[Color, str] = {}
        self.claims: dict[Color, str] = {}  # other browsers that ask for seats that are taken
        self.market, self.offer_limits, self.clock = Market(), OfferLimits(), Clock()
        self.timer, self.absences = TurnTimer(), Absences()
        self.pause = NORMAL_PAUSE
        self.open_hands = self.guided = self.paused = False
        self.coached = True
        self.out_of_time = False
        self.title = ""  # a class's tables are numbered
        self.runner = ""  # which kernel moved a bot last, and so goes on doing it
        self._move_count = game.move_count
        self._number = _NEWEST[game] = _NEWEST.get(game, 0) + 1
        game.watch(self._moved)

    def _moved(self) -> None:
        self.market.offers.clear()
        self.market.lots = 1
        last, state = self.game.last_step, self.game.state
        earlier, self._move_count = self._move_count, self.game.move_count
        onward = self._move_count > earlier
        turn_ended = onward and last is not None and last.move.kind == "end"
        if turn_ended or not onward or state.phase in ("build", "closing", "over"):
            self.market.preparing.clear()
        if turn_ended:
            self.offer_limits.start_turn()
        if onward:
            for color in filter(self.bots.__contains__, self.owners):
                self.absences.note(color, earlier, self._move_count)
        else:
            self.timer.forget_from(self._move_count)
            self.absences = self.absences.before(self._move_count)
        self.clock.run()
        self.out_of_time = turn_ended and state.turn == 0 and self.clock.left == 0 and state.winner is None

    # How things stand

    @property
    def humans(self) -> list[Color]:
        return [color for color in self.game.colors if color not in self.bots]

    @property
    def shared(self) -> bool:
        """Whether its people play on devices of their own."""
        return bool(self.owners)

    @property
    def free_seats(self) -> list[Color]:
        return [color for color in self.open_seats if color not in self.bots]

    @property
    def open_seats(self) -> list[Color]:
        """Those that a newcomer may take: the free ones first, then those that a bot keeps warm."""
        seats = [color for color in self.game.colors if self.owners.get(color) == ""]
        return [] if self.over else sorted(seats, key=self.bots.__contains__)

    @property
    def active(self) -> Color:
        return self.game.colors[self.game.state.turn]

    @property
    def superseded(self) -> bool:
        """Whether a newer table has this game, as when a notebook's cell is run again. Its bots take over."""
        return _NEWEST[self.game] != self._number

    @property
    def stalled(self) -> bool:
        """Whether bots alone have played for so long that none of them is going to win."""
        return not self.humans and not self.game.winner and self.game.move_count >= _MOST_BOT_MOVES

    @property
    def over(self) -> bool:
        return self.game.winner is not None or self.out_of_time or self.stalled

    @property
    def halted(self) -> bool:
        return self.over or self.paused or bool(self.free_seats)

    @property
    def winners(self) -> list[Color]:
        """When time has run out, all who have the most points, hidden ones included."""
        if not self.out_of_time:
            return [self.game.winner] if self.game.winner else []
        state = self.game.state
        scores = {color: points(state, seat) for seat, color in enumerate(state.colors)}
        return [color for color, score in scores.items() if score == max(scores.values())]

    @property
    def awaited(self) -> list[Color]:
        """All whose move or answer the table waits for, in the order in which one screen would go round."""
        if self.halted:
            return []
        state, market, active = self.game.state, self.market, self.active
        if state.phase == "discard":
            return [state.colors[seat] for seat in state.seats_from_turn() if state.discards[seat]]
        if state.phase != "trade":
            return [active]
        own = market.offers.get(active)
        asked = own.who_said(None) if own else []
        waiting = [*asked, *(color for color in market.preparing if color not in asked)]
        if active not in self.bots:
            return [*waiting, active]
        if asked or own or market.asking(active):
            return waiting if asked else [active]
        # A person who has been turned down gets the time to try again.
        return [*waiting, *(color for color in market.offers if color not in self.bots)] or [active]

    @property
    def timed_waits(self) -> list[Wait]:
        """The people who hold the table up. One who may answer a person's offer does not."""
        if not (self.timer.seconds and self.shared) or self.timer.rests(self.humans):
            return []
        people, phase = [color for color in self.awaited if color not in self.bots], self.game.phase
        task: Task = "discard" if phase == "discard" else "robber" if phase == "robber" else "turn"
        if task == "turn" and self.active in self.bots:
            task = "answer"
        turn = turn_number(self.game) if people else 0
        return [Wait(turn, color, task) for color in people if task != "turn" or color == self.active]

    @property
    def timer_counts(self) -> dict[Color, int]:
        """How many moves the timer has made, for those who have had any."""
        counts = Counter(with_outcome(self.game.steps[number]).color for number in self.timer.moves)
        return {color: counts[color] for color in self.game.colors if counts[color]}

    def unchosen(self, color: Color) -> set[int]:
        """The moves in which this seat's person had no say: the timer's, and all while they were absent."""
        return {*self.timer.moves, *self.absences.moves(color)}

    @property
    def next_bot(self) -> Color | None:
        return None if self.superseded else next((c for c in self.awaited if c in self.bots), None)

    @property
    def bot_to_move(self) -> bool:
        return self.next_bot is not None

    def step_bot(self) -> None:
        """Let the next bot move, make an offer or answer one."""
        turn = BotTurn(self)
        turn.think()
        turn.act()

    # What a seat may do

    def _require_running(self) -> None:
        if self.halted:
            raise Outdated

    def play(self, color: Color, move: Move | str) -> None:
        move = read_move(move)
        if move.fixes_chance or move.kind == "trade" or move.color not in (None, color):
            raise IllegalMove("needs-consent")
        self._require_running()
        self.game.play(replace(move, color=color))

    def trade_with_bank(self, color: Color, give: Cards, take: Cards) -> None:
        """Any number of lots: all of them, or none."""
        self._require_running()
        lots = bank_lots(self.game.view(color), give, take)
        with self.game.callbacks_held():
            for lot in lots:
                self.play(color, lot)
            self.market.lots = len(lots)

    def can_take_back(self, color: Color) -> bool:
        """Whether the last move was this player's own, and showed them nothing that was hidden."""
        last = self.game.last_step
        if last is None or self.halted or self.market.offers or color in self.bots:
            return False
        if self.game.move_count - 1 in self.timer.moves:
            return False
        _, move, events = last
        told = any(isinstance(event, Stole | NothingToSteal) for event in events)
        own = with_outcome(last).color == color
        return own and not told and move.kind not in ("roll", "buy", "monopoly", "trade")

    def take_back(self, color: Color) -> None:
        if not self.can_take_back(color):
            raise Outdated
        with self.game.callbacks_held():
            for _ in range(self.market.lots):
                self.game.undo()

    def ask_to_offer(self, color: Color) -> None:
        """A waiting person wants to make an offer. Bots hold their turn open for it."""
        self._require_running()
        too_late = self.game.phase in ("setup", "build", "closing")  # this turn will not come to trading
        if too_late and (refusal := untimely(self.game, self.active, "trade")):
            raise refusal
        if color != self.active and color not in self.market.preparing:
            self.market.preparing.append(color)

    def propose(
        self, color: Color, give: Cards, take: Cards, asked: Iterable[Color], any_card: bool = False
    ) -> Offer:
        self._require_running()
        return self.market.propose(self.game, color, give, take, asked, any_card)

    def _open_offer(self, number: int) -> Offer:
        self._require_running()
        if offer := self.market.find(number):
            return offer
        raise Outdated

    def _offer_to(self, color: Color, number: int) -> Offer:
        offer = self._open_offer(number)
        if color not in offer.answers:
            raise IllegalMove("needs-consent")
        return offer

    def can_pay(self, color: Color, cards: Cards) -> bool:
        return self.game.state.hands[self.game.colors.index(color)].covers(cards)

    def _require_payable(self, color: Color, deal: Move) -> None:
        require_offer(self.game, deal)
        self.game.state.require_held(self.game.colors.index(color), deal.take)

    def cards_to_name(self, color: Color, offer: Offer) -> list[Resource]:
        """Those with which this player could say yes to an offer that asks for any card."""
        cards = []
        for card in RESOURCES:
            with suppress(IllegalMove):
                self._require_payable(color, offer.to(color, card))
                cards.append(card)
        return cards

    def answer(self, color: Color, number: int, accept: bool, card: Resource | None = None) -> None:
        """A yes closes an offer made to one player. One made to several waits for its maker to pick.

        If the offer asks for any card, a yes names the `card`.
        """
        offer = self._offer_to(color, number)
        if accept:
            if offer.any_card != (card is not None):
                raise IllegalMove("needs-consent")
            self._require_payable(color, offer.to(color, card))
        elif offer.color in self.bots and color not in self.bots:
            self.offer_limits.declined.append(str(offer.to(color)))
        offer.named.pop(color, None)
        if accept and card:
            offer.named[color] = card
        offer.answers[color] = accept
        if accept and len(offer.answers) == 1:
            self._close(offer, color)

    def counter(self, color: Color, number: int, give: Cards, take: Cards, any_card: bool = False) -> None:
        """It takes the place of the offer that it answers, unless others may still want that."""
        offer = self._offer_to(color, number)
        self.propose(color, give, take, [offer.color], any_card).counter = True
        self.answer(color, number, False)
        if offer.refused:
            self.market.withdraw(offer.color)

    def pick(self, color: Color, number: int, partner: Color, card: Resource | None = None) -> None:
        """`card` is the one that the maker saw the partner name, who may have changed their mind since."""
        offer = self._open_offer(number)
        if offer.named.get(partner) != card:
            raise Outdated
        if offer.color != color or not offer.answers.get(partner):
            raise IllegalMove("needs-consent")
        self._close(offer, partner)

    def _close(self, offer: Offer, partner: Color) -> None:
        deal = offer.to(partner)
        if offer.color != self.active:  # to the engine, every deal is the active player's move
            deal = Move("trade", other=offer.color, give=deal.take, take=deal.give, color=partner)
        self.game.play(deal)

    def pass_for(self, color: Color) -> None:
        """Turn down all that this player is asked, and drop their own offer."""
        for offer in self.market.asking(color):
            offer.answers[color] = False
        self.market.withdraw(color)

    def mute_bots(self, color: Color, muted: bool) -> None:
        self.offer_limits.muted = [other for other in self.offer_limits.muted if other != color] + [
            color
        ] * muted
        for offer in self.market.asking(color):
            if muted and offer.color in self.bots:
                offer.answers[color] = False

    def stand_in(self, color: Color, bot: Bot | None) -> None:
        """Let a bot play a person's seat, or with `None`, give the seat back."""
        self.pass_for(color)
        if bot:
            self.bots[color] = bot
        else:
            self.bots.pop(color, None)

    def seat(self, device: str, name: str) -> None:
        """Give a newcomer an open seat, unless they have one already."""
        if device in self.owners.values():
            return
        if not self.open_seats:
            raise Outdated
        color = self.open_seats[0]
        require_distinct([name, *(taken for other, taken in self.names.items() if other != color)])
        self.stand_in(color, None)
        self.absences.note(color, 0, self.game.move_count)  # whoever had the seat before
        self.owners[color], self.names[color] = device, name
        self.drop_claim(device)

    def claim(self, color: Color, device: str) -> None:
        """Ask for a seat that another browser holds. It takes a yes from somebody at the table."""
        self.drop_claim(device)
        if self.owners.get(color) and device not in self.owners.values() and not self.over:
            self.claims[color] = device

    def drop_claim(self, device: str) -> None:
        self.claims = {color: other for color, other in self.claims.items() if other != device}

    def answer_claim(self, color: Color, device: str, *, admit: bool) -> None:
        """For the `device` that was seen asking, and not one that has asked since."""
        if self.claims.get(color) == device:
            del self.claims[color]
            if admit:
                self.owners[color] = device

    def hold(self, paused: bool) -> None:
        if self.paused and not paused:
            self.timer.start_over()
        self.paused = paused
        if paused:
            self.clock.stop()
        else:
            self.clock.run()
