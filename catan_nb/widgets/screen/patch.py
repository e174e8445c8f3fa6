"""Markup as its differences from the markup before it. frames.js puts it together again."""

import re
from itertools import pairwise

# A text, or so many pieces of the earlier markup from such a one on: [first, count].
Patch = list[str | list[int]]

_CUTS = re.compile("(?=<| data-)")
_WORTH_COPYING = 12  # characters
_MOST_TRIED = 8


def pieces_of(markup: str) -> list[str]:
    """Pieces are counted, not characters, which Python and a browser count differently."""
    return [piece for piece in _CUTS.split(markup) if piece]


def patch_between(old: list[str], new: list[str]) -> Patch:
    """In one pass. Unlike difflib, it also reuses a part that has moved or is repeated."""
    starts: dict[tuple[str, ...], list[int]] = {}
    for at, pair in enumerate(pairwise(old)):
        starts.setdefault(pair, []).append(at)
    alone = {piece: at for at, piece in enumerate(old)}

    def run_from(start: int) -> int:
        count, most = 0, min(len(old) - start, len(new) - at)
        while count < most and old[start + count] == new[at + count]:
            count += 1
        return count

    patch: Patch = []
    at = expected = 0
    while at < len(new):
        tried = [expected, *starts.get(tuple(new[at : at + 2]), ())[:_MOST_TRIED], alone.get(new[at], 0)]
        count, start = max((run_from(start), start) for start in tried)
        if count > 3 or sum(map(len, new[at : at + count])) >= _WORTH_COPYING:
            patch.append([start, count])
            at, expected = at + count, start + count
            continue
        if patch and isinstance(patch[-1], str):
            patch[-1] += new[at]
        else:
            patch.append(new[at])
        at, expected = at + 1, expected + 1
    return patch
