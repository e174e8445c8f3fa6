"""Where a browser's pages were left. A bookmark is an entry, so the later of two copies counts."""

import json
from collections import Counter
from collections.abc import Callable, Iterator

from .entries import Entries

# How their keys begin. A learner's place is forgotten with their results; work, such as a position, is not.
PLACE, WORK = "place ", "work "
_MOST_OF_A_KIND = 5
_MOST_LETTERS = 400_000  # of them all: a browser that runs out of room would stop keeping answers too


class Bookmarks:
    """A key is a kind, then `/` and which one of that kind."""

    def __init__(self, entries: Entries, next_moment: Callable[[], float]) -> None:
        self._entries, self._next_moment = entries, next_moment

    def get(self, key: str) -> object:
        return self._entries.get(key)

    def put(self, key: str, value: object) -> bool:
        """Returns whether there was room for it."""
        fits = len(json.dumps(value)) <= _MOST_LETTERS
        moment = max(self._next_moment(), self._entries.written(key) + 0.002)
        self._entries.take(key, (moment, value if fits else None))
        self.prune()
        return fits

    def latest_first(self) -> Iterator[tuple[str, object]]:
        keys = [key for key in self._entries.all if key.startswith((PLACE, WORK))]
        for key in sorted(keys, key=lambda key: (self._entries.written(key), key), reverse=True):
            yield key, self._entries.get(key)

    def prune(self) -> None:
        """Every copy lets go of the same ones."""
        kinds, room = Counter[str](), _MOST_LETTERS
        for key, value in self.latest_first():
            kind, size = key.partition("/")[0], len(json.dumps(value))
            kinds[kind] += 1
            if kinds[kind] > _MOST_OF_A_KIND or size > room:
                self._entries.drop(key)
            else:
                room -= size
