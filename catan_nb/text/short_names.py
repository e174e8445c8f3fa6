"""Short forms of long names, for where room is tight."""

import unicodedata
from collections.abc import Iterator
from functools import lru_cache
from itertools import count

_LONGEST_KEPT = 16
_LONGEST_FORM = 12
_ALWAYS_SEEN = 7  # letters, before a phone's scoreboard cuts a name off


def _cut(word: str, most: int) -> str:
    if len(word) <= most:
        return word
    end = most - 1
    while end > 1 and unicodedata.category(word[end]).startswith("M"):  # a mark stays with its letter
        end -= 1
    return word[:end] + "…"


def _seen(name: str) -> str:
    return name.casefold()[:_ALWAYS_SEEN]


def _forms(name: str, others: list[str]) -> Iterator[str]:
    """The first word, or else a word that is theirs alone, or else a number."""
    first, *rest = name.split() or [name]
    theirs = {_seen(word) for other in others for word in other.split()}
    if not any(_seen(word) == _seen(first) for other in others for word in other.split()[:1]):
        yield _cut(first, _LONGEST_FORM)
    for word in rest:
        if _seen(word) not in theirs:
            yield f"{first[0]}. {_cut(word, _LONGEST_FORM - 3)}"
    for number in count(1):
        yield f"{number}. {_cut(first, _LONGEST_FORM - 3)}"


@lru_cache(maxsize=256)
def short_names(names: tuple[str, ...]) -> tuple[str, ...]:
    """For the people at one table. A name that had to be shortened begins unlike any other."""
    shown = {seat: name for seat, name in enumerate(names) if len(name) <= _LONGEST_KEPT}
    for seat, name in enumerate(names):
        if seat not in shown:
            taken = set(map(_seen, shown.values()))
            forms = _forms(name, [*names[:seat], *names[seat + 1 :]])
            shown[seat] = next(form for form in forms if _seen(form) not in taken)
    return tuple(shown[seat] for seat in range(len(names)))


def short_name(name: str) -> str:
    """For somebody on their own."""
    return short_names((name,))[0]
