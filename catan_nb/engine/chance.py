"""Chance as a pure function of (seed, stream, count).

There is no generator to copy, an undone move meets the same outcome again, the dice do not depend on
who stole what, and a seed means the same in every Python version.
"""

import os
from collections.abc import Iterable
from functools import lru_cache
from hashlib import blake2b
from itertools import islice
from typing import TypeVar

from catan_nb.formats.fields import inside, integer

from .pieces import Dice

Item = TypeVar("Item")

_THROWS = [(first, second) for first in range(1, 7) for second in range(1, 7)]
DICE_CARDS_DRAWN = 31  # of the 36, so that nobody can count their way to the last ones


def read_seed(seed: object) -> int:
    if seed is None:
        return int.from_bytes(os.urandom(8)) >> 1
    with inside("seed"):
        return integer(seed)


def draw(seed: int, stream: str, count: int, below: int) -> int:
    return int.from_bytes(blake2b(f"{seed} {stream} {count}".encode(), digest_size=8).digest()) % below


def throw(seed: int, stream: str, count: int) -> Dice:
    return _THROWS[draw(seed, stream, count, 36)]


def shuffled(things: Iterable[Item], seed: int, stream: str) -> list[Item]:
    order = list(things)
    for last in range(len(order) - 1, 0, -1):
        other = draw(seed, stream, last, last + 1)
        order[last], order[other] = order[other], order[last]
    return order


@lru_cache(maxsize=64)
def _dice_deck(seed: int, shuffles: int) -> tuple[Dice, ...]:
    return tuple(shuffled(_THROWS, seed, f"dice deck {shuffles}"))


def dice_card(seed: int, count: int) -> Dice:
    """The roll that a deck of dice gives after `count` earlier ones."""
    shuffles, drawn = divmod(count, DICE_CARDS_DRAWN)
    return _dice_deck(seed, shuffles)[drawn]


def undrawn_dice_cards(latest_first: Iterable[Dice], count: int) -> list[Dice]:
    """What a deck of dice still holds after `count` rolls, as anybody who saw them can tell."""
    drawn = set(islice(latest_first, count % DICE_CARDS_DRAWN))
    return [card for card in _THROWS if card not in drawn]


def rolls_until_shuffle(count: int) -> int:
    return DICE_CARDS_DRAWN - count % DICE_CARDS_DRAWN
