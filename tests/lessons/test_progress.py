import json

import pytest

from catan_nb.lessons.attempt import Attempt, Reply
from catan_nb.lessons.library import built_in
from catan_nb.lessons.progress import Progress

# As a browser holds it. Every later version must read this.
FORMAT_1 = (
    '{"version":1,"entries":{"language":[1798000000,"ro"],"stars seven 2":[1798000001,true],'
    '"step trading bank":[1798000002,true],"belief nine-lose-five seven/how-many caught":[1798000003,true],'
    '"slip trading deal":[1798000002,true],"quiz 7 0":[1798000004,false],'
    '"practice discard":[1798000004,[false,true]],"from a later version":[1798000005,{"a":1}]}}'
)


SEVEN = built_in("seven")
HOW_MANY = SEVEN.steps[2]


def answered(step, *answers):
    attempt = Attempt(step)
    for answer in answers:
        attempt.answer(answer)
    return attempt


def restored(*stored):
    progress = Progress()
    for text in stored:
        progress.merge(text)
    return progress


def test_format_1_opens_whole_and_unknown_entries_are_kept():
    progress = restored(FORMAT_1)
    assert (progress.language, progress.stars("seven"), progress.run("trading").done) == (
        "ro",
        2,
        {"bank": True},
    )
    assert (progress.beliefs(), progress.practice()) == (
        {"nine-lose-five": "caught"},
        {"discard": [False, True]},
    )
    assert progress.quiz_answers(7) == {0: False}
    assert json.loads(progress.dumps()) == json.loads(FORMAT_1)


@pytest.mark.parametrize(("slips", "stars"), [(0, 3), (1, 3), (2, 2), (3, 2), (4, 1), (7, 1)])
def test_stars_count_slips_and_the_best_run_stays(slips, stars):
    lesson, progress = built_in("seven"), Progress()
    progress.award("seven", 2)
    for index, step in enumerate(lesson.steps):
        if index < slips:
            left = Attempt(step)
            left.misses, left.reply = 1, Reply("wrong")
            progress.answer_step(lesson, 0, left)
        progress.answer_step(lesson, 0, answered(step, *step.solution))  # leaving a step does not mend a slip
    assert progress.finish(lesson, 0) == stars
    assert (progress.stars("seven"), progress.run("seven").done) == (max(stars, 2), {})


@pytest.mark.parametrize(
    ("tries", "expected"),
    [
        (["5", "4"], "caught"),
        (["4", "5"], "right"),
        (["9", "4"], "right"),
        (["9"], None),
        (["show", "4"], None),
    ],
)
def test_only_the_first_try_at_a_belief_counts(tries, expected):
    progress = Progress()
    for answer in tries:
        attempt = Attempt(HOW_MANY)
        attempt.show_solution() if answer == "show" else attempt.answer(answer)
        progress.answer_step(SEVEN, 0, attempt)
    assert progress.beliefs().get("nine-lose-five") == expected


def test_a_later_tab_cannot_spoil_stars_or_a_first_try():
    late = Progress()
    late.award("seven", 1)
    late.answer_step(SEVEN, 0, answered(HOW_MANY, "4"))
    late.merge(FORMAT_1.replace("[1798", "[1"))
    assert (late.stars("seven"), late.beliefs()) == (2, {"nine-lose-five": "caught"})


def test_two_tabs_add_up_and_what_is_forgotten_stays_forgotten():
    one, other = restored(FORMAT_1), restored(FORMAT_1)
    one.award("trading", 3)
    other.award("seven", 3)
    both = restored(one.dumps(), other.dumps())
    assert (both.stars("trading"), both.stars("seven")) == (3, 3)
    both.forget()
    both.merge(one.dumps())
    assert (both.stars("trading"), both.beliefs(), both.language) == (0, {}, "ro")


@pytest.mark.parametrize(
    "stored",
    [
        "",
        "{",
        "[]",
        "[" * 10**5,
        '{"version":1,"entries":[]}',
        '{"version":1,"entries":{"stars seven 3":["x",true],"a":3}}',
    ],
    ids=range(6),
)
def test_a_damaged_store_counts_as_empty(stored):
    assert restored(stored).stars("seven") == 0


@pytest.mark.parametrize(
    "entry", ['[Infinity,"ro"]', '[1e300,"ro"]', "[5," + "[" * 500 + "]" * 500 + "]"], ids=range(3)
)
def test_a_damaged_entry_costs_only_itself_and_can_be_replaced(entry):
    stored = FORMAT_1.replace('[1798000000,"ro"]', entry)
    progress = restored(stored)
    assert "language" not in progress.dumps()
    progress.language = "id"
    again = restored(stored, progress.dumps())
    assert (again.language, again.stars("seven")) == ("id", 2)


def test_what_a_later_version_has_stored_is_not_written_over():
    later = '{"version":2,"stars":{"seven":3}}'
    progress = restored(later)
    progress.award("trading", 1)
    assert (progress.stars("trading"), progress.dumps()) == (1, later)
    progress.merge("")  # the browser's storage has been cleared
    assert restored(progress.dumps()).stars("trading") == 1


def test_two_tabs_that_wrote_one_entry_in_the_same_second_come_to_agree():
    stored = [json.dumps({"version": 1, "entries": {"language": [5, lang]}}) for lang in ("id", "ro")]
    one, other = Progress(), Progress()
    for first, second in zip(stored, reversed(stored), strict=True):
        one.merge(first)
        other.merge(second)
    assert one.language == other.language == "ro"
