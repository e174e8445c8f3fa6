"""Points, the two awards, and winning."""

from .events import AwardMoved, Event, Won
from .geometry import CORNER_EXITS, SIDE_ENDS, bits
from .state import State

SHORTEST_LONGEST_ROAD = 5
SMALLEST_LARGEST_ARMY = 3
AWARD_POINTS = 2


def _cuts(state: State, seat: int) -> int:
    return state.all_buildings & ~state.buildings(seat)


def _reach(corner: int, unused: int, cuts: int) -> int:
    """The most roads that lead on from a corner: none twice, and past no opponent's building."""
    most = 0
    for side, end in CORNER_EXITS[corner]:
        if unused & side:
            length = 1 if cuts >> end & 1 else 1 + _reach(end, unused ^ side, cuts)
            if length > most:
                most = length
    return most


def road_length(state: State, seat: int) -> int:
    roads, ends, cuts = state.roads[seat], state.road_ends[seat], _cuts(state, seat)
    # A route that starts between two roads could start a road earlier, unless it is cut there or is a ring.
    # So it is enough to start at tips and forks, at cuts, and at a ring's lowest corner.
    tips_and_forks = higher_ends = 0
    for side in bits(roads):
        pair = SIDE_ENDS[side]
        tips_and_forks ^= pair
        higher_ends |= pair & pair - 1
    starts = ends & (tips_and_forks | cuts | ~higher_ends)
    return max([_reach(corner, roads, cuts) for corner in bits(starts)], default=0)


def longest_route(state: State, seat: int) -> tuple[int, ...]:
    """The bits of the roads, in order, of a route that is as long as `road_length`."""
    unused, cuts, route = state.roads[seat], _cuts(state, seat), []
    corner = max(bits(state.road_ends[seat]), key=lambda start: _reach(start, unused, cuts), default=0)
    for left in reversed(range(_reach(corner, unused, cuts))):
        side, corner = next(
            (side, end)
            for side, end in CORNER_EXITS[corner]
            if unused & side
            and (not left or (not cuts >> end & 1 and _reach(end, unused ^ side, cuts) == left))
        )
        unused ^= side
        route.append(side)
    return tuple(route)


def rightful_holder(sizes: list[int], holder: int | None, least: int) -> int | None:
    """A holder keeps an award while tied for the lead. Otherwise it takes a sole leader."""
    most = max(sizes)
    if most < least:
        return None
    if holder is not None and sizes[holder] == most:
        return holder
    return sizes.index(most) if sizes.count(most) == 1 else None


def length_from(state: State, seat: int, corner: int) -> int:
    """The longest route that starts at a corner."""
    return _reach(corner, state.roads[seat], _cuts(state, seat))


def count_new_road(state: State, seat: int, tip: int, events: list[Event]) -> None:
    """After a road that ends at a new `tip`, a longer route than before can only start there."""
    length = length_from(state, seat, tip)
    if length > state.road_lengths[seat]:
        state.road_lengths[seat] = length
        _award_longest_road(state, events)


def recount_roads(state: State, seats: list[int], events: list[Event]) -> None:
    for seat in seats:
        state.road_lengths[seat] = road_length(state, seat)
    _award_longest_road(state, events)


def _award_longest_road(state: State, events: list[Event]) -> None:
    previous = state.longest_road
    holder = state.longest_road = rightful_holder(state.road_lengths, previous, SHORTEST_LONGEST_ROAD)
    if holder != previous:
        length = max(state.road_lengths)
        events.append(AwardMoved("longest-road", state.color_of(holder), state.color_of(previous), length))


def recount_armies(state: State, events: list[Event]) -> None:
    previous = state.largest_army
    holder = state.largest_army = rightful_holder(state.knights, previous, SMALLEST_LARGEST_ARMY)
    if holder != previous:
        size = max(state.knights)
        events.append(AwardMoved("largest-army", state.color_of(holder), state.color_of(previous), size))


def public_points(state: State, seat: int) -> int:
    total = state.settlements[seat].bit_count() + 2 * state.cities[seat].bit_count()
    if state.longest_road == seat:
        total += AWARD_POINTS
    if state.largest_army == seat:
        total += AWARD_POINTS
    return total


def point_cards(state: State, seat: int) -> int:
    cards = state.cards[seat] + state.new_cards[seat]
    return cards.count("victory-point") if cards else 0


def points(state: State, seat: int) -> int:
    return public_points(state, seat) + point_cards(state, seat)


def declare_winner(state: State, events: list[Event]) -> None:
    rules = state.rules
    for seat in state.seats_from_turn() if rules.win == "at-once" else (state.turn,):
        if points(state, seat) >= rules.points_to_win:
            state.winner, state.phase, state.free_roads = seat, "over", 0
            state.discards = [0] * len(state.colors)
            events.append(Won(state.colors[seat], points(state, seat), point_cards(state, seat)))
            return
