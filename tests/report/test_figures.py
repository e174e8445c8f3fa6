import pytest

import catan_nb as catan
from catan_nb.report.figures import Account, report_of

# A1 is mountains 10, and its twelve o'clock corner touches no other hex.
CITY, NEIGHBOR = {"color": "red", "cities": ["A1@12"]}, {"color": "blue", "settlements": ["A1@8"]}


def played(position, *moves):
    game = catan.Game.from_position(position, seed=1)
    for move in moves:
        game.play(move)
    return report_of(game)


def test_a_short_game_counted_by_hand():
    report = played(
        {"players": [CITY | {"hand": {"wood": 6}}, {"color": "blue"}]},
        *("roll 4 6", "end", "roll 3 4", "red: discard 4 wood", "robber A1 red", "end", "roll 5 5"),
    )
    assert report.dice == {10: 2, 7: 1}
    assert report.accounts["red"] == Account(
        pytest.approx(3 * 2 * 3 / 36), due=4, collected=2, blocked=2, stolen=1, discarded=4
    )
    assert (report.accounts["red"].robber_cost, report.accounts["red"].luck) == (7, pytest.approx(3.5))
    assert report.accounts["blue"] == Account(stole=1)
    assert report.points == {"red": [2] * 4, "blue": [0] * 4}


def test_an_empty_bank_is_not_bad_luck_with_the_dice():
    red = played({"players": [CITY, NEIGHBOR | {"hand": {"ore": 18}}]}, "roll 4 6").accounts["red"]
    assert (red.due, red.collected, red.unpaid) == (2, 0, 2)


def test_expectations_follow_the_buildings_and_points_follow_the_turns():
    red = {"color": "red", "settlements": ["A1@12"], "hand": {"ore": 3, "wheat": 2}}
    report = played({"players": [red, {"color": "blue"}]}, "roll 1 1", "city A1@12", "end", "roll 1 1", "end")
    assert report.accounts["red"].expected == pytest.approx((3 + 6) / 36)
    assert report.points["red"] == [1, 2, 2]


def test_a_whole_game_from_its_set_up():
    game, steady = catan.Game.new(board="variable", seed=4), catan.bot("steady", seed=1)
    assert report_of(game).points == {color: [0] for color in game.colors}
    while not game.winner:
        game.play(steady.choose(game.view(game.actor)))
    report = report_of(game)
    assert {scores[0] for scores in report.points.values()} == {2}
    assert report.points[game.winner][-1] >= 10 > report.points[game.winner][-2]
    assert len(report.points["red"]) - report.dice.total() in (1, 2)  # one can win before rolling
    assert all(cards.unpaid >= 0 and cards.collected > 0 for cards in report.accounts.values())
