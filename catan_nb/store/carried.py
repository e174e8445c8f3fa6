"""Copies of a browser's progress and list of games, each under the code that fetches it."""

import time

from .database import Database, Row

KEPT_DAYS = 90
_MOST_A_BROWSER = 40  # a shared computer may make one for each of a class


def _oldest_kept() -> float:
    return time.time() - KEPT_DAYS * 24 * 3600


def games_at_one_screen(db: Database, device: str) -> list[str]:
    query = """SELECT code FROM games JOIN lists ON game = code
        WHERE holder = ? AND class_id IS NULL AND invitation IS NULL ORDER BY code"""
    return [row["code"] for row in db.rows(query, device)]


def keep_copy(db: Database, code: str, device: str, progress: str, games: str) -> str:
    """Returns its code, which is an earlier one if nothing has changed since that was made."""
    with db.transaction():
        db.run("DELETE FROM carried WHERE made < ?", _oldest_kept())
        alike = "SELECT code FROM carried WHERE device = ? AND progress = ? AND games = ?"
        if same := db.row(alike, device, progress, games):
            code = same["code"]
            db.run("DELETE FROM carried WHERE code = ?", code)
        insert = "INSERT INTO carried (code, device, progress, games, made) VALUES (?, ?, ?, ?, ?)"
        db.run(insert, code, device, progress, games, time.time())
        latest = "SELECT code FROM carried WHERE device = ? ORDER BY made DESC LIMIT ?"
        db.run(
            f"DELETE FROM carried WHERE device = ? AND code NOT IN ({latest})",
            device,
            device,
            _MOST_A_BROWSER,
        )
    return code


def find_copy(db: Database, code: str) -> Row | None:
    return db.row("SELECT progress, games FROM carried WHERE code = ? AND made >= ?", code, _oldest_kept())
