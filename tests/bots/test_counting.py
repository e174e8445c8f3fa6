"""Counting cards from public events."""

import pytest
from hypothesis import given

import catan_nb as catan
from catan_nb.bots.counting import Count
from tests.engine.helpers import cards, fragment, play
from tests.engine.playouts import played, samples, seeded, setups


def check(game):
    for viewer in game.colors[:2]:
        count = Count(game.view(viewer))
        for color in set(game.colors) - {viewer}:
            held = game.view(color).hand
            assert count.most(color).covers(held)
            assert held.covers(count.least(color))
            assert sum(count.likely(color).values()) == pytest.approx(held.total)


@seeded(8)
@given(setups(points=(10,)))
def test_every_true_hand_lies_within_the_bounds(setup):
    for game in samples(setup, every=25):
        check(game)


def test_so_it_does_in_a_game_that_began_from_a_position():
    game, steady = catan.Game.from_position(played(150, seed=3).position(), seed=1), catan.bot(seed=1)
    for _ in range(80):
        check(game)
        game.play(steady.choose(game.view(game.actor)))


def test_without_thefts_every_hand_is_known():
    game = catan.Game.new(seed=1)
    play(game, "roll 4 4", "end", "roll 3 3", "end", "roll 4 5")
    count = Count(game.view("red"))
    for color in game.colors[1:]:
        assert count.least(color) == count.most(color) == game.view(color).hand


def test_a_theft_between_others_hides_one_card():
    game = catan.Game.new(seed=1)
    assert game.view("blue").hand == cards("brick wood ore")
    play(game, "roll 3 4", "robber E1 blue ore")
    count = Count(game.view("white"))
    assert (count.least("blue"), count.most("blue")) == (cards("nothing"), cards("brick wood ore"))
    assert count.likely("blue")["ore"] == pytest.approx(2 / 3)
    assert Count(game.view("red")).least("blue") == cards("brick wood")


def test_the_bank_tells_what_a_lone_holder_has():
    count = Count(fragment(blue={"hand": {"ore": 2, "wood": 1}}).view("red"))
    assert count.least("blue") == count.most("blue") == cards("2 ore wood")
