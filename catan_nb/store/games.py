"""Stored games. Each change raises a game's revision, and is made only if nobody else's came first."""

import time
from typing import NamedTuple

from peewee import chunked, fn

from .database import Database, Row
from .schema import GAMES, MOVES, VISITS

PRESENT_SECONDS = 20  # since a browser was last heard from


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
    with db.transaction():
        update = GAMES.update(
            revision=revision, seating=seating, move_count=kept + len(moves), changed=time.time()
        )
        if not db.run(update.where((GAMES.c.code == code) & (GAMES.c.revision == revision - 1))):
            return False
        db.run(MOVES.delete().where((MOVES.c.game == code) & (MOVES.c.number >= kept)))
        columns = [MOVES.c.game, MOVES.c.number, MOVES.c.move, MOVES.c.revision]
        for batch in chunked(enumerate(moves, start=kept), 200):
            db.run(MOVES.insert([(code, number, move, revision) for number, move in batch], columns))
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
    """None if the game is gone. It is one query, so that its parts belong to one moment."""
    query = """SELECT games.revision, seating, move_count, move FROM games
        LEFT JOIN moves ON game = code AND moves.revision > ? WHERE code = ? ORDER BY number"""
    rows = db.rows(query, revision, code)
    if not rows:
        return None
    moves = [row["move"] for row in rows if row["move"] is not None]
    return Changes(rows[0]["revision"], rows[0]["seating"], rows[0]["move_count"] - len(moves), moves)


def note_visit(db: Database, device: str, code: str) -> None:
    now = time.time()
    visit = VISITS.insert(device=device, game=code, seen=now)
    db.run(visit.on_conflict(conflict_target=["device", "game"], update={VISITS.c.seen: now}))


def devices_at(db: Database, code: str, seconds: float = PRESENT_SECONDS) -> frozenset[str]:
    rows = db.rows("SELECT device FROM visits WHERE game = ? AND seen > ?", code, time.time() - seconds)
    return frozenset(row["device"] for row in rows)


_LISTED = (GAMES.c.code, GAMES.c.class_id, GAMES.c.seating, GAMES.c.move_count, GAMES.c.changed)


def games_of_device(db: Database, device: str) -> list[Row]:
    """The latest first."""
    visited = GAMES.select(*_LISTED).join(VISITS, on=VISITS.c.game == GAMES.c.code)
    return db.rows(visited.where(VISITS.c.device == device).order_by(GAMES.c.changed.desc()))


def games_of_class(db: Database, class_id: str) -> list[Row]:
    return db.rows(GAMES.select(*_LISTED).where(GAMES.c.class_id == class_id).order_by(GAMES.c.code))


def forget_game(db: Database, device: str, code: str) -> None:
    """Take a game off a browser's list. It is deleted once it is on nobody's, unless it is a class's."""
    with db.transaction():
        if not db.run(VISITS.delete().where((VISITS.c.device == device) & (VISITS.c.game == code))):
            return
        visited = fn.EXISTS(VISITS.select(VISITS.c.game).where(VISITS.c.game == code))
        db.run(GAMES.delete().where((GAMES.c.code == code) & GAMES.c.class_id.is_null() & ~visited))


def rolls_of_class(db: Database, class_id: str) -> list[Row]:
    """How many `times` each roll has been a `move` in each `game` of a class."""
    return db.rows(
        MOVES.select(MOVES.c.game, MOVES.c.move, fn.COUNT(MOVES.c.move).alias("times"))
        .join(GAMES, on=MOVES.c.game == GAMES.c.code)
        .where((GAMES.c.class_id == class_id) & MOVES.c.move.contains(": roll "))
        .group_by(MOVES.c.game, MOVES.c.move)
    )
