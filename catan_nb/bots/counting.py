"""What the others hold, as far as a player who watched every move can tell."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import NamedTuple

from catan_nb.engine import COSTS, FULL_BANK, ONE, RESOURCES, Cards, Color, Resource, View
from catan_nb.engine import events as happened

_KINDS = range(len(RESOURCES))
_FITTING_ROUNDS = 8

Flow = tuple[Color, Cards, int]  # a player, cards, and how many times they came (or, below zero, went)


def _flows(event: happened.Event) -> Iterator[Flow]:
    """The cards that an event moved in plain sight."""
    match event:
        case happened.Produced(color, resource, count):
            yield color, ONE[resource], count
        case happened.Built(color, _, _, cards) | happened.Discarded(color, cards):
            yield color, cards, -1
        case happened.StartingCards(color, _, cards) | happened.TookPlenty(color, cards):
            yield color, cards, 1
        case happened.Bought(color):
            yield color, COSTS["buy"], -1
        case happened.BankTraded(color, give, take):
            yield from ((color, give, -1), (color, take, 1))
        case happened.Traded(color, partner, give, take):
            yield from ((color, give, -1), (partner, take, -1), (color, take, 1), (partner, give, 1))
        case happened.Monopolized(color, victim, resource, count):
            yield from ((color, ONE[resource], count), (victim, ONE[resource], -count))
        case happened.Stole(color, victim, resource) if resource:
            yield from ((color, ONE[resource], 1), (victim, ONE[resource], -1))


class _Hand:
    """The least and the most of each resource that a hand can hold."""

    def __init__(self, size: int) -> None:
        self.size, self.least, self.most = size, [0 for _ in _KINDS], [size for _ in _KINDS]

    def copy(self) -> "_Hand":
        twin = _Hand(self.size)
        twin.least, twin.most = self.least[:], self.most[:]
        return twin

    def add(self, cards: Cards, times: int) -> None:
        for kind, count in enumerate(cards):
            if count:
                self.size += count * times
                self.least[kind] = max(0, self.least[kind] + count * times)
                self.most[kind] += count * times
        if times < 0:
            self.narrow()

    def steal_from(self, victim: "_Hand") -> None:
        self.size, victim.size = self.size + 1, victim.size - 1
        self.most = [own + (theirs > 0) for own, theirs in zip(self.most, victim.most, strict=True)]
        victim.least = [max(0, count - 1) for count in victim.least]
        victim.narrow()
        self.narrow()

    def narrow(self) -> None:
        unknown, excess = self.size - sum(self.least), sum(self.most) - self.size
        if self.least == self.most and not unknown:
            return
        bounds = list(zip(self.least, self.most, strict=True))
        self.least = [max(least, most - excess) for least, most in bounds]
        self.most = [min(most, least + unknown) for least, most in bounds]


class _Tally(NamedTuple):
    """Some events, and the hands that they led to. Neither is changed."""

    events: tuple[happened.Event, ...]
    hands: dict[Color, _Hand]


# Each viewer's last tally, from which their next goes on if it is of the same game.
_LATEST: dict[Color | None, _Tally] = {}


def _first_sizes(view: View, events: Sequence[happened.Event]) -> dict[Color, int]:
    """The hands' sizes before these, the latest events."""
    sizes = {color: player.hand_size for color, player in view.players.items()}
    for event in events:
        for color, cards, times in _flows(event):
            sizes[color] -= sum(cards) * times
        if isinstance(event, happened.Stole) and not event.resource:
            sizes[event.color] -= 1
            sizes[event.victim] += 1
    return sizes


def _start(view: View) -> _Tally:
    if last := _LATEST.get(view.color):
        told = len(last.events)
        sizes = {color: hand.size for color, hand in last.hands.items()}
        if view.events[:told] == last.events and _first_sizes(view, view.events[told:]) == sizes:
            return last
    # A game may begin from a position, with cards that no event tells of.
    return _Tally((), {color: _Hand(size) for color, size in _first_sizes(view, view.events).items()})


def _follow(view: View) -> dict[Color, _Hand]:
    start = _start(view)
    hands = {color: start.hands[color].copy() for color in view.players}
    for event in view.events[len(start.events) :]:
        for color, cards, times in _flows(event):
            hands[color].add(cards, times)
        if isinstance(event, happened.Stole) and not event.resource:
            hands[event.color].steal_from(hands[event.victim])
        elif isinstance(event, happened.Monopolized):
            hands[event.victim].most[RESOURCES.index(event.resource)] = 0
    _LATEST[view.color] = _Tally(view.events, hands)
    return {color: hand.copy() for color, hand in hands.items()}


def held_by_others(view: View) -> Cards:
    """No peeking: whatever is neither in the bank nor in this hand is in the others'."""
    return FULL_BANK.minus(view.bank).minus(view.hand)


class Count:
    """Only a theft between two others hides a card, so the bounds stay close."""

    def __init__(self, view: View) -> None:
        self._total = held_by_others(view)
        self._hands = {color: hand for color, hand in _follow(view).items() if color != view.color}
        for hand in self._hands.values():
            others = [other for other in self._hands.values() if other is not hand]
            for kind, total in enumerate(self._total):
                hand.most[kind] = min(hand.most[kind], total - sum(other.least[kind] for other in others))
                hand.least[kind] = max(hand.least[kind], total - sum(other.most[kind] for other in others))
            hand.narrow()

    def least(self, color: Color) -> Cards:
        return Cards(self._hands[color].least)

    def most(self, color: Color) -> Cards:
        return Cards(self._hands[color].most)

    def likely(self, color: Color) -> dict[Resource, float]:
        """About how many of each resource a player holds."""
        return dict(zip(RESOURCES, self._likely[color], strict=True))

    @cached_property
    def _likely(self) -> dict[Color, list[float]]:
        """The unknown cards, spread so as to fit both the hands' sizes and the bank."""
        hands = list(self._hands.values())
        spread = [[float(hand.most[kind] - hand.least[kind]) for kind in _KINDS] for hand in hands]
        for _ in range(_FITTING_ROUNDS):
            for kind, total in enumerate(self._total):
                unknown = total - sum(hand.least[kind] for hand in hands)
                scale = unknown / (sum(row[kind] for row in spread) or 1)
                for row in spread:
                    row[kind] *= scale
            for hand, row in zip(hands, spread, strict=True):
                scale = (hand.size - sum(hand.least)) / (sum(row) or 1)
                row[:] = [share * scale for share in row]
        return {
            color: [least + share for least, share in zip(hand.least, row, strict=True)]
            for (color, hand), row in zip(self._hands.items(), spread, strict=True)
        }
