"""Markup as its differences from the markup before it. frames.js puts it together again."""

from itertools import count, pairwise

# A new piece, or so many pieces of the earlier markup from such a one on: [first, count].
Patch = list[str | list[int]]

SEAM = "><"  # where markup is cut into pieces, and what joins them again


def pieces_of(markup: str) -> list[str]:
    """Pieces are counted, not characters, which Python and a browser count differently."""
    return str.split(markup, SEAM)  # `Markup`'s own method is slow: it wraps each piece


def patch_between(old: list[str], new: list[str]) -> Patch:
    """In one pass. Unlike difflib, it also reuses a part that has moved or is repeated."""
    pairs: dict[tuple[str, ...], int] = dict(zip(pairwise(old), count()))
    singles = dict(zip(old, count()))

    def run_from(start: int) -> tuple[int, int]:
        length, most = 0, min(len(old) - start, len(new) - at)
        while length < most and old[start + length] == new[at + length]:
            length += 1
        return length, start

    patch: Patch = []
    at = expected = 0
    while at < len(new):
        if new[at] not in singles:
            patch.append(new[at])
            at, expected = at + 1, expected + 1
            continue
        elsewhere = pairs.get(tuple(new[at : at + 2]), singles[new[at]])
        length, start = max(run_from(expected), run_from(elsewhere))
        patch.append([start, length])
        at, expected = at + length, start + length
    return patch
