"""The things of whoever runs the command. They belong to the store, and to none of that person's browsers."""

import json

from .database import Database
from .games import have_seats_read_anew


def host_progress(db: Database, host: str) -> str:
    row = db.row("SELECT progress FROM hosts WHERE device = ?", host)
    return row["progress"] if row else ""


def write_host(db: Database, host: str, teacher: str, progress: str) -> None:
    """If the host's link has changed, their classes go to the new one."""
    earlier = "SELECT teacher FROM hosts WHERE device = ? AND teacher <> ?"
    if row := db.row(earlier, host, teacher):
        db.run("UPDATE classes SET teacher = ? WHERE teacher = ?", teacher, row["teacher"])
    upsert = """INSERT INTO hosts (device, teacher, progress) VALUES (?, ?, ?)
        ON CONFLICT (device) DO UPDATE SET teacher = excluded.teacher, progress = excluded.progress"""
    db.run(upsert, host, teacher, progress)


def note_browser(db: Database, host: str, browser: str) -> bool:
    """Whether it is new."""
    insert = "INSERT INTO host_browsers (host, device) VALUES (?, ?) ON CONFLICT DO NOTHING"
    return bool(db.run(insert, host, browser))


def take_over(db: Database, host: str, teacher: str, browser: str) -> None:
    """In a transaction: all that a browser has on its own becomes the host's."""
    db.run("UPDATE classes SET teacher = ? WHERE teacher = ?", teacher, browser)
    attended = """SELECT id, class_id FROM students WHERE device = ?
        AND class_id NOT IN (SELECT class_id FROM students WHERE device = ?)"""
    for student in db.rows(attended, browser, host):
        db.run("UPDATE students SET device = ? WHERE id = ?", host, student["id"])
        have_seats_read_anew(db, student["class_id"])
    visited = "SELECT code FROM games JOIN visits ON game = code WHERE device = ? AND class_id IS NULL"
    for game in db.rows(visited, browser):
        _take_seats(db, host, browser, game["code"])
    for table, column in (("lists", "holder"), ("visits", "device"), ("deleted_games", "device")):
        doubled = f"SELECT game FROM {table} WHERE {column} = ?"
        db.run(f"DELETE FROM {table} WHERE {column} = ? AND game IN ({doubled})", browser, host)
        db.run(f"UPDATE {table} SET {column} = ? WHERE {column} = ?", host, browser)


def _take_seats(db: Database, host: str, browser: str, code: str) -> None:
    # One statement, so that a move that is stored meanwhile is not written over.
    update = """UPDATE games SET seating = replace(seating, ?, ?), revision = revision + 1
        WHERE code = ? AND seating LIKE ?"""
    db.run(update, json.dumps(browser), json.dumps(host), code, f"%{browser}%")
