"""What to save for: each goal's worth, set against the rolls until it can be paid."""

from collections.abc import Iterator
from functools import lru_cache, reduce
from itertools import groupby, islice
from typing import NamedTuple

from catan_nb.engine import (
    AWARD_POINTS,
    COSTS,
    NOTHING,
    SHORTEST_LONGEST_ROAD,
    SMALLEST_LARGEST_ARMY,
    Cards,
    Move,
    View,
)

from .outlook import Outlook
from .road_routes import Route, layout_of, route_to_length, routes_to_sites

_POINT = 100  # on the scale of `Outlook.gain`
_WIN = 10 * _POINT
_ROOM = 40
_CARD, _CARD_FOR_ARMY = 55, 85
_PATIENCE = 8  # rolls added to every wait, so that the cheapest goal does not always come first
_NEAR = 3  # roads
_QUICK_SEARCH, _WIDE_SEARCH = 2, 16  # lines of road


class Goal(NamedTuple):
    steps: tuple[Move, ...]
    worth: int

    @property
    def cost(self) -> Cards:
        return _cost_of(tuple([step.kind for step in self.steps]))


@lru_cache(maxsize=64)
def _cost_of(items: tuple[str, ...]) -> Cards:
    return reduce(Cards.plus, map(COSTS.__getitem__, items), NOTHING)


def _points_worth(outlook: Outlook, points: int) -> int:
    return _WIN if outlook.me.points + points >= outlook.view.rules.points_to_win else points * _POINT


@lru_cache(maxsize=256)
def _roads(route: Route) -> tuple[Move, ...]:
    return tuple(Move("road", side) for side in route)


def _cities(outlook: Outlook) -> Iterator[Goal]:
    me = outlook.me
    for corner in sorted(me.settlements, key=outlook.gain, reverse=True)[: min(2, me.pieces_left["city"])]:
        yield Goal((Move("city", corner),), _points_worth(outlook, 1) + outlook.gain(corner))


def _settlements(outlook: Outlook) -> Iterator[Goal]:
    """The best corner at each of the nearest few distances."""
    if not outlook.me.pieces_left["settlement"]:
        return
    routes = routes_to_sites(layout_of(outlook.view, outlook.me.color))
    # Room runs out, so a corner counts extra while cities alone could not bring the win near.
    room = _ROOM * max(0, outlook.view.rules.points_to_win - 2 * len(outlook.me.buildings) - AWARD_POINTS)
    for _, ring in islice(groupby(routes, key=lambda site: len(routes[site])), _NEAR):
        corner = max(ring, key=outlook.site_gain)
        worth = _points_worth(outlook, 1) + outlook.site_gain(corner) + room
        yield Goal((*_roads(routes[corner]), Move("settlement", corner)), worth)


def _cards(outlook: Outlook) -> Iterator[Goal]:
    view, me = outlook.view, outlook.me
    if view.deck_size:
        army = me.knights + (view.cards + view.new_cards).count("knight")
        needed = max(SMALLEST_LARGEST_ARMY, *(rival.knights + 1 for rival in outlook.rivals))
        yield Goal((Move("buy"),), _CARD_FOR_ARMY if 0 < needed - army <= 2 else _CARD)


def _longest_road(outlook: Outlook, last_hope: bool) -> Iterator[Goal]:
    view, me = outlook.view, outlook.me
    chased_by = max(rival.road_length for rival in outlook.rivals)
    if view.longest_road != me.color:
        length = max(SHORTEST_LONGEST_ROAD, chased_by + 1)
        # Early on, roads that lead to no settlement cost more growth than the award is worth.
        late = 2 * me.points >= view.rules.points_to_win
        worth = _points_worth(outlook, AWARD_POINTS) // (1 if late else 3)
    elif me.road_length - chased_by <= 1:
        length, worth = me.road_length + 1, _POINT // 3
    else:
        return
    reach, breadth = (me.pieces_left["road"], _WIDE_SEARCH) if last_hope else (_NEAR, _QUICK_SEARCH)
    if length > len(me.roads) + reach:
        return
    if route := route_to_length(layout_of(view, me.color), length, reach, breadth):
        yield Goal(_roads(route), worth)


class Plan:
    """A player's goals. The list is empty once pieces, room and deck have all run out."""

    def __init__(self, outlook: Outlook) -> None:
        self.outlook = outlook
        self._promises: dict[Cards, tuple[int, int]] = {}
        self.goals = [*_cities(outlook), *_settlements(outlook), *_cards(outlook)]
        self.goals += _longest_road(outlook, last_hope=not self.goals)
        self.goals.sort(key=lambda goal: -self.appeal(goal, outlook.view.hand))

    @property
    def cost(self) -> Cards:
        """What the first goal takes."""
        return self.goals[0].cost if self.goals else NOTHING

    def appeal(self, goal: Goal, hand: Cards) -> int:
        return 1000 * goal.worth // (self.outlook.wait(goal.cost, hand) + _PATIENCE)

    def promise(self, hand: Cards) -> tuple[int, int]:
        """How good a hand is: first by the best goal that it brings near, then by its use for all of them."""
        if hand not in self._promises:
            best = max([self.appeal(goal, hand) for goal in self.goals], default=0)
            lacking = sum([hand.lacks(goal.cost).total * goal.worth for goal in self.goals])
            self._promises[hand] = best, -lacking
        return self._promises[hand]


@lru_cache(maxsize=1)
def plan_for(view: View) -> Plan:
    """A table asks for an offer and then for a move, both from one view. Do not change the plan."""
    return Plan(Outlook(view))
