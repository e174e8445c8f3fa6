"""Dice and income arithmetic, in whole numbers so that it comes out the same everywhere."""

from bisect import bisect_left
from collections.abc import Iterable, Mapping
from functools import lru_cache
from operator import itemgetter

from catan_nb.engine import RESOURCES, Board, Cards, Dice, Resource
from catan_nb.engine import ways as ways

ROLLS = 36
NEVER = 300  # rolls; longer than a game
_in_order = itemgetter(*RESOURCES)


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
    return _rolls_until(hand.minus(cost), earnings, _in_order(rates))


@lru_cache(maxsize=4096)
def _rolls_until(spares: Cards, earnings: Cards, rates: tuple[int, ...]) -> int:
    piles = list(zip(spares, earnings, rates, strict=True))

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
