"""Saving a class and opening it elsewhere, and the pages of Your games."""

from base64 import b64decode

from catan_nb.table.listing import PAGE
from tests.widgets.classes import seat


def saved_by(teacher):
    files = teacher.downloads()
    teacher.press("tab students", "save class")
    assert "names and results" in teacher.text and files[0]["name"].endswith(".catanclass")
    return b64decode(files[0]["base64"])


def test_a_class_goes_on_at_another_laptop(teacher, join, visit, monkeypatch, tmp_path):
    join("Ana")
    seat(teacher)
    packed = saved_by(teacher)
    monkeypatch.setenv("CATAN_NB_HOME", str(tmp_path / "other"))
    other = visit(device="other", teacher="another")
    other.upload("upload class", "7b.catanclass", packed)
    assert f"Its join code is {teacher.code}" in other.text
    other.press("open class")
    ana = visit(f"join={teacher.code}", device="phone")
    ana.send("name", name="Ana")
    ana.press("knock")
    other.press(other.poll().starting("admit"), "tab tables", "resume all")
    assert ana.poll().poll().seats == ["blue"] and not ana.table.paused
    assert not (tmp_path / "other" / "faults.log").exists()


def test_opening_a_class_that_is_here_asks_first(teacher, visit):
    packed = saved_by(teacher)
    screen = visit("page=classes", device="laptop", teacher="link")
    screen.upload("upload class", "cut.catanclass", packed[:-9])
    assert "nothing was stored. cut.catanclass: The file is damaged or cut short" in screen.text
    screen.press("classes")
    screen.upload("upload class", "7b.catanclass", packed)
    assert "here already" in screen.text
    for _double_click in range(2):
        screen.send("open beside")
    screen.press("classes")
    assert sum(action.startswith("class ") for action in screen.actions) == 2


def test_your_games_come_a_page_at_a_time(teacher, join, visit):
    join("Ana")
    for _round in range(PAGE + 1):
        seat(teacher)
        teacher.press("end", "confirm")
    screen = visit("page=games", device="Ana")

    def games():
        return {action for action in screen.actions if action.startswith("game ")}

    newest = games()
    assert len(newest) == PAGE and not screen.offers("newer")
    screen.press("older")
    assert len(games() - newest) == len(games()) == 1 and not screen.offers("older")
    screen.press("newer")
    assert games() == newest
