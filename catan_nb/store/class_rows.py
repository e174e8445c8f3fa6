"""Every row of one class. Which tables and columns those are is asked of the schema, and listed nowhere."""

from functools import lru_cache
from math import isfinite
from typing import NamedTuple

from peewee import chunked

from .database import Database, Row, Scratch

Tables = dict[str, list[Row]]

_OF_DEVICES = ("visits",)  # they lead to a class, but mean nothing anywhere else
_MOST_VALUES = 900  # in one statement


class Shape(NamedTuple):
    columns: dict[str, str]  # each one's SQL type
    key: list[str]
    of_class: str  # the condition for a class's rows, with one `?` for its id


@lru_cache(maxsize=4)
def shapes(steps: int) -> dict[str, Shape]:
    """The tables whose references lead to `classes` after so many steps, each after those that it needs."""
    db = Scratch(steps)
    names = [row["name"] for row in db.rows("SELECT name FROM sqlite_master WHERE type = 'table'")]
    references = {name: db.rows(f"PRAGMA foreign_key_list({name})") for name in names}
    conditions = {"classes": "id = ?"}
    for name in [name for name in names if name not in _OF_DEVICES] * len(names):
        links = sorted(references[name], key=lambda link: link["table"] != "classes")
        if links and all(link["table"] in conditions for link in links):
            parent, own, theirs = links[0]["table"], links[0]["from"], links[0]["to"]
            conditions.setdefault(
                name, f"{own} IN (SELECT {theirs} FROM {parent} WHERE {conditions[parent]})"
            )
    found = {}
    for name, condition in conditions.items():
        columns = db.rows(f"PRAGMA table_info({name})")
        key = [column["name"] for column in sorted(columns, key=lambda column: column["pk"]) if column["pk"]]
        found[name] = Shape({column["name"]: column["type"] for column in columns}, key, condition)
    db.close()
    return found


def fits(value: object, sql_type: str) -> bool:
    """Whether both databases would keep it as it is."""
    if isinstance(value, str):
        return sql_type == "TEXT" and "\0" not in value and value.encode(errors="replace").decode() == value
    if type(value) is int:
        return sql_type != "TEXT" and abs(value) < (2**31 if sql_type == "INTEGER" else 2**63)
    return value is None or (type(value) is float and sql_type == "DOUBLE PRECISION" and isfinite(value))


def read_class(db: Database, class_id: str, steps: int) -> Tables:
    tables = {}
    for name, shape in shapes(steps).items():
        order = ", ".join(shape.key or shape.columns)
        tables[name] = db.rows(f"SELECT * FROM {name} WHERE {shape.of_class} ORDER BY {order}", class_id)
    return tables


def write_class(db: Database, tables: Tables, steps: int) -> None:
    """All of it, or with `Taken` or `StoreError`, nothing."""
    with db.transaction():
        for name, shape in shapes(steps).items():
            columns = list(shape.columns)
            marks = f"({', '.join('?' * len(columns))})"
            for rows in chunked(tables[name], _MOST_VALUES // len(columns)):
                insert = f"INSERT INTO {name} ({', '.join(columns)}) VALUES {', '.join([marks] * len(rows))}"
                db.run(insert, *(row[column] for row in rows for column in columns))


def own_ids(tables: Tables, steps: int) -> dict[tuple[str, str], list[str]]:
    """By table and column, the texts that each name one row in a whole store."""
    return {
        (name, shape.key[0]): [row[shape.key[0]] for row in tables[name]]
        for name, shape in shapes(steps).items()
        if len(shape.key) == 1 and shape.columns[shape.key[0]] == "TEXT"
    }


def ids_in_use(db: Database, tables: Tables, steps: int) -> set[str]:
    return {
        row[column]
        for (name, column), ids in own_ids(tables, steps).items()
        for batch in chunked(ids, _MOST_VALUES)
        for row in db.rows(
            f"SELECT {column} FROM {name} WHERE {column} IN ({', '.join('?' * len(batch))})", *batch
        )
    }


def last_move_time(db: Database, class_id: str) -> float | None:
    latest: float | None = db.rows("SELECT MAX(changed) AS latest FROM games WHERE class_id = ?", class_id)[
        0
    ]["latest"]
    return latest


def hold_games(db: Database, class_id: str) -> None:
    """Until the transaction ends, no move is stored in the class, so that games and moves are read alike."""
    db.run("UPDATE games SET past = 0 WHERE class_id = ? AND past = 0", class_id)
