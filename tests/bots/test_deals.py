"""Offers, answers and counter-offers."""

from dataclasses import replace

import pytest

import catan_nb as catan
from benchmarks.matches import moves_of
from catan_nb.bots import LEVELS, bot
from catan_nb.bots.counting import Count
from catan_nb.engine.notation import read_move
from catan_nb.engine.refusals import require_offer
from tests.bots.helpers import home
from tests.engine.helpers import cards, fragment, hand

NEARLY_A_CITY = "2 ore 2 wheat 3 sheep"
CITIES = ["A1@12", "A2@12", "A3@12", "E3@6"]
shrewd = pytest.mark.parametrize("level", ["steady", "expert"])


def answer(level, held, deal, **red):
    game = fragment(deck=[], blue=home(held), red=red)
    return bot(level, seed=1).respond(game.view("blue"), read_move(f"red: trade blue {deal}"))


@shrewd
@pytest.mark.parametrize(
    ("held", "deal", "accepted"),
    [
        (NEARLY_A_CITY, "1 ore for 1 sheep", True),
        (NEARLY_A_CITY, "1 ore for 2 sheep", True),
        ("3 ore 2 wheat 3 sheep", "2 wood for 1 sheep", True),
        ("3 ore 2 wheat", "1 sheep for nothing", True),
        ("3 ore 2 wheat", "1 sheep for 1 ore", False),
        ("3 ore 2 wheat", "2 sheep for 1 ore", False),
        ("2 ore 2 wheat 4 sheep", "1 ore for 4 sheep", False),
        (NEARLY_A_CITY, "nothing for 1 sheep", False),
        ("2 ore 2 wheat", "3 ore for 1 sheep", False),
    ],
)
def test_it_takes_the_deals_that_help(level, held, deal, accepted):
    assert (answer(level, held, deal) is True) is accepted


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize(("cities", "accepted"), [(3, True), (4, False)])
def test_it_does_not_trade_with_a_player_about_to_win(level, cities, accepted):
    assert answer(level, NEARLY_A_CITY, "2 ore for 1 sheep", cities=CITIES[:cities]) is accepted


@shrewd
def test_it_counters_with_a_near_deal_that_the_proposer_can_pay(level):
    asked = ("2 ore 2 wheat 1 brick", "1 sheep for 1 brick")
    assert str(answer(level, *asked, hand=hand("sheep ore"))) == "blue: trade red 1 brick for 1 ore"
    assert answer(level, *asked, hand=hand("sheep")) is False


@shrewd
def test_on_its_own_turn_it_answers_a_waiting_player(level):
    view = fragment(red=home(NEARLY_A_CITY), blue={"hand": hand("ore")}).view("red")
    assert bot(level, seed=1).respond(view, read_move("blue: trade red 1 ore for 1 sheep")) is True


def offers(level, game):
    return [str(offer) for offer in bot(level, seed=1).offer(game.view("red")) or ()]


@shrewd
def test_it_asks_for_the_card_that_it_lacks_and_then_raises_its_bid(level):
    game = fragment(deck=[], red=home(NEARLY_A_CITY), blue={"hand": hand("ore")})
    assert offers(level, game) == ["trade blue 1 sheep for 1 ore", "trade blue 2 sheep for 1 ore"]


@shrewd
@pytest.mark.parametrize(
    "blue", [{"hand": hand("wood")}, {"hand": hand("ore"), "cities": CITIES}], ids=["no ore", "about to win"]
)
def test_it_does_not_ask_the_wrong_player(level, blue):
    assert offers(level, fragment(deck=[], red=home(NEARLY_A_CITY), blue=blue)) == []


@shrewd
def test_one_deal_a_turn_is_enough(level):
    game = fragment(deck=[], red=home("1 ore 2 wheat 4 sheep"), blue={"hand": hand("3 ore")})
    game.play("trade blue 1 sheep for 1 ore")
    assert game.view("red").hand == cards(NEARLY_A_CITY)
    assert offers(level, game) == []


@pytest.mark.parametrize("level", LEVELS)
def test_in_whole_games_offers_are_legal_possible_and_occasional(level):
    player, turns, asked, deals = bot(level, seed=1), 0, 0, 0
    for rules in ("standard", "family"):
        game = catan.Game.new(rules=rules, seed=4)
        for move in moves_of(game, [player] * 4, deals=True):
            deals += move.kind == "trade"
            if move.kind == "roll" and game.phase == "trade":
                view = game.view(game.actor)
                proposed = player.offer(view) or []
                turns, asked = turns + 1, asked + bool(proposed)
                for offer in proposed:
                    require_offer(game, replace(offer, color=view.color))
                    assert Count(view).most(offer.other).covers(offer.take)
    assert deals > 0
    assert 0 < asked < turns / 2
