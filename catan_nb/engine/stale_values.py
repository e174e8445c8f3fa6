"""Where a position says one thing, and the engine works out another."""

from collections.abc import Iterator
from typing import NamedTuple

from catan_nb.formats.fields import entries, fold, integer, items, peek

from .pieces import RESOURCES
from .position_writer import Position


class StaleValue(NamedTuple):
    where: tuple[str, ...]
    written: object
    actual: object


def _claims(given: object, actual: Position) -> Iterator[StaleValue]:
    for key in ("phase", "resume", "winner"):
        if isinstance(word := peek(given, key), str):
            yield StaleValue((key,), fold(word), actual[key])
    for resource, count in entries(peek(given, "bank") or {}, RESOURCES, integer).items():
        yield StaleValue(("bank", resource), count, actual["bank"][resource])
    for written, player in zip(items(peek(given, "players")), actual["players"], strict=True):
        for key in ("points", "road_length"):
            if (number := peek(written, key)) is not None:
                yield StaleValue((player["color"], key), integer(number), player[key])


def find_stale_values(given: object, actual: Position) -> list[StaleValue]:
    """`actual` is the position that was read from `given`."""
    return [claim for claim in _claims(given, actual) if claim.written != claim.actual]
