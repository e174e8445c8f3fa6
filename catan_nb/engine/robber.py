"""The 7: discards, the robber's move and the theft."""

from functools import cache, lru_cache
from itertools import product

from .chance import draw
from .errors import IllegalMove
from .events import Discarded, Event, MustDiscard, NothingToSteal, RobberMoved, Stole, reused
from .geometry import HEX_CORNERS, HEXES, INDEX, names_in
from .moves import Move, ready_made
from .pieces import COLORS, ONE, RESOURCES, Cards, Color, Resource
from .points import public_points
from .rules import SAFE_HAND
from .state import State

PROTECTED_POINTS = 2  # or fewer, from the friendly robber

# Each hex, its corners, and the moves onto it by victim.
_HEX_MOVES = [
    (name, corners, {victim: ready_made(Move("robber", name, victim)) for victim in (None, *COLORS)})
    for name, corners in zip(HEXES, HEX_CORNERS, strict=True)
]
_robber_moved, _stole, _must_discard = reused(RobberMoved), reused(Stole), reused(MustDiscard)
_discarded = reused(Discarded)


def discard_due(held: int, hand_limit: int = SAFE_HAND) -> int:
    return held // 2 if held > hand_limit else 0


def start_seven(state: State, events: list[Event]) -> None:
    limit = state.rules.hand_limit
    state.discards = [discard_due(sum(hand), limit) for hand in state.hands]
    for seat in state.seats_from_turn():
        if due := state.discards[seat]:
            events.append(_must_discard(state.colors[seat], due, state.hands[seat].total))
    state.phase = "discard" if any(state.discards) else "robber"
    state.resume = "trade"


def discard(state: State, seat: int, move: Move, events: list[Event]) -> None:
    due = state.discards[seat]
    if not due or move.give.total != due:
        held, limit = state.hands[seat].total, state.rules.hand_limit
        raise IllegalMove("discard-count", due=due, held=held, given=move.give.total, limit=limit)
    state.require_held(seat, move.give)
    state.to_bank(seat, move.give)
    state.discards[seat] = 0
    events.append(_discarded(state.colors[seat], move.give))
    if not any(state.discards):
        state.phase = "robber"


@lru_cache(maxsize=4096)
def _few_selections(counts: tuple[int, ...], size: int) -> tuple[tuple[int, ...], ...]:
    return tuple(
        [
            choice
            for choice in product(*[range(min(count, size) + 1) for count in counts])
            if sum(choice) == size
        ]
    )


def selections(counts: tuple[int, ...], size: int) -> list[tuple[int, ...]]:
    """Every way to pick `size` cards from piles of these `counts`."""
    # Hands seldom repeat, but their two halves do.
    heads, tails = product(*[range(min(count, size) + 1) for count in counts[:2]]), counts[2:]
    return [head + tail for head in heads for tail in _few_selections(tails, size - sum(head))]


@cache  # even hands of 25 cards have only some 6,000 discards between them
def _discarding(choice: tuple[int, ...]) -> Move:
    return ready_made(Move("discard", give=Cards(choice)))


def discard_moves(state: State, seat: int) -> list[Move]:
    due = state.discards[seat]
    return list(map(_discarding, selections(tuple(state.hands[seat]), due))) if due else []


def protected_seats(state: State, thief: int | None) -> list[int]:
    """The thief's opponents whom a friendly robber spares. Hidden points do not count."""
    if state.rules.robber != "friendly":
        return []
    seats = range(len(state.colors))
    return [seat for seat in seats if seat != thief and public_points(state, seat) <= PROTECTED_POINTS]


def _buildings_of(state: State, seats: list[int]) -> int:
    return sum(map(state.buildings, seats))


def closed_hexes(state: State, protected: list[int]) -> set[str]:
    """Where the robber may not go: where it stands, and beside the `protected` if it has any other choice."""
    if not protected:
        return {state.robber}
    spared = _buildings_of(state, protected)
    closed = {state.robber} | {
        tile.name
        for tile, corners in zip(state.board.tiles, HEX_CORNERS, strict=True)
        if corners & spared and tile.terrain != "desert"
    }
    return closed if len(closed) < len(HEXES) else {state.robber}


def _targets(state: State, thief: int, protected: list[int]) -> tuple[list[tuple[Color, int]], int]:
    """Each possible victim with their buildings, and the buildings beside which the thief must steal."""
    opponents, obliging = [], 0
    for seat, color in enumerate(state.colors):
        if seat != thief and seat not in protected:
            buildings = state.settlements[seat] | state.cities[seat]
            opponents.append((color, buildings))
            if state.rules.steal == "must" and any(state.hands[seat]):
                obliging |= buildings
    return opponents, obliging


def robber_moves(state: State, seat: int) -> list[Move]:
    protected = protected_seats(state, seat)
    opponents, obliging = _targets(state, seat, protected)
    closed = closed_hexes(state, protected)
    moves: list[Move] = []
    for name, corners, robbing in _HEX_MOVES:
        if name not in closed:
            if not corners & obliging:
                moves.append(robbing[None])
            for color, buildings in opponents:
                if corners & buildings:
                    moves.append(robbing[color])
    return moves


def _require_friendly(state: State, move: Move, protected: list[int]) -> None:
    corners = HEX_CORNERS[INDEX[move.place]]
    spared = [state.colors[seat] for seat in protected if corners & state.buildings(seat)]
    blamed = names_in(corners & _buildings_of(state, protected), "corner")
    if move.place in closed_hexes(state, protected):
        raise IllegalMove("robber-friendly", blamed, protected=spared[0])
    if move.other in spared:
        raise IllegalMove("bad-victim", blamed, victim=move.other, own=False, protected=move.other)


def move_robber(state: State, seat: int, move: Move, events: list[Event]) -> None:
    if move.place == state.robber:
        raise IllegalMove("robber-stays", [move.place])
    corners, victim = HEX_CORNERS[INDEX[move.place]], move.other
    if protected := protected_seats(state, seat):
        _require_friendly(state, move, protected)
    opponents, obliging = _targets(state, seat, protected)
    if victim and not corners & dict(opponents).get(victim, 0):
        raise IllegalMove("bad-victim", [move.place], victim=victim, own=victim == state.colors[seat])
    if not victim and corners & obliging:
        raise IllegalMove("must-steal", names_in(corners & obliging, "corner"))
    events.append(_robber_moved(state.colors[seat], move.place, state.robber))
    state.robber, state.phase = move.place, state.resume
    if victim:
        _steal(state, seat, state.colors.index(victim), move.resource, events)


def _steal(state: State, thief: int, victim: int, fixed: Resource | None, events: list[Event]) -> None:
    fanned: list[Resource] = []
    for resource, count in zip(RESOURCES, state.hands[victim], strict=True):
        fanned += [resource] * count
    if fixed and fixed not in fanned:
        raise IllegalMove("impossible-outcome", victim=state.colors[victim], resource=fixed)
    if not fanned:
        events.append(NothingToSteal(state.colors[thief], state.colors[victim]))
        return
    resource = fixed or fanned[draw(state.seed, "theft", state.thefts, len(fanned))]
    state.thefts += 1
    state.hand_over(victim, thief, ONE[resource])
    events.append(_stole(state.colors[thief], state.colors[victim], resource))
