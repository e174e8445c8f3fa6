"""A game in which nobody can score any more ends by points."""

import json
import pickle

import pytest

import catan_nb as catan
from catan_nb.engine.events import Won
from tests.engine.helpers import fragment, play, refusal, ring

FOUR_CITIES = ["A1@12", "A1@4", "A1@8", "A3@12"]


def game_of(red=(), blue=(), white=(), **keys):
    """A player with no piece on the board has nothing to build on from."""
    keys = {"rules": {"points_to_win": 20}, "deck": []} | keys
    return fragment(red=dict(red), blue=dict(blue), white=dict(white), **keys)


def full(**more):
    """All nine buildings, in the north, and Longest Road with six."""
    return {
        "cities": FOUR_CITIES,
        "settlements": ["A3@4", "B1@8", "B4@4", "C1@8", "C5@4"],
        "roads": ring("A1"),
    } | more


def ends(game):
    game.play("end")
    return game.winner is not None


def test_the_most_points_win_when_the_turn_ends():
    game = game_of(red=full(cards=["victory-point"]))
    assert game.winner is None
    assert play(game, "end") == [Won("red", 16, 1, dead_end=True)]
    assert game.view("blue").dead_end and refusal(game, "roll").rule == "game-over"
    assert catan.Game.from_position(game.position()).winner == "red"
    game.undo()
    assert game.winner is None


@pytest.mark.parametrize(
    "chance",
    [
        {"deck": ["knight"]},
        {"blue": {"settlements": ["E2@6"]}},
        {"blue": {"roads": ["E2@5"]}},
        {"blue": {"knights": 2, "cards": ["knight"]}},
        {"red": full(knights=2, new_cards=["knight"])},
        {"red": full(roads=ring("A1", 2))},
    ],
    ids=["a card", "a city", "a settlement", "an army", "a new knight", "longest road"],
)
def test_it_goes_on_while_anybody_can_score(chance):
    assert not ends(game_of(**{"red": full()} | chance))


def test_knights_that_cannot_take_the_army_are_no_way_to_score():
    assert ends(game_of(red=full(knights=4, cards=["knight"]), blue={"knights": 3, "cards": ["knight"]}))


SOUTH = {
    "cities": ["E1@8", "E2@6", "E3@4", "E3@12"],
    "settlements": ["C2@12", "C3@12", "C4@12", "C3@6", "C2@6"],
}


@pytest.mark.parametrize(("spare", "over"), [(2, False), (1, True)])
def test_longest_road_is_a_way_to_score_only_with_enough_roads_left(spare, over):
    route_of_five = ["E1@9", "E1@7", "E1@5", "E2@7", "E2@5"]
    wasted = ring("A3") + ring("C5", 4 - spare)
    assert ends(game_of(red=full(), blue=SOUTH | {"roads": route_of_five + wasted})) == over


def test_a_tie_goes_to_buildings_and_then_to_the_later_player():
    roads = [*ring("E3"), "E1@7", "E1@9", "C2@1", "C2@11", "C3@1", "C3@11", "C4@1", "C3@5", "C3@7"]
    blue = SOUTH | {"roads": roads, "knights": 3}
    even = game_of(red=full(roads=ring("A1") + ring("A3") + ring("C5", 3)), blue=blue, longest_road="red")
    assert play(even, "end") == [Won("blue", 15, 0, dead_end=True)]
    blue |= {"settlements": SOUTH["settlements"][:4], "cards": ["victory-point"]}
    fewer = game_of(red=full(roads=ring("A1") + ring("A3") + ring("C5", 3)), blue=blue, longest_road="red")
    assert [player.points for player in fewer.players.values()] == [15, 15, 0]
    assert play(fewer, "end") == [Won("red", 15, 0, dead_end=True)]


def test_a_saved_game_that_played_on_opens_whole_and_ends_with_a_turn(tmp_path):
    moves = ["red: end", "blue: roll 1 1", "blue: end", "white: roll 1 1"]
    path = tmp_path / "game.json"
    path.write_text(json.dumps(game_of(red=full()).as_data() | {"moves": moves}))
    game = catan.Game.load(path)
    assert game.as_data()["moves"] == moves and game.winner is None
    assert pickle.loads(pickle.dumps(game)).position() == game.position()
    again = game.at(0)
    play(again, *game.moves)
    assert again.position() == game.position()
    assert ends(game)
    game.save(path)
    assert catan.Game.load(path).winner == "red"
