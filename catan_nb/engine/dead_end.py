"""The end of a game in which nobody can score any more, as happens when the target is high."""

from functools import lru_cache

from .building import open_corners
from .events import Event, Won
from .geometry import CORNER_EXITS, CORNER_SIDES, SIDE_ENDS, bits, spread
from .points import SHORTEST_LONGEST_ROAD, SMALLEST_LARGEST_ARMY, point_cards, points
from .state import State


@lru_cache(maxsize=64)
def _within_reach(ends: int, taken: int, cuts: int, spare: int) -> tuple[int, int]:
    """The free sides and the corners that so many `spare` roads can get to from `ends`."""
    sides = 0
    for _ in range(spare):
        sides = spread(ends & ~cuts, CORNER_SIDES) & ~taken
        ends |= spread(sides, SIDE_ENDS)
    return sides, ends


@lru_cache(maxsize=64)
def _has_route(length: int, own: int, free: int, cuts: int, spare: int) -> bool:
    """Whether a route can be this long, on `own` roads and on at most `spare` of the `free` sides."""

    def leads_on(corner: int, unused: int, wanted: int, spare: int) -> bool:
        if wanted > spare + (own & unused).bit_count():
            return False
        for side, end in CORNER_EXITS[corner]:
            left = spare if own & side else spare - 1
            if not unused & side or left < 0:
                continue
            if wanted == 1 or (not cuts >> end & 1 and leads_on(end, unused ^ side, wanted - 1, left)):
                return True
        return False

    return any(leads_on(start, own | free, length, spare) for start in bits(spread(own | free, SIDE_ENDS)))


def _can_take_army(state: State, seat: int) -> bool:
    army = state.knights[seat] + (state.cards[seat] + state.new_cards[seat]).count("knight")
    return seat != state.largest_army and army >= max(SMALLEST_LARGEST_ARMY, max(state.knights) + 1)


def _can_score_by_roads(state: State, seat: int) -> bool:
    """With a settlement that they lead to, or with Longest Road."""
    own, spare = state.buildings(seat), state.pieces_left(seat, "road")
    cuts = state.all_buildings & ~own
    sides, corners = _within_reach(state.road_ends[seat] | own, state.all_roads, cuts, spare)
    if state.pieces_left(seat, "settlement") and corners & open_corners(state):
        return True
    length = max(SHORTEST_LONGEST_ROAD, max(state.road_lengths) + 1)
    return seat != state.longest_road and _has_route(length, state.roads[seat], sides, cuts, spare)


def nobody_can_score(state: State) -> bool:
    """Even with all the resources that they could wish for. A bare board is no finished game."""
    if state.deck or not state.all_buildings:
        return False
    for seat, settlements in enumerate(state.settlements):
        if settlements and state.pieces_left(seat, "city"):
            return False
    return not any(
        _can_score_by_roads(state, seat)
        or _can_take_army(state, seat)
        or points(state, seat) >= state.rules.points_to_win  # and wins as soon as it is their turn
        for seat in range(len(state.colors))
    )


def end_by_points(state: State, events: list[Event]) -> None:
    """A tie goes to more points in buildings, and then to whoever started later."""

    def rank(seat: int) -> tuple[int, int, int]:
        built = state.settlements[seat].bit_count() + 2 * state.cities[seat].bit_count()
        return points(state, seat), built, seat

    seat = max(range(len(state.colors)), key=rank)
    state.winner, state.phase = seat, "over"
    events.append(Won(state.colors[seat], points(state, seat), point_cards(state, seat), dead_end=True))
