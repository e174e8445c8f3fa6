"""Where more roads would lead, found by laying them on a copy of the board under the engine's rules."""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from catan_nb.engine import Color, View
from catan_nb.engine.lowlevel import State, names_in, places_for, put, read_position, road_length

Route = tuple[str, ...]  # sides, in the order in which they can be built


class Holding(NamedTuple):
    color: Color
    settlements: tuple[str, ...]
    cities: tuple[str, ...]
    roads: tuple[str, ...]


Layout = tuple[Holding, ...]  # every piece on the board; the planner's come first


def layout_of(view: View, color: Color) -> Layout:
    players = sorted(view.players.values(), key=lambda player: player.color != color)
    return tuple(Holding(each.color, each.settlements, each.cities, each.roads) for each in players)


@lru_cache(maxsize=64)
def _state_of(layout: Layout) -> State:
    return read_position({"players": [holding._asdict() for holding in layout], "deck": ()}, seed=0)


def _with_road(state: State, side: str) -> State:
    longer = state.copy()
    put(longer, 0, "road", side)
    return longer


def _next_sides(state: State) -> tuple[str, ...]:
    return names_in(places_for(state, 0, "road"), "side") if state.pieces_left(0, "road") else ()


def _shortest_first(state: State) -> Iterator[tuple[Route, State]]:
    queue: list[tuple[Route, State]] = [((), state)]
    tried: set[str] = set()
    for route, laid in queue:
        yield route, laid
        for side in _next_sides(laid):
            if side not in tried:
                tried.add(side)
                queue.append(((*route, side), _with_road(laid, side)))


@lru_cache(maxsize=64)
def routes_to_sites(layout: Layout) -> dict[str, Route]:
    """The shortest route to each corner on which the planner could come to settle, nearest first."""
    routes: dict[str, Route] = {}
    for route, laid in _shortest_first(_state_of(layout)):
        for corner in names_in(places_for(laid, 0, "settlement"), "corner"):
            routes.setdefault(corner, route)
    return routes


@lru_cache(maxsize=64)
def route_to_length(layout: Layout, length: int, most_roads: int, breadth: int) -> Route:
    """Roads that would make the planner's road this long, if the best `breadth` lines lead to any."""
    lines: list[tuple[Route, State]] = [((), _state_of(layout))]
    for _ in range(most_roads):
        longer: dict[frozenset[str], tuple[Route, State]] = {}
        for route, laid in lines:
            for side in _next_sides(laid):
                longer.setdefault(frozenset((*route, side)), ((*route, side), _with_road(laid, side)))
        lines = sorted(longer.values(), key=lambda line: -road_length(line[1], 0))[:breadth]
        if lines and road_length(lines[0][1], 0) >= length:
            return lines[0][0]
    return ()
