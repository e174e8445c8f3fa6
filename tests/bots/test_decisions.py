"""Particular choices of the steady bot, which any sensible player would make."""

import pytest

import catan_nb as catan
from catan_nb.engine.geometry import corners_of, hexes_at
from catan_nb.odds import income
from tests.bots.helpers import choice, home, kinds, whole_turn
from tests.engine.helpers import fragment, hand, player, ring


@pytest.mark.parametrize("seed", range(5))
def test_it_opens_on_rich_and_varied_corners(seed):
    game = catan.Game.new(2, "variable", seed=seed)
    while game.phase == "setup":
        game.play(choice(game))
    view = game.view(None)
    for each in view.players.values():
        earned = income(view.board, each.settlements)
        assert earned.total >= 19
        assert len(earned.as_dict()) >= 4


def test_its_first_road_heads_inland():
    game = catan.Game.from_position(
        {"phase": "setup", "players": [{"color": "red", "settlements": ["C5@12"]}, {"color": "blue"}]}
    )
    assert any(len(hexes_at(end)) == 3 for end in corners_of(choice(game).place))


def test_it_upgrades_its_better_settlement():
    assert whole_turn(fragment(red=home("3 ore 2 wheat"))) == ["city D2@4", "end"]


def test_it_makes_all_its_trades_before_it_builds():
    moves = whole_turn(fragment(deck=[], red=home("6 ore 3 wheat 4 sheep")))
    assert moves == ["bank 4 sheep for 1 wheat", "city D2@4", "city B2@4", "end"]


def test_it_pays_its_harbors_rate():
    game = fragment(deck=[], red=home("2 ore 2 wheat 4 sheep", settlements=["D4@4", "D2@4"]))
    assert whole_turn(game)[:2] == ["bank 2 sheep for 1 ore", "city D2@4"]


def test_it_does_not_trade_for_a_card_that_the_bank_lacks():
    game = fragment(deck=[], red=home("2 ore 2 wheat 4 sheep"), blue={"hand": {"ore": 17}})
    assert "city" not in kinds(whole_turn(game))


def test_it_builds_a_road_to_a_corner_and_settles_there():
    assert kinds(whole_turn(fragment(red=home("2 brick 2 wood sheep wheat")))) == [
        "road",
        "settlement",
        "end",
    ]


def test_it_does_not_spend_its_citys_cards_on_a_lesser_purchase():
    assert whole_turn(fragment(red=home("3 ore 1 wheat 1 sheep"))) == ["end"]


def test_it_takes_the_longest_road_to_win():
    game = fragment(rules={"points_to_win": 4}, red=home("2 brick 2 wood sheep wheat", roads=ring("C3", 3)))
    assert kinds(whole_turn(game)) == ["road", "road"]
    assert game.winner == "red"


def test_it_keeps_its_city_from_a_seven():
    game = fragment("discard", red=home("3 ore 2 wheat 5 sheep"))
    assert str(choice(game)) == "discard 5 sheep"


def test_it_robs_the_leader_and_spares_itself():
    game = fragment(
        "robber",
        red=home(),
        blue={"settlements": ["C5@2"], "hand": {"ore": 5}},
        white={"cities": ["B2@12"], "hand": {"ore": 1}},
    )
    assert str(choice(game)) == "robber A1 white"  # B2 is richer, but red draws from it too


@pytest.mark.parametrize(("robber", "move"), [("B2", "knight"), ("A1", "roll")])
def test_a_knight_comes_before_the_roll_only_to_free_its_own_hex(robber, move):
    assert str(choice(fragment("roll", robber=robber, red=home(cards=["knight"])))) == move


def test_year_of_plenty_completes_a_city():
    game = fragment(red=home("1 ore 2 wheat", cards=["year-of-plenty"]))
    assert whole_turn(game) == ["year-of-plenty 2 ore", "city D2@4", "end"]


@pytest.mark.parametrize(("theirs", "move"), [("6 wheat 1 ore", "monopoly wheat"), ("1 wheat", "end")])
def test_monopoly_waits_for_a_good_haul(theirs, move):
    assert str(choice(fragment(red=home(cards=["monopoly"]), blue={"hand": hand(theirs)}))) == move


def test_free_roads_lead_to_a_settlement():
    game = fragment(red=home("brick wood sheep wheat", roads=[], cards=["road-building"]))
    assert kinds(whole_turn(game)) == ["road-building", "road", "road", "settlement", "end"]


def test_under_the_family_rules_the_card_comes_last():
    game = fragment(rules="family", robber="B2", red=home("3 ore 2 wheat", cards=["knight"]))
    assert kinds(whole_turn(game)) == ["city", "knight", "robber", "end"]
    assert player(game, "red")["knights"] == 1
