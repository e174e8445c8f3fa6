"""Every page comes back in a new kernel that has only the address, the browser's storage and the store."""

import json
import re
from urllib.parse import urlencode

import pytest

import catan_nb as catan
from catan_nb.editing.edited_position import EditedPosition
from catan_nb.lessons.library import built_in
from catan_nb.lessons.progress import Progress, bookmarks
from catan_nb.widgets.app import app
from catan_nb.widgets.app.routes import ROUTES
from tests.files.samples import FOLDER
from tests.widgets import mid_task
from tests.widgets.classes import seat, solve_lesson
from tests.widgets.mid_task import LESSON_FILE, MID_TASK, do

BOOKMARKED = [name for name, route in ROUTES.items() if route.reload in ("bookmark", "work")]


@pytest.fixture
def get(request, visit):
    return request.getfixturevalue


@pytest.fixture
def reload(visit):
    def load_again(screen, address=None, stored=None):
        query = urlencode(screen.address if address is None else address)
        return visit(query, screen.stored if stored is None else stored, **screen.browser).poll()

    return load_again


def seen(screen):
    """All below the top bar, whose way back to a game is Home's after a reload."""
    screen.send("reconnected")  # so that the markup is whole
    below = screen.html.partition("</header>")[2]
    return re.findall(r'(?<=>)[^<]+|(?:action|pressed|disabled|value)="[^"]*"', below), screen.sprites


def bookmarks_in(stored):
    entries = json.loads(stored)["entries"]
    return {key: value for key, (_when, value) in entries.items() if key.startswith(("place ", "work "))}


@pytest.mark.parametrize("route", ROUTES)
def test_every_page_survives_a_reload(route, get, reload, monkeypatch):
    assert route in MID_TASK, "Add a way to get halfway through this route's page to mid_task.py."
    opened, open_route = [], app.open_route
    monkeypatch.setattr(app, "open_route", lambda *a, **k: (opened.append(a[1]), open_route(*a, **k)))
    screen = MID_TASK[route](get).poll()
    assert route in opened
    assert (screen.page.bookmark() is not None) == (route in BOOKMARKED)
    before = seen(screen)
    if ROUTES[route].reload == "cell":  # the kernel lives on, and a new page greets it
        assert seen(screen.greet(screen.stored)) == before
        return
    again = reload(screen)
    assert (again.address, *seen(again)) == (screen.address, *before)
    assert Progress(again.stored).answers == Progress(screen.stored).answers
    assert seen(reload(again)) == before


@pytest.mark.parametrize("route", [name for name, route in ROUTES.items() if route.title])
def test_home_leads_back_after_the_tab_was_closed(route, get, reload):
    screen = MID_TASK[route](get).poll()
    in_class = {key: value for key, value in screen.address.items() if key == "class"}
    home = reload(screen, in_class | {"page": "present"} if in_class else {})
    home.press(f"back to {route}")
    assert route == "position" or seen(home) == seen(screen)  # opening the chooser ends a class's question
    assert home.address == screen.address


@pytest.mark.parametrize("route", BOOKMARKED)
def test_a_damaged_bookmark_is_no_fault(route, get, reload):
    """The `show` fixture fails on a fault."""
    screen = MID_TASK[route](get)
    kept = screen.screen.session.progress.bookmarks  # a student's are with their class
    key, mark = next(kept.latest_first())
    damaged = [
        mark | {"state": mark["state"] | {name: junk}} for name in mark["state"] for junk in (-1, ["?"])
    ]
    for value in [7, mark | {"address": {"page": "?"}}, mark | {"state": {}}, *damaged]:
        kept.put(key, value)
        screen.poll().send("reconnected")
        again = reload(screen)
        assert again.page.name != "waiting"
        again.screen.close()


def test_an_unreadable_position_is_said_to_be_so_and_is_not_written_over_by_a_look(get, reload):
    screen = mid_task.editor(get)
    stored = screen.stored.replace('"history"', '"from a later version"')
    again = reload(screen, stored=stored)
    assert "could not be read" in again.text and bookmarks_in(again.stored) == bookmarks_in(stored)


def test_the_editors_undo_survives_and_two_tabs_edit_one_position(get, reload):
    first = mid_task.editor(get)
    second = reload(first)
    second.press("tab turn", "after roll")
    first.greet(second.stored, **first.browser).press("turn orange")
    again = reload(first)
    assert again.page.edited.rolled and again.page.edited.view.turn == "orange"
    again.press("undo", "undo", "undo", "undo")
    assert again.page.edited.position() == EditedPosition().position()


def test_two_tabs_keep_two_positions(visit, reload):
    first = visit("page=present")
    first.press("present beginner", "roll 8")
    second = reload(first, {"page": "present"})
    second.press("present variable", "forward")
    first.greet(second.stored).press("forward")
    second.greet(first.stored)
    assert seen(first) != seen(second)
    assert [seen(reload(tab, stored=second.stored)) for tab in (first, second)] == [seen(first), seen(second)]


def test_a_finished_lesson_stays_finished_but_only_for_whoever_finished_it(visit, reload):
    screen = visit("lesson=turn")
    solve_lesson(screen, built_in("turn"))
    assert "Lesson finished!" in screen.text and seen(reload(screen)) == seen(screen)
    assert "Step 1 of" in reload(screen, stored="").text
    assert not reload(screen, {}).offers("back to lesson")


def test_a_link_to_another_step_opens_that_step(get, reload):
    assert (
        "Step 4 of"
        in reload(mid_task.lesson_after_a_slip_and_a_hint(get), {"lesson": "production", "step": 4}).text
    )


def test_the_exit_quiz_offers_the_unfinished_number(get, reload):
    home = reload(mid_task.quiz_while_an_answer_is_explained(get), {})
    home.press("quiz")
    assert "Quiz 42 is unfinished" in home.text and 'value="42"' in home.html


def test_the_lesson_beside_a_second_chance_opens_at_the_step_that_tests_the_belief(get):
    screen = mid_task.second_chance(get)
    screen.press("lesson")
    assert "nine-lose-five" in screen.step.beliefs and "step" in screen.address


def test_the_open_rule_survives(visit, reload):
    screen = visit("page=course")
    screen.press("rules")
    assert seen(reload(screen)) == seen(screen)
    screen.press("rule distance")
    assert "at least one empty corner" in reload(screen).text


def test_forgetting_progress_forgets_a_learners_places_and_no_teachers_work(get):
    screen = mid_task.editor(get)
    do(screen, "home", "practice", "solution", "home", "course", "forget", "confirm", "home")
    assert [action for action in screen.actions if action.startswith("back to")] == ["back to editor"]


def test_home_leads_back_to_a_real_table_from_its_set_up_until_somebody_has_won(visit, reload):
    screen = visit("page=companion")
    assert not reload(screen, {}).offers("back to companion")
    screen.press("next")
    screen.send("start changed", points="3", **{"name red": "Ana"})
    assert reload(screen, {}).offers("back to companion")
    screen.press("start", "roll 8", "home", "course", "forget", "confirm")
    screen = reload(screen, {})
    screen.press("back to companion", "point")
    assert "Ana wins" in screen.text and not reload(screen, {}).offers("back to companion")


def test_home_leads_back_to_a_real_table_that_the_first_release_kept(visit, reload):
    screen = visit(stored=(FOLDER / "companion-storage.json").read_text(encoding="utf-8"))
    screen.press("back to companion")
    assert "discards 4" in screen.text and reload(screen, {}).offers("back to companion")


def test_a_students_place_is_theirs_and_stays_out_of_the_browser(join, reload):
    ana = join("Ana")
    do(ana.go("practice"), "solution")
    assert not bookmarks_in(ana.stored)
    assert "0 of 1" in ana.text and seen(reload(ana)) == seen(ana)


@pytest.mark.parametrize("page", ["report", "review", "replay"])
def test_a_link_shows_no_more_of_a_game_than_its_buttons_do(page, visit, teacher, join):
    ana = join("Ana")
    seat(teacher)
    stranger = visit(f"game={ana.poll().game_code}&page={page}", device="stranger")
    assert stranger.page.name == ("replay" if page == "replay" else "game")
    assert "cn-hand" not in stranger.html and not stranger.offers("play on")
    assert page != "replay" or not stranger.page._all_hands


@pytest.mark.parametrize("page", ["report", "review", "replay"])
def test_going_back_from_a_look_at_a_game_leads_to_its_result(page, get):
    screen = mid_task.finished_game(get)
    address = screen.address
    screen.press(page)
    assert screen.address == address | {"page": page}
    screen.send("follow", **address)
    assert "Blue wins the game!" in screen.text and screen.address == address


def test_a_cell_opens_what_it_says_and_running_it_again_crowds_nothing_out(show):
    cell = show(catan.editor()).greet()
    fresh = seen(cell)
    cell.press("tab turn", "turn white")
    edited = seen(cell)
    for _ in range(7):
        cell = show(catan.editor()).greet(cell.stored)
        assert seen(cell) == fresh
    cell.press("home", "back to draft")
    assert seen(cell) == edited


def test_bookmarks_stay_few_and_small(visit, monkeypatch):
    screen = visit()
    for _ in range(8):
        screen.press("present", "present beginner", "home")
    assert len(bookmarks_in(screen.stored)) == 5
    monkeypatch.setattr(bookmarks, "_MOST_LETTERS", 20_000)
    screen.upload("upload lesson", "long.toml", LESSON_FILE + b"#" * 20_000)
    assert "too large for the browser to keep" in screen.text and len(screen.stored) < 20_000


def test_work_from_another_browser_is_said_to_be_missing(visit):
    assert "this browser does not have" in visit("position=abc123").text
