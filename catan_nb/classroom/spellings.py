"""Names that may be one person's: with other accents, or in another order."""

import unicodedata
from collections import defaultdict
from functools import lru_cache

from catan_nb.table.player_names import name_key, typed_alike


def _letters(word: str) -> str:
    return "".join(c for c in unicodedata.normalize("NFD", word) if not unicodedata.combining(c))


@lru_cache(maxsize=1024)
def _in_order(name: str) -> str:
    return " ".join(sorted(name_key(name).replace(",", " ").split(), key=_letters))


def spelled_alike(one: str, other: str) -> bool:
    return typed_alike(_in_order(one), _in_order(other))


class Spellings:
    """The names of a list so far."""

    def __init__(self) -> None:
        self._by_letters: defaultdict[str, list[str]] = defaultdict(list)

    def first_like(self, name: str) -> str:
        known = self._by_letters[_letters(_in_order(name))]
        known.append(name)
        return next(other for other in known if spelled_alike(other, name))
