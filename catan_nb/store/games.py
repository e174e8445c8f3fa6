"""Stored games. Each change raises a game's revision, and is made only if nobody else's came first."""

import json
import time
from collections import Counter
from typing import NamedTuple

from peewee import chunked, fn

from .database import Database, Row
from .schema import GAMES, VISITS
from .seats import states_of, with_ids

PRESENT_SECONDS = 20  # since a browser was last heard from
_TOTALS = range(2, 13)


class Changes(NamedTuple):
    """A game after some revision: it keeps its first `kept` moves from then, and goes on with `moves`."""

    revision: int
    seating: str
    kept: int
    moves: list[str]


def add_game(db: Database, code: str, start: str, class_id: str | None, invitation: str | None) -> None:
    """A game at revision 0, for `change_game` to fill in the same transaction."""
    blank = {"seating": "", "move_count": 0, "revision": 0, "changed": time.time()}
    db.run(GAMES.insert(code=code, class_id=class_id, invitation=invitation, start=start, **blank))


def change_game(db: Database, code: str, change: Changes) -> bool:
    """Store the revision that follows the stored one. False, and nothing is done, if `change` is not that."""
    revision, seating, kept, moves = change
    state, now = json.loads(seating), time.time()
    with db.transaction():
        game = db.row("SELECT class_id, past, seating FROM games WHERE code = ?", code)
        if game is None:
            return False
        state = with_ids(db, game, state) if game["class_id"] else state
        update = """UPDATE games SET revision = ?, seating = ?, move_count = ?, changed = ?
            WHERE code = ? AND revision = ?"""
        if not db.run(update, revision, json.dumps(state), kept + len(moves), now, code, revision - 1):
            return False
        if game["class_id"]:
            seated = json.loads(game["seating"])["owners"].values() if game["seating"] else ()
            for student in set(state["owners"].values()) - {"", *seated}:
                _put_on_list(db, student, code, state["over"])
        db.run("UPDATE lists SET changed = ?, finished = ? WHERE game = ?", now, int(state["over"]), code)
        db.run("DELETE FROM moves WHERE game = ? AND number >= ?", code, kept)
        for batch in chunked(enumerate(moves, start=kept), 200):
            rows = ", ".join(["(?, ?, ?, ?)"] * len(batch))
            values = (value for number, move in batch for value in (code, number, move, revision))
            db.run(f"INSERT INTO moves (game, number, move, revision) VALUES {rows}", *values)
    return True


def find_game(db: Database, code: str) -> Row | None:
    return db.row("SELECT * FROM games WHERE code = ?", code)


def invited_to(db: Database, invitation: str) -> str | None:
    row = db.row(GAMES.select(GAMES.c.code).where(GAMES.c.invitation == invitation))
    return row["code"] if row else None


def revision_of(db: Database, code: str) -> int | None:
    row = db.row("SELECT revision FROM games WHERE code = ?", code)
    return row["revision"] if row else None


def changes_since(db: Database, code: str, revision: int) -> Changes | None:
    """None if the game is gone. It is one query, so that its parts belong to one moment.

    Students are read after it: whatever changes them raises the revision too, and so is never missed.
    """
    query = """SELECT games.revision, class_id, seating, move_count, move FROM games
        LEFT JOIN moves ON game = code AND moves.revision > ? WHERE code = ? ORDER BY number"""
    rows = db.rows(query, revision, code)
    if not rows:
        return None
    moves = [row["move"] for row in rows if row["move"] is not None]
    [state] = states_of(db, rows[:1])
    return Changes(rows[0]["revision"], json.dumps(state), rows[0]["move_count"] - len(moves), moves)


def _put_on_list(db: Database, holder: str, code: str, over: bool) -> None:
    insert = """INSERT INTO lists (holder, game, changed, finished)
        SELECT ?, code, changed, ? FROM games WHERE code = ? ON CONFLICT DO NOTHING"""
    db.run(insert, holder, int(over), code)


def note_visit(db: Database, device: str, code: str) -> None:
    """The first one also puts the game on the list of this browser, or of its student."""
    now = time.time()
    if db.run("UPDATE visits SET seen = ? WHERE device = ? AND game = ?", now, device, code):
        return
    with db.transaction():
        db.run(VISITS.insert(device=device, game=code, seen=now).on_conflict_ignore())
        query = """SELECT games.class_id, seating, students.id FROM games
            LEFT JOIN students ON students.class_id = games.class_id AND device = ? WHERE code = ?"""
        game = db.row(query, device, code)
        if game and (holder := game["id"] if game["class_id"] else device):
            _put_on_list(db, holder, code, json.loads(game["seating"])["over"])


def devices_at(db: Database, code: str, seconds: float = PRESENT_SECONDS) -> frozenset[str]:
    rows = db.rows("SELECT device FROM visits WHERE game = ? AND seen > ?", code, time.time() - seconds)
    return frozenset(row["device"] for row in rows)


_LISTED = "code, class_id, seating, move_count, games.changed"


def _holders(db: Database, device: str) -> list[str]:
    return [device, *(row["id"] for row in db.rows("SELECT id FROM students WHERE device = ?", device))]


def games_of_device(
    db: Database, device: str, most: int = 1, before: tuple[float, str] | None = None, *, going: bool = False
) -> list[Row]:
    """The latest first, from `before` a game's time and code. With `going`, only those that are not over."""
    wanted = "holder = ?" + " AND finished = 0" * going + " AND (changed, game) < (?, ?)" * bool(before)
    page = f"SELECT game FROM lists WHERE {wanted} ORDER BY changed DESC, game DESC LIMIT ?"
    query = f"SELECT {_LISTED} FROM ({page}) AS page JOIN games ON game = code"
    rows = [row for holder in _holders(db, device) for row in db.rows(query, holder, *before or (), most)]
    return sorted(rows, key=lambda row: (row["changed"], row["code"]), reverse=True)[:most]


def latest_games_of_class(db: Database, class_id: str) -> list[Row]:
    return db.rows(f"SELECT {_LISTED} FROM games WHERE class_id = ? AND past = 0 ORDER BY code", class_id)


def last_games_of_students(db: Database, class_id: str) -> list[Row]:
    last = "SELECT COALESCE(game, earlier_game) FROM students WHERE class_id = ?"
    return db.rows(f"SELECT {_LISTED} FROM games WHERE code IN ({last})", class_id)


def forget_game(db: Database, device: str, code: str) -> None:
    """Take a game off a browser's list. It is deleted once it is on nobody's, unless it is a class's."""
    with db.transaction():
        for holder in _holders(db, device):
            db.run("DELETE FROM lists WHERE holder = ? AND game = ?", holder, code)
        if not db.run(VISITS.delete().where((VISITS.c.device == device) & (VISITS.c.game == code))):
            return
        visited = fn.EXISTS(VISITS.select(VISITS.c.game).where(VISITS.c.game == code))
        db.run(GAMES.delete().where((GAMES.c.code == code) & GAMES.c.class_id.is_null() & ~visited))


def have_seats_read_anew(db: Database, class_id: str) -> None:
    """For the transaction that changes a student's name or device: open pages follow a game's revision."""
    db.run("UPDATE games SET revision = revision + 1 WHERE class_id = ? AND past = 0", class_id)


def latest_rolls(db: Database, class_id: str) -> list[Row]:
    """How many `times` each roll has been a `move` in each `game` of a class's latest round."""
    query = """SELECT game, move, COUNT(*) AS times FROM moves
        WHERE game = ? AND move LIKE ? GROUP BY game, move"""
    games = db.rows("SELECT code FROM games WHERE class_id = ? AND past = 0", class_id)
    return [row for game in games for row in db.rows(query, game["code"], "%: roll %")]


class PastDice(NamedTuple):
    rolls: Counter[int]
    shared: bool  # whether any tables had the same dice


def past_dice(db: Database, class_id: str) -> PastDice:
    row = db.row("SELECT rolls, shared FROM past_dice WHERE class_id = ?", class_id)
    if row is None:
        return PastDice(Counter(), False)
    return PastDice(Counter(dict(zip(_TOTALS, json.loads(row["rolls"]), strict=True))), bool(row["shared"]))


def close_round(db: Database, class_id: str, rolls: Counter[int], shared: bool) -> None:
    """The latest round becomes a past one. The `rolls` are those of all rounds so far."""
    db.run("UPDATE games SET past = 1 WHERE class_id = ? AND past = 0", class_id)
    db.run("DELETE FROM past_dice WHERE class_id = ?", class_id)
    insert = "INSERT INTO past_dice (class_id, rolls, shared) VALUES (?, ?, ?)"
    db.run(insert, class_id, json.dumps([rolls[total] for total in _TOTALS]), int(shared))
