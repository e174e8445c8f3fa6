"""Every refusal, the places that it blames, and which comes first when several apply."""

import pickle
from typing import get_args

import pytest

from catan_nb.engine.errors import RuleId
from tests.engine.helpers import fragment, hand, places, refusal, ring

RICH = hand("5 brick 5 wood 5 sheep 5 wheat 5 ore")
HOME = {"settlements": ["C3@12"], "roads": ["C3@1", "C3@3"]}
FIVE = ["A1@12", "A2@12", "A3@12", "E1@6", "E2@6"]
FIFTEEN = [*ring("A1"), *ring("E1"), *ring("E3", 3)]
ROBBING = {"phase": "robber", "blue": HOME | {"hand": {"ore": 1}}}
WON = {"rules": {"points_to_win": 3}, "red": {"cities": FIVE[:2]}}


def red(**holdings):
    return {"red": HOME | {"hand": RICH} | holdings}


def poor(**holdings):
    return red(hand={}, **holdings)


# rule, position, move, places. Builders are poor wherever they can be, since `cost` must come last.
CASES = [
    ("game-over", WON, "end", []),
    ("game-over", WON, "blue: roll", []),
    ("not-your-turn", {}, "blue: end", []),
    ("not-your-turn", {}, "blue: roll", []),
    ("not-your-turn", {}, "orange: end", []),
    ("not-your-turn", {"phase": "build"}, "blue: bank 4 ore for 1 wood", []),
    ("not-your-turn", {"phase": "roll", "blue": {"cards": ["knight"]}}, "blue: knight", []),
    ("not-your-turn", {"blue": {"hand": RICH}}, "blue: trade white 1 ore for 1 wood", []),
    ("wrong-phase", {}, "roll", []),
    ("wrong-phase", {}, "robber A1", []),
    ("wrong-phase", red(), "discard 4 ore", []),
    ("wrong-phase", poor() | {"phase": "roll"}, "road C3@1", []),
    ("wrong-phase", {"phase": "roll"}, "end", []),
    ("wrong-phase", red() | {"phase": "roll"}, "bank 4 ore for 1 wood", []),
    ("wrong-phase", red() | {"phase": "free-roads"}, "bank 4 ore for 1 wood", []),
    ("wrong-phase", red() | {"phase": "free-roads"}, "end", []),
    ("wrong-phase", red() | {"phase": "closing", "rules": "family"}, "bank 4 ore for 1 wood", []),
    ("wrong-phase", red(cards=["knight"]) | {"phase": "discard"}, "knight", []),
    ("wrong-phase", red(cards=["knight"]) | {"phase": "robber"}, "knight", []),
    ("wrong-phase", red(cards=["knight"]) | {"phase": "roll", "rules": "family"}, "knight", []),
    ("wrong-phase", {"phase": "setup"}, "road C3@1", []),
    ("trading-closed", {"phase": "build"}, "bank 1 ore for 1 ore", []),
    ("trading-closed", {"phase": "build"}, "trade red nothing for nothing", []),
    ("cost", poor(), "road C3@5", []),
    ("cost", poor(), "settlement C3@4", []),
    ("cost", red(hand=hand("2 ore 3 wheat")), "city C3@12", []),
    ("cost", poor(), "buy", []),
    ("no-pieces", poor(roads=FIFTEEN), "road C3@1", FIFTEEN),
    ("no-pieces", poor(settlements=FIVE), "settlement C3@4", FIVE),
    ("no-pieces", poor(cities=FIVE[:4]), "city C3@12", FIVE[:4]),
    ("no-pieces", {"red": {"roads": FIFTEEN, "cards": ["road-building"]}}, "road-building", FIFTEEN),
    ("occupied", poor(), "road C3@1", ["C3@1"]),
    ("occupied", poor() | {"blue": {"roads": ["A1@1"]}}, "road A1@1", ["A1@1"]),
    ("occupied", poor(), "settlement C3@12", ["C3@12"]),
    ("not-connected", poor(), "road A1@1", ["A1@1"]),
    ("not-connected", poor() | {"blue": {"roads": ["A1@1"]}}, "settlement A1@2", ["A1@2"]),
    ("blocked", poor() | {"blue": {"cities": ["C3@4"]}}, "road C3@5", ["C3@4"]),
    ("distance", poor(), "settlement C3@2", ["C3@12"]),
    ("distance", poor() | {"blue": {"cities": ["C3@4"]}}, "settlement C3@2", ["C3@12", "C3@4"]),
    ("no-settlement", poor(), "city C3@4", ["C3@4"]),
    ("no-settlement", poor(cities=["A1@12"]), "city A1@12", ["A1@12"]),
    ("no-settlement", poor() | {"blue": {"settlements": ["A1@12"]}}, "city A1@12", ["A1@12"]),
    ("discard-count", red(hand={"ore": 9}) | {"phase": "discard"}, "discard 5 wood", []),
    ("discard-count", red() | {"phase": "discard", "blue": {"hand": {"ore": 7}}}, "blue: discard 3 ore", []),
    ("discard-count", red() | {"phase": "discard"}, "blue: discard nothing", []),
    ("not-held", red(hand={"ore": 9}) | {"phase": "discard"}, "discard 4 wood", []),
    ("not-held", {"blue": {"hand": {"wood": 19}}}, "bank 4 ore for 1 wood", []),
    ("not-held", red(), "trade blue 1 ore for 1 wood", []),
    ("not-held", {"blue": {"hand": RICH}}, "trade blue 1 ore for 1 wood", []),
    ("not-held", {}, "year-of-plenty 3 ore", []),
    ("robber-stays", {"phase": "robber"}, "robber C3 blue", ["C3"]),
    ("bad-victim", {"phase": "robber"}, "robber A1 blue", ["A1"]),
    ("bad-victim", {"phase": "robber"}, "robber A1 orange", ["A1"]),
    ("bad-victim", red() | {"phase": "robber"}, "robber B2 red", ["B2"]),
    ("robber-friendly", ROBBING | {"rules": {"robber": "friendly"}}, "robber B2 blue", ["C3@12"]),
    ("must-steal", ROBBING, "robber B2", ["C3@12"]),
    ("bad-rate", {}, "bank 3 ore for 1 ore", []),
    ("bad-rate", red(), "bank 5 ore for 1 wood", []),
    ("bad-rate", red(), "bank 4 ore for 2 wood", []),
    ("bad-rate", red(), "bank 4 ore for nothing", []),
    ("bad-rate", red(settlements=["D4@4"]), "bank 3 sheep for 1 ore", ["D4@5"]),
    ("bad-rate", red() | {"blue": {"settlements": ["D4@4"]}}, "bank 2 sheep for 1 ore", []),
    ("same-resource", {}, "bank 4 ore for 1 ore", []),
    ("same-resource", {}, "trade blue 2 ore for 1 ore 1 wood", []),
    ("bank-empty", red() | {"blue": {"hand": {"wood": 14}}}, "bank 4 ore for 1 wood", []),
    ("bank-empty", red(cards=["year-of-plenty"], hand={"ore": 18}), "year-of-plenty 2 ore", []),
    ("bad-partner", {}, "trade red 1 ore for nothing", []),
    ("bad-partner", red(), "trade orange 1 ore for 1 wood", []),
    ("gift", {}, "trade blue 1 ore for nothing", []),
    ("gift", {}, "trade blue nothing for 1 ore", []),
    ("gift", {"rules": "family"}, "trade blue nothing for 0 ore", []),
    ("deck-empty", {"deck": []}, "buy", []),
    ("one-card", {"card_played": True}, "knight", []),
    ("one-card", red(new_cards=["knight"]) | {"card_played": True}, "knight", []),
    ("card-new", red(new_cards=["monopoly"]), "monopoly ore", []),
    ("no-place", {"red": {"cards": ["road-building"]}}, "road-building", []),
    ("card-count", red(cards=["year-of-plenty"]), "year-of-plenty 1 ore", []),
    ("card-count", red(cards=["year-of-plenty"], hand={"ore": 19}), "year-of-plenty 3 ore", []),
    ("impossible-outcome", red() | {"deck": ["knight"]}, "buy monopoly", []),
    ("impossible-outcome", ROBBING, "robber B2 blue wood", []),
    ("impossible-outcome", {"phase": "robber", "blue": HOME}, "robber B2 blue wood", []),
]  # fmt: skip


@pytest.mark.parametrize(
    ("rule", "position", "move", "blamed"), CASES, ids=[f"{case[0]}: {case[2]}" for case in CASES]
)
def test_refusal(rule, position, move, blamed):
    error = refusal(fragment(**position), move)
    assert error.rule == rule
    assert sorted(error.places) == sorted(places(*blamed))
    sentence = str(error)
    assert sentence.endswith((".", "!"))
    assert "{" not in sentence
    assert "None" not in sentence


def test_the_cases_cover_every_rule():
    assert {case[0] for case in CASES} == set(get_args(RuleId)) - {"needs-consent"}  # that one is the table's


def test_a_refusal_survives_pickling():
    error = refusal(fragment(**poor()), "settlement C3@2")
    twin = pickle.loads(pickle.dumps(error))
    assert (twin.rule, twin.places, str(twin)) == (error.rule, error.places, str(error))
