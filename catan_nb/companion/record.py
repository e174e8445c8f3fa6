"""The companion's game as a small piece of JSON data: the start, and the entries once it has begun."""

from collections.abc import Iterator
from typing import Any, get_args

from catan_nb.engine import COLORS, IllegalMove, read_board, read_colors, read_rules
from catan_nb.formats.errors import N_, FormatError
from catan_nb.formats.fields import entries, fields, inside, items, one_of, require_version
from catan_nb.table.player_names import read_name

from .entries import Entry, read_entry
from .scorebook import Scorebook
from .start import Layout, Start

VERSION = 1
_MOST_ENTRIES = 10_000  # a usual game takes a few hundred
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


def _replay(start: Start, value: object) -> Scorebook:
    written, place = items(value, _MOST_ENTRIES), ""

    def one_by_one() -> Iterator[Entry]:
        nonlocal place
        for number, entry in enumerate(written, start=1):
            place = str(number)
            yield read_entry(entry)

    try:
        try:
            return Scorebook(start, one_by_one())
        except IllegalMove as refusal:
            raise FormatError(N_("One of them breaks a rule. {reason}"), reason=refusal) from refusal
    except FormatError as fault:
        fault.where = (place, *fault.where)
        raise


def read_record(value: object) -> Start | Scorebook:
    """Every entry is played again, and so checked."""
    require_version(value, VERSION)
    given = fields(value, ("version", "start", "entries"), required=["version", "start"])
    with inside("start"):
        start = _read_start(given["start"])
    if "entries" not in given:
        return start
    with inside("entries"):
        return _replay(start, given["entries"])
