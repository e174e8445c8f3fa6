"""A comparison names only what favors the better move, and hints follow the table's options."""

import re
from itertools import islice

import pytest

import catan_nb as catan
from benchmarks.matches import RandomPlayer, moves_of
from catan_nb.bots import LEVELS
from catan_nb.coach.doubts import decision_at, doubt, weigh
from catan_nb.coach.hints import Hint, hints
from catan_nb.coach.instructions import instruction
from catan_nb.coach.lines import Line
from catan_nb.coach.reasons import reasons
from catan_nb.coach.reasons.comparison import differences
from catan_nb.engine import read_move
from tests.bots.helpers import home, kinds, whole_turn
from tests.coach.helpers import bad_deal
from tests.engine.helpers import fragment, hand

BETTER_IF_LOWER = re.compile("still lack|still to build|Your (own )?cards blocked|takes none|harbor")


def compared(game, better, played):
    view = game.view("red")
    return differences(*(Line(view, Hint(read_move(move))) for move in (better, played)))


def test_saving_is_not_argued_for_with_the_purchase_that_it_passes_up():
    game = fragment(red=home("5 sheep 1 wood 1 ore"))
    assert compared(game, "end", "bank 4 sheep for 1 wheat") == ["Cards left in your hand: 7 instead of 4."]
    assert "development card" not in " ".join(reasons(game.view("red"), Hint(read_move("end"))))


def test_a_trade_is_judged_by_what_it_buys():
    game = fragment(red=home("4 wood 2 wheat 2 ore"))
    assert compared(game, "bank 4 wood for 1 ore", "end") == [
        "It leads to a city this turn, and your move does not.",
        "Cards that your buildings draw in 36 rolls: 28 instead of 18.",
    ]
    assert compared(game, "end", "bank 4 wood for 1 ore") == []


def test_a_line_keeps_the_later_moves_that_its_counts_rest_on():
    view = fragment(red=home("4 wood 2 wheat 2 ore")).view("red")
    trading, passing = (Line(view, Hint(read_move(move))) for move in ("bank 4 wood for 1 ore", "end"))
    assert kinds(map(str, trading.later_moves)) == ["city"] and not passing.later_moves


def test_a_deal_with_a_rival_who_shows_few_points_names_the_face_down_cards():
    blue = {"settlements": ["A1@12"], "hand": hand("1 ore"), "cards": ["knight"] * 3}
    game = fragment(rules={"points_to_win": 6}, red=home("1 sheep"), blue=blue)
    game.play("trade blue 1 sheep for 1 ore")
    decision = decision_at(game, 0, "red")
    found = doubt(decision.view, *weigh(decision))
    assert differences(found.better, found.played)[0].endswith(
        "who showed 1 of 6 points. Their face-down cards, which may be points: 3."
    )


def test_two_hexes_that_look_alike_are_told_apart_by_their_rows():
    view = catan.Game.new(4, "variable", "family", seed=17).view(None)
    both = [Hint(read_move(f"robber {name}")) for name in ("A1", "D3")]
    assert [instruction(view, hint, among=both) for hint in both] == [
        f"Move the robber to forest 6, row {row}" for row in (1, 4)
    ]


def test_without_a_difference_the_coach_has_no_doubt():
    view = fragment(red=home("4 wood 2 wheat 2 ore")).view("red")
    passing, trading = Hint(read_move("end")), Hint(read_move("bank 4 wood for 1 ore"))
    assert doubt(view, passing, trading, cost=5) and not doubt(view, trading, passing, cost=5)


def test_a_deal_is_set_against_making_none():
    decision = decision_at(bad_deal(), 0, "red")
    found = doubt(decision.view, *weigh(decision))
    assert (
        differences(found.better, found.played)[0] == "It leads to a city this turn, and your move does not."
    )


@pytest.mark.parametrize("rules", ["family", {"preset": "2025", "robber": "friendly", "dice": "deck"}])
def test_every_count_favors_the_better_move(rules):
    game, counts = catan.Game.new(3, "variable", rules, seed=4), 0
    for _ in islice(moves_of(game, [RandomPlayer(1)] * 3), 250):
        mover = game.last_step.before.color_of(game.last_step.before.actor)
        decision = decision_at(game, game.move_count - 1, mover)
        found = decision and doubt(decision.view, *weigh(decision))
        for sentence in differences(found.better, found.played) if found else ():
            if numbers := re.search(r"(\d+)(?::1)? (?:instead of|against) (\d+)", sentence):
                better, played = map(int, numbers.groups())
                assert better < played if BETTER_IF_LOWER.search(sentence) else better > played, sentence
                counts += 1
    assert counts > 20


@pytest.mark.parametrize(("limit", "at_risk"), [(5, True), (7, False)])
def test_the_hand_limit_decides_what_is_at_risk(limit, at_risk):
    game = fragment(rules={"hand_limit": limit}, red=home("6 brick"))
    assert ("A 7" in reasons(game.view("red"), Hint(read_move("end")))[0]) == at_risk
    assert (
        any("a 7 takes none" in each for each in compared(game, "bank 4 brick for 1 ore", "end")) == at_risk
    )


@pytest.mark.parametrize("level", LEVELS)
def test_a_bot_sheds_cards_only_above_the_tables_limit(level):
    def turn(limit):
        return kinds(whole_turn(fragment(rules={"hand_limit": limit}, red=home("7 sheep")), level))

    assert turn(5).count("bank") > turn(12).count("bank")


@pytest.mark.parametrize(("robber", "steals"), [("standard", True), ("friendly", False)])
def test_a_knight_promises_no_card_from_a_protected_rival(robber, steals):
    blue = {"settlements": ["A1@12"], "hand": hand("2 ore")}
    view = fragment(rules={"robber": robber}, red=home(cards=["knight"]), blue=blue).view("red")
    assert any("steal" in each for each in reasons(view, Hint(read_move("knight")))) == steals


def test_with_a_dice_deck_the_sevens_that_are_left_are_counted():
    game = fragment("roll", rules={"dice": "deck"}, red=home("9 sheep"))
    for move in ("roll 1 1", "end", "roll 3 4"):
        game.play(move)
    [first, *_] = reasons(game.view("red"), Hint(read_move("end")))
    assert first == "Sevens left in the dice deck: 5 in 34. A 7 would take your hand from 9 to 5."


@pytest.mark.parametrize(("rules", "trades"), [("standard", False), ("2025", True)])
def test_under_the_2025_rules_the_coach_and_the_bots_trade_after_building(rules, trades):
    game = fragment(rules=rules, red=home("5 wood 1 brick 2 wheat 2 ore"))
    game.play(next(move for move in game.legal_moves() if move.kind == "road"))
    assert (hints(game.view("red"), offers=False)[0].move.kind == "bank") == trades
    for level in LEVELS:
        assert ("city" in kinds(whole_turn(game.copy(), level))) == trades
