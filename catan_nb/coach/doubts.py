"""A player's decisions, and which of them the `expert` bot would have made otherwise."""

from dataclasses import replace
from typing import NamedTuple

from catan_nb.bots.bargaining import Terms
from catan_nb.bots.expert import ranked
from catan_nb.bots.expert.appraisal import Appraiser
from catan_nb.bots.expert.dealing import Dealer
from catan_nb.bots.expert.weights import DEFAULT_WEIGHTS
from catan_nb.engine import Color, Game, Move, View, with_outcome
from catan_nb.engine.lowlevel import legal_moves

from .facts import within_reach
from .hints import Hint, hint_for
from .lines import Line
from .reasons.comparison import differences

# In points of worth. Below this, the coach's taste is as likely at fault as the move.
_TRIFLE = 0.15
TRIFLE_IN_SETUP = 0.6  # where it has to guess what the rivals will take
_TRIFLE_IN_A_DEAL = 0.05
_FEEDING_A_WINNER = 0.5


class Decision(NamedTuple):
    """It holds nothing that its player did not know. A deal is from their side."""

    at: int  # the moves made before it
    view: View
    move: Move


class Doubt(NamedTuple):
    played: Line
    better: Line
    cost: float  # in points of worth

    @property
    def view(self) -> View:
        return self.played.before


def own_move(game: Game, at: int, color: Color) -> Move | None:
    """This player's part in a step, if they had a choice: without its maker, or what chance made of it."""
    step = game.steps[at]
    move = with_outcome(step)
    if move.kind == "trade" and move.other == color:
        return Move("trade", other=move.color, give=move.take, take=move.give)
    if move.color != color:
        return None
    if move.kind != "trade" and len(legal_moves(step.before, game.colors.index(color))) < 2:
        return None
    return _as_chosen(move)


def decision_at(game: Game, at: int, color: Color) -> Decision | None:
    move = own_move(game, at, color)
    return Decision(at, game.at(at).view(color), move) if move else None


def _as_chosen(move: Move) -> Move:
    named = move.resource if move.kind == "monopoly" else None
    return replace(move, color=None, dice=None, card=None, resource=named, plays_on=False)


def _weigh_deal(view: View, deal: Move) -> tuple[Hint, Hint, float]:
    assert deal.other
    appraiser = Appraiser(view, DEFAULT_WEIGHTS)
    cost = -appraiser.card * Dealer(appraiser).margin(Terms(deal.give, deal.take), deal.other)
    cost += _FEEDING_A_WINNER * within_reach(view, deal.other)
    return Hint(deal, "deal", (deal.other,)), Hint(deal, "no-deal", (deal.other,)), cost


def weigh(decision: Decision) -> tuple[Hint, Hint, float]:
    """The move that was played, the coach's, and how far the first is behind in points of worth."""
    _, view, move = decision
    if move.kind == "trade":
        return _weigh_deal(view, move)
    ranking = [(_as_chosen(each), value) for each, value in ranked(view)]
    best, worth = ranking[0]
    return hint_for(move, ranking), hint_for(best, ranking), worth - dict(ranking)[move]


def doubt(view: View, played: Hint, better: Hint, cost: float) -> Doubt | None:
    """There is none unless the coach can name what its own move has over the other."""
    in_play = _TRIFLE_IN_A_DEAL if played.action == "deal" else _TRIFLE
    if played.wins or (better.wins and view.phase == "roll"):  # the card can still win after the roll
        return None
    if cost <= (TRIFLE_IN_SETUP if view.phase == "setup" else in_play):
        return None
    found = Doubt(Line(view, played), Line(view, better), cost)
    return found if differences(found.better, found.played) else None
