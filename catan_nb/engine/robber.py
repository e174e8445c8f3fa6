"""The 7: discards, the robber's move and the theft."""

from collections.abc import Iterator
from functools import lru_cache

from .chance import draw
from .errors import IllegalMove
from .events import Discarded, Event, MustDiscard, NothingToSteal, RobberMoved, Stole
from .geometry import HEX_CORNERS, HEXES, INDEX, names_in
from .moves import Move
from .pieces import COLORS, ONE, Cards, Resource
from .state import State

SAFE_HAND = 7

_MOVES = {(name, victim): Move("robber", name, victim) for name in HEXES for victim in (None, *COLORS)}


def discard_due(held: int) -> int:
    return held // 2 if held > SAFE_HAND else 0


def start_seven(state: State, events: list[Event]) -> None:
    for seat in state.seats_from_turn():
        held = state.hands[seat].total
        state.discards[seat] = discard_due(held)
        if state.discards[seat]:
            events.append(MustDiscard(state.colors[seat], state.discards[seat], held))
    state.phase = "discard" if any(state.discards) else "robber"
    state.resume = "trade"


def discard(state: State, seat: int, move: Move, events: list[Event]) -> None:
    due = state.discards[seat]
    if not due or move.give.total != due:
        raise IllegalMove("discard-count", due=due, held=state.hands[seat].total, given=move.give.total)
    state.require_held(seat, move.give)
    state.to_bank(seat, move.give)
    state.discards[seat] = 0
    events.append(Discarded(state.colors[seat], move.give))
    if not any(state.discards):
        state.phase = "robber"


def selections(counts: tuple[int, ...], size: int) -> Iterator[tuple[int, ...]]:
    """Every way to pick `size` cards from piles of these `counts`."""
    if not counts:
        yield ()
        return
    for first in range(max(0, size - sum(counts[1:])), min(counts[0], size) + 1):
        for rest in selections(counts[1:], size - first):
            yield (first, *rest)


@lru_cache(maxsize=512)
def _discards(hand: Cards, due: int) -> tuple[Move, ...]:
    return tuple(Move("discard", give=Cards(choice)) for choice in selections(hand, due))


def discard_moves(state: State, seat: int) -> list[Move]:
    return list(_discards(state.hands[seat], state.discards[seat])) if state.discards[seat] else []


def _neighbors(state: State, thief: int, name: str) -> list[int]:
    corners = HEX_CORNERS[INDEX[name]]
    return [seat for seat in range(len(state.colors)) if seat != thief and corners & state.buildings(seat)]


def _must_steal(state: State, neighbors: list[int]) -> bool:
    return state.rules.steal == "must" and any(any(state.hands[seat]) for seat in neighbors)


def robber_moves(state: State, seat: int) -> list[Move]:
    moves: list[Move] = []
    for name in HEXES:
        if name != state.robber:
            neighbors = _neighbors(state, seat, name)
            if not _must_steal(state, neighbors):
                moves.append(_MOVES[name, None])
            moves += [_MOVES[name, state.colors[victim]] for victim in neighbors]
    return moves


def move_robber(state: State, seat: int, move: Move, events: list[Event]) -> None:
    if move.place == state.robber:
        raise IllegalMove("robber-stays", [move.place])
    neighbors = _neighbors(state, seat, move.place)
    victim = next((other for other in neighbors if state.colors[other] == move.other), None)
    if move.other and victim is None:
        raise IllegalMove("bad-victim", [move.place], victim=move.other, own=move.other == state.colors[seat])
    if victim is None and _must_steal(state, neighbors):
        targets = sum(state.buildings(other) for other in neighbors if any(state.hands[other]))
        raise IllegalMove("must-steal", names_in(targets & HEX_CORNERS[INDEX[move.place]], "corner"))
    events.append(RobberMoved(state.colors[seat], move.place, state.robber))
    state.robber, state.phase = move.place, state.resume
    if victim is not None:
        _steal(state, seat, victim, move.resource, events)


def _steal(state: State, thief: int, victim: int, fixed: Resource | None, events: list[Event]) -> None:
    fanned = [resource for resource, count in state.hands[victim].as_dict().items() for _ in range(count)]
    if fixed and fixed not in fanned:
        raise IllegalMove("impossible-outcome", victim=state.colors[victim], resource=fixed)
    if not fanned:
        events.append(NothingToSteal(state.colors[thief], state.colors[victim]))
        return
    resource = fixed or fanned[draw(state.seed, "theft", state.thefts, len(fanned))]
    state.thefts += 1
    state.hand_over(victim, thief, ONE[resource])
    events.append(Stole(state.colors[thief], state.colors[victim], resource))
