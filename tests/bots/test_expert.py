"""What the expert finds by looking through its whole turn, and how it ranks the rest."""

import pytest
from hypothesis import given

from catan_nb.bots.expert import ranked
from catan_nb.bots.expert.appraisal import WIN
from tests.bots.helpers import choice, home, kinds, whole_turn
from tests.engine.helpers import fragment, hand, ring
from tests.engine.playouts import samples, seeded, setups

VICTIM = {"cities": ["C5@2"], "hand": {"ore": 1}}


def turn(game):
    return whole_turn(game, "expert")


@seeded(6)
@given(setups())
def test_it_ranks_every_legal_move_and_plays_a_best_one(setup):
    for game in samples(setup, every=60):
        view = game.view(game.actor)
        ranking = ranked(view)
        assert sorted(str(move) for move, _ in ranking) == sorted(map(str, view.legal_moves()))
        values = [value for _, value in ranking]
        assert values == sorted(values, reverse=True)
        assert game.winner or dict(ranking)[choice(game, "expert")] == values[0]


def test_a_waiting_player_has_nothing_to_rank():
    assert ranked(fragment().view("blue")) == []


def test_it_makes_all_its_trades_before_it_builds():
    moves = turn(fragment(deck=[], red=home("6 ore 3 wheat 4 sheep")))
    assert moves[0] == "bank 4 sheep for 1 wheat"
    assert kinds(moves) == ["bank", "city", "city", "end"]


def test_it_does_not_count_on_a_card_that_the_bank_lacks():
    game = fragment(deck=[], red=home("2 ore 2 wheat 4 sheep"), blue={"hand": {"ore": 17}})
    assert "city" not in kinds(turn(game))


def test_with_combined_phases_it_builds_a_harbor_and_uses_it_at_once():
    red = home("brick wood 3 sheep 3 wheat 2 ore", roads=["D4@5"])
    game = fragment(rules={"phases": "combined", "points_to_win": 4}, red=red)
    assert kinds(turn(game)) == ["settlement", "bank", "city"]
    assert game.winner == "red"


@pytest.mark.parametrize(
    ("red", "line"),
    [
        (home("3 brick 2 wood 4 ore", roads=ring("C3", 2)), ["bank", "road", "road", "road"]),
        (
            home("brick wood", roads=ring("C3", 2), cards=["road-building"]),
            ["road-building", "road", "road", "road"],
        ),
        (home("5 ore 3 wheat", cards=["year-of-plenty"]), ["year-of-plenty", "city", "city"]),
        (home("4 wheat", cards=["monopoly"]), ["monopoly", "city", "city"]),
        (home(knights=2, cards=["knight"]), ["knight"]),
    ],
)
def test_it_finds_a_win_that_takes_the_whole_turn(red, line):
    game = fragment(rules={"points_to_win": 4}, red=red, blue={"hand": hand("6 ore")})
    values = [value for _, value in ranked(game.view("red"))]
    assert values[0] - values[-1] > WIN / 2
    assert sorted(kinds(turn(game))) == sorted(line)
    assert game.winner == "red"


def test_it_wins_before_the_roll_if_it_can():
    game = fragment(
        "roll", rules={"points_to_win": 4}, red=home(roads=ring("C3", 3), cards=["road-building"])
    )
    assert kinds(turn(game)) == ["road-building", "road", "road"]


def test_under_the_family_rules_it_builds_before_its_card():
    game = fragment(rules="family", robber="B2", red=home("3 ore 2 wheat", cards=["knight"]), blue=VICTIM)
    assert kinds(turn(game)) == ["city", "knight", "robber", "end"]


@pytest.mark.parametrize(("robber", "move"), [("B2", "knight"), ("A1", "roll")])
def test_a_knight_comes_before_the_roll_only_to_free_its_own_hex(robber, move):
    game = fragment("roll", robber=robber, red=home(cards=["knight"]), blue=VICTIM)
    assert str(choice(game, "expert")) == move


def test_it_keeps_its_city_from_a_seven():
    assert str(choice(fragment("discard", red=home("3 ore 2 wheat 5 sheep")), "expert")) == "discard 5 sheep"


@pytest.mark.parametrize(("poor", "rich"), [("blue", "white"), ("white", "blue")])
def test_it_robs_whoever_must_hold_the_card_that_it_needs(poor, rich):
    game = fragment(
        deck=[],
        red=home("1 ore 2 wheat sheep", cards=["knight"]),
        blue={"settlements": ["C5@2"], "hand": hand("ore")},
        white={"settlements": ["C5@6"], "hand": hand("ore")},
    )
    game.play(f"trade {poor} 1 sheep for 1 ore")
    game.play("knight")
    assert choice(game, "expert").other == rich


def test_it_blocks_the_leader():
    blue, white = {"cities": ["C5@2", "E3@6", "E3@2"]}, {"cities": ["D1@8"]}  # each has a city on an 8
    assert str(choice(fragment("robber", red=home(), blue=blue, white=white), "expert")).startswith(
        "robber C5"
    )


def test_a_huge_hand_does_not_make_the_search_endless():
    game = fragment(
        red=home("15 brick 15 wood 15 sheep 15 wheat 15 ore", cards=["year-of-plenty", "monopoly"])
    )
    turn(game)
    assert game.winner == "red"
