"""Where a position says one thing, and the engine works out another."""

from collections.abc import Iterator
from typing import NamedTuple

from .pieces import RESOURCES
from .position_writer import Position
from .reading import entries, fold, integer, items, peek


class Overruled(NamedTuple):
    where: tuple[str, ...]
    written: object
    actual: object


def _claims(given: object, actual: Position) -> Iterator[Overruled]:
    for key in ("phase", "resume", "winner"):
        if isinstance(word := peek(given, key), str):
            yield Overruled((key,), fold(word), actual[key])
    for resource, count in entries(peek(given, "bank") or {}, RESOURCES, integer).items():
        yield Overruled(("bank", resource), count, actual["bank"][resource])
    for written, player in zip(items(peek(given, "players")), actual["players"], strict=True):
        for key in ("points", "road_length"):
            if (number := peek(written, key)) is not None:
                yield Overruled((player["color"], key), integer(number), player[key])


def overruled(given: object, actual: Position) -> list[Overruled]:
    """`actual` is the position that was read from `given`."""
    return [claim for claim in _claims(given, actual) if claim.written != claim.actual]
