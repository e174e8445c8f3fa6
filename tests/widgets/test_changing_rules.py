"""A teacher changes the class's rules while something is under way."""

from urllib.parse import urlencode

import pytest

from catan_nb.classroom.activity import Activity
from catan_nb.classroom.class_file import read_class_file, save_class
from catan_nb.classroom.class_quiz import questions_of
from catan_nb.engine import Rules, read_rules
from catan_nb.lessons.challenges import position_key
from catan_nb.lessons.library import step_against
from catan_nb.store.classes import change_class
from catan_nb.store.database import database

KEPT = "This quiz keeps the rules that it began with: Standard."
OTHER = {"rules": "family", "limit": "9"}


def choose(teacher, **fields):
    teacher.poll().press("tab lessons")
    teacher.send("class rules changed", **fields)


@pytest.fixture
def ana(teacher, join):
    """At a quiz on lessons in which the other rules matter."""
    student = join("Ana")
    for lesson in teacher.poll().room.record.assigned:
        teacher.room.assign(lesson, False)
    for lesson in ("seven", "player-trades"):
        teacher.room.assign(lesson, True)
    teacher.room.begin(Activity("quiz"))
    return student.poll()


def give_up(student, questions):
    asked = []
    for _question in range(questions):
        asked.append(position_key(student.step))
        student.press("solution", "next")
    return asked


def test_a_quiz_that_has_answers_keeps_its_rules_in_its_review_and_on_the_projector(teacher, ana):
    asked, questions = give_up(ana, 3), questions_of(teacher.poll().room.record)
    choose(teacher, **OTHER)
    assert KEPT in teacher.text and KEPT in ana.poll().text
    asked += give_up(ana, 7)
    assert questions_of(teacher.room.record) == questions
    teacher.poll().press("stop quiz")
    ana.poll().press("quiz answers")
    for key in asked:
        assert position_key(ana.step) == key and ana.step.start.state.rules == Rules()
        ana.press("next")
    assert {position_key(teacher.go("present question", each).step) for each in questions} == set(asked)


def test_a_new_quiz_takes_the_new_rules_and_a_class_file_keeps_them(teacher, ana):
    give_up(ana, 1)
    choose(teacher, **OTHER)
    teacher.room.renew_quiz()
    chosen = read_rules({"preset": "family", "hand_limit": 9})
    assert ana.poll().step.start.state.rules == chosen and "keeps the rules" not in teacher.poll().text
    give_up(ana, 1)
    choose(teacher, rules="standard", limit="7")
    assert read_class_file(save_class(teacher.room)).record.quiz_rules == chosen


def test_a_quiz_that_nobody_has_answered_follows_at_once(teacher, ana):
    choose(teacher, **OTHER)
    assert ana.poll().step.start.state.rules.hand_limit == 9
    assert "keeps the rules" not in ana.text + teacher.text


def test_a_deck_of_dice_changes_nothing_in_a_quiz(teacher, ana):
    questions = ana.quiz_questions
    choose(teacher, rolls="deck")
    assert ana.poll().quiz_questions == questions and "keeps the rules" not in teacher.text


def test_a_quiz_from_when_only_tables_had_rules_was_by_the_standard_ones(teacher, ana):
    [asked] = give_up(ana, 1)
    change_class(database(), teacher.room.id, plan='{"rules": "family"}', quiz_rules=None)
    teacher.room.close_quiz()
    ana.poll().press("quiz answers")
    assert position_key(ana.step) == asked and ana.step.start.state.rules == Rules()


def test_a_student_who_was_marked_wrong_is_right_once_the_teacher_has_chosen_their_box(teacher, join):
    ana, trade = join("Ana").go("lesson", "turn", 3), "bank 4 sheep for 1 brick"
    ana.answer(ana.step.goal, trade)
    assert "cn-wrong" in ana.html
    choose(teacher, rules="2025")
    assert "cn-wrong" not in ana.poll().html
    ana.answer(ana.step.goal, trade)
    choose(teacher, rules="standard")
    assert "you may trade after building" in ana.poll().text  # what has been solved stays


@pytest.mark.parametrize("page", [("lesson", "seven", 2), ("practice",), ("again", "nine-lose-five")])
def test_a_student_who_was_away_finds_their_answer_as_they_gave_it(visit, teacher, join, page):
    choose(teacher, limit="11")
    ana = join("Ana").poll().go(*page)
    if page == ("practice",):
        ana.send("theme changed", theme="discard")
    for answer in ana.step.solution:
        ana.answer(ana.step.goal, answer)
    choose(teacher, limit="7")
    assert visit(urlencode(ana.address), ana.stored, device="Ana").poll().text == ana.text


def test_a_belief_that_the_rules_make_true_is_no_longer_listed_as_wrong(teacher, join):
    lesson, index = step_against("gifts-legal")
    ana = join("Ana").poll().go("lesson", lesson, index)
    [mistake] = (each for each in ana.step.mistakes if each.belief == "gifts-legal")
    ana.answer(ana.step.goal, mistake.answer[0])
    choose(teacher, rules="standard")
    assert teacher.offers("ask again gifts-legal")
    choose(teacher, rules="family")
    assert not teacher.offers("ask again gifts-legal") and "give cards away" not in teacher.text


def test_an_open_puzzle_and_a_question_asked_again_follow(teacher, join):
    ana = join("Ana").poll().go("practice")
    ana.send("theme changed", theme="discard")
    choose(teacher, limit="9")
    assert ana.poll().step.start.state.rules.hand_limit == 9
    teacher.room.begin(Activity("belief", "nine-lose-five"))
    assert "A question from your teacher" in ana.poll().text
    choose(teacher, limit="11")
    assert ana.poll().step.start.state.rules.hand_limit == 11


def test_the_projector_and_the_students_are_never_at_different_questions(visit, teacher, join):
    ana = join("Ana")
    laptop = visit(f"class={teacher.room.id}", device="laptop", teacher="link")
    teacher.poll().go("present lesson", "turn", 3).press("forward")
    assert ana.poll().page.name == "answer"
    choose(laptop, rules="2025")
    assert ana.poll().page.name != "answer"
    assert teacher.poll().step.solution == ("bank 4 sheep for 1 brick",)
