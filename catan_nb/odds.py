"""Dice and income arithmetic, in whole numbers so that it comes out the same everywhere."""

from bisect import bisect_left
from collections.abc import Iterable, Mapping

from catan_nb.engine import RESOURCES, Board, Cards, Dice, Resource
from catan_nb.engine import ways as ways

ROLLS = 36
NEVER = 300  # rolls; longer than a game


def income(board: Board, settlements: Iterable[str], cities: Iterable[str] = ()) -> Cards:
    """The cards that these buildings draw in 36 rolls on average, the robber aside."""
    drawn = dict.fromkeys(RESOURCES, 0)
    for corners, each in ((settlements, 1), (cities, 2)):
        for corner in corners:
            for tile in board.tiles_at(corner):
                if resource := tile.resource:
                    drawn[resource] += each * ways(tile.number)
    return Cards.of(drawn)


def rolls_until(cost: Cards, hand: Cards, earnings: Cards, rates: Mapping[Resource, int]) -> int:
    """About how many rolls until `cost` can be paid, trading spare cards with the bank. At most `NEVER`."""
    piles = list(zip(hand.minus(cost), earnings, map(rates.__getitem__, RESOURCES), strict=True))

    def affordable(rolls: int) -> bool:
        balance = 0
        for spare, earned, rate in piles:
            spare += earned * rolls // ROLLS
            balance += spare if spare < 0 else spare // rate
        return balance >= 0

    return bisect_left(range(NEVER), True, key=affordable)


def dice_for(number: int) -> Dice:
    """Two dice with this sum."""
    return number // 2, number - number // 2
