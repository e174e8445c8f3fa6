"""After a game: the mistakes that a player made, judged by what they knew then and confirmed by play-outs."""

from collections import deque
from collections.abc import Collection, Iterator
from math import inf
from typing import NamedTuple

from catan_nb.engine import Color, Game

from .doubts import Doubt, decision_at, doubt, weigh
from .playouts import Trial, verdict
from .win_chance import win_chances

MOST_CHANCES = 3
_MOST_TRIED = 12


class Chance(NamedTuple):
    at: int  # the moves made before it
    turn: int  # the turns ended before it
    doubt: Doubt
    trial: Trial | None = None  # until it has been played out


class Review(NamedTuple):
    """As far as it has come. Later ones only add to its `chances`."""

    chances: tuple[Chance, ...] = ()
    tried: int = 0
    to_try: int = 0  # at most


def _doubts(game: Game, color: Color, unchosen: Collection[int]) -> Iterator[Chance]:
    turn, last_turn = 0, sum(move.kind == "end" for _, move, _ in game.steps)
    for at, (before, move, _) in enumerate(game.steps):
        if game.winner == color and turn == last_turn and before.phase != "setup":
            return  # they won anyway
        decision = None if at in unchosen else decision_at(game, at, color)
        if decision and (found := doubt(decision.view, *weigh(decision))):
            yield Chance(at, turn, found)
        turn += move.kind == "end"


def _repeats(one: Chance, other: Chance) -> bool:
    """Whether they teach the same. In the set-up no turn ends, so each piece is an occasion of its own."""
    in_setup = "setup" in (one.doubt.view.phase, other.doubt.view.phase)
    return one.doubt.better.hint == other.doubt.better.hint or (one.turn == other.turn and not in_setup)


def _promise(chance: Chance) -> float:
    """A slip changes little in a game that is all but won or lost."""
    view = chance.doubt.view
    assert view.color
    winning = 1 / len(view.players) if view.phase == "setup" else win_chances(view)[view.color]
    return inf if chance.doubt.better.hint.wins else chance.doubt.cost * winning * (1 - winning)


def reviewing(game: Game, color: Color, unchosen: Collection[int] = ()) -> Iterator[Review]:
    """The weightiest doubts are played out first, until enough of them have held.

    `unchosen` are the numbers of moves that were made for the player, by a turn timer or a stand-in.
    """
    waiting = sorted(_doubts(game, color, unchosen), key=_promise, reverse=True)
    chances: tuple[Chance, ...] = ()
    for tried in range(_MOST_TRIED + 1):
        to_try = tried if len(chances) == MOST_CHANCES else min(_MOST_TRIED, tried + len(waiting))
        yield Review(chances, tried, to_try)
        if tried == to_try:
            return
        first = waiting.pop(0)
        if trial := verdict(first.doubt):
            chances += (first._replace(trial=trial),)
            waiting = [each for each in waiting if not _repeats(each, first)]


def biggest_chances(game: Game, color: Color, unchosen: Collection[int] = ()) -> tuple[Chance, ...]:
    return deque(reviewing(game, color, unchosen), maxlen=1)[0].chances
