"""The host finds their things in any browser, and others carry theirs by a code."""

import re
import shutil
import sqlite3
from contextlib import closing

import pytest

from catan_nb.codes import fingerprint
from catan_nb.lessons.attempt import Attempt
from catan_nb.lessons.library import built_in
from catan_nb.lessons.progress import Progress
from catan_nb.store.database import FILE_NAME, database
from catan_nb.store.journal import make_whole
from catan_nb.text.catalog import LANGUAGES
from catan_nb.visitor import ALONE_VARIABLE, HOST_VARIABLE
from tests.widgets.classes import seat, solve_lesson


@pytest.fixture
def as_host(visit, monkeypatch):
    def open_link(device, query="", stored="", secret="own"):
        monkeypatch.setenv(HOST_VARIABLE, fingerprint(secret * 32))
        return visit(query, stored, device=device, teacher=secret, address="http://127.0.0.1:8867/")

    return open_link


def stars(screen, lesson="production"):
    return Progress(screen.stored).stars(lesson)


def learn(screen, lesson="production"):
    solve_lesson(screen.go("lesson", lesson), built_in(lesson))
    return screen


def make_things(screen):
    learn(screen).go("companion").press("next", "start", "roll 8", "home", "play", "start", "roll", "home")
    screen.code = screen.game_code
    screen.press("start class")
    return screen


def assert_has_things(screen, first):
    assert stars(screen) == 3 and screen.offers(f"game {first.code}") and screen.offers("classes")
    assert Progress(screen.stored).companion == Progress(first.stored).companion is not None


def assert_has_nothing(screen):
    assert stars(screen) == 0 and not screen.offers("game") and not screen.offers("classes")


def test_the_host_has_their_things_in_an_empty_browser_and_nobody_else_has(as_host, visit):
    first = make_things(as_host("firefox"))
    assert_has_things(as_host("chrome"), first)
    assert_has_nothing(visit(device="pupil", address="http://127.0.0.1:8867/"))
    assert_has_nothing(visit(device="pupil", teacher="guess", address="http://127.0.0.1:8867/"))


def test_the_link_on_another_device_gives_only_the_classes(as_host, visit, monkeypatch):
    make_things(as_host("firefox"))
    behind_a_proxy = visit(device="colleague", teacher="own")
    monkeypatch.setenv("HTTP_X_CATAN_CLIENT", "192.0.2.7")
    for screen in (behind_a_proxy, as_host("colleague")):
        assert screen.offers("classes") and stars(screen) == 0 and not screen.offers("game")


def test_what_a_browser_had_before_becomes_the_hosts(as_host, visit, teacher):
    before = make_things(visit(device="firefox"))
    visit(f"join={teacher.code}", device="firefox").send("name", name="Ana")
    table = visit("page=new-game", device="firefox")
    table.send("start", **{"seat red": "friend"})
    as_host("firefox", stored=before.stored)
    assert_has_things(as_host("chrome"), before)
    assert as_host("chrome", f"game={table.game_code}").seats == ["blue"]
    assert as_host("chrome", f"join={teacher.code}").student_name == "Ana"


def test_a_copy_of_the_data_file_alone_has_the_hosts_things(as_host, faults, tmp_path, monkeypatch):
    first = make_things(as_host("firefox"))
    file = faults.with_name(FILE_NAME)
    assert make_whole(file)
    (copy := tmp_path / "copy").mkdir()
    shutil.copy(file, copy)
    monkeypatch.setenv("CATAN_NB_HOME", str(copy))
    assert_has_things(as_host("chrome", secret="new"), first)


def test_a_notebook_in_the_commands_lab_is_the_hosts(as_host, visit, monkeypatch):
    first = make_things(as_host("firefox"))
    monkeypatch.setenv(ALONE_VARIABLE, "1")
    assert_has_things(visit(device="lab", address=""), first)


def test_the_hosts_browsers_add_up_and_a_fresh_start_reaches_all(as_host):
    firefox, chrome = as_host("firefox"), as_host("chrome")
    learn(firefox), learn(chrome, "seven")
    third = as_host("third", "page=course")
    assert (stars(third), stars(third, "seven")) == (3, 3)
    third.press("forget")
    assert "in every browser" in third.text
    third.press("confirm")
    assert stars(as_host("firefox", stored=firefox.stored)) == 0


def test_a_fresh_start_in_a_browser_of_old_takes_nothing_from_the_host(as_host):
    learn(as_host("firefox"))
    wiped = Progress()
    wiped.forget()
    assert stars(as_host("chrome", stored=wiped.dumps())) == stars(as_host("third")) == 3


def test_the_host_is_told_of_a_damaged_file_and_keeps_their_stars(as_host, faults):
    faults.parent.mkdir()
    (file := faults.with_name(FILE_NAME)).write_text("holiday photos" * 100)
    screen = as_host("firefox")
    assert f"only this browser keeps your progress. The data file {file} is damaged" in screen.text
    learn(screen)
    file.unlink()
    screen.go("home")
    assert "damaged" not in screen.text and stars(as_host("chrome")) == 3


@pytest.mark.parametrize("trouble", ["deleted", "locked", "damaged"])
def test_only_the_host_and_a_notebook_are_shown_the_files_path(as_host, visit, faults, monkeypatch, trouble):
    monkeypatch.setattr("catan_nb.store.sqlite_file._STUCK_AFTER", 0)
    monkeypatch.setenv("VOILA_KERNEL_ID", "1")
    screens = as_host("firefox"), visit(device="pupil"), visit(device="colleague", teacher="own")
    host, *guests = screens
    for screen in screens:
        screen.press("play", "start")
    database().close()
    file = faults.with_name(FILE_NAME)
    with closing(sqlite3.connect(file, isolation_level=None)) as other:
        if trouble == "locked":
            other.executescript("PRAGMA locking_mode = EXCLUSIVE; BEGIN EXCLUSIVE")
        else:
            file.unlink() if trouble == "deleted" else file.write_text("holiday photos" * 100)
        for screen in screens:
            assert trouble in screen.poll().text
        assert str(file) in host.text and "whoever runs" not in host.text
        link = f"game={host.game_code}"
        for guest in (*guests, visit(link, device="late"), visit("page=games", device="late")):
            assert "Tell whoever runs the app." in guest.text
            assert not any(str(file.parent) in guest.markup_in(lang) for lang in LANGUAGES)
        monkeypatch.delenv("VOILA_KERNEL_ID")
        assert str(file) in visit(link, address="").text


def test_the_menu_does_not_say_saved_once_the_data_folder_is_deleted(visit, faults):
    screen = visit("page=new-game")
    screen.press("start", "menu")
    assert "Every move is saved" in screen.text
    shutil.rmtree(faults.parent)
    assert "Every move is saved" not in screen.poll().text and "has been deleted or moved" in screen.text


def code_of(screen):
    screen.go("home").press("carry", "make code")
    return re.search(r'data-code="(\w+)"', screen.html)[1]


def test_a_link_carries_stars_and_games_but_no_seat(visit):
    old = learn(visit(device="tablet"))
    old.go("new-game").press("start")
    alone = old.game_code
    old.go("new-game").send("start", **{"seat red": "friend"})
    shared, code = old.game_code, code_of(old)
    assert f"http://school.test/?carry={code}" in old.text and code_of(old) == code
    new = visit(f"carry={code}", learn(visit(device="phone"), "seven").stored, device="phone")
    assert "Stars: 3. Games: 1." in new.text and stars(new) == 0 and new.address == {"carry": code}
    new.press("add")
    assert (stars(new), stars(new, "seven")) == (3, 3) and new.address == {}
    assert new.offers(f"game {alone}") and visit(f"game={shared}", device="phone").seats == []


def test_a_code_carries_no_class_and_no_seat_at_its_tables(as_host, visit, teacher, join):
    student = join("Ana")
    seat(teacher)
    table = student.poll().game_code
    as_host("firefox").press("start class")
    for old in (visit(stored=student.stored, device="Ana"), as_host("firefox")):
        new = visit(f"carry={code_of(old)}", device="phone")
        new.press("add")
        assert not any(map(new.offers, ("rejoin", "classes", f"game {table}")))
        assert visit(f"game={table}", new.stored, device="phone").seats == []


def test_a_typed_code_brings_stars_back_after_a_fresh_start(visit):
    screen = learn(visit(device="shared"))
    code = code_of(screen)
    screen.go("course").press("forget", "confirm")
    assert code_of(screen) != code
    screen.send("code", code="nonsense")
    assert "No progress is kept here under that code" in screen.text
    screen.send("code", code=f" {code[:6].lower()} {code[6:]}")
    screen.press("add")
    assert stars(visit(stored=screen.stored)) == 3


def test_slips_in_one_browser_cost_no_stars_earned_in_the_other(visit):
    both, lesson = Progress(), built_in("seven")
    for step in lesson.questions[:3]:
        attempt = Attempt(step)
        attempt.show_solution()
        both.answer_step(lesson, 0, attempt)
    merged, perfect = Progress(both.dumps()), learn(visit(), "seven").stored
    merged.merge(perfect)
    both.unite(perfect)
    assert merged.stars("seven") < both.stars("seven") == 3


def test_a_code_runs_out(visit):
    code = code_of(visit())
    database().run("UPDATE carried SET made = made - 91 * 24 * 3600")
    assert "No progress is kept here" in visit(f"carry={code}").text
