"""Each shortcut that makes the bots quick gives what the long way would."""

from itertools import count

import pytest

import catan_nb as catan
from benchmarks.matches import moves_of
from catan_nb.bots import counting
from catan_nb.bots.outlook import Outlook
from catan_nb.bots.plan import Plan, plan_for
from catan_nb.bots.road_routes import layout_of, route_to_length, routes_to_sites
from catan_nb.engine import COSTS, RESOURCES
from catan_nb.engine.lowlevel import names_in, places_for, put, road_length
from catan_nb.odds import NEVER, ROLLS, income


def views(seed, every):
    game = catan.Game.new(4, "variable", seed=seed)
    for _ in moves_of(game, [catan.bot("steady", seed)] * 4, deals=True):
        if game.move_count % every == 0 and game.phase != "setup":
            yield game.view(game.actor)


def one_road_more(state, seat):
    for side in names_in(places_for(state, seat, "road"), "side") if state.pieces_left(seat, "road") else ():
        longer = state.copy()
        put(longer, seat, "road", side)
        yield side, longer


def sites_by_laying_roads(state, seat):
    queue, tried, routes = [((), state)], set(), {}
    for route, laid in queue:
        for corner in names_in(places_for(laid, seat, "settlement"), "corner"):
            routes.setdefault(corner, route)
        for side, longer in one_road_more(laid, seat):
            if side not in tried:
                tried.add(side)
                queue.append(((*route, side), longer))
    return routes


def length_by_laying_roads(state, seat, length, most_roads, breadth):
    lines = [((), state)]
    for _ in range(most_roads):
        found = {}
        for route, laid in lines:
            for side, longer in one_road_more(laid, seat):
                found.setdefault(frozenset((*route, side)), ((*route, side), longer))
        lines = sorted(found.values(), key=lambda line: -road_length(line[1], seat))[:breadth]
        if lines and road_length(lines[0][1], seat) >= length:
            return lines[0][0]
    return ()


@pytest.mark.parametrize("seed", [1, 2])
def test_routes_are_those_found_by_laying_each_road(seed):
    for view in views(seed, 11):
        state, layout = view.known_state(), layout_of(view, view.color)
        seat = state.colors.index(view.color)
        assert list(routes_to_sites(layout).items()) == list(sites_by_laying_roads(state, seat).items())
        for more in (1, 3, 4):
            wish = state.road_lengths[seat] + more, 3, 4
            assert route_to_length(layout, *wish) == length_by_laying_roads(state, seat, *wish)


def test_a_count_that_goes_on_from_the_last_agrees_with_a_fresh_one():
    def bounds(view):
        counted = counting.Count(view)
        return [(counted.least(color), counted.most(color)) for color in view.players if color != view.color]

    def afresh(view):
        counting._LATEST.clear()
        return bounds(view)

    game, other = list(views(1, 3)), list(views(2, 30))
    positions = [
        catan.Game.from_position({"players": [{"color": "red"}, {"color": "blue", "hand": hand}]}).view("red")
        for hand in ({"ore": 2}, {"ore": 5})
    ]
    onward_back_and_elsewhere = [*game, *game[::-9], *other, *positions]
    assert list(map(bounds, onward_back_and_elsewhere)) == list(map(afresh, onward_back_and_elsewhere))


def test_remembered_plans_and_waits_agree_with_working_them_out():
    for view in views(3, 7):
        plan, outlook = plan_for(view), Outlook(view)
        assert plan.goals == Plan(outlook).goals
        assert outlook.earnings == income(view.board, outlook.me.settlements, outlook.me.cities)
        for cost in COSTS.values():
            for rolls in count():
                spare = {k: view.hand[k] - cost[k] + outlook.earnings[k] * rolls // ROLLS for k in RESOURCES}
                lots = sum(cards if cards < 0 else cards // outlook.rates[k] for k, cards in spare.items())
                if lots >= 0 or rolls == NEVER:
                    break
            assert outlook.wait(cost, view.hand) == rolls
