"""The files of format 1, and every way in for them."""

import json
from pathlib import Path

from catan_nb.formats.files import decode
from catan_nb.lessons.reader import read_lesson
from catan_nb.lessons.verify import verify
from catan_nb.table.saved import read_table, saved_game

FOLDER = Path(__file__).parents[1] / "data" / "format-1"
GAME, POSITION, LESSON = (
    (FOLDER / name).read_text(encoding="utf-8")
    for name in ("finished-game.json", "position.json", "lesson.toml")
)


def edited(source, old, new):
    assert old in source
    return source.replace(old, new, 1)


def game_content(data):
    """All that is in a saved game or a position. A position's seed is drawn afresh, so seeds are left out."""
    return json.dumps(saved_game(read_table(decode(data))) | {"seed": None}).lower()


def lesson_content(data):
    lesson = verify(read_lesson(decode(data)))
    steps = [
        (vars(step) | {"start": step.start.position(), "goal": type(step.goal)}) for step in lesson.steps
    ]
    return repr(vars(lesson) | {"steps": steps}).lower()
