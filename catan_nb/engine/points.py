"""Points, the two awards, and winning."""

from .events import AwardMoved, Event, Won
from .geometry import CORNER_EXITS, bits
from .state import State

SHORTEST_LONGEST_ROAD = 5
SMALLEST_LARGEST_ARMY = 3
AWARD_POINTS = 2


def longest_route(state: State, seat: int) -> tuple[int, ...]:
    """The bits of the roads, in order, of a longest route: none twice, and past no opponent's building."""
    cuts = state.all_buildings & ~state.buildings(seat)

    def longest_from(corner: int, unused: int) -> tuple[int, ...]:
        longest: tuple[int, ...] = ()
        for side, end in CORNER_EXITS[corner]:
            if unused & side:
                onward = () if cuts >> end & 1 else longest_from(end, unused ^ side)
                if len(onward) >= len(longest):
                    longest = (side, *onward)
        return longest

    routes = (longest_from(corner, state.roads[seat]) for corner in bits(state.road_ends[seat]))
    return max(routes, key=len, default=())


def road_length(state: State, seat: int) -> int:
    return len(longest_route(state, seat))


def rightful_holder(sizes: list[int], holder: int | None, least: int) -> int | None:
    """A holder keeps an award while tied for the lead. Otherwise it takes a sole leader."""
    most = max(sizes)
    if most < least:
        return None
    if holder is not None and sizes[holder] == most:
        return holder
    return sizes.index(most) if sizes.count(most) == 1 else None


def recount_roads(state: State, seats: list[int], events: list[Event]) -> None:
    for seat in seats:
        state.road_lengths[seat] = road_length(state, seat)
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
    awards = (state.longest_road == seat) + (state.largest_army == seat)
    return state.settlements[seat].bit_count() + 2 * state.cities[seat].bit_count() + AWARD_POINTS * awards


def point_cards(state: State, seat: int) -> int:
    return state.cards[seat].count("victory-point") + state.new_cards[seat].count("victory-point")


def points(state: State, seat: int) -> int:
    return public_points(state, seat) + point_cards(state, seat)


def declare_winner(state: State, events: list[Event]) -> None:
    for seat in state.seats_from_turn() if state.rules.win == "at-once" else (state.turn,):
        if points(state, seat) >= state.rules.points_to_win:
            state.winner, state.phase, state.free_roads = seat, "over", 0
            state.discards = [0] * len(state.colors)
            events.append(Won(state.colors[seat], points(state, seat), point_cards(state, seat)))
            return
