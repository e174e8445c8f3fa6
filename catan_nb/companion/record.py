"""The companion's game as JSON data: a record of the set-up, and each change under a key of its own."""

import re
from collections.abc import Mapping
from dataclasses import replace
from typing import Any, get_args

from catan_nb.engine import COLORS, read_board, read_colors, read_place, read_rules
from catan_nb.formats.errors import N_, FormatError
from catan_nb.formats.fields import (
    entries,
    fields,
    flag,
    inside,
    items,
    one_of,
    pairs,
    require_version,
    text,
)
from catan_nb.table.player_names import read_name

from .changes import Change, one_by_one
from .entries import Entry, read_entry
from .scorebook import Scorebook
from .start import Layout, Start

VERSION = 2  # the record of version 1 also lists the entries
TAKEN_BACK = False  # it stays in a change's place, or another tab's copy would bring the change back
_MOST_ENTRIES = 10_000  # a usual game takes a few hundred
_START_KEYS = ("layout", "board", "colors", "names", "rules")
_CHANGE_KEYS = ("added", "before", "edited", "board", "names", "rules", "continues")


def _write_start(start: Start) -> dict[str, Any]:
    return {
        "layout": start.layout,
        "board": start.board.as_dict(),
        "colors": list(start.colors),
        "names": dict(start.names),
        "rules": start.rules.as_dict(),
    }


def write_record(start: Start) -> dict[str, Any]:
    return {"version": VERSION, "start": _write_start(start)}


def write_beginning(start: Start) -> dict[str, Any]:
    """A game's first change. It has the start again, since a tab that lags behind may rewrite the record."""
    return {"begin": _write_start(start)}


def write_change(change: Change) -> dict[str, Any]:
    parts = {
        "added": [str(entry) for entry in change.added],
        "before": change.before,
        "edited": {key: entry and str(entry) for key, entry in change.edited.items()},
        "board": dict(change.board),
        "rules": change.rules and change.rules.as_dict(),
        "continues": change.continues,
    }
    names = {} if change.names is None else {"names": dict(change.names)}
    return {key: part for key, part in parts.items() if part} | names


def _read_start(value: object) -> Start:
    given = fields(value, _START_KEYS, required=_START_KEYS)
    with inside("layout"):
        layout = one_of(given["layout"], get_args(Layout))
    with inside("board"):
        board = read_board(given["board"])
    with inside("colors"):
        colors = tuple(read_colors(items(given["colors"])))
    with inside("names"):
        names = entries(given["names"], COLORS, read_name)
    with inside("rules"):
        return Start(layout, board, colors, names, read_rules(given["rules"]))


def _read_entries(value: object) -> tuple[Entry, ...]:
    read = []
    for number, entry in enumerate(items(value, _MOST_ENTRIES), start=1):
        with inside(str(number)):
            read.append(read_entry(entry))
    return tuple(read)


def _read_change(key: str, value: object) -> Change:
    given = fields(value, _CHANGE_KEYS)
    edited = pairs(given.get("edited", {}))
    change = Change(
        key,
        _read_entries(given.get("added", ())),
        text(given["before"]) if "before" in given else "",
        {text(entry_id): None if entry is None else read_entry(entry) for entry_id, entry in edited},
        {read_place(place): text(lying) for place, lying in pairs(given.get("board", {}))},
        continues=flag(given.get("continues", False)),
    )
    if "names" in given:
        change = replace(change, names=entries(given["names"], COLORS, read_name))
    return replace(change, rules=read_rules(given["rules"])) if "rules" in given else change


def read_record(value: object, written: Mapping[str, object] | None = None) -> Start | Scorebook:
    """The game with its `written` changes, or the start alone if it has not begun."""
    require_version(value, VERSION)
    given = fields(value, ("version", "start", "entries"), required=["version", "start"])
    with inside("start"):
        start = _read_start(given["start"])
    with inside("entries"):
        listed = {change.id: change for change in one_by_one(_read_entries(given.get("entries", ())))}
    begun = "entries" in given
    made: dict[str, Change] = {}
    for key, change in sorted((written or {}).items()):
        with inside(key):
            if not re.fullmatch(r"[0-9]{13}(-\w+)?", key):
                raise FormatError(N_("This is not an entry of the table companion."))
            match change:
                case {"begin": beginning}:
                    start, listed, begun = _read_start(beginning), {}, True
                case False:
                    listed.pop(key, None)
                case _:
                    made[key] = _read_change(key, change)
    return Scorebook(start, changes=(listed | made).values()) if begun else start
