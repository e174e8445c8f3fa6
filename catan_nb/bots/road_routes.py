"""Where more roads would lead, found by laying them on a copy of the board under the engine's rules."""

from dataclasses import dataclass, field
from functools import lru_cache
from typing import NamedTuple

from catan_nb.engine import SIDES, Color, View
from catan_nb.engine.lowlevel import SIDE_ENDS, State, bits, length_from, names_in, places_for, road_length

Route = tuple[str, ...]  # sides, in the order in which they can be built


@dataclass(frozen=True)
class Layout:
    """The pieces as one planner meets them. Equal layouts have the same routes, so these are found once."""

    pieces: tuple[int, ...]
    state: State = field(compare=False)
    seat: int = field(compare=False)


def layout_of(view: View, color: Color) -> Layout:
    state = view.known_state()
    seat = state.colors.index(color)
    pieces = state.roads[seat], state.buildings(seat), state.all_roads, state.all_buildings
    return Layout(pieces, state, seat)


@lru_cache(maxsize=64)
def routes_to_sites(layout: Layout) -> dict[str, Route]:
    """The shortest route to each corner on which the planner could come to settle, nearest first."""
    state, seat = layout.state.copy(), layout.seat
    in_stock = state.pieces_left(seat, "road")
    routes: dict[str, Route] = {}
    queue: list[tuple[Route, int]] = [((), state.road_ends[seat])]
    for route, ends in queue:
        state.road_ends[seat] = ends
        if sites := places_for(state, seat, "settlement"):
            for corner in names_in(sites, "corner"):
                routes.setdefault(corner, route)
        if len(route) < in_stock and (sides := places_for(state, seat, "road")):
            state.all_roads |= sides
            queue += [((*route, SIDES[side]), SIDE_ENDS[side]) for side in bits(sides)]
        # All that starts at a building has been tried by now, so only each route's last road matters.
        state.settlements[seat] = state.cities[seat] = 0
    return routes


class _Line(NamedTuple):
    length: int
    route: Route
    roads: int
    ends: int


@lru_cache(maxsize=64)
def route_to_length(layout: Layout, length: int, most_roads: int, breadth: int) -> Route:
    """Roads that would make the planner's road this long, if the best `breadth` lines lead to any."""
    state, seat = layout.state.copy(), layout.seat
    standing = state.all_roads
    lines = [_Line(state.road_lengths[seat], (), state.roads[seat], state.road_ends[seat])]
    for _ in range(min(most_roads, state.pieces_left(seat, "road"))):
        longer: dict[int, _Line] = {}
        for so_far, route, roads, ends in lines:
            state.road_ends[seat], state.all_roads = ends, standing | roads
            for side in bits(places_for(state, seat, "road")):
                if (laid := roads | 1 << side) in longer:
                    continue
                state.roads[seat], state.road_ends[seat] = laid, ends | SIDE_ENDS[side]
                if tips := SIDE_ENDS[side] & ~ends:
                    reached = max(so_far, length_from(state, seat, tips.bit_length() - 1))
                else:
                    reached = road_length(state, seat)
                longer[laid] = _Line(reached, (*route, SIDES[side]), laid, state.road_ends[seat])
        lines = sorted(longer.values(), key=lambda line: -line.length)[:breadth]
        if lines and lines[0].length >= length:
            return lines[0].route
    return ()
