"""What every bot observes in dealing: whom it deals with, what it may ask for, and how often."""

from collections.abc import Iterable, Iterator
from itertools import combinations_with_replacement, takewhile
from typing import NamedTuple

from catan_nb.engine import ONE, Cards, Color, Move, View
from catan_nb.engine.events import Traded, TurnStarted

from .counting import Count

_ABOUT_TO_WIN = 2  # points short; an award or a hidden card closes this gap at a stroke
_MOST_TERMS = 2  # different deals proposed in one turn


class Terms(NamedTuple):
    """A deal from the bot's own side."""

    give: Cards
    take: Cards

    def applied_to(self, hand: Cards) -> Cards:
        return hand.minus(self.give).plus(self.take)


def about_to_win(view: View, color: Color, hidden: int = 0) -> bool:
    # In a very short game everyone starts that close, and nobody would ever trade.
    target = view.rules.points_to_win
    return target - view.players[color].points - hidden <= (_ABOUT_TO_WIN if target > 5 else 1)


def proposer_of(view: View, offer: Move) -> Color:
    return offer.color or view.turn


def may_offer(view: View) -> bool:
    """On its own turn, until it has made one deal."""
    this_turn = takewhile(lambda event: not isinstance(event, TurnStarted), reversed(view.events))
    trading = view.phase == "trade" and view.turn == view.color
    return trading and not any(isinstance(event, Traded) for event in this_turn)


def payments(spare: Cards, size: int) -> list[Cards]:
    """Every way to pay so many cards out of `spare`, in which a count may be below zero."""
    lots = map(Cards.tally, combinations_with_replacement(ONE, size))
    return [lot for lot in lots if all(paid <= max(0, held) for paid, held in zip(lot, spare, strict=True))]


def addressed(view: View, wishes: Iterable[Terms]) -> list[Move] | None:
    """The first few terms, each put to all who may hold the cards and are not about to win."""
    partners = [color for color in view.players if color != view.color and not about_to_win(view, color)]
    partners.sort(key=lambda color: view.players[color].points)
    offers: dict[Terms, list[Move]] = {}
    count = None
    for terms in wishes:
        count = count or Count(view)
        if able := [color for color in partners if _may_hold(view, count, color, terms.take)]:
            offers[terms] = [Move("trade", other=color, give=terms.give, take=terms.take) for color in able]
        if len(offers) == _MOST_TERMS:
            break
    return [offer for each in offers.values() for offer in each] or None


def _may_hold(view: View, count: Count, color: Color, cards: Cards) -> bool:
    unknown = view.players[color].hand_size - count.least(color).total
    return count.most(color).covers(cards) and count.least(color).lacks(cards).total <= unknown


def _variations(offer: Move) -> Iterator[Terms]:
    """Deals one card away from the offer. Those that still give the proposer what they came for are first."""
    give, take = offer.take, offer.give
    for card in ONE.values():
        yield from (Terms(give, take.minus(ONE[old]).plus(card)) for old in take.as_dict())
    yield from (Terms(give, take.plus(card)) for card in ONE.values())
    yield from (Terms(give.minus(ONE[old]), take) for old in give.as_dict())


def near_deals(view: View, offer: Move) -> list[Terms]:
    """The counter-offers that both sides may be able to pay, and that no rule set forbids."""
    proposer, count = proposer_of(view, offer), Count(view)
    if about_to_win(view, proposer):
        return []
    return [
        terms
        for terms in dict.fromkeys(_variations(offer))
        if terms != (offer.take, offer.give)
        and any(terms.give)
        and any(terms.take)
        and not any(map(min, *terms))
        and view.hand.covers(terms.give)
        and _may_hold(view, count, proposer, terms.take)
    ]


def counter(view: View, offer: Move, terms: Terms) -> Move:
    return Move("trade", other=proposer_of(view, offer), give=terms.give, take=terms.take, color=view.color)
