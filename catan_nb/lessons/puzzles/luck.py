"""The choices that a puzzle's seed makes."""

from collections.abc import Iterable, Sequence
from typing import TypeVar

from catan_nb.engine import draw, shuffled

Item = TypeVar("Item")
SEEDS = 10**9


class Luck:
    def __init__(self, theme: str, seed: int) -> None:
        self._theme, self._seed, self._count = theme, seed, 0

    def below(self, limit: int) -> int:
        self._count += 1
        return draw(self._seed, self._theme, self._count, limit)

    def pick(self, things: Sequence[Item]) -> Item:
        return things[self.below(len(things))]

    def shuffled(self, things: Iterable[Item]) -> list[Item]:
        return shuffled(things, self.below(SEEDS), self._theme)

    def variant(self, variants: Sequence[Item]) -> Item:
        """The same at every call, and the next one for the next seed, so that a quiz need not repeat."""
        return variants[self._seed % len(variants)]
