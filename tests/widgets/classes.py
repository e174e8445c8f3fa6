"""What a teacher and their students do in many tests."""

import csv
import io
import re

from catan_nb.lessons.beliefs import BELIEFS
from catan_nb.store.database import StoreError
from tests.widgets.remote import Remote


def row_of(teacher: Remote, name):
    teacher.poll().press("tab lessons")
    [row] = [
        row for row in re.findall(r"<tr data-key.*?</tr>", teacher.html) if f"{name}</button></th>" in row
    ]
    return row


def whole_sheet(teacher):
    files = teacher.downloads()
    teacher.press("tab lessons", "csv")
    return list(csv.reader(io.StringIO(files[0]["text"].removeprefix("\ufeff"))))


def sheet(teacher):
    """Without the column that each belief gets at the end."""
    rows = whole_sheet(teacher)
    return [row[: sum(heading not in BELIEFS.values() for heading in rows[0])] for row in rows]


def hand_in(teacher, pasted, **answers):
    """Paste a list, say that short codes are from the present quiz, and take it in. Returns the preview."""
    teacher.press("tab students")
    teacher.send("codes", codes=pasted)
    teacher.send("answers changed", **{"short codes": "yes"} | answers)
    preview = teacher.text
    teacher.press("take codes")
    return preview


def solve_lesson(screen, lesson):
    for step in lesson.steps:
        for answer in step.solution:
            screen.answer(step.goal, answer)
        screen.press("next")


def seat(teacher, **plan):
    teacher.poll().press("tab tables")
    usual = {"size": "3", "board": "beginner", "rules": "standard", "points": "6", "minutes": "0"}
    teacher.send("seat", **usual | {"dice": "own", "hints": "yes"} | plan)


def unreachable(*query):
    raise StoreError("The database does not answer.")
