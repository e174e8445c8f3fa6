"""The bot that saves toward one goal at a time."""

from collections.abc import Callable
from functools import partial
from typing import Any

from catan_nb.engine import Move, View, draw

from .bargaining import addressed, may_offer
from .cards import best_card, knight_is_urgent
from .chooser import Chooser
from .deals import accepts, counter_offer, wishes
from .discards import best_discard
from .outlook import Outlook
from .placing import free_road_score, opening_score
from .plan import plan_for
from .robbing import robber_score
from .spending import next_spending

_ROLL, _KNIGHT, _END = Move("roll"), Move("knight"), Move("end")


class Steady(Chooser):
    """It remembers nothing between moves, so undo, loading a game and changing seats cannot confuse it."""

    def _decide(self, view: View, moves: list[Move]) -> Move:
        match view.phase:
            case "setup":
                return self._best(view, partial(opening_score, Outlook(view)))
            case "roll":
                return _KNIGHT if _KNIGHT in moves and knight_is_urgent(Outlook(view)) else _ROLL
            case "robber":
                return self._best(view, partial(robber_score, Outlook(view)))
        plan = plan_for(view)
        match view.phase:
            case "discard":
                return best_discard(plan)
            case "free-roads":
                return self._best(view, partial(free_road_score, plan))
        if view.rules.card_timing == "last":
            return next_spending(plan) or best_card(plan, moves) or _END
        return best_card(plan, moves) or next_spending(plan) or _END

    def offer(self, view: View) -> list[Move] | None:
        return addressed(view, wishes(plan_for(view))) if may_offer(view) else None

    def respond(self, view: View, offer: Move) -> bool | Move:
        plan = plan_for(view)
        return accepts(plan, offer) or counter_offer(plan, offer) or False

    def _best(self, view: View, score: Callable[[Move], Any]) -> Move:
        """The legal move with the highest score. The seed settles ties."""
        scores = {move: score(move) for move in view.legal_moves()}
        highest = max(scores.values())
        tied = [move for move in scores if scores[move] == highest]
        return tied[draw(self._seed, f"tie {tied}", view.bank.total, len(tied))]

    def __repr__(self) -> str:
        return "<steady bot>"
