"""A class is in one activity at a time, and every student's page follows it."""

import time

import pytest

from catan_nb.classroom.activity import Activity
from tests.widgets.classes import row_of, seat, sheet

SKIP = ("solution", "next")


def reopened(visit, student, name="Ana"):
    return visit("&".join(map("=".join, student.address.items())), device=name).poll()


def test_the_teachers_page_says_which_activity_is_on(teacher, join):
    join("Ana")
    assert "The class is at its lessons." in teacher.text
    seat(teacher)
    assert "The class is at the tables." in teacher.text
    teacher.press("tab quiz", "start quiz")
    assert "The class is taking the quiz." in teacher.text
    teacher.room.begin(Activity("belief", "nine-lose-five", 3))
    teacher.press("tab tables")
    assert "being asked again: " in teacher.text and not teacher.room.record.quiz_is_open
    teacher.press("to lessons")
    assert "The class is at its lessons." in teacher.text


@pytest.mark.parametrize("way", ["start quiz", "assign quiz"])
def test_closing_the_quiz_stops_everybody_even_a_page_that_has_not_heard(visit, teacher, join, way):
    ana, budi = join("Ana"), join("Budi")
    teacher.press("tab lessons", way)
    for student in (ana, budi):
        student.poll().go("quiz").press(*SKIP)
    away = "&".join(map("=".join, ana.address.items()))
    teacher.press("stop quiz")
    ana.press("solution")
    assert "Your teacher has closed the quiz. Answered in time: 1." in ana.text
    assert "closed the quiz" in budi.poll().text and "solution" not in budi.actions
    assert "0 of 1 so far" in row_of(teacher, "Ana")
    assert "Hello, Ana" in visit(away, device="Ana").poll().text
    teacher.press("start quiz")
    assert "Question 2 of 10" in ana.poll().text and "solution" in ana.actions


@pytest.mark.parametrize("way", ["start quiz", "assign quiz"])
def test_a_new_quiz_moves_everybody_off_the_old_one(teacher, join, way):
    ana, budi = join("Ana"), join("Budi")
    teacher.press("tab lessons", way)
    ana.poll().go("quiz").press(*SKIP * 10)
    budi.poll().go("quiz").press(*SKIP * 3)
    old = set(budi.quiz_questions)
    teacher.poll().press("new quiz", "confirm")
    budi.press("solution")
    for student in (ana, budi):
        assert "Question 1 of 10" in student.poll().text and set(student.quiz_questions) != old
    assert "so far" not in row_of(teacher, "Budi")


def test_the_last_round_waits_for_the_quiz_to_end(teacher, join):
    ana = join("Ana")
    seat(teacher)
    code = ana.poll().address["game"]
    teacher.press("tab quiz", "start quiz")
    ana.poll().press(*SKIP)
    teacher.press("tab tables", "last round")
    assert "Question 2 of 10" in ana.poll().poll().text and "This is the last round" in teacher.text
    teacher.press("resume all")
    assert ana.poll().address["game"] == code and ana.table.clock.minutes_left == 0 and not ana.table.paused


def test_a_student_who_was_away_comes_back_to_the_present_activity(visit, teacher, join):
    ana = join("Ana")
    seat(teacher)
    code = ana.poll().address["game"]
    teacher.press("tab quiz", "start quiz")
    in_quiz = reopened(visit, ana)
    in_quiz.press(*SKIP)
    assert "Question 2 of 10" in reopened(visit, ana).text
    teacher.press("tab tables", "resume all")
    assert reopened(visit, in_quiz).address["game"] == code
    teacher.press("to lessons")
    assert "Hello, Ana" in reopened(visit, ana).text and "resume all" in teacher.poll().actions


def test_a_student_may_look_at_something_else_until_the_class_moves_on(visit, teacher, join):
    ana = join("Ana")
    seat(teacher)
    ana.poll().press("home", "lesson seven")
    assert "Step 1 of 7" in ana.poll().poll().text
    teacher.press("pause all", "resume all")  # while the page sleeps
    assert "game" in ana.poll().address
    teacher.press("tab quiz", "start quiz")
    ana.poll().press("home", "lesson seven")
    assert "Step 1 of 7" in ana.poll().poll().text and "Step 1 of 7" in reopened(visit, ana).text
    teacher.press("new quiz", "confirm")
    assert "Question 1 of 10" in reopened(visit, ana).text


def test_a_live_question_interrupts_the_quiz_and_gives_it_back(teacher, join):
    ana = join("Ana")
    teacher.press("tab quiz", "start quiz")
    ana.poll().press(*SKIP)
    teacher.press("present", "present seven", "forward", "forward", "forward")
    assert "A question from your teacher" in ana.poll().text
    teacher.press("home")
    assert "Question 2 of 10" in ana.poll().text


def test_a_latecomers_table_waits_for_the_quiz_too(teacher, join):
    join("Ana")
    seat(teacher)
    teacher.press("end", "confirm", "tab quiz", "start quiz")
    join("Budi")
    teacher.room.seat_latecomers()  # pressed on a page that had not heard
    teacher.press("tab tables")
    assert "resume all" in teacher.actions


def test_a_new_seating_keeps_an_absent_students_points(teacher, join, monkeypatch):
    ana, budi = join("Ana"), join("Budi")
    seat(teacher)
    later = time.time() + 60
    monkeypatch.setattr(time, "time", lambda: later)
    ana.send("pulse")
    for _round in range(2):
        teacher.press("end", "confirm")
        seat(teacher)
    column = sheet(teacher)[0].index("Points showing in the last game")
    assert [(row[0], row[column]) for row in sheet(teacher)[1:]] == [("Ana", "2"), ("Budi", "2")]
    budi.send("pulse")
    teacher.poll().press("tab tables", "seat late")


def test_a_belief_that_is_asked_again_leaves_the_screens_when_the_class_moves_on(teacher, join):
    ana, budi = join("Ana"), join("Budi")
    teacher.room.begin(Activity("belief", "nine-lose-five", 3))
    ana.poll().press("solution")
    assert "A question from your teacher" in budi.poll().text
    teacher.poll().press("to lessons")
    assert "Hello, Budi" in budi.poll().text and "The answer:" in ana.poll().text
