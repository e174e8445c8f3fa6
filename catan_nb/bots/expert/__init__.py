"""The bot that searches its whole turn, and judges where each line ends."""

from catan_nb.engine import Move, View, draw

from ..bargaining import may_offer
from ..chooser import Chooser
from ..steady import Steady
from .appraisal import Appraiser
from .dealing import Dealer
from .ranking import ranked
from .weights import DEFAULT_WEIGHTS, Weights

__all__ = ["Expert", "ranked"]


def _only_room_is_left(view: View) -> bool:
    me = view.players[view.actor]
    return not (view.deck_size or (me.settlements and me.pieces_left["city"]))


class Expert(Chooser):
    def __init__(self, seed: int | None = None, weights: Weights = DEFAULT_WEIGHTS) -> None:
        super().__init__(seed)
        self._weights = weights

    def _decide(self, view: View, moves: list[Move]) -> Move:
        (first, best), *_ = ranking = ranked(view, self._weights)
        if first.kind == "end" and _only_room_is_left(view):
            # The appraisal counts a board with no corner in reach as a debt, and would never take the last.
            return Steady(self._seed).choose(view)
        tied = [move for move, value in ranking if value == best and move.kind == first.kind]
        return tied[draw(self._seed, f"tie {tied}", view.bank.total, len(tied))]

    def offer(self, view: View) -> list[Move] | None:
        return Dealer(Appraiser(view, self._weights)).offers() if may_offer(view) else None

    def respond(self, view: View, offer: Move) -> bool | Move:
        return Dealer(Appraiser(view, self._weights)).answer(offer)

    def __repr__(self) -> str:
        return "<expert bot>"
