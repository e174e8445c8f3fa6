"""A class's games store only students' ids. Names and devices are looked up whenever a game is read.

So a new name or a new device changes one row, however many games the student has played.
"""

import json
from typing import Any

from .database import Database, Row

State = dict[str, Any]


def with_ids(db: Database, game: Row, state: State) -> State:
    """The state as it is to be stored over the row `game`."""
    if game["past"]:  # nobody sits down there any more, and a page that still shows it may have old devices
        owners = json.loads(game["seating"])["owners"]
    else:
        students = db.rows("SELECT id, device FROM students WHERE class_id = ?", game["class_id"])
        ids = {student["device"] or student["id"]: student["id"] for student in students}
        owners = {color: ids.get(owner, "") for color, owner in state["owners"].items()}
    return state | {"owners": owners, "seating": state["seating"] | {"names": {}}}


def states_of(db: Database, games: list[Row]) -> list[State]:
    """Each row's state, with its students as they are now. A removed student's seat is nobody's."""
    states = [json.loads(game["seating"]) for game in games]
    in_class = [state for game, state in zip(games, states, strict=True) if game["class_id"]]
    ids = {owner for state in in_class for owner in state["owners"].values() if owner}
    query = f"SELECT id, device, name FROM students WHERE id IN ({', '.join('?' * len(ids))})"
    students = {row["id"]: row for row in db.rows(query, *ids)} if ids else {}
    for state in in_class:
        seated = {color: students[owner] for color, owner in state["owners"].items() if owner in students}
        holders = {color: student["device"] or student["id"] for color, student in seated.items()}
        state["owners"] = dict.fromkeys(state["owners"], "") | holders
        state["seating"]["names"] = {color: student["name"] for color, student in seated.items()}
    return states
