"""Presses that cross a change made elsewhere in the class, and coming back to it by a side door."""

import time

import pytest

from catan_nb.bots.steady import Steady
from catan_nb.classroom.seating import end_now
from catan_nb.lessons.library import built_in
from catan_nb.store.database import Database
from catan_nb.table.stored_table import StoredTable
from tests.widgets.classes import row_of, seat, sheet, solve_lesson, unreachable


@pytest.fixture
def seated(teacher, join):
    """Three students at a table, the one who is to roll first."""
    students = [join(name) for name in ("Ana", "Budi", "Citra")]
    seat(teacher)
    teacher.poll()
    return sorted((student.poll() for student in students), key=lambda s: "Roll the dice." not in s.text)


def color_of(student):
    return student.seats[0]


def stored_table(student):
    return StoredTable.open(student.game_code).table


def tick(student):
    student.poll().tick()


def test_a_press_from_a_seat_that_a_bot_has_just_taken_does_nothing(teacher, seated):
    first, second, _third = seated
    teacher.press(f"seat bot 1 {color_of(first)}", f"seat bot 1 {color_of(second)}")
    first.press("roll")
    second.press("trade")
    table = stored_table(first)
    assert (table.game.move_count, table.market.preparing) == (0, [])
    assert "take seat" in first.actions and "take seat" in second.actions


def test_a_press_on_the_device_that_a_student_has_just_left_does_nothing(teacher, join, seated):
    old = seated[0]
    code, phone = old.address["game"], join(old.student_name, "phone")
    phone.press("knock")
    teacher.poll().press(teacher.starting("admit"))
    old.press("roll")
    assert StoredTable.open(code).table.game.move_count == 0
    phone.poll().poll().press("roll")
    assert StoredTable.open(code).table.game.move_count == 1


@pytest.mark.parametrize("late", [False, True])
def test_a_bots_fault_is_over_once_its_player_is_back(teacher, seated, faults, monkeypatch, late):
    first, second, _third = seated
    monkeypatch.setattr(Steady, "choose", lambda *args: 1 / 0)
    teacher.press(f"seat bot 1 {color_of(first)}")
    tick(second)
    tick(first)
    teacher.press("watch 1")
    tick(teacher)
    faults.unlink()
    assert "could not move" in second.text and "replace bot" not in teacher.actions
    first.poll().press("take seat")
    if late:
        second.press("replace bot")
    assert "could not move" not in second.poll().text and "cn-hand" in second.html
    assert stored_table(first).bots == {}


def test_a_finished_table_keeps_its_file_back_while_another_plays_the_same_dice(teacher, join):
    students = [join(name) for name in ("Ana", "Budi", "Citra", "Dewi")]
    seat(teacher, dice="same")
    ana, room = students[0].poll(), teacher.room
    room.change_tables(end_now, only=ana.address["game"])
    files = ana.poll().downloads()
    ana.send("download")
    assert "report" in ana.actions and not ana.offers("download") and files == []
    room.change_tables(end_now)
    ana.press("report", "cancel")
    ana.press("download")
    assert len(files) == 1


@pytest.mark.parametrize("by_link", [False, True])
def test_a_student_who_opens_their_table_directly_is_back_in_the_class(visit, teacher, join, by_link):
    ana = join("Ana")
    seat(teacher)
    code = ana.poll().address["game"]
    again = visit(f"game={code}" if by_link else "", device="Ana")
    if not by_link:
        again.press(f"game {code}")
    assert again.address == {"join": teacher.code, "game": code} and "cn-hand" in again.html
    assert "cn-reference" in visit(f"game={code}&rule=distance", device="Ana").html
    assert visit(f"game={code}", device="stranger").address == {"game": code}
    teacher.press("tab lessons", "start quiz")
    assert "Question 1 of 10" in again.poll().text


def test_a_tab_that_has_not_looked_lately_does_not_wipe_anothers_stars(visit, teacher, join):
    behind = join("Ana")
    solve_lesson(visit(f"join={teacher.code}&lesson=production", device="Ana"), built_in("production"))
    behind.press("lesson seven", "roll")
    row = row_of(teacher, "Ana")
    assert "3 stars" in row and "2 / 7" in row


def test_letting_all_in_leaves_out_a_device_that_has_knocked_since(teacher, join):
    for name in ("Ana", "Budi"):
        join(name)
        join(name, f"phone of {name}").press("knock")
    seen = teacher.poll().starting("admit all")
    stranger = join("Ana", "stranger")
    stranger.press("knock")
    teacher.poll().send(seen)
    assert "Tell them this number" in stranger.poll().text
    teacher.press(teacher.starting("admit all"))
    assert "Hello, Ana" in stranger.poll().text


def test_a_download_while_the_store_fails_says_so(teacher, join, monkeypatch):
    join("Ana")
    teacher.press("tab lessons")
    monkeypatch.setattr(Database, "rows", unreachable)
    teacher.press("csv")
    assert "The database does not answer." in teacher.text


def test_the_quiz_goes_to_the_rest_and_a_new_one_to_everyone(teacher, join):
    ana = join("Ana")
    teacher.press("tab lessons", "start quiz")
    ana.poll().press(*["solution", "next"] * 10)
    teacher.press("stop quiz")
    assert "start quiz" not in teacher.actions
    join("Budi")
    assert "Send the rest to the quiz" in teacher.poll().text
    teacher.press("new quiz", "cancel")
    assert "0" in sheet(teacher)[1]
    teacher.press("new quiz", "confirm")
    assert "0" not in sheet(teacher)[1] and "Send everyone to the quiz" in teacher.text
    teacher.press("start quiz")
    assert "Question 1 of 10" in ana.poll().text


def test_resuming_brings_everyone_back_to_their_table_and_ends_the_quiz(visit, teacher, join):
    ana, budi = join("Ana"), join("Budi")
    seat(teacher)
    code = ana.poll().address["game"]
    budi.poll()
    teacher.press("tab lessons", "start quiz")
    assert "Question 1 of 10" in ana.poll().poll().text
    next_week = visit(f"join={teacher.code}", device="Budi").poll().poll()
    teacher.press("tab tables", "resume all")
    assert ana.poll().address["game"] == next_week.poll().address["game"] == code
    assert visit(f"join={teacher.code}&game={code}", device="Ana").poll().address["game"] == code
    ana.press("home")
    assert "Go to table 1" in ana.poll().poll().text


def test_the_teacher_sees_who_is_in_the_class_but_not_at_their_table(teacher, seated, monkeypatch):
    seated[0].press("home")
    later = time.time() + 30
    monkeypatch.setattr(time, "time", lambda: later)
    for student in seated[:2]:
        student.send("pulse")
    names = [student.student_name for student in seated]
    text = teacher.poll().text
    assert f"{names[0]} elsewhere" in text and f"{names[1]} Seat a bot" in text and f"{names[2]} away" in text


@pytest.mark.parametrize("way", ["button", "seating", "quiz"])
def test_a_question_whose_presenter_has_gone_can_be_ended(visit, teacher, join, way):
    ana = join("Ana")
    teacher.press("present", "present seven", "forward", "forward", "forward")
    assert "A question from your teacher" in ana.poll().text
    back = visit(f"class={teacher.address['class']}&tab=lessons", device="laptop", teacher="link")
    assert "still on the students' screens" in back.text
    seat(back) if way == "seating" else back.press("start quiz" if way == "quiz" else "end question")
    assert "end question" not in back.actions
    assert "A question from" not in visit(f"join={teacher.code}", device="Ana").poll().text


def test_who_reloads_after_answering_still_hears_if_they_were_right(visit, teacher, join):
    ana = join("Ana")
    join("Budi")
    teacher.press("present", "present seven", "forward", "forward", "forward")
    ana.poll().answer(built_in("seven").steps[1].goal, "blue white")
    teacher.press("forward", "forward")
    assert "You were right" in visit(f"join={teacher.code}", device="Ana").poll().text
    assert "Hello, Budi" in visit(f"join={teacher.code}", device="Budi").poll().text


def test_a_device_that_has_left_the_class_no_longer_lists_its_table(visit, seated):
    ana = next(student for student in seated if student.student_name == "Ana")
    assert visit(device="Ana").offers("game")
    ana.press("home", "leave", "confirm")
    assert not ana.offers("game") and "Budi" not in ana.text


@pytest.mark.parametrize("way", ["resume 1", "resume all"])
def test_a_table_that_plays_on_during_the_quiz_keeps_its_players(visit, teacher, join, way):
    ana = join("Ana")
    seat(teacher)
    code = ana.poll().address["game"]
    teacher.press("tab lessons", "start quiz")
    ana.poll().go("lesson", "first-game")
    ana.poll()
    teacher.press("tab tables", way)
    assert ana.poll().address["game"] == code
    assert visit(f"join={teacher.code}&game={code}", device="Ana").poll().address["game"] == code


def test_a_question_that_is_ended_elsewhere_ends_on_the_projector(visit, teacher, join):
    join("Ana")
    teacher.press("present", "present seven", "forward", "forward", "forward")
    visit(f"class={teacher.address['class']}", device="phone", teacher="link").press("end question")
    assert "Ask the class" in teacher.poll().text and "have answered" not in teacher.text


def test_progress_is_sent_again_after_a_dropped_connection(visit):
    alone = visit("lesson=seven")
    alone.press("roll")
    sent = alone.stored_from_now()
    alone.send("reconnected")
    assert '"roll-seven"' in sent[-1]


@pytest.mark.parametrize("away", [("menu", "replay"), ("rules",)])
def test_a_player_is_called_to_their_turn_from_the_replay_and_the_rules(seated, away):
    first, *others = seated
    stored = StoredTable.open(first.game_code)
    colors = {color_of(student): student for student in others}
    for student in others:
        student.press(*away)
        assert 'data-your-move=""' in student.html
    stored.change(lambda: [stored.table.game.play(move) for move in ("roll 1 1", "end")])
    called = [
        color for color, student in colors.items() if 'data-your-move="Your turn"' in student.poll().html
    ]
    assert called == [stored.table.active]
