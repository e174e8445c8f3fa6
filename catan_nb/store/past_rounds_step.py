"""Part of a schema step, and like it never edited: it fills in `lists`, `past_dice` and `games.past`."""

import json
import re
from collections import Counter
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from .database import Database


def fill_in(db: "Database") -> None:
    for row in db.rows("SELECT id FROM classes"):
        _fill_in_class(db, row["id"])
    visited = "SELECT device, code, changed, seating FROM visits JOIN games ON game = code"
    for row in db.rows(f"{visited} WHERE class_id IS NULL"):
        _list(db, row["device"], row["code"], row["changed"], json.loads(row["seating"])["over"])


def _list(db: "Database", holder: str, code: str, changed: float, over: bool) -> None:
    insert = "INSERT INTO lists (holder, game, changed, finished) VALUES (?, ?, ?, ?)"
    db.run(insert, holder, code, changed, int(over))


def _fill_in_class(db: "Database", class_id: str) -> None:
    students = db.rows("SELECT id, device, game FROM students WHERE class_id = ?", class_id)
    ids = {student["device"] or student["id"]: student["id"] for student in students}
    games = db.rows("SELECT code, changed, seating FROM games WHERE class_id = ?", class_id)
    states = {game["code"]: json.loads(game["seating"]) for game in games}
    sent_to = {student["game"] for student in students}
    latest_dice = {state["dice"] for code, state in states.items() if code in sent_to or not state["over"]}
    past: dict[str, list[Counter[int]]] = {}
    for game in games:
        code, state = game["code"], states[game["code"]]
        state["owners"] = {color: ids.get(owner, "") for color, owner in state["owners"].items()}
        state["seating"]["names"] = {}
        is_past = state["dice"] not in latest_dice
        db.run("UPDATE games SET seating = ?, past = ? WHERE code = ?", json.dumps(state), int(is_past), code)
        for student in set(state["owners"].values()) - {""}:
            _list(db, student, code, game["changed"], state["over"])
        if is_past:
            past.setdefault(state["dice"], []).append(_rolls(db, code))
    if past:
        rolls = sum((max(alike, key=Counter.total) for alike in past.values()), Counter[int]())
        shared = any(len(alike) > 1 for alike in past.values())
        insert = "INSERT INTO past_dice (class_id, rolls, shared) VALUES (?, ?, ?)"
        db.run(insert, class_id, json.dumps([rolls[total] for total in range(2, 13)]), int(shared))


def _rolls(db: "Database", code: str) -> Counter[int]:
    rows = db.rows("SELECT move FROM moves WHERE game = ? AND move LIKE ?", code, "%: roll %")
    return Counter(sum(map(int, re.findall(r"\d", row["move"]))) for row in rows)
