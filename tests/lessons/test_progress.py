import json

import pytest

from catan_nb.lessons.library import built_in
from catan_nb.lessons.progress import Progress

# As a browser holds it. Every later version must read this.
FORMAT_1 = (
    '{"version":1,"entries":{"language":[1798000000,"ro"],"stars seven":[1798000001,2],'
    '"step trading bank":[1798000002,true],"belief nine-lose-five seven/how-many":[1798000003,true],'
    '"practice discard":[1798000004,[false,true]],"from a later version":[1798000005,{"a":1}]}}'
)


def restored(*stored):
    progress = Progress()
    for text in stored:
        progress.merge(text)
    return progress


def test_format_1_opens_whole_and_unknown_entries_are_kept():
    progress = restored(FORMAT_1)
    assert (progress.language, progress.stars("seven"), progress.steps_done("trading")) == (
        "ro",
        2,
        {"bank": True},
    )
    assert (progress.beliefs(), progress.practice()) == ({"nine-lose-five": True}, {"discard": [False, True]})
    assert json.loads(progress.dumps()) == json.loads(FORMAT_1)


@pytest.mark.parametrize(("slips", "stars"), [(0, 3), (1, 3), (2, 2), (3, 2), (4, 1), (7, 1)])
def test_stars_count_slips_and_the_best_run_stays(slips, stars):
    lesson, progress = built_in("seven"), Progress()
    progress.award("seven", 2)
    for index, step in enumerate(lesson.steps):
        progress.record_step("seven", step.id, index >= slips)
        progress.record_step("seven", step.id, True)  # going back does not mend a slip
    assert progress.finish(lesson) == stars
    assert (progress.stars("seven"), progress.steps_done("seven")) == (max(stars, 2), {})


def test_only_the_first_try_at_a_belief_is_recorded():
    progress = Progress()
    for belief, held in [
        ("one-build", True),
        ("one-build", False),
        ("gifts-legal", False),
        ("gifts-legal", True),
    ]:
        progress.record_belief(belief, "a/b", held)
    assert progress.beliefs() == {"one-build": True, "gifts-legal": False}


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
        '{"version":1,"entries":{"stars seven":[1,"x"],"a":3}}',
    ],
    ids=range(6),
)
def test_a_damaged_store_counts_as_empty(stored):
    assert restored(stored).stars("seven") == 0
