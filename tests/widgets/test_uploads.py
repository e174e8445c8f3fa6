"""The three upload boxes read a file as Python and the command do."""

import pytest

from catan_nb.formats.files import MOST_BYTES
from tests.files.samples import GAME, LESSON, POSITION

BOXES = {
    "game": ("page=games", "upload game"),
    "editor": ("page=editor", "open"),
    "lesson": ("", "upload lesson"),
}


def box(visit, name):
    query, action = BOXES[name]
    screen = visit(query)
    if name == "editor":
        screen.press("tab start")
    return screen, action


@pytest.mark.parametrize(
    ("name", "source", "shown"),
    [
        ("game", GAME, "Dewi"),
        ("game", POSITION, "robber"),
        ("editor", GAME, "The file is open"),
        ("editor", POSITION, "The file is open"),
        ("lesson", LESSON, "Lecția"),
    ],
    ids=range(5),
)
def test_a_file_from_notepad_in_capitals_opens(visit, name, source, shown):
    screen, action = box(visit, name)
    screen.upload(action, "MINE.TXT", source.upper().replace("\n", "\r\n").encode("utf-16"))
    assert shown.lower() in screen.text.lower()
    assert "MINE.TXT" not in screen.text


@pytest.mark.parametrize("name", BOXES)
def test_a_refusal_names_the_file_and_the_cause(visit, name):
    screen, action = box(visit, name)
    screen.upload(action, "other.txt", (GAME if name == "lesson" else LESSON).encode())
    assert f"other.txt: This is {'JSON' if name == 'lesson' else 'a lesson'}" in screen.text
    screen.upload(action, "ansi.txt", "Lecţia".encode("cp1250"))
    assert "ansi.txt: Line 1, column 4" in screen.text
    screen.send(action, name="film.mp4", size=MOST_BYTES + 1, data="")
    assert "film.mp4: The file is larger than 5 MB" in screen.text


def test_a_broken_letter_in_a_key_does_not_reach_the_browser(visit):
    screen, action = box(visit, "game")
    screen.upload(action, "a.json", rb'{"\ud800": {"a": 1, "a": 2}}')
    assert b"given twice" in screen.html.encode()
