"""Deleting a game that others have too, and the word that is left for them."""

import time

from .database import Database, Row

_KEPT_SECONDS = 30 * 24 * 3600


def held_by_others(db: Database, device: str, code: str) -> bool:
    return db.row("SELECT 1 AS held FROM visits WHERE game = ? AND device <> ?", code, device) is not None


def delete_for_all(db: Database, device: str, code: str, name: str, color: str) -> None:
    """Each other browser that had the game is left the `name` and `color` of who deleted it."""
    now = time.time()
    with db.transaction():
        db.run("DELETE FROM deleted_games WHERE made < ?", now - _KEPT_SECONDS)
        insert = """INSERT INTO deleted_games (device, game, name, color, made)
            SELECT device, game, ?, ?, ? FROM visits WHERE game = ? AND device <> ? ON CONFLICT DO NOTHING"""
        db.run(insert, name, color, now, code, device)
        db.run("DELETE FROM games WHERE code = ? AND class_id IS NULL", code)
        db.announce(code)


def deletion_of(db: Database, code: str) -> Row | None:
    return db.row("SELECT game, name, color FROM deleted_games WHERE game = ?", code)


def deletions_for(db: Database, device: str) -> list[Row]:
    query = "SELECT game, name, color FROM deleted_games WHERE device = ? AND made > ? ORDER BY made"
    return db.rows(query, device, time.time() - _KEPT_SECONDS)


def dismiss_deletion(db: Database, device: str, code: str) -> None:
    db.run("DELETE FROM deleted_games WHERE device = ? AND game = ?", device, code)
