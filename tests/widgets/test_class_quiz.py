"""A class's quiz tests what was taught, and opens nowhere else."""

import base64
import io
import re

import openpyxl
import pytest

from catan_nb.classroom import class_quiz
from catan_nb.lessons.challenges import lesson_of_question, quiz_for, step_of
from catan_nb.lessons.library import LESSON_IDS, QUICK_PATH
from catan_nb.lessons.quiz_run import LARGEST_NUMBER, numbered_questions
from catan_nb.text.catalog import translate
from tests.widgets.classes import row_of


def take(student, missing=()):
    for question in student.quiz_questions:
        step = step_of(question)
        if question in missing:
            student.press("solution")
        else:
            for answer in step.solution:
                student.answer(step.goal, answer)
        student.press("next")


def test_nothing_in_a_students_browser_opens_the_quiz_elsewhere(visit, teacher, join):
    ana = join("Ana")
    teacher.press("tab quiz", "start quiz")
    record = teacher.room.record
    assert ana.poll().address == {"join": teacher.code, "page": "class-quiz"}
    sent = ""
    for _question in range(10):
        sent += ana.html + ana.stored
        ana.press("solution", "next")
    assert not any(question in sent + ana.html for question in record.quiz_questions)
    for query in ("page=class-quiz", f"quiz={record.quiz}", f"join={teacher.code}&page=class-quiz"):
        assert "solution" not in visit(query, device="other").actions
    assert record.quiz > LARGEST_NUMBER
    assert not set(record.quiz_questions) & set(
        visit(f"quiz={class_quiz.number_elsewhere(record)}").quiz_questions
    )


def test_an_open_quiz_looks_the_same_after_a_right_answer_as_after_none(visit, teacher, join):
    ana = join("Ana")
    teacher.press("tab quiz", "start quiz")
    other = visit(f"join={teacher.code}", device="Ana").poll()

    def seen(screen):
        return re.sub(r'data-revision="\d+"', "", screen.html), screen.sprites

    for _question in range(10):
        step = ana.poll().step
        other.press("solution")
        for answer in step.solution:
            ana.answer(step.goal, answer)
        assert ana.cues in ([], [{"kind": "cut"}])
        assert seen(ana) == seen(other) and "The answer:" not in other.text
        assert "cn-missed" not in other.html
        for screen in (ana, other):
            screen.press("next")
    assert (
        "You got 0 of 10 right." in ana.text and not ana.offers("lesson") and not ana.offers("quiz answers")
    )
    assert "Hello, Ana" in visit(f"join={teacher.code}&page=quiz-answers", device="Ana").text


@pytest.mark.parametrize("lessons", [QUICK_PATH, LESSON_IDS[5:]])
def test_a_closed_quiz_shows_each_student_the_questions_that_they_answered(visit, teacher, join, lessons):
    ana, budi = join("Ana"), join("Budi")
    teacher.press("tab lessons", *(f"assign {lesson}" for lesson in {*lessons} ^ {*QUICK_PATH}), "start quiz")
    take(ana.poll())
    budi.poll().press(*["solution", "next"] * 3)
    teacher.press("stop quiz")
    ana.poll().press("quiz answers")
    for _question in range(10):
        assert "cn-note cn-right" in ana.html and "The answer:" not in ana.text
        ana.press("next")
    budi = visit(f"join={teacher.code}", device="Budi").poll()
    budi.press("quiz answers")
    for number in (1, 2, 3):
        assert f"Question {number} of 10" in budi.text and "The answer:" in budi.text
        budi.press("next")
    assert "Hello, Budi" in budi.text and "0 of 3 so far" in row_of(teacher, "Budi")
    ana.press("quiz answers")
    teacher.press("start quiz")
    assert "Hello, Ana" in ana.poll().text and not ana.offers("quiz answers")


def test_the_review_names_the_belief_that_caught_a_student(teacher, join, monkeypatch):
    questions = tuple(f"belief/nine-lose-five/{seed}" for seed in range(10))
    monkeypatch.setattr(class_quiz, "quiz_for", lambda lessons, seed: questions)
    ana = join("Ana")
    teacher.press("tab quiz", "start quiz")
    step = ana.poll().step
    ana.answer(step.goal, next(each for each in step.mistakes if each.belief).answer[0])
    assert "Nine cards lose five." not in ana.text
    teacher.press("stop quiz")
    ana.poll().press("quiz answers")
    assert "Nine cards lose five." in ana.text and "The answer:" in ana.text


def test_a_draw_that_shares_a_question_with_the_public_quiz_is_made_again(teacher, monkeypatch):
    own = quiz_for(["beginner-setup"], 1)
    draws = iter([(*own[:9], numbered_questions(class_quiz.number_elsewhere(teacher.room.record))[0]), own])
    monkeypatch.setattr(class_quiz, "quiz_for", lambda lessons, seed: next(draws))
    teacher.press("tab quiz", "start quiz")
    assert teacher.room.record.quiz_questions == own


def test_a_solution_seen_in_one_tab_is_no_use_in_another(visit, teacher, join):
    ana = join("Ana")
    teacher.press("tab quiz", "start quiz")
    other = visit(f"join={teacher.code}", device="Ana").poll()
    step = ana.poll().step
    ana.press("solution")
    for answer in step.solution:
        other.answer(step.goal, answer)
    assert "0 of 1 so far" in row_of(teacher, "Ana")


def test_the_quiz_is_on_the_assigned_lessons_and_fixed_once_begun(teacher, join, monkeypatch):
    ana = join("Ana")
    teacher.press("tab lessons", *(f"assign {lesson}" for lesson in QUICK_PATH[1:]), "assign longest-road")
    teacher.press("start quiz")
    asked = ana.poll().quiz_questions
    assert set(map(lesson_of_question, asked)) == {QUICK_PATH[0], "longest-road"}
    monkeypatch.setattr(class_quiz, "quiz_for", lambda lessons, seed: quiz_for(["winning"], seed))
    teacher.press("stop quiz", "assign longest-road", "start quiz")
    assert sorted(join("Budi").poll().quiz_questions) == sorted(asked)


def test_results_by_question_are_shown_presented_and_downloaded(teacher, join):
    students = [join(name) for name in ("Ana", "Budi", "Citra")]
    teacher.press("tab quiz", "start quiz")
    questions = teacher.room.record.quiz_questions
    for student, missing in zip(students, ([questions[3]], [questions[3], questions[8]], []), strict=True):
        take(student.poll(), missing)
    rights = [3, 3, 3, 1, 3, 3, 3, 3, 2, 3]
    assert list(map(int, re.findall(r"(\d) of 3 right", teacher.poll().text))) == rights
    assert not teacher.offers("present question") and "Wrong belief" not in teacher.text
    teacher.press("stop quiz", "present question 4")
    assert translate(teacher.step.task) == translate(step_of(questions[3]).task)
    teacher.press("forward")
    while "forward" in teacher.actions:
        teacher.press("forward")
    assert "1 of 3 right" in teacher.text

    files = teacher.downloads()
    teacher.press("tab lessons", "xlsx")
    book = openpyxl.load_workbook(io.BytesIO(base64.b64decode(files[0]["base64"])))
    rows = list(book["Quiz"].values)[1:]
    assert [row[4] for row in rows] == rights and rows[3][5] == "Ana; Budi"


def test_answers_to_the_class_quiz_outlast_many_numbered_quizzes(teacher, join, monkeypatch):
    for module in ("record", "findings"):
        monkeypatch.setattr(f"catan_nb.lessons.progress.{module}.LATEST_KEPT", 1)
    ana = join("Ana")
    teacher.press("tab quiz", "start quiz")
    ana.poll().press(*["solution", "next"] * 3)
    for number in range(4):
        ana.go("numbered quiz", number).press(*["solution", "next"] * 4)
    assert "Question 4 of 10" in ana.go("quiz").text
