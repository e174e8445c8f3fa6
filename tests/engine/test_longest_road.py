"""Longest Road against a count that shares no code with the engine's."""

from collections import Counter
from functools import cache

from hypothesis import given
from hypothesis import strategies as st

from catan_nb.engine.events import AwardMoved
from tests.engine.helpers import fragment, hand, player, ring
from tests.engine.playouts import playout, seeded, setups

CORNER_OFFSETS = {0: (0, -2), 2: (1, -1), 4: (1, 1), 6: (0, 2), 8: (-1, 1), 10: (-1, -1)}


def point(place, turn=0):
    row, column, hour = "ABCDE".index(place[0]), int(place[1]), int(place[3:])
    dx, dy = CORNER_OFFSETS[(hour + turn) % 12]
    return 2 * column + abs(row - 2) + dx, 3 * row + dy


@cache
def brute_force(roads, their_buildings):
    """Grow every trail by one road at a time until none grows."""
    walls = set(map(point, their_buildings))
    steps = [(road, point(road, turn), point(road, -turn)) for road in roads for turn in (1, -1)]
    trails, length = {(frozenset([road]), end) for road, _, end in steps}, 0
    while trails:
        length += 1
        trails = {
            (used | {road}, end)
            for used, at in trails
            if at not in walls
            for road, start, end in steps
            if start == at and road not in used
        }
    return length


def lengths_in(position):
    def walls(color):
        others = [each for each in position["players"] if each["color"] != color]
        return tuple(corner for each in others for corner in each["settlements"] + each["cities"])

    return {
        each["color"]: brute_force(tuple(each["roads"]), walls(each["color"])) for each in position["players"]
    }


def test_lengths_and_holder_in_whole_games():
    seen = Counter()

    @seeded(25)
    @given(setups(points=(10, 20)))
    def check(setup):
        holder = None
        for game in playout(setup):
            position = game.position()
            lengths = lengths_in(position)
            assert {each["color"]: each["road_length"] for each in position["players"]} == lengths
            leaders = [color for color, length in lengths.items() if length == max(5, *lengths.values())]
            if holder not in leaders:
                seen["taken over"] += bool(holder and len(leaders) == 1)
                holder = leaders[0] if len(leaders) == 1 else None
            seen["kept in a tie"] += bool(holder and len(leaders) > 1)
            assert position["longest_road"] == holder

    check()
    assert seen["taken over"]
    assert seen["kept in a tie"]


# The 15 sides of three hexes that meet, so that loops and forks are common.
TANGLE = [*ring("C3"), "C4@1", "C4@3", "C4@5", "C4@7", "C4@11", "B3@1", "B3@3", "B3@9", "B3@11"]
APART = ["C3@2", "C3@6", "C3@10", "C4@2", "C4@6", "B3@10", "B3@2"]


@seeded(200)
@given(st.sets(st.sampled_from(TANGLE), max_size=7), st.sets(st.sampled_from(APART), max_size=3))
def test_lengths_in_tangles(left_out, walls):
    roads = [side for side in TANGLE if side not in left_out]
    game = fragment(red={"roads": roads}, blue={"settlements": sorted(walls)})
    assert player(game, "red")["road_length"] == brute_force(tuple(roads), tuple(sorted(walls)))


def test_ones_own_settlement_does_not_cut():
    game = fragment(red={"roads": ring("C3", 5), "hand": hand("brick wood sheep wheat")})
    game.play("settlement C3@4")
    assert player(game, "red")["road_length"] == 5


def test_a_cut_says_that_the_award_is_set_aside():
    game = fragment(
        red={"roads": ["C4@7"], "hand": hand("brick wood sheep wheat")}, blue={"roads": ring("C3", 5)}
    )
    award = game.play("settlement C3@4")[-1]
    assert isinstance(award, AwardMoved)
    assert (award.award, award.color, award.previous) == ("longest-road", None, "blue")
