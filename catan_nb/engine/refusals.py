"""Asking whether the rules would refuse something, without doing it."""

from . import trade, turn
from .errors import IllegalMove
from .game import Game
from .moves import Kind, Move
from .notation import read_move
from .pieces import Color


def refusal_of(game: Game, move: Move | str) -> IllegalMove | None:
    """Why the move would be refused, if it would."""
    try:
        turn.apply(game.state, read_move(move))
    except IllegalMove as refusal:
        return refusal
    return None


def untimely(game: Game, color: Color, kind: Kind) -> IllegalMove | None:
    """Why this player cannot make this kind of move now, whatever its details."""
    try:
        turn.admit(game.state, color, kind)
    except IllegalMove as refusal:
        return refusal
    return None


def require_offer(game: Game, deal: Move) -> None:
    """Refuse an offer for any reason but the partner's cards, which its maker must not learn.

    A waiting player may make one, to the active player alone.
    """
    state = game.state
    active = state.colors[state.turn]
    turn.admit(state, active if deal.other == active else deal.color, deal.kind)
    trade.require_offer(state, state.colors.index(deal.color or active), deal.other, deal.give, deal.take)
