"""The lessons that ship, run on the engine with no widget."""

import pytest

from catan_nb.lessons.attempt import Attempt
from catan_nb.lessons.library import COURSE_DIR, LESSON_IDS, built_in
from tools.tutorials import TUTORIALS, expected_files

STEPS = [
    pytest.param(step, id=f"{lesson_id}/{step.id}")
    for lesson_id in LESSON_IDS
    for step in built_in(lesson_id).steps
]
MISTAKES = [
    pytest.param(param.values[0], mistake, id=f"{param.id}/{mistake.answer[-1]}")
    for param in STEPS
    for mistake in param.values[0].mistakes
]


def test_every_file_is_in_the_course_under_its_own_id():
    assert {path.stem for path in COURSE_DIR.glob("*.toml")} == set(LESSON_IDS)
    assert [built_in(lesson_id).id for lesson_id in LESSON_IDS] == list(LESSON_IDS)


@pytest.mark.parametrize("lesson_id", LESSON_IDS)
def test_a_lesson_is_substantial(lesson_id):
    lesson = built_in(lesson_id)
    assert len(lesson.steps) >= 6
    assert lesson.summary and lesson.recap
    assert all(step.hints and step.say for step in lesson.steps)


@pytest.mark.parametrize("step", STEPS)
def test_the_solution_solves_and_only_at_its_end(step):
    attempt = Attempt(step)
    verdicts = [attempt.answer(answer).verdict for answer in step.solution]
    assert verdicts == ["progress"] * (len(step.solution) - 1) + ["solved"]
    assert attempt.reply.text == step.success


@pytest.mark.parametrize(("step", "mistake"), MISTAKES)
def test_a_mistake_gets_its_own_reply_and_can_be_mended(step, mistake):
    attempt = Attempt(step)
    for answer in mistake.answer:
        reply = attempt.answer(answer)
    assert (reply.verdict, reply.text) == ("wrong", mistake.reply)
    attempt.show_solution()
    assert attempt.solved


def test_the_tutorials_hold_todays_lessons():
    stale = [
        name
        for name, content in expected_files().items()
        if (TUTORIALS / name).read_text(encoding="utf-8") != content
    ]
    assert not stale, "run `make tutorials`"
    assert {path.name for path in TUTORIALS.glob("*.ipynb")} == {n for n in expected_files() if "/" not in n}
