"""A deal is worth what it adds to the best turn, less what it does for the partner."""

from collections.abc import Iterator

from catan_nb.engine import ONE, Cards, Color, Move

from ..bargaining import Terms, about_to_win, addressed, counter, near_deals, payments, proposer_of
from .appraisal import Appraiser
from .search import Search

# In cards.
_WORTH_ASKING = 1.5
_WORTH_COUNTERING = 0.5
_PARTNERS_GAIN = 0.8  # from an even deal that they wanted

_LINES = 20  # about as many as a decision on a deal searches


class Dealer:
    def __init__(self, appraiser: Appraiser) -> None:
        self._appraiser, self._view = appraiser, appraiser.view
        self._search = Search(appraiser)
        self._without = self._worth(self._view.hand)

    def offers(self) -> list[Move] | None:
        """The best card to ask for, at one spare card and then at two, if it would change this turn."""
        best = []
        for size in (1, 2):
            gains = {terms: self._gain(terms) for terms in self._wishes(size)}
            if gains and max(gains.values()) >= _WORTH_ASKING:
                best += sorted(
                    (terms for terms in gains if gains[terms] >= _WORTH_ASKING),
                    key=lambda terms: -gains[terms],
                )[:1]
        return addressed(self._view, best)

    def answer(self, offer: Move) -> bool | Move:
        view, proposer = self._view, proposer_of(self._view, offer)
        if about_to_win(view, proposer):
            return False
        if view.hand.covers(offer.take) and self.margin(Terms(offer.take, offer.give), proposer) > 0:
            return True
        for terms in near_deals(view, offer):
            if self.margin(terms, proposer) >= _WORTH_COUNTERING:
                return counter(view, offer, terms)
        return False

    def _wishes(self, size: int) -> Iterator[Terms]:
        """Deals that would complete the price of one of its goals."""
        hand, estate = self._view.hand, self._search.root.estate
        for cost in (Cards(cost) for cost, _ in estate.goals):
            if (missing := hand.lacks(cost)) in ONE.values():
                yield from (Terms(lot, missing) for lot in payments(hand.minus(cost), size))

    def _worth(self, hand: Cards) -> float:
        self._search.share_effort(_LINES)
        return self._search.outcome(self._search.root._replace(hand=tuple(hand))) / self._appraiser.card

    def _gain(self, terms: Terms) -> float:
        return self._worth(terms.applied_to(self._view.hand)) - self._without

    def margin(self, terms: Terms, partner: Color) -> float:
        """In cards, what the deal is worth beyond making none."""
        threat = self._appraiser.threats[self._appraiser.state.colors.index(partner)]
        theirs = max(0, _PARTNERS_GAIN + (terms.give.total - terms.take.total) / 2)
        return self._gain(terms) - threat * theirs
