"""What the host did, one press at a time.

Each change is stored by itself and never rewritten, so two tabs' changes add up to one game.
"""

import secrets
import time
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace

from catan_nb.engine import Board, Color, Rules, kind_of, read_board

from .entries import Entry
from .start import Start

NO_HARBOR = "none"


@dataclass(frozen=True)
class Change:
    id: str = ""  # changes are made in the order of their ids
    added: tuple[Entry, ...] = ()
    before: str = ""  # the id of the entry that the added ones precede; without it they come last
    edited: Mapping[str, Entry | None] = field(default_factory=dict)  # by id; None removes
    board: Mapping[str, str] = field(default_factory=dict)  # what really lies on a hex or at the coast
    names: Mapping[Color, str] | None = None
    rules: Rules | None = None
    continues: bool = False  # it is one correction with the change before, and they are reported together

    @property
    def corrects(self) -> bool:
        return bool(self.before or not self.added or self.edited)

    @property
    def added_ids(self) -> list[str]:
        return [f"{self.id}.{number}" for number in range(len(self.added))]


def new_id(last: str = "") -> str:
    """The time, but after the `last` id even if that came from a clock that runs ahead."""
    milliseconds = max(time.time_ns() // 10**6, int(last.partition("-")[0] or 0) + 1)
    return f"{milliseconds:013}-{secrets.token_hex(2)}"


def one_by_one(entries: Iterable[Entry]) -> list[Change]:
    """Entries that were kept as a plain list. Every tab gives them the same ids."""
    return [Change(f"{number:013}", (entry,)) for number, entry in enumerate(entries)]


def lying_on(board: Board) -> dict[str, str]:
    written = board.as_dict()
    return {**written["hexes"], **written["harbors"]}


def _relaid(board: Board, places: Mapping[str, str]) -> Board:
    lying = lying_on(board) | dict(places)
    hexes = {place: lying.pop(place) for place in list(lying) if kind_of(place) == "hex"}
    harbors = {side: kind for side, kind in lying.items() if kind != NO_HARBOR}
    return read_board({"hexes": hexes, "harbors": harbors})


def summed(start: Start, changes: Iterable[Change]) -> tuple[Start, dict[str, Entry]]:
    """The start as corrected, and the entries in the order of play, by id."""
    entries: dict[str, Entry | None] = {f"map.{at}": entry for at, entry in enumerate(start.placements())}
    order = list(entries)
    for change in changes:
        # Another tab may have taken back the entry that a change speaks of.
        at = order.index(change.before) if change.before in entries else len(order)
        order[at:at] = change.added_ids
        entries |= zip(change.added_ids, change.added, strict=True)
        entries |= {key: entry for key, entry in change.edited.items() if key in entries}
        if change.board:
            start = replace(start, layout="copied", board=_relaid(start.board, change.board))
        if change.names is not None:
            start = replace(start, names=change.names)
        if change.rules:
            start = replace(start, rules=change.rules)
    return start, {key: entry for key in order if (entry := entries[key])}
