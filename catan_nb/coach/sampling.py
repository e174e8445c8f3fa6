"""Whole positions that fit what one player has seen: the hidden cards dealt at random, and new dice."""

from itertools import cycle, islice
from random import Random
from typing import NamedTuple

from catan_nb.bots.counting import Count, held_by_others
from catan_nb.engine import NOTHING, RESOURCES, Card, Cards, Dice, Move, View
from catan_nb.engine.lowlevel import State, points, rolls_until_shuffle

from .facts import undrawn_dice, unseen_cards

_TRIES = 40  # shuffles in search of one that fits all that is known; the last is taken as it is


class World(NamedTuple):
    state: State
    dice: tuple[Dice, ...]  # what a dice deck still gives before it is shuffled


class Sampler:
    """If the viewer's `move` was a deal, its partner holds the cards that they gave."""

    def __init__(self, view: View, move: Move) -> None:
        self._view, count = view, Count(view)
        rivals = {seat: color for seat, color in enumerate(view.players) if color != view.color}
        self._rivals = {seat: view.players[color] for seat, color in rivals.items()}
        self._least = {seat: count.least(color) for seat, color in rivals.items()}
        self._most = {seat: count.most(color) for seat, color in rivals.items()}
        unknown = held_by_others(view)
        for seat, color in rivals.items():
            shown = move.take if move.other == color else NOTHING
            self._least[seat] = Cards(map(max, self._least[seat], shown))
            unknown = unknown.minus(self._least[seat])
        self._resources = [kind for kind in RESOURCES for _ in range(unknown.amount(kind))]
        self._cards = [card for card, left in unseen_cards(view).items() for _ in range(left)]
        self._dice = undrawn_dice(view)

    def world(self, random: Random) -> World:
        state = self._view.known_state()
        state.seed = random.getrandbits(60)
        for deal in (self._deal_resources, self._deal_cards):
            any(deal(state, random) for _ in range(_TRIES))
        to_come = rolls_until_shuffle(state.rolls) if self._dice else 0
        return World(state, tuple(random.sample(self._dice, to_come)))

    def _deal_resources(self, state: State, random: Random) -> bool:
        pool = iter(random.sample(self._resources, len(self._resources)))
        for seat, rival in self._rivals.items():
            least = self._least[seat]
            state.hands[seat] = least.plus(Cards.tally(islice(pool, rival.hand_size - least.total)))
        return all(most.covers(state.hands[seat]) for seat, most in self._most.items())

    def _deal_cards(self, state: State, random: Random) -> bool:
        """A rival who held enough points would have won."""
        pool: cycle[Card] = cycle(random.sample(self._cards, len(self._cards)))
        for seat, rival in self._rivals.items():
            state.cards[seat] = tuple(islice(pool, rival.card_count))
        state.deck = tuple(islice(pool, self._view.deck_size))
        return all(points(state, seat) < state.rules.points_to_win for seat in self._rivals)
