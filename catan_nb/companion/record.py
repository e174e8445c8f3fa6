"""The companion's game as a small piece of JSON data: the start, and the entries once it has begun."""

from typing import Any, get_args

from catan_nb.engine.board import read_board
from catan_nb.engine.errors import N_, FormatError, IllegalMove
from catan_nb.engine.pieces import COLORS, Color
from catan_nb.engine.position_reader import read_colors
from catan_nb.engine.reading import between, fields, inside, items, one_of, pairs
from catan_nb.engine.rules import read_rules
from catan_nb.table import read_name

from .entries import read_entry
from .scorebook import Scorebook
from .start import Layout, Start

VERSION = 1
_START_KEYS = ("layout", "board", "colors", "names", "rules")


def write_record(game: Start | Scorebook) -> dict[str, Any]:
    start = game if isinstance(game, Start) else game.start
    return {
        "version": VERSION,
        "start": {
            "layout": start.layout,
            "board": start.board.as_dict(),
            "colors": list(start.colors),
            "names": dict(start.names),
            "rules": start.rules.as_dict(),
        },
        "entries": None if isinstance(game, Start) else [str(step.entry) for step in game.steps],
    }


def _read_start(value: object) -> Start:
    given = fields(value, _START_KEYS, required=_START_KEYS)
    names: dict[Color, str] = {
        one_of(color, COLORS): read_name(name) for color, name in pairs(given["names"])
    }
    return Start(
        one_of(given["layout"], get_args(Layout)),
        read_board(given["board"]),
        tuple(read_colors(items(given["colors"]))),
        names,
        read_rules(given["rules"]),
    )


def read_record(value: object) -> Start | Scorebook:
    """Every entry is played again, and so checked."""
    with inside("version"):
        version = between(dict(pairs(value)).get("version"), 1, 999)
    if version > VERSION:
        raise FormatError(N_("It was kept by a newer version of this app."))
    given = fields(value, ("version", "start", "entries"), required=["start"])
    with inside("start"):
        start = _read_start(given["start"])
    if "entries" not in given:
        return start
    with inside("entries"):
        try:
            return Scorebook(start, map(read_entry, items(given["entries"])))
        except IllegalMove as refusal:
            raise FormatError(N_("One of them breaks a rule. {reason}"), reason=refusal) from refusal
