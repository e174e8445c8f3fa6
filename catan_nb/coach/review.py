"""After a game: the decisions at which a player gave up most, judged by what they knew then."""

from collections.abc import Collection, Iterator
from dataclasses import replace
from typing import NamedTuple

from catan_nb.bots.expert import ranked
from catan_nb.engine import Color, Game, Move, View, with_outcome

from .hints import Hint, hint_for, with_plan

MOST_CHANCES = 3
# In points of worth. Below this, the coach's taste is as likely at fault as the move.
_TRIFLE = 0.15
TRIFLE_IN_SETUP = 0.6  # where it has to guess what the rivals will take


class Chance(NamedTuple):
    at: int  # the moves made before it
    turn: int  # the turns ended before it
    view: View
    played: Hint
    better: Hint
    cost: float


def _as_chosen(move: Move) -> Move:
    """Without its maker, and without what chance made of it."""
    named = move.resource if move.kind == "monopoly" else None
    return replace(move, color=None, dice=None, card=None, resource=named)


def _misses(game: Game, color: Color, unchosen: Collection[int]) -> Iterator[Chance]:
    turn = 0
    for at, step in enumerate(game.steps):
        move = with_outcome(step)
        if move.color == color and move.kind != "trade" and at not in unchosen:
            view = game.at(at).view(color)
            if len(view.legal_moves()) > 1:
                ranking = [(_as_chosen(each), value) for each, value in ranked(view)]
                played, (best, worth) = _as_chosen(move), ranking[0]
                cost = worth - dict(ranking).get(played, worth)
                if cost > (TRIFLE_IN_SETUP if view.phase == "setup" else _TRIFLE):
                    mistake = hint_for(played, ranking)._replace(played=True)
                    yield Chance(at, turn, view, mistake, hint_for(best, ranking), cost)
        turn += move.kind == "end"


def biggest_chances(game: Game, color: Color, unchosen: Collection[int] = ()) -> list[Chance]:
    """Costliest first, and no two that teach the same: one for a turn, and one for a move passed over.

    `unchosen` are the numbers of moves that were made for the player, as by a turn timer.
    """
    last_turn = sum(move.kind == "end" for _, move, _ in game.steps)
    chosen: list[Chance] = []
    for miss in sorted(_misses(game, color, unchosen), key=lambda miss: -miss.cost):
        won_anyway = game.winner == color and miss.turn == last_turn and miss.view.phase != "setup"
        repeats = any(
            miss.better.move == other.better.move or _occasion(miss) == _occasion(other) for other in chosen
        )
        if not (won_anyway or repeats):
            chosen.append(miss)
    return [each._replace(better=with_plan(each.view, each.better)) for each in chosen[:MOST_CHANCES]]


def _occasion(miss: Chance) -> tuple[int, int]:
    """In the set-up no turn ends, so each of a player's pieces is an occasion."""
    return miss.turn, miss.at if miss.view.phase == "setup" else -1
