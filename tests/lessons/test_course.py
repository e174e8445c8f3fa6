"""The lessons that ship, run on the engine with no widget."""

from typing import get_args

import pytest

from catan_nb.engine.errors import IllegalMove, RuleId
from catan_nb.engine.events import Stole
from catan_nb.lessons.attempt import Attempt
from catan_nb.lessons.beliefs import BELIEFS
from catan_nb.lessons.goals import Play
from catan_nb.lessons.library import COURSE_DIR, LESSON_IDS, QUICK_PATH, built_in
from catan_nb.lessons.reference import rule_for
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


# These have no place on the board to point at.
ABOUT_CARDS = {
    *("seven-cards-discard", "nine-lose-five", "choose-stolen-card", "knight-discards", "gifts-legal"),
    *("cards-any-time", "unplayed-knights-count", "point-card-limit"),
}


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
    assert attempt.script_fault is None
    for event in attempt.events:  # hidden cards stay hidden
        assert not (isinstance(event, Stole) and event.resource) or step.learner in (
            event.color,
            event.victim,
        )


@pytest.mark.parametrize(("step", "mistake"), MISTAKES)
def test_a_mistake_gets_its_own_reply_and_can_be_mended(step, mistake):
    attempt = Attempt(step)
    for answer in mistake.answer:
        reply = attempt.answer(answer)
    assert (reply.verdict, reply.text) == ("wrong", mistake.reply)
    attempt.show_solution()
    assert attempt.solved


@pytest.mark.parametrize("belief", BELIEFS)
def test_a_wrong_belief_is_caught_named_and_shown(belief):
    challenges = [
        (step, mistake) for step, mistake in (param.values for param in MISTAKES) if mistake.belief == belief
    ]
    assert challenges
    for step, mistake in challenges:
        attempt = Attempt(step)
        reply = [attempt.answer(answer) for answer in mistake.answer][-1]
        assert reply.belief == belief
        if belief in ABOUT_CARDS:
            assert isinstance(step.goal, Play) or step.show or step.exhibit, "the cards must be on the table"
        else:
            assert reply.blame or reply.evidence or step.route, step.id
        if step.route:
            assert not set(reply.evidence) & set(attempt.game.view(None).longest_route(step.route)), step.id


def test_there_are_24_beliefs_and_the_short_path_takes_15_minutes():
    assert len(BELIEFS) == 24
    assert sum(built_in(lesson_id).minutes for lesson_id in QUICK_PATH) == 15


def test_every_refusal_is_met_in_a_lesson_or_else_explained_in_the_reference():
    met = {mistake.rule for _, mistake in (param.values for param in MISTAKES)}
    left = set(get_args(RuleId)) - met
    assert left <= {
        "game-over",
        "not-your-turn",
        "bad-partner",
        "no-place",
        "impossible-outcome",
        "needs-consent",
        "robber-friendly",
    }
    assert all(rule_for(IllegalMove(rule)).text for rule in left)


def test_the_tutorials_hold_todays_lessons():
    stale = [
        name
        for name, content in expected_files().items()
        if (TUTORIALS / name).read_text(encoding="utf-8") != content
    ]
    assert not stale, "run `make tutorials`"
    assert {path.name for path in TUTORIALS.glob("*.ipynb")} == {n for n in expected_files() if "/" not in n}
