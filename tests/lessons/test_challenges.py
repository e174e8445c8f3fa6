"""The beliefs' challenges, and quizzes made of what was taught."""

import os
import subprocess
import sys
from collections import Counter
from dataclasses import replace
from functools import cache
from itertools import combinations

import pytest

from catan_nb.classroom.questions import is_right, judged, worth_asking
from catan_nb.formats.errors import FormatError
from catan_nb.lessons.answer_text import answer_in_words
from catan_nb.lessons.beliefs import BELIEFS
from catan_nb.lessons.challenges import challenge, lesson_teaching, position_key, quiz_for, step_of, title_of
from catan_nb.lessons.goals import PickOption
from catan_nb.lessons.library import LESSON_IDS, QUICK_PATH, built_in
from catan_nb.lessons.puzzles import THEMES, puzzle
from catan_nb.lessons.verify import verify_step
from catan_nb.text.catalog import LANGUAGES, speaking, translate

SEEDS = range(24)
COURSE = [step for lesson_id in LESSON_IDS for step in built_in(lesson_id).steps]


@cache
def steps(belief):
    return [challenge(belief, seed) for seed in SEEDS]


def assert_translated(step):
    said = {}
    for lang in LANGUAGES:
        with speaking(lang):
            assert not any("{" in translate(text) or translate(text).count("**") % 2 for text in step.texts())
            replies = [mistake.reply for mistake in step.mistakes]
            said[lang] = [translate(text) for text in (step.say, step.task, step.success, *replies)]
    assert all(len(set(versions)) == len(LANGUAGES) for versions in zip(*said.values(), strict=True))


@pytest.mark.parametrize("belief", BELIEFS)
def test_one_answer_tells_whether_the_belief_is_held(belief):
    for step in steps(belief):
        verify_step(step)
        assert step.beliefs == (belief,) and worth_asking(step)
        assert len(step.solution) == 1 and is_right(step, step.solution)
        for mistake in (mistake for mistake in step.mistakes if mistake.belief):
            for answer in (*mistake.answer, *mistake.also):
                assert not is_right(step, (answer,))
                assert judged(step, (answer,)).reply.belief == belief
                assert answer_in_words(step, answer)


@pytest.mark.parametrize("belief", BELIEFS)
def test_challenges_speak_three_languages(belief):
    for step in steps(belief):
        assert_translated(step)


@pytest.mark.parametrize("belief", BELIEFS)
def test_positions_differ_and_no_one_answer_passes(belief):
    keys = {position_key(step) for step in steps(belief)}
    assert len(keys) == len(SEEDS) and keys.isdisjoint(map(position_key, COURSE))
    assert len({step.start.view(None).board.tiles for step in steps(belief)}) == len(SEEDS)
    assert max(Counter(step.solution for step in steps(belief)).values()) <= len(SEEDS) * 0.6


def test_a_key_follows_the_question_and_not_its_dress():
    step = challenge("gifts-legal", 3)
    with speaking("ro"):
        key = position_key(challenge("gifts-legal", 3))
    options = dict(reversed(step.goal.options.items()))
    assert key == position_key(replace(step, id="other", hints=(), goal=replace(step.goal, options=options)))
    assert key != position_key(replace(step, start=challenge("gifts-legal", 4).start))
    assert key != position_key(replace(step, task="Pick every trade that is refused."))
    assert key != position_key(replace(step, goal=PickOption("nothing", options, several=True)))
    assert len(set(map(position_key, COURSE))) == len(COURSE)


def test_every_process_asks_the_same():
    script = (
        "from catan_nb.lessons.beliefs import BELIEFS; from catan_nb.lessons.challenges import *;"
        "print(*[position_key(challenge(b, s)) for b in BELIEFS for s in range(4)], *quiz_for([], 5))"
    )
    here = [position_key(step) for belief in BELIEFS for step in steps(belief)[:4]]
    for hash_seed in "12":
        env = os.environ | {"PYTHONHASHSEED": hash_seed}
        there = subprocess.check_output([sys.executable, "-c", script], env=env, text=True)
        assert there.split() == [*here, *quiz_for([], 5)]


def test_each_belief_has_the_lesson_that_first_brings_it_up():
    assert lesson_teaching("nine-lose-five") == "seven" and lesson_teaching("gifts-legal") == "trading"
    for belief in BELIEFS:
        assert any(belief in step.beliefs for step in built_in(lesson_teaching(belief)).steps)


def taught_in(question):
    kind, name, _ = question.split("/")
    if kind == "belief":
        return {at for at in LESSON_IDS if any(name in step.beliefs for step in built_in(at).steps)}
    return {THEMES[name].lesson if kind == "puzzle" else name}


@pytest.mark.parametrize("lesson_id", LESSON_IDS)
def test_any_one_lesson_fills_a_quiz(lesson_id):
    questions = quiz_for([lesson_id], 7)
    asked = [step_of(question) for question in questions]
    assert len(set(map(position_key, asked))) == 10
    for question, step in zip(questions, asked, strict=True):
        verify_step(step)
        assert_translated(step)
        assert lesson_id in taught_in(question) and 0 < len(title_of(question)) < 90


def test_a_quiz_covers_its_lessons_and_no_others():
    for seed, lessons in enumerate([*combinations(LESSON_IDS, 2), LESSON_IDS[:10], LESSON_IDS[-10:]]):
        questions = quiz_for(lessons, seed)
        assert len(set(questions)) == 10 and questions == quiz_for(reversed(lessons), seed)
        share = 10 // len(lessons)
        assert all(lessons[at // share] in taught_in(question) for at, question in enumerate(questions))
    assert len(set(quiz_for(LESSON_IDS, 1))) == 10


def test_the_default_quiz_asks_nothing_of_road_length_or_winning():
    for seed in range(100):
        questions = quiz_for([], seed)
        assert questions == quiz_for(QUICK_PATH, seed) == quiz_for(["own-1234", "quiz"], seed)
        assert all(taught_in(question) & set(QUICK_PATH) for question in questions)
        assert not any(taught_in(question) & {"longest-road", "winning"} for question in questions)
    assert quiz_for([], 1) != quiz_for([], 2)


def test_an_id_names_its_question():
    assert position_key(step_of("puzzle/discard/4")) == position_key(puzzle("discard", 4))
    assert position_key(step_of("belief/nine-lose-five/17")) == position_key(challenge("nine-lose-five", 17))
    assert title_of("belief/nine-lose-five/17") == "Wrong belief: Nine cards lose five."


@pytest.mark.parametrize(
    "question",
    ["", None, "belief/one-build", "belief/nope/1", "riddle/discard/1", "puzzle/discard/x", "topic/seven/1"],
)
def test_a_bad_id_is_refused(question):
    for read in (step_of, title_of):
        with pytest.raises(FormatError):
            read(question)
