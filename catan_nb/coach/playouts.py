"""Whether one move really does better than another: `steady` bots play on from both, with the same luck."""

from collections.abc import Iterator
from dataclasses import replace
from math import sqrt
from random import Random
from statistics import fmean, stdev
from typing import NamedTuple

from catan_nb.bots.steady import Steady
from catan_nb.engine import Dice, Move, View
from catan_nb.engine.lowlevel import State, apply, legal_moves

from .doubts import Doubt
from .hints import Hint
from .lines import make_deal
from .sampling import Sampler, World
from .win_chance import win_chances

# Later rounds add far more luck than news, so a play-out stops early and counts the chance of winning.
_ROUNDS = 4
_BATCH, _FEWEST, _MOST = 8, 24, 96  # pairs of play-outs
# In chances of winning.
_WORTH_TELLING = 0.04
_SURELY = 0.02  # what must be left of the gain after two standard errors


class Trial(NamedTuple):
    """The mean chance of winning after each of the two moves, in so many `pairs` of play-outs."""

    pairs: int
    played: float
    better: float
    error: float  # the standard error of the difference

    @property
    def gain(self) -> float:
        return self.better - self.played

    @property
    def confirms(self) -> bool:
        return self.pairs >= _FEWEST and self.gain >= max(_WORTH_TELLING, _SURELY + 2 * self.error)

    @property
    def is_settled(self) -> bool:
        return self.confirms or self.pairs >= _MOST or self.gain + 1.5 * self.error < _WORTH_TELLING


def _play(state: State, seat: int, move: Move, dice: Iterator[Dice]) -> State:
    if move.kind == "trade":
        make_deal(state := state.copy(), seat, move)
        return state
    if move.kind == "roll" and (drawn := next(dice, None)):
        move = Move("roll", dice=drawn)
    elif seat != state.actor:  # a discard out of order
        move = replace(move, color=state.colors[seat])
    return apply(state, move, share=True)[0]


def _chance_after(world: World, seat: int, hint: Hint) -> float:
    if hint.wins:
        return 1.0
    state, dice, player = world.state, iter(world.dice), Steady(world.state.seed)
    last_roll = state.rolls + _ROUNDS * len(state.colors)
    if hint.made:
        state = _play(state, seat, hint.made, dice)
    while state.winner is None and not (state.phase == "roll" and state.rolls >= last_roll):
        actor = state.actor
        if not (moves := legal_moves(state, actor)):  # a position may leave no room to finish the set-up
            break
        move = moves[0] if len(moves) == 1 else player.choose(View(state, actor, ()))
        state = _play(state, actor, move, dice)
    return win_chances(View(state, seat, ()))[state.colors[seat]]


def play_out(view: View, played: Hint, better: Hint) -> Trial:
    """In batches, until the answer is plain. One decision always gives the same."""
    assert view.color
    seat, sampler = list(view.players).index(view.color), Sampler(view, played.move)
    random = Random(f"{len(view.events)} {played.move}")
    chances: list[list[float]] = []
    while True:
        for _ in range(_BATCH):
            world = sampler.world(random)
            chances.append([_chance_after(world, seat, hint) for hint in (played, better)])
        error = stdev(theirs - own for own, theirs in chances) / sqrt(len(chances))
        own, theirs = map(fmean, zip(*chances, strict=True))
        if (trial := Trial(len(chances), own, theirs, error)).is_settled:
            return trial


def verdict(doubt: Doubt) -> Trial | None:
    """The play-outs, if they confirm a mistake. To pass up a certain win is one, however they go."""
    trial = play_out(doubt.view, doubt.played.hint, doubt.better.hint)
    return trial if trial.confirms or doubt.better.hint.wins else None
