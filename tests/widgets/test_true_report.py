"""The teacher's report says what the students did."""

import base64
import time
from contextlib import contextmanager

import pytest

from catan_nb.classroom import membership
from catan_nb.formats.workbook import read_xlsx
from catan_nb.lessons.library import QUICK_PATH, built_in
from catan_nb.lessons.progress import Progress
from catan_nb.lessons.puzzles import puzzle
from catan_nb.store.database import database
from catan_nb.widgets.kit.challenge import Challenge
from catan_nb.widgets.screen.ui import Ui
from tests.widgets.classes import row_of, seat, sheet, solve_lesson, unreachable, whole_sheet

NINE = "Nine cards lose five."


def solve(screen, step=None):
    step = step or screen.step
    for answer in step.solution:
        screen.answer(step.goal, answer)


def fall_for_it(screen):
    step = screen.step
    screen.answer(step.goal, next(mistake for mistake in step.mistakes if mistake.belief).answer[0])


def ask_live(teacher, students, answer):
    teacher.poll().go("present lesson", "seven", 2).press("forward")
    for student in students:
        student.poll().press(f"answer {answer}")
    teacher.poll().press("forward", "forward")
    for student in students:
        student.poll()


def test_a_live_answer_does_not_take_the_lessons_place(teacher, join):
    students = [join(name) for name in ("Ana", "Budi", "Citra")]
    ask_live(teacher, students, 4)
    teacher.press("home")
    for student in students:
        student.poll().go("lesson", "seven", 2).press("answer 5")
    teacher.poll().press("tab lessons")
    assert f"3/3 {NINE} Caught: 3. Mended: 0." in teacher.text


def test_the_store_never_ties_a_live_answer_to_a_name(visit, teacher, join, monkeypatch):
    ana = join("Ana")
    ana.poll()

    def students():
        return [row | {"seen": 0} for row in database().rows("SELECT * FROM students")]

    before = students()
    ask_live(teacher, [ana], 5)
    assert "Your answer: 5" in visit(f"join={teacher.code}", device="Ana").poll().text
    [ballot] = database().rows("SELECT * FROM ballots")
    assert students() == before and ballot["voter"] not in str(before)
    teacher.screen.close()
    later = time.time() + 21 * 60
    monkeypatch.setattr(time, "time", lambda: later)
    teacher = visit(f"class={before[0]['class_id']}&tab=lessons", device="laptop", teacher="link")
    assert "Your answer" not in ana.poll().text and students() == before
    assert "Caught on the projector: 1." in teacher.text and NINE not in str(whole_sheet(teacher))


def test_the_last_step_earns_the_stars_with_no_next(visit, teacher, join):
    alone, ana, steps = visit(), join("Ana"), built_in("seven").steps
    for screen in (alone, ana):
        screen.press("lesson seven")
        for step in steps[:-1]:
            solve(screen, step)
            screen.press("next")
        solve(screen, steps[-1])
    assert "3 / 57" in visit("page=course", alone.stored).text
    assert "3 stars" in row_of(teacher, "Ana") and "step 8" not in str(sheet(teacher))
    ana.press("next", "again")
    assert "Step 1 of 7" in ana.text and "skip" not in ana.actions


def test_the_stuck_mark_counts_misses_across_a_reload(visit, teacher, join):
    join("Ana").go("lesson", "seven", 2).press("answer 5")
    assert "Stuck" not in row_of(teacher, "Ana")
    visit(f"join={teacher.code}&lesson=seven&step=3", device="Ana").press("answer 5")
    assert "Stuck" in row_of(teacher, "Ana")


@contextmanager
def read_only_store():
    database()._db.pragma("query_only", "on", permanent=True)  # a failure opens a new connection
    yield
    database()._db.pragma("query_only", "off", permanent=True)


def test_a_quiz_that_cannot_be_stored_waits_in_the_browser_and_both_are_told(visit, teacher, join):
    ana = join("Ana")
    teacher.poll().press("tab quiz", "start quiz")
    ana.poll()
    with read_only_store():
        solve(ana)
        ana.press("next", *["solution", "next"] * 9)
        assert "Your teacher does not have your latest answers yet" in ana.text
        teacher.send("pulse")
        assert "Answers cannot be stored" in teacher.text and "/ 10" not in row_of(teacher, "Ana")
        kept = ana.stored
        ana.screen.close()
        ana = visit(f"join={teacher.code}", kept, device="Ana")
        assert "1 / 10" in ana.text and "does not have your latest answers" in ana.text
    assert "does not have your latest answers" not in ana.poll().text
    teacher.send("pulse")
    assert "1 / 10" in row_of(teacher, "Ana") and "cannot be stored" not in teacher.text
    assert '"quiz' not in ana.stored and '"qr1"' in kept and '"qr1"' not in ana.stored


def test_waiting_answers_go_to_their_own_student_alone(visit, teacher, join, monkeypatch):
    ana, write = join("Ana", "shared"), membership.change_students
    with monkeypatch.context() as full:  # a small change still fits
        full.setattr(
            membership,
            "change_students",
            lambda *a, **k: unreachable() if "progress" in k else write(*a, **k),
        )
        ana.go("lesson", "seven", 2).press(
            "answer 5", "home", "leave", "confirm", "course", "forget", "confirm"
        )
    assert "They wait in the browsers of: Ana" in teacher.poll().text
    assert Progress(ana.stored).beliefs() == {}
    budi = visit(f"join={teacher.code}", ana.stored, device="shared")
    budi.send("name", name="Budi")
    budi.poll().press("leave", "confirm")
    assert NINE not in str(whole_sheet(teacher.poll()))
    back = visit(f"join={teacher.code}", budi.stored, device="shared")
    back.send("name", name="Ana")
    back.press("knock")
    teacher.poll().press(teacher.starting("admit"))
    back.poll()
    assert [row[-1] for row in whole_sheet(teacher.poll())] == [NINE, "Not yet mended", ""]
    assert "They wait" not in teacher.text


@pytest.mark.parametrize("seed", range(6))
def test_no_dimmed_button_uses_up_the_one_try(seed):
    step, heard = puzzle("win-this-turn", seed), []
    challenge = Challenge(step, heard.append, lambda rule: None, one_try=True)
    markup = str(challenge.side(ui := Ui(), 0, None))
    dimmed = [
        part.split('"')[0]
        for part in markup.split('data-action="')[1:]
        if "aria-disabled" in part.split(">")[0]
    ]
    assert dimmed
    for action in dimmed:
        ui.handlers[action]({})
        assert not heard and not challenge.attempt.misses, action
    for answer in step.solution:
        challenge.attempt.answer(answer)
    assert challenge.attempt.flawless


def test_a_dimmed_button_and_a_stray_tap_in_the_quiz_say_why_and_cost_nothing(visit):
    screen = visit("quiz=42")
    screen.press(*["solution", "next"] * 9)
    for press in (lambda: screen.press("settlement"), lambda: screen.click("A1@12")):
        press()
        assert 9 not in Progress(screen.stored).quiz_answers(42)
    assert "That did not count as an answer." in screen.text
    solve(screen)
    assert Progress(screen.stored).quiz_answers(42)[9]


def test_a_learner_alone_is_offered_their_miss_until_it_is_mended(visit):
    screen = visit("lesson=seven")
    for step in built_in("seven").steps:
        if step.id == "how-many":
            screen.press("answer 5")
        solve(screen, step)
        screen.press("next")
    for page in ("home", "course"):
        assert "Second chance: 1 miss to mend" in visit(f"page={page}", screen.stored).text
    screen.press("second chance")
    assert screen.address == {"page": "again"}
    fall_for_it(screen)
    screen = visit("page=again", screen.stored)
    screen.press("next")
    solve(screen)
    assert "Mended!" in screen.text
    assert (
        len(
            {
                answer.position
                for answer in Progress(screen.stored).answers
                if "nine-lose-five" in answer.tests
            }
        )
        == 3
    )
    screen.press("next")
    assert "You have mended 1 wrong belief." in screen.text and "next work" in screen.actions
    assert "second chance" not in visit("", screen.stored).actions


def test_one_who_finishes_early_has_a_next_thing(teacher, join):
    teacher.press("tab lessons", *(f"assign {work}" for work in QUICK_PATH if work != "seven"))
    ana = join("Ana")
    ana.go("lesson", "seven", 2).press("answer 5")
    solve_lesson(ana.go("lesson", "seven", 0), built_in("seven"))
    ana.press("home", "next work")
    solve(ana)
    ana.press("next", "next work")
    assert ana.address["lesson"] == "beginner-setup"


def test_the_teacher_asks_again_and_sees_who_has_mended_it(visit, teacher, join):
    ana, budi, citra = join("Ana"), join("Budi"), join("Citra")
    for student in (ana, budi):
        student.go("lesson", "seven", 2).press("answer 5")
    teacher.poll().press("tab lessons", "ask again nine-lose-five")
    assert "Your teacher will see your answer" in ana.poll().text
    solve(ana)
    fall_for_it(budi.poll())
    solve(citra.poll())
    assert "Hello, Citra" in visit(f"join={teacher.code}", device="Citra").poll().text
    teacher.poll().press("tab beliefs")
    assert "Answered: 3 of 3. Right: 2." in teacher.text and "Caught: 2. Mended: 1." in teacher.text
    teacher.press(
        next(
            action for action in teacher.actions if action.endswith(" nine-lose-five") and "answers" in action
        )
    )
    assert "Budi" in teacher.text and "The 7 and the robber: step 3 · Answered wrongly: 5" in teacher.text
    teacher.press("cancel", "to lessons")
    assert [row[-1] for row in whole_sheet(teacher)] == [NINE, "Mended", "Not yet mended", "Never caught"]
    files = teacher.downloads()
    teacher.press("xlsx")
    *_others, beliefs, answers = read_xlsx(base64.b64decode(files[0]["base64"]), 99)
    assert beliefs[1][:7] == [NINE, "2", "1", "1", "0", "", "Budi"]
    assert [(row[0], row[2], row[4]) for row in answers[1:3]] == [
        ("Ana", "Lesson", "Answered wrongly"),
        ("Ana", "Asked again in class", "Answered rightly"),
    ]


def test_the_grid_has_the_step_that_a_link_led_to(teacher, join):
    ana = join("Ana")
    ana.go("lesson", "seven", 2).press("answer 5")
    assert "3 / 7" in row_of(teacher, "Ana")
    ana.press("answer 4")
    assert "4 / 7" in row_of(teacher, "Ana")


def test_long_names_that_begin_alike_are_told_apart(teacher, join):
    for name in ("Muhammad Rizky Pratama", "Muhammad Fajar Nugroho"):
        join(name).go("lesson", "seven", 2).press("answer 5")
    teacher.poll().press("tab beliefs")
    assert "M. Fajar M. Rizky" in teacher.text
    for name in "ABCDEFGHIJ":
        join(name)
    seat(teacher)
    assert "M. Fajar" in teacher.text and "M. Rizky" in teacher.text


def test_the_teacher_keeps_every_answer_that_the_record_lets_go_of(visit, teacher, join, monkeypatch):
    for module in ("record", "findings"):
        monkeypatch.setattr(f"catan_nb.lessons.progress.{module}.LATEST_KEPT", 3)
    ana = join("Ana")
    ana.go("lesson", "seven", 2).press("answer 5")
    teacher.poll().press("tab lessons", "ask again nine-lose-five")
    ana.poll().press("solution")
    tabs = [ana, visit(f"join={teacher.code}", device="Ana").poll()]
    for tab in tabs:
        tab.go("lesson", "seven", 2)
    for tab in tabs * 4:
        tab.press("answer 5")
    with read_only_store():
        ana.press(*["answer 5"] * 6)
    ana.poll()
    [student] = teacher.poll().room.students
    assert len(Progress(student.progress).answers) < 6 and "Answered: 1 of 1." in teacher.text
    teacher.press(f"answers {student.id}", "older")
    assert "Misses (16)" in teacher.text
    files = teacher.downloads()
    teacher.press("cancel", "tab beliefs", "all xlsx", "all csv")
    [rows] = read_xlsx(base64.b64decode(files[0]["base64"]), 99)
    assert len(rows) == len(files[1]["text"].splitlines()) == 1 + 16
    teacher.room.remove(student.id)
    assert database().rows("SELECT * FROM older_answers") == []
