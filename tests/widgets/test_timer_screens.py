"""The turn timer, as friends and a class see it."""

import json
import re
from urllib.parse import urlencode

import pytest

from catan_nb.classroom.class_file import read_class_file, save_class
from catan_nb.classroom.seating import end_now
from catan_nb.store.database import database
from catan_nb.table.saved import seat_stand_in
from catan_nb.table.stored_table import StoredTable
from tests.table.helpers import stopped_time
from tests.widgets.classes import seat, sheet


@pytest.fixture
def clock(monkeypatch):
    return stopped_time(monkeypatch)


@pytest.fixture
def friends(visit, clock):
    """It is Ana's turn."""
    ana = visit("page=new-game", device="ana")
    seats = {f"seat {color}": "friend" for color in ("red", "white", "orange")}
    ana.send("start", players="2", timer="60", **seats, **{"name blue": "Ana"})
    clock.now += 500  # the lobby has no timer
    assert "Timer" not in ana.poll().text
    budi = visit("join=" + re.search(r'data-code="(\w+)"', ana.html)[1], device="budi")
    budi.send("name", name="Budi")
    return ana.poll(), budi


def watch(clock, seconds, *screens):
    for _ in range(seconds):
        clock.now += 1
        for screen in screens:
            screen.poll()


def test_the_countdown_costs_one_frame_which_is_the_warning(clock, friends):
    ana, budi = friends
    assert "Timer 1:00" in ana.text and "Timer 1:00" in budi.text
    frames = [screen.frames_from_now() for screen in friends]
    watch(clock, 61, ana, budi)
    assert [len(sent) for sent in frames] == [1, 1] and "Timer 0:15" in budi.text
    assert "nearly up" in ana.text and "nearly up" not in budi.text


def test_a_friends_kernel_moves_and_the_player_is_told_on_returning(visit, clock, friends):
    ana, budi = friends
    watch(clock, 66, budi)
    assert budi.offers("roll") and "Your time ran out" not in budi.text
    assert re.search(r"The timer moves for Ana: Ana rolls .* ends the turn for Ana\. Budi's turn", budi.text)
    moves = budi.table.game.move_count
    ana.press("roll")  # on the screen from before
    assert ana.table.game.move_count == moves and "ended your turn" in ana.text
    back = visit(f"game={ana.game_code}", device="ana")
    assert "so the timer rolled the dice" in back.text and not back.offers("undo")
    back.press("back at the table")
    assert "Your time ran out" not in ana.poll().text


def test_it_stops_when_nobody_plays_and_goes_on_when_somebody_is_back(clock, friends):
    ana, budi = friends
    watch(clock, 400, budi)
    assert [move.kind for move in budi.table.game.moves].count("end") == 2
    assert "The timer has stopped" in budi.text and "cn-countdown" not in budi.html
    budi.press("back at the table")
    assert "Timer 1:00" in ana.poll().text and "has stopped" not in ana.text


def test_taking_a_seat_back_from_a_bot_counts_as_being_back(clock, friends):
    ana, budi = friends
    watch(clock, 400, budi)
    budi.page.local.arrange(lambda: seat_stand_in(budi.table, "blue"))
    ana.poll().press("take seat")
    assert "Timer 1:00" in ana.text and "time ran out" not in ana.text


def test_a_teachers_form_keeps_it_through_a_reload(visit, teacher):
    plan = {"size": "3", "board": "beginner", "points": "6", "minutes": "0", "dice": "own", "hints": "yes"}
    teacher.press("tab tables")
    teacher.send("seat changed", **plan, timer="60", robber="friendly")
    later = visit(urlencode(teacher.address), teacher.stored, device="laptop", teacher="link")
    assert "Table options: Friendly robber · 1 min a turn" in later.text


def test_a_reload_wins_no_time_unless_everybody_was_gone(visit, clock, friends):
    ana, budi = friends
    watch(clock, 55, budi)
    assert "Timer 0:05" in visit(f"game={ana.game_code}", device="ana").text
    database().run("UPDATE visits SET seen = seen - 60")
    assert "Timer 1:00" in visit(f"game={ana.game_code}", device="ana").text


def test_at_one_screen_the_form_says_that_there_is_no_timer(visit, clock):
    alone = visit("page=new-game", device="ana")
    alone.send("start changed", timer="60")
    assert "runs only if somebody plays on their own device" in alone.text
    alone.send("start")
    assert not alone.table.timer.seconds


def test_a_class_has_it_through_a_pause_in_its_file_and_in_its_sheet(teacher, join, clock):
    students = [join(name) for name in ("Ana", "Budi", "Citra")]
    seat(teacher, timer="30")
    watch(clock, 25, *students)
    teacher.poll().press("pause all")
    watch(clock, 40, students[0])
    teacher.press("resume all")
    assert "Timer 0:30" in students[0].poll().text and not students[0].table.game.move_count
    watch(clock, 32, *students)
    [absent] = [student for student in students if "Your time ran out" in student.poll().text]
    tables = read_class_file(save_class(teacher.room)).tables
    assert json.loads(tables["games"][0]["seating"])["timer"]["moves"] == [0]
    teacher.room.change_tables(end_now)
    assert f"The timer made 1 move for {absent.student_name}." in absent.poll().text
    absent.press("replay", "turn on")
    assert "The timer moves for" in absent.text
    headings, *rows = sheet(teacher)
    assert headings[-1] == "Moves made by the timer"
    assert {row[0] for row in rows if row[-1] != "0"} == {absent.student_name}


@pytest.mark.parametrize("who", ["ana", "budi"])
def test_play_again_keeps_the_timer_and_the_seats_for_a_friend_and_after_a_reload(visit, friends, who):
    stored = StoredTable.open(friends[0].game_code)
    stored.change(lambda: end_now(stored.table))
    screen = visit(f"game={stored.code}", device=who)
    screen.press("new game")
    assert "Table options: 1 min a turn" in screen.text
    screen.send("start")
    table = screen.table
    assert table.timer.seconds == 60 and len(table.free_seats) == 1 and not table.bots
    assert list(table.names.values()) == [who.title()]
