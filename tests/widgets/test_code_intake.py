import re

from catan_nb.classroom.result_codes import read_code, write_code
from catan_nb.classroom.results import Results
from catan_nb.lessons.challenges import lesson_of_question
from catan_nb.lessons.library import QUICK_PATH
from tests.widgets.classes import hand_in, row_of, sheet, whole_sheet

SHORT = write_code(Results({"seven": 3}, score=7))


def told_quiz(teacher):
    teacher.press("tab students")
    return int(re.search(r"to take quiz (\d+)", teacher.text)[1])


def code(teacher, score, **more):
    return write_code(Results(score=score, quiz=told_quiz(teacher), **more))


def scores(teacher):
    return {row[0]: row[-4] for row in sheet(teacher)[1:]}


def paste(teacher, text):
    teacher.poll().press("tab students")
    teacher.send("codes", codes=text)
    return teacher.text


def undo(teacher):
    teacher.poll().press("tab students")
    teacher.press(teacher.starting("undo codes"))


def second_tab(visit, teacher):
    return visit(f"class={teacher.room.id}&tab=students", device="laptop", teacher="link")


def test_the_preview_tells_all_and_stores_nothing_until_a_yes(teacher, join):
    join("Ana")
    preview = paste(teacher, f"Nume;Cod\nAna;{code(teacher, 7)}\nBudi;{code(teacher, 4)}\nCitra;1234\nDewi;")
    for told in ("Name: Nume · Code: Cod", "Same person as Ana", "Budi 4 / 10 New student", "line 4: Citra"):
        assert told in preview
    assert "no code, left out: 1 line 5: Dewi" in preview and scores(teacher) == {"Ana": ""}
    teacher.press("tab students", "take codes")
    teacher.send("take codes")
    assert scores(teacher) == {"Ana": "7", "Budi": "4"}


def test_an_open_question_holds_the_list_back(teacher):
    assert "Which column holds the name?" in paste(teacher, f"Ana\tMaple\t{SHORT}")
    for answer in ({"name": "1"}, {"short codes": "no"}):
        teacher.press("take codes")
        assert not teacher.room.students
        teacher.send("answers changed", **answer)
    assert "it is from an earlier quiz" in teacher.text
    teacher.press("take codes")
    assert scores(teacher) == {"Ana": ""} and "3" in sheet(teacher)[1]


def test_a_namesake_can_be_somebody_new_and_is_known_the_next_time(teacher, join):
    join("Ana")
    hand_in(teacher, f"Ana {SHORT}", **{"who 1": "new"})
    assert scores(teacher) == {"Ana": "", "Ana (2)": "7"}
    assert "Already taken in." in paste(teacher, f"Ana {SHORT}") and not teacher.offers("take codes")
    assert "Choose…" in paste(teacher, f"Ana {code(teacher, 2)}")


def test_nothing_is_stored_if_the_class_has_changed_under_the_preview(visit, teacher, join):
    other, listed = second_tab(visit, teacher), f"Ana {code(teacher, 7)}"
    paste(teacher, listed)
    join("Ana")
    teacher.press("take codes")
    assert "nothing was stored" in teacher.text and "Same person as Ana" in teacher.text
    hand_in(other.poll(), listed)
    teacher.press("take codes")
    assert "Already taken in." in teacher.text and scores(teacher) == {"Ana": "7"}


def test_an_undo_brings_back_just_what_was_there_even_after_a_reload(visit, teacher):
    hand_in(teacher, f"Ana {SHORT}")
    before = sheet(teacher)
    hand_in(teacher, f"Ana {code(teacher, 2)}\nBudi {code(teacher, 4)}")
    assert scores(teacher) == {"Ana": "2", "Budi": "4"}
    undo(second_tab(visit, teacher))
    assert sheet(teacher.poll()) == before


def test_an_undo_harms_nothing_done_since(teacher, join):
    hand_in(teacher, f"Ana {SHORT}")
    hand_in(teacher, "\n".join(f"{name} {code(teacher, 2)}" for name in ("Ana", "Budi", "Citra", "Dewi")))
    join("Budi").press("knock")
    teacher.poll().press(teacher.starting("admit"))
    teacher.room.remove(teacher.room.students[2].id)
    teacher.press("tab lessons", "new quiz", "confirm")
    undo(teacher)
    assert scores(teacher) == {"Ana": "", "Budi": ""} and "3" in sheet(teacher)[1]


def test_a_stale_page_cannot_undo_a_later_list(visit, teacher):
    hand_in(teacher, f"Ana {SHORT}")
    hand_in(second_tab(visit, teacher), f"Budi {SHORT}")
    teacher.press(teacher.starting("undo codes"))
    assert "can no longer be undone" in teacher.text and scores(teacher) == {"Ana": "7", "Budi": "7"}


def test_codes_from_before_a_new_quiz_do_not_score_it(teacher):
    first, listed = told_quiz(teacher), f"Ana {SHORT}\nBudi {code(teacher, 4)}"
    hand_in(teacher, listed)
    teacher.press("tab lessons", "new quiz", "confirm")
    preview = hand_in(teacher, f"{listed}\nCitra {code(teacher, 9)}")
    assert (
        "taken in before the new quiz" in preview
        and f"from quiz {first}, not {told_quiz(teacher)}" in preview
    )
    assert scores(teacher) == {"Ana": "", "Budi": "", "Citra": "9"}


def test_neither_an_earlier_list_nor_another_quiz_replaces_a_score(teacher):
    earlier = f"Ana {code(teacher, 2)}"
    hand_in(teacher, earlier)
    hand_in(teacher, f"Ana {code(teacher, 8)}")
    hand_in(teacher, f"{earlier}\nBudi {SHORT}")
    hand_in(teacher, f"Ana {write_code(Results({'seven': 2}, score=10, quiz=5))}")
    assert scores(teacher)["Ana"] == "8" and "2" in sheet(teacher)[1]


def test_a_student_elsewhere_takes_the_quiz_that_the_teacher_tells(visit, teacher):
    number = told_quiz(teacher)
    assert number != teacher.room.record.quiz
    alone = visit("quiz=5")
    alone.press(*["solution", "next"] * 10, "again")
    alone.send("start", number=str(number))
    alone.press(*["solution", "next"] * 10)
    shown = re.search(r"data-result>([^<]*)", alone.html)[1]
    assert read_code(shown).quiz == number
    assert "do not say which quiz" not in paste(teacher, f"Ana {shown}")
    teacher.press("take codes")
    assert "0 / 10" in row_of(teacher, "Ana")


def test_the_quiz_elsewhere_is_on_the_assigned_lessons(visit, teacher):
    def lessons_asked():
        return set(map(lesson_of_question, visit(f"quiz={told_quiz(teacher)}").quiz_questions))

    assert lessons_asked() == set(QUICK_PATH)
    early = code(teacher, 6)
    teacher.press("tab lessons", *(f"assign {lesson}" for lesson in QUICK_PATH[1:]), "assign editions")
    assert lessons_asked() == {QUICK_PATH[0], "editions"}
    preview = hand_in(teacher, f"Ana {early}\nBudi {code(teacher, 4)}")
    assert preview.count("on other lessons") == 1 and scores(teacher) == {"Ana": "6", "Budi": "4"}


def test_an_answer_in_class_mends_or_catches_a_student_who_handed_in_a_code(teacher, join):
    nine, ana, budi = frozenset({"nine-lose-five"}), join("Ana"), join("Budi")

    def states():
        return [row[-1] for row in whole_sheet(teacher.poll())[1:]]

    def ask_again():
        teacher.press("ask again nine-lose-five")
        for answer in (step := ana.poll().step).solution:
            ana.answer(step.goal, answer)

    ana.go("lesson", "seven", 2).press("answer 4")  # before her code, which says that she was caught
    codes = write_code(Results(caught=nine)), write_code(Results(caught=nine, mended=nine))
    hand_in(teacher, "Ana {}\nBudi {}".format(*codes))
    assert states() == ["Not yet mended", "Mended"]
    ask_again()
    budi.go("lesson", "seven", 2).press("answer 5")
    assert states() == ["Mended", "Not yet mended"]
