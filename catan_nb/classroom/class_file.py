"""A class, with its games, as one file. docs/class-files.md describes the format."""

import gzip
import json
import re
import time
import zlib
from collections.abc import Mapping
from dataclasses import asdict, dataclass
from functools import cache
from io import BytesIO
from typing import Any

from catan_nb.codes import new_secret
from catan_nb.formats.errors import N_, ExplainedError, FormatError, Refused
from catan_nb.formats.fields import between, fields, inside, items, quoted, require_version
from catan_nb.formats.files import MOST_BYTES, require_size
from catan_nb.store.class_rows import Shape, Tables, fits, hold_games, read_class, shapes, write_class
from catan_nb.store.database import Row, Scratch, Taken, database
from catan_nb.store.schema import MIGRATIONS
from catan_nb.table.clock import Clock

from .class_check import check_class
from .records import ClassRecord
from .room import Room

FORMAT, VERSION = "catan-nb class", 1
MOST_UNPACKED = 100 * 2**20
ID = re.compile(r"\b(?:[0-9a-f]{32}|[0-9a-f]{12})\b")

# What is stored in place of anything that says who may come in, or that belongs to the moment.
LEFT_BEHIND: dict[str, Row] = {
    "classes": {"teacher": "", "question": None},
    "students": {"device": None, "knocking": None, "seen": 0, "answer": None, "unsent": 0},
    "games": {"invitation": None},
}
_NOT_A_CLASS = N_("This is not a class file. One is saved under Students, and its name ends in .catanclass.")
_DAMAGED = N_("The file is damaged or cut short. Save the class again, or copy the file again.")


@dataclass(frozen=True)
class SavedClass:
    """Checked, and as today's schema has it."""

    tables: Tables
    saved: float

    @property
    def record(self) -> ClassRecord:
        return ClassRecord.from_row(self.tables["classes"][0])


def with_other_ids(tables: Tables, ids: Mapping[str, str]) -> Tables:
    """Ids are random, so wherever one stands, even inside a column's JSON, it is that id."""

    @cache
    def changed(text: str) -> str:
        return ID.sub(lambda found: ids.get(found[0], found[0]), text)

    return {
        name: [{key: changed(v) if isinstance(v, str) else v for key, v in row.items()} for row in rows]
        for name, rows in tables.items()
    }


def _for_the_road(tables: Tables) -> Tables:
    for name, blanks in LEFT_BEHIND.items():
        for row in tables[name]:
            row |= {column: blank for column, blank in blanks.items() if column in row}
    students = {student["id"] for student in tables["students"]}
    if "ballots" in tables:  # they go with their question
        tables["ballots"] = []
    if "lists" in tables:
        tables["lists"] = [row for row in tables["lists"] if row["holder"] in students]
    return tables


def _pause(game: Row) -> None:
    """Or its bots and its clock would play on before anybody is back."""
    state = json.loads(game["seating"])
    if not state["over"]:
        clock = Clock(**state["clock"])
        clock.stop()
        state["seating"]["seconds_used"] = round(clock.used)
        game["seating"] = json.dumps(state | {"paused": True, "awaited": [], "clock": asdict(clock)})


def file_name(record: ClassRecord) -> str:
    words = "-".join(re.findall(r"\w+", record.name))
    return f"{words or record.code}-{time.strftime('%Y-%m-%d')}.catanclass"


def save_class(room: Room) -> bytes:
    db, steps = database(), len(MIGRATIONS)
    with room.changing():
        hold_games(db, room.id)
        tables = _for_the_road(read_class(db, room.id, steps))
    for game in tables["games"]:
        _pause(game)
    # A game's code is a link to it.
    tables = with_other_ids(tables, {game["code"]: new_secret() for game in tables["games"]})
    # Column by column, which packs far tighter than row by row.
    columns = {
        name: {column: [row[column] for row in tables[name]] for column in shape.columns}
        for name, shape in shapes(steps).items()
    }
    data = {"format": FORMAT, "version": VERSION, "schema": steps, "saved": time.time(), "tables": columns}
    text = json.dumps(data, separators=(",", ":")).encode()
    packed = gzip.compress(text, compresslevel=6)
    if len(packed) > MOST_BYTES or len(text) > MOST_UNPACKED:
        raise Refused(N_("This class has too many games to fit in one file."))
    return packed


def _unpack(packed: bytes) -> dict[str, Any]:
    require_size(len(packed))
    if not packed.startswith(b"\x1f\x8b"):
        raise FormatError(_NOT_A_CLASS)
    try:
        text = gzip.GzipFile(fileobj=BytesIO(packed)).read(MOST_UNPACKED + 1)
    except (OSError, EOFError, zlib.error):
        raise FormatError(_DAMAGED) from None
    if len(text) > MOST_UNPACKED:
        raise FormatError(N_("Unpacked, the file is larger than {size} MB."), size=MOST_UNPACKED // 2**20)
    try:
        data = json.loads(text)
    except (ValueError, RecursionError):
        raise FormatError(_NOT_A_CLASS) from None
    if not isinstance(data, dict) or data.get("format") != FORMAT:
        raise FormatError(_NOT_A_CLASS)
    return data


def _rows(data: object, shape: Shape) -> list[Row]:
    columns = {}
    for column, given in fields(data, shape.columns, required=shape.columns).items():
        with inside(column):
            columns[column] = items(given)
            for value in columns[column]:
                if not fits(value, shape.columns[column]) or (value is None and column in shape.key):
                    raise FormatError(N_("{value} cannot be stored here."), value=quoted(value))
    return [dict(zip(columns, values, strict=True)) for values in zip(*columns.values(), strict=True)]


def _tried_out(tables: Tables, steps: int) -> Tables:
    """It goes into a store of its own age, which is then brought up to date as any old store is."""
    [record] = tables["classes"]
    scratch = Scratch(steps)
    try:
        write_class(scratch, _for_the_road(tables), steps)
        if read_class(scratch, record["id"], steps)["games"] != sorted(
            tables["games"], key=lambda game: game["code"]
        ):
            raise FormatError(_DAMAGED)  # a game of no class
        scratch.bring_up_to_date()
        tables = read_class(scratch, record["id"], len(MIGRATIONS))
        with scratch.standing_in():
            check_class(tables)
        return tables
    finally:
        scratch.close()


def read_class_file(packed: bytes) -> SavedClass:
    """It stores nothing. Every move is replayed, which takes some seconds for a year's games."""
    data = _unpack(packed)
    require_version(data, VERSION)
    keys = ("format", "version", "schema", "saved", "tables")
    given = fields(data, keys, required=keys)
    require_version({"version": given["schema"]}, len(MIGRATIONS))
    steps, tables = between(given["schema"], 1, len(MIGRATIONS)), {}
    try:
        for name, columns in fields(given["tables"], shapes(steps), required=shapes(steps)).items():
            with inside(name):
                tables[name] = _rows(columns, shapes(steps)[name])
        if not fits(data["saved"], "DOUBLE PRECISION"):
            raise FormatError(_DAMAGED)
        return SavedClass(_tried_out(tables, steps), data["saved"])
    except ExplainedError:
        raise
    # The store's own readers trust what they read, and fail in these ways on what they never wrote.
    except (
        Taken,
        ValueError,
        TypeError,
        LookupError,
        AttributeError,
        ArithmeticError,
        RecursionError,
    ) as error:
        raise FormatError(_DAMAGED) from error
