"""What buildings earn, and how fast that pays for things. Lists of five follow the order of `RESOURCES`."""

from collections.abc import Sequence
from functools import lru_cache
from operator import add
from typing import NamedTuple

from catan_nb.engine import BANK_RATE, CORNERS, COSTS, NOTHING, RESOURCES, Board, Cards, rates_through
from catan_nb.engine.lowlevel import bits
from catan_nb.odds import NEVER, ROLLS, income, ways

Five = tuple[int, ...]


def _basket(**counts: int) -> Cards:
    return Cards(sum(COSTS[item][kind] * count for item, count in counts.items()) for kind in range(5))


_BASKETS = _basket(settlement=2, road=3), _basket(settlement=1, road=1, city=1, buy=1), _basket(city=1, buy=1)


class Means(NamedTuple):
    earnings: Five = tuple(NOTHING)  # in 36 rolls
    rates: Five = (BANK_RATE,) * len(RESOURCES)
    rolls: int = 0  # of the 36, those that pay anything, as a bit mask

    def plus(self, other: "Means") -> "Means":
        earnings = tuple(map(add, self.earnings, other.earnings))
        return Means(earnings, tuple(map(min, self.rates, other.rates)), self.rolls | other.rolls)


def _rolls_of(number: int | None) -> int:
    return (1 << ways(number)) - 1 << sum(map(ways, range(number or 0)))


@lru_cache(maxsize=8)
def means_by_corner(board: Board) -> tuple[Means, ...]:
    def means_at(corner: str) -> Means:
        harbors = tuple(filter(None, [board.harbor_at(corner)]))
        rates = tuple(min(rates_through(harbors, resource)) for resource in RESOURCES)
        rolls = sum({_rolls_of(tile.number) for tile in board.tiles_at(corner)})
        return Means(tuple(income(board, [corner])), rates, rolls)

    return tuple(map(means_at, CORNERS))


def means_of(by_corner: Sequence[Means], settlements: int, cities: int) -> Means:
    means = Means()
    for corner in (*bits(settlements | cities), *bits(cities)):
        means = means.plus(by_corner[corner])
    return means


def _pace(basket: Cards, earnings: Five, rates: Five) -> float:
    """The cards' worth of such baskets that 36 rolls pay for, when the bank makes up what is short."""
    piles = list(zip(basket, earnings, rates, strict=True))
    baskets = sum(earnings) / sum(basket)
    for _ in range(2):  # Newton's method
        supply = demand = 0.0
        for wanted, earned, rate in piles:
            if earned > baskets * wanted:
                supply, demand = supply + earned / rate, demand + wanted / rate
            else:
                supply, demand = supply + earned, demand + wanted
        baskets = supply / demand
    return baskets * sum(basket)


@lru_cache(maxsize=8192)
def paces(earnings: Five, rates: Five) -> tuple[float, ...]:
    """The pace of growing, of a bit of everything, and of upgrading."""
    return tuple([_pace(basket, earnings, rates) for basket in _BASKETS])


def shortfall(cost: Five, hand: Five, means: Means) -> tuple[int, float]:
    """The cards that are missing, and about how many rolls they take: a smooth `odds.rolls_until`."""
    missing, balance, flow = 0, 0.0, 0.0
    short = []
    for wanted, held, earned, rate in zip(cost, hand, means.earnings, means.rates, strict=True):
        if held < wanted:
            missing += wanted - held
            flow += earned
            short.append((wanted - held, earned, rate))
        else:
            balance += (held - wanted) / (rate + 1)  # part of a lot is always left over
            flow += earned / (rate + 1)
    balance -= missing
    if balance >= 0:
        return missing, 0.0
    if not flow:
        return missing, NEVER
    wait = -balance / flow
    for needed, earned, rate in short:
        if earned * wait > needed and len(short) > 1:  # this one comes early, and the rest of it is traded
            balance += needed * rate / (rate + 1)
            flow -= earned * rate / (rate + 1)
    return missing, ROLLS * max(wait, -balance / flow)
