"""A class through its screens: the teacher's, and each student's."""

import json
import re
import time

import pytest

from catan_nb.classroom.result_codes import write_code
from catan_nb.classroom.results import Results
from catan_nb.classroom.syllabus import own_lesson
from catan_nb.editing.edited_position import EditedPosition
from catan_nb.lessons.challenges import step_of
from catan_nb.lessons.library import built_in
from catan_nb.store.database import Database, database
from tests.widgets.classes import hand_in, row_of, seat, sheet, solve_lesson, unreachable


def test_a_reload_returns_to_the_same_student_and_step(visit, teacher, join):
    ana = join("Ana")
    ana.press("lesson seven", "roll", "next")
    assert ana.address == {"join": teacher.code, "lesson": "seven", "step": "2"}
    again = visit(f"join={teacher.code}&lesson=seven", device="Ana")
    assert "Step 2 of 7" in again.text
    again.press("home")
    assert "Hello, Ana!" in again.text
    assert "Back to: Class" in visit(device="Ana").text


def test_a_browsers_own_stars_and_a_students_stay_apart(visit, teacher):
    alone = visit("lesson=production", device="shared")
    solve_lesson(alone, built_in("production"))
    ana = visit(f"join={teacher.code}", alone.stored, device="shared")
    ana.send("name", name="Ana")
    assert "3 stars" not in ana.html + row_of(teacher, "Ana")
    ana.press("lesson seven", "roll")
    assert "production" in ana.stored and "seven" not in ana.stored


def test_the_teacher_sees_who_is_stuck_and_reaches_the_walkthrough_in_one_click(teacher, join):
    ana, step = join("Ana"), built_in("seven").steps[1]
    ana.press("lesson seven", "roll", "next")
    ana.answer(step.goal, "red blue white")
    assert "2 / 7" in row_of(teacher, "Ana") and "Stuck" not in teacher.text
    ana.press("check")
    assert "Stuck" in row_of(teacher, "Ana") and "Stuck now: Ana" in teacher.text
    assert "1/1 Holding seven cards means discarding." in teacher.text
    assert sheet(teacher)[1][-2] == "The 7 and the robber: step 2"
    teacher.press("belief seven-cards-discard", "tell")
    assert "Who must discard?" in teacher.text and "Red holds exactly 7 cards" in teacher.text


def test_an_own_lesson_and_the_quiz_are_assigned_done_and_exported(visit, teacher, join):
    ana = join("=SUM(A1)<b>")
    teacher.press("tab lessons", *(f"assign {work}" for work in teacher.room.record.assigned), "assign quiz")
    teacher.upload("upload lesson", "broken.toml", b"title = ")
    assert "broken.toml" in teacher.text
    teacher.upload("upload lesson", "mine.toml", EditedPosition().as_lesson().encode("utf-16"))
    ana.poll().press("next work")
    ana = visit("&".join(map("=".join, ana.address.items())), device="=SUM(A1)<b>")
    solve_lesson(ana, ana.lesson)
    ana.press("next work")
    questions = [step_of(question) for question in ana.quiz_questions]
    assert sorted(ana.quiz_questions) == sorted(teacher.poll().room.record.quiz_questions)
    for answer in questions[0].solution:
        ana.answer(questions[0].goal, answer)
    assert "1 of 1 so far" in row_of(teacher, "&lt;b&gt;")
    assert sheet(teacher)[1][-2] == "Exit quiz: 1 of 1 so far"
    ana.press("next", *["solution", "next"] * 9)
    ana.go("numbered quiz", 7)
    ana.press(*["solution", "next"] * 10)
    assert "1 / 10" in row_of(teacher, "&lt;b&gt;") and "<b>" not in teacher.html
    assert sheet(teacher)[1] == ["'=SUM(A1)<b>", "3", "1", "", "", ""]


def test_pasted_codes_make_the_same_report_and_a_mistyped_one_stays_in_the_box(visit, teacher):
    alone, step = visit("lesson=seven&step=3"), built_in("seven").steps[2]
    alone.answer(step.goal, "5")
    alone.go("lesson", "production")
    solve_lesson(alone, built_in("production"))
    alone.press("course")
    code = re.search(r"data-result>([^<]*)", alone.html)[1]
    slip = ("B" if code[0] == "A" else "A") + code[1:]
    teacher.press("tab students")
    teacher.send("codes", codes=f"Ana {code}\r\n\r\nBudi {slip}\nana {write_code(Results())}")
    assert (
        f"line 3: Budi {slip} — The code" in teacher.text
        and "Ana is in the list more than once" in teacher.text
    )
    teacher.send("answers changed", **{"line 1": "1"})
    teacher.press("take codes")
    assert "1 result is now" in teacher.text and f">Budi {slip}<" in teacher.html
    teacher.upload("upload codes", "codes.txt", f"Budi\t{code}\r\n".encode("utf-16"))
    teacher.press("take codes")
    assert sheet(teacher)[1:] == [
        [name, "", "3", "", "", "", "", "Nine cards lose five.", "", ""] for name in ("Ana", "Budi")
    ]
    assert "2/2 Nine cards lose five." in teacher.text


def test_a_closed_door_keeps_newcomers_out_but_a_student_can_be_let_back_in(visit, teacher, join):
    old = join("Ana")
    old.press("lesson seven", "roll")
    teacher.press("door")
    assert "door of this class is closed" in join("Budi").text
    phone = join("ana", "phone")
    assert "already called Ana" in phone.text
    phone.press("knock")
    teacher.poll().press(teacher.starting("refuse"))
    assert "did not let this device in" in phone.poll().text
    phone.send("name", name="Ana")
    phone.press("knock")
    phone = visit(f"join={teacher.code}", device="phone")
    admit = teacher.poll().starting("admit")
    assert admit.split()[-1] in phone.text
    teacher.press(admit)
    phone.poll().press("lesson seven")
    assert "Step 2 of 7" in phone.text
    assert "no longer in the class" in old.poll().text and "join" not in old.address


def test_a_student_cannot_open_or_work_the_teachers_page(visit, teacher, join, monkeypatch):
    monkeypatch.setenv("CATAN_NB_TEACHER", teacher.visitor.teacher)
    join("Budi")
    ana = join("Ana")
    for action in ("door", "tab students", "start class"):
        ana.send(action)
    assert "Hello, Ana" in ana.text and "Budi" not in ana.html
    prying = visit(f"class={teacher.address['class']}&tab=lessons", device="Ana", teacher="guess")
    assert "Only its teacher" in prying.text and "Budi" not in prying.html
    assert "start class" not in prying.actions
    prying = visit("page=classes", device="Ana")
    prying.press("start class")
    assert "private teacher link" in prying.text
    assert "Budi" in visit(f"class={teacher.address['class']}", device="other", teacher="link").text
    assert "linklink" not in teacher.html and teacher.visitor.teacher not in teacher.html


def test_seated_students_go_to_their_table_where_the_teacher_watches_pauses_and_seats_a_bot(
    visit, teacher, join
):
    students = [join(name) for name in ("Ana", "Budi", "Citra")]
    seat(teacher)
    first, second, _third = sorted((s.poll() for s in students), key=lambda s: "Roll the dice." not in s.text)
    assert set(first.address) == {"join", "game"}
    second.send("roll")
    assert 'data-moves="0"' in first.poll().html
    teacher.press("watch 1")
    assert "cn-hand" not in teacher.html and "roll" not in teacher.actions
    teacher.press("menu")
    assert not teacher.offers("download")
    teacher.press("home", "pause all")
    first.send("roll")
    assert "paused the game" in first.text and 'data-moves="0"' in first.html
    next_week = visit(f"class={teacher.address['class']}&tab=tables", device="laptop", teacher="link")
    next_week.press("resume all", next(a for a in next_week.actions if a.startswith("seat bot")))
    second.poll().tick()
    assert 'data-moves="1"' in first.poll().html
    first.press("take seat")
    assert not next_week.poll().offers("give back")
    assert "Rolls so far: 1." in next_week.text


def test_removing_a_student_or_deleting_the_class_sends_them_home(teacher, join):
    ana, budi = join("Ana"), join("Budi")
    seat(teacher)
    teacher.press("tab students")
    teacher.press(next(action for action in teacher.actions if action.startswith("rename")))
    teacher.send("new name", name="BUDI")
    assert "already called Budi" in teacher.text
    teacher.send("new name", name="Anca")
    assert "Anca" in budi.poll().text
    teacher.press(next(action for action in teacher.actions if action.startswith("remove")), "confirm")
    assert "no longer in the class" in ana.poll().text and "Anca" not in budi.poll().text
    teacher.press("delete", "confirm")
    assert "has been deleted" in budi.poll().text and "start class" in teacher.actions


def test_friends_take_the_seats_of_a_table_by_its_code(visit):
    host = visit("page=new-game", device="host")
    host.send("start", players="3", **{"seat white": "friend", "name blue": "Ana"})
    code = re.search(r'data-code="(\w+)"', host.html)[1]
    friend, late = visit("page=join", device="friend"), visit(f"join={code}", device="late")
    friend.send("code", code="nonsense")
    assert "No class or table has that code" in friend.text
    friend.send("code", code=code.lower())
    friend.send("name", name="ana")
    assert "already called Ana" in friend.text
    friend.send("name", name="Budi")
    assert friend.address == {"game": host.address["game"]} and "Budi" in host.poll().text
    late.send("name", name="Citra")
    assert "Every seat is taken" in late.text
    assert "cn-hand" in visit(f"join={code}", device="friend").html


def test_the_class_answers_and_only_then_sees_the_spread_and_the_truth(visit, teacher, join):
    ana, budi, citra = join("Ana"), join("Budi"), join("Citra")
    budi.press("lesson trading")
    teacher.press("present", "present seven", "forward", "forward", "forward")
    step = built_in("seven").steps[1]
    ana.poll().answer(step.goal, "blue white")
    budi.poll().answer(step.goal, "red blue white")
    assert "Your answer: Red, Blue and White" in budi.text and "7 is safe" not in budi.text
    teacher = visit("&".join(map("=".join, teacher.address.items())), device="laptop", teacher="link")
    assert "2 of 3 have answered" in teacher.text and "Blue and White" not in teacher.text
    citra.poll()
    teacher.press("forward")
    citra.answer(step.goal, "nobody")
    assert "The question is closed" in citra.text and "Your answer" not in citra.text
    assert (
        "Blue and White 1 of 2 Red, Blue and White 1 of 2" in teacher.text and "cn-true" not in teacher.html
    )
    teacher.press("forward")
    assert "Right: 1 of 2." in teacher.text and "Holding seven cards" in teacher.text
    assert not re.search("Ana|Budi|Citra", teacher.html)
    assert "You were right" in ana.poll().text and "7 is safe" in budi.poll().text
    teacher.press("forward")
    assert budi.poll().address["lesson"] == "trading" and "Step 1 of" in budi.text
    teacher.press("home", "tab lessons")
    assert "1/3 Holding seven cards" in teacher.text


def test_a_place_asked_about_a_position_comes_back_as_heat(teacher, join):
    students = [join(name) for name in ("Ana", "Budi", "Citra")]
    players = [{"color": "red", "settlements": ["A1@4"], "roads": ["A2@7", "A2@5"]}, {"color": "blue"}]
    teacher.press("present")
    teacher.upload("upload", "position.json", json.dumps({"players": players}).encode())
    teacher.press("ask settle")
    for student, corner in zip(students, ("A2@4", "A2@4", "A2@6"), strict=True):
        student.poll().click(corner)
    teacher.press("forward")
    assert teacher.votes == (("A2@4", 2), ("A2@6", 1))
    teacher.press("forward")
    assert teacher.marked("chosen") == ["A2@4"] and "Right: 2 of 3." in teacher.text


def test_a_host_can_hand_their_seat_to_their_own_phone(visit):
    host = visit("page=new-game", device="host")
    host.send("start", **{"seat red": "friend", "name blue": "Ana", "seed": "1"})
    assert "Leave the seed empty" in host.text
    host.send("start", seed="")
    phone = visit(f"game={host.address['game']}", device="phone")
    phone.press("sit down")
    phone.send("name", name="ana")
    phone.press("knock")
    host.poll().press(host.starting("admit"))
    assert "seat bot red" in phone.poll().actions and "sit down" in host.poll().actions


def test_a_tablet_that_slept_through_the_seating_goes_to_its_table_once(visit, teacher, join):
    join("Ana")
    seat(teacher)
    link = f"join={teacher.code}&lesson=seven"
    assert "game" in visit(link, device="Ana").poll().address
    assert "lesson" in visit(link, device="Ana").poll().address


def test_a_link_and_an_own_lesson_outlast_a_store_that_fails_for_a_while(visit, teacher, join, monkeypatch):
    teacher.press("tab lessons")
    teacher.upload("upload lesson", "mine.toml", EditedPosition().as_lesson().encode())
    own_lesson.cache_clear()
    ana = join("Ana")
    with monkeypatch.context() as failing:
        failing.setattr(Database, "rows", unreachable)
        assert "The class is out of reach" in ana.poll().text
        ana.press(next(action for action in ana.actions if "own-" in action))
        again = visit(f"join={teacher.code}&lesson=seven", device="Ana").poll()
        assert "keeps trying" in again.text and again.address == {"join": teacher.code, "lesson": "seven"}
    assert "Step 1 of 7" in again.poll().text


def test_a_stored_lesson_that_cannot_be_read_stops_nobody(visit, teacher, join):
    teacher.press("tab lessons")
    teacher.upload("upload lesson", "mine.toml", EditedPosition().as_lesson().encode())
    [own], ana = teacher.room.own_lessons, join("Ana")
    ana.press(f"lesson {own}", "hint", "solution", "home")
    database().run("UPDATE class_lessons SET source = 'title = '")
    own_lesson.cache_clear()
    assert "My lesson" not in ana.poll().text and "lesson seven" in ana.actions
    assert "That link does not work" in visit(f"join={teacher.code}&lesson={own}", device="Ana").text
    teacher = visit(f"class={teacher.room.id}&tab=lessons", device="laptop", teacher="link")
    assert "Students do not get “My lesson”" in teacher.text and "1 star" in row_of(teacher, "Ana")
    teacher.press(teacher.starting("answers"))
    assert "My lesson · Was shown the answer" in teacher.text
    teacher.press("cancel", "present", f"present {own}")
    assert "That lesson cannot be opened" in teacher.text


def test_a_second_code_for_a_name_is_taken_and_said_to_be(teacher):
    teacher.press("tab students")
    for score in (9, 2):
        preview = hand_in(teacher, f"1. Ana {write_code(Results(score=score))}")
    assert "Replaces their earlier code." in preview and "2 / 10" in row_of(teacher, "Ana")


def test_a_deleted_class_leaves_no_name_in_the_data_folder(teacher, join, faults):
    join("Zenobia").press("lesson seven", "roll")
    seat(teacher)
    teacher.press("tab students", "delete", "confirm")
    assert not any(b"Zenobia" in file.read_bytes() for file in faults.parent.iterdir())


def test_who_is_away_is_neither_stuck_nor_seated_and_each_round_counts_from_one(teacher, join, monkeypatch):
    ana, budi, step = join("Ana"), join("Budi"), built_in("seven").steps[1]
    budi.press("lesson seven", "roll", "next")
    budi.answer(step.goal, "red")
    budi.press("check")
    later = time.time() + 60
    monkeypatch.setattr(time, "time", lambda: later)
    ana.send("pulse")
    assert "Stuck" in row_of(teacher, "Budi") and "Stuck now" not in teacher.text
    teacher.press("tab tables")
    assert "Seat 1 student" in teacher.text and "not seated: Budi." in teacher.text
    seat(teacher)
    teacher.press("end", "confirm")
    seat(teacher)
    assert [action for action in teacher.actions if "watch" in action] == ["watch 1"]
    assert "game" in ana.poll().address and "game" not in budi.poll().address
    budi.send("pulse")
    teacher.poll().press("seat late")
    assert budi.poll().address["game"] == ana.address["game"]


def test_the_quiz_takes_everyone_from_their_games_and_lets_them_go_back(teacher, join):
    ana = join("Ana")
    seat(teacher)
    ana.poll()
    teacher.press("tab lessons", "start quiz", "assign turn")
    assert "Question 1 of 10" in ana.poll().text
    ana.press("resume")
    assert "paused the game" in ana.poll().text
    ana.press("home")
    assert "Next: Exit quiz" in ana.text
    teacher.press("stop quiz")
    assert "Exit quiz" not in ana.poll().text


@pytest.mark.parametrize("typed", ["Stefan", "\u015etefan"])
def test_a_name_typed_on_another_keyboard_is_the_same_student(teacher, join, typed):
    join("\u0218tefan")
    teacher.press("door", "tab students")
    assert "knock" in join(typed, "other").actions
    preview = hand_in(teacher, f"{typed} {write_code(Results(score=7))}")
    assert f"Who is {typed}? Same person as \u0218tefan" in preview
    assert [(row[0], "7" in row) for row in sheet(teacher)[1:]] == [("\u0218tefan", True)]


def test_a_name_of_spaces_is_asked_for_again(join):
    assert "Type a name." in join("  ", "phone").text


def test_names_with_different_accents_are_different_students(teacher, join):
    join("Hùng")
    teacher.press("tab students")
    listed = "\n".join(f"{name} {write_code(Results())}" for name in ("Hưng", "Hung"))
    teacher.send("codes", codes=listed)
    teacher.send("answers changed", **{"line 1": "all"})
    assert "Who is Hung? Choose…" in teacher.text
    teacher.send("answers changed", **{"who 2": "new"})
    teacher.press("take codes")
    assert {row[0] for row in sheet(teacher)[1:]} == {"Hùng", "Hưng", "Hung"}


def test_a_new_quiz_drops_a_pasted_score_but_not_its_stars(teacher):
    teacher.press("tab students")
    hand_in(teacher, f"Ana {write_code(Results({'seven': 3}, score=9))}")
    assert "9" in sheet(teacher)[1]
    teacher.room.renew_quiz()
    assert "3" in sheet(teacher)[1] and "9" not in sheet(teacher)[1]
