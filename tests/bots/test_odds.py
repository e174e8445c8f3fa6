"""Dice and income arithmetic."""

from itertools import product

import pytest

from catan_nb.engine.board import BEGINNER
from catan_nb.odds import NEVER, income, rolls_until, ways
from tests.engine.helpers import RESOURCES, cards, places


def test_ways_counts_the_rolls():
    sums = [first + second for first, second in product(range(1, 7), repeat=2)]
    assert [ways(number) for number in range(15)] == [sums.count(number) for number in range(15)]
    assert ways(None) == 0


def test_a_city_earns_double_and_the_desert_nothing():
    assert income(BEGINNER, places("C3@12"), places("A1@12")) == cards("5 brick 3 sheep 6 ore")


@pytest.mark.parametrize(
    ("held", "earned", "rate", "rolls"),
    [
        ("brick wood", "nothing", 4, 0),
        ("brick 4 ore", "nothing", 4, 0),
        ("brick 3 ore", "nothing", 3, 0),
        ("brick 3 ore", "nothing", 4, NEVER),
        ("brick", "4 wood", 4, 9),
        ("nothing", "6 brick", 4, 30),
    ],
)
def test_rolls_until_a_road(held, earned, rate, rolls):
    rates = dict.fromkeys(RESOURCES, rate)
    assert rolls_until(cards("brick wood"), cards(held), cards(earned), rates) == rolls
