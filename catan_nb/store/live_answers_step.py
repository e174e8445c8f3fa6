"""The first release noted a live answer under the student's name, as if it had been given in the lesson."""

import json
from typing import Any

from peewee import Table


def _was_live(key: str, entries: dict[str, object]) -> bool:
    """An answer in a lesson always left an entry for its step too, even if that was emptied later."""
    match key.split(" ", 2):
        case ["belief", _, rest]:
            lesson, _, step = rest.rpartition(" ")[0].partition("/")
            return lesson != "puzzle" and not {f"step {lesson} {step}", f"slip {lesson} {step}"} & set(
                entries
            )
    return False


def take_names_off(db: Any) -> None:
    students = Table("students")
    for row in db.rows("SELECT id, progress FROM students"):
        try:
            stored = json.loads(row["progress"])
        except (ValueError, RecursionError):
            continue
        match stored:
            case {"version": 1, "entries": dict(entries)}:
                kept = {key: entry for key, entry in entries.items() if not _was_live(key, entries)}
                if kept != entries:
                    progress = json.dumps(stored | {"entries": kept}, sort_keys=True, separators=(",", ":"))
                    db.run(students.update(progress=progress).where(students.c.id == row["id"]))
