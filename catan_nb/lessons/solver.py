"""One right way through a step, for an author who has not written it down."""

import json
from collections import deque
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from itertools import combinations

from catan_nb.formats.errors import N_, FormatError

from .attempt import Attempt
from .goals import Click, LayTokens, Play, SwapTokens, Tell
from .model import Step

_MOST_TRIES = 5000  # moves, so that a hopeless search cannot hold a cell up


def _swap(step: Step) -> tuple[str, ...]:
    numbered = [tile.name for tile in step.start.view(None).board.tiles if tile.number]
    for first, second in combinations(numbered, 2):
        attempt = Attempt(step)
        attempt.answer(first)
        if attempt.answer(second).verdict == "solved":
            return first, second
    raise FormatError(N_("No single swap keeps the red numbers apart on this board."))


def _moves_to_try(goal: Play, attempt: Attempt) -> Iterator[str]:
    for pattern in goal.accept:  # a deal with another player is not among the listed moves
        with suppress(FormatError):
            yield goal.read(pattern)
    for move in attempt.game.legal_moves():
        if move.kind in goal.kinds:
            yield str(replace(move, color=None))


def _shortest_play(step: Step, goal: Play) -> tuple[str, ...]:
    waiting, seen, tries = deque([Attempt(step)]), set(), 0
    while waiting and tries < _MOST_TRIES:
        earlier = waiting.popleft()
        for move in _moves_to_try(goal, earlier):
            attempt, tries = earlier.fork(), tries + 1
            verdict = attempt.answer(move).verdict
            if verdict == "solved":
                return tuple(attempt.given)
            if verdict == "progress" and (position := json.dumps(attempt.game.position())) not in seen:
                seen.add(position)
                waiting.append(attempt)
    if waiting or "trade" in goal.kinds:
        raise FormatError(N_("There are too many moves to try them all. Give the 'solution'."))
    raise FormatError(N_("No moves reach this goal. Check the turn, the phase, the hand and 'within'."))


def solution_of(step: Step) -> tuple[str, ...]:
    match goal := step.goal:
        case Tell():
            return ()
        case Click():
            return tuple(sorted(goal.places))[: None if goal.every else 1]
        case LayTokens():
            return goal.order[goal.first : goal.last + 1]
        case SwapTokens():
            return _swap(step)
        case Play():
            return _shortest_play(step, goal)
        case _:
            return (goal.right,)
