"""Lessons as dicts, solutions that the engine works out, and steps that only tell."""

import copy
import tomllib

import numpy as np
import pandas as pd
import pytest

import catan_nb as catan
from catan_nb.lessons.attempt import Attempt
from catan_nb.lessons.library import COURSE_DIR, LESSON_IDS, built_in
from catan_nb.lessons.reader import read_lesson, read_lesson_dict
from catan_nb.lessons.verify import verify
from catan_nb.text.catalog import speaking

WHO = {"task": "Who collects?", "goal": {"players": "collectors"}, "after": "roll 3 5"}


def step_of(**keys):
    return verify(read_lesson_dict({"step": keys})).steps[0]


def test_the_course_is_listed_in_any_language():
    assert [entry["id"] for entry in catan.course()] == list(LESSON_IDS)
    seven = built_in("seven")
    wanted = {"id": "seven", "title": seven.title, "summary": seven.summary, "minutes": seven.minutes}
    assert catan.course()[2] == wanted
    assert catan.course("ro")[2]["title"] != seven.title


@pytest.mark.parametrize("lesson_id", LESSON_IDS)
def test_the_engine_solves_the_course_without_its_solutions(lesson_id):
    data = tomllib.loads((COURSE_DIR / f"{lesson_id}.toml").read_text(encoding="utf-8"))
    for step in data["step"]:
        if "trade" not in step["goal"].get("play", ()):
            del step["solution"]
    for step in verify(read_lesson_dict(data)).steps:
        attempt = Attempt(step)
        attempt.show_solution()
        assert attempt.solved, step.id


def test_a_dict_takes_pythons_own_values_and_is_left_as_it_was():
    game = catan.Game.new(seed=1)
    game.play("roll 3 5")
    step = {
        "task": "How many?",
        "change": {"blue.hand": {"ore": np.int64(9)}, "phase": "roll"},
        "after": (catan.Move("roll", dice=(3, 4)),),
        "goal": {"number": "discards blue", "from": np.arange(3, 6)},
        "highlight": {"B2"},
        "arrows": [("C3", "B2")],
        "heat": {"B2": np.float32(0.5)},
    }
    before = repr(step), copy.deepcopy(game.position())
    [read] = verify(read_lesson_dict({"position": game, "step": (step,)})).steps
    assert (read.solution, read.goal.options, read.highlight) == (("4",), (3, 4, 5), ("B2",))
    assert (read.drawn.arrows, read.drawn.heat) == ((("C3", "B2"),), (("B2", 0.5),))
    game.play("end")
    assert read.start.view("red").hand == game.view("red").hand and read.start.actor == "red"
    game.undo()
    assert (repr(step), game.position()) == before
    assert step_of(task="Roll.", goal={"play": "roll"}, dice=(3, 5)).dice == ((3, 5),)


@pytest.mark.parametrize(
    ("step", "words"),
    [
        ({}, "'goal' is missing"),
        ({"say": "Hm.", "solution": "red"}, "'goal' is missing"),
        ({"goal": WHO["goal"]}, "'task' is missing"),
        ({"say": "Hm.", "after": "end"}, "after"),
        ({"say": "Hm.", "arrows": [("C3", "Z9")]}, "arrows"),
        (WHO | {"solution": "nobody"}, "does not solve"),
        ({"task": "Build.", "goal": {"play": "city"}}, "No moves reach"),
        ({"task": "Deal.", "goal": {"play": "trade"}}, "Give the 'solution'"),
        ({"task": "Where?", "goal": {"click": "hex", "any": "paying-hexes"}}, "no place fits"),
    ],
)
def test_a_faulty_step_is_named_with_its_cause(step, words):
    with pytest.raises(catan.FormatError, match=f"step 1.*{words}"):
        step_of(**step)


def test_a_dict_that_holds_itself_is_refused():
    data = {}
    data["step"] = [data]
    with pytest.raises(catan.FormatError, match="nested too deeply"):
        read_lesson_dict(data)


def test_a_file_still_needs_its_solution():
    source = 'id="a"\ntitle="A"\n[[step]]\nid="a"\ntask="Roll."\nsuccess="Yes."\ngoal={play="roll"}'
    with pytest.raises(catan.FormatError, match="'solution' is missing"):
        read_lesson(source)


def test_labels_are_translated_unless_they_are_an_authors_own():
    lesson = read_lesson_dict({"step": {"say": "Look.", "labels": {"B2": "Next"}}})
    assert "Next" in lesson.texts()
    with speaking("ro"):
        assert lesson.steps[0].annotations().labels != (("B2", "Next"),)
        assert lesson.verbatim().steps[0].annotations().labels == (("B2", "Next"),)


def test_a_column_or_a_generator_is_a_list_and_a_series_by_name_is_a_table():
    table = pd.DataFrame({"hex": ["A1", "B2", "E2"], "dots": [3, 5, 5]})
    best = table[table.dots == 5].hex
    step = step_of(
        task="Which?",
        goal={"click": "hex", "all": best},
        highlight=(name for name in best),
        heat=table.set_index("hex").dots,
    )
    assert step.solution == step.highlight == ("B2", "E2")
    assert dict(step.drawn.heat) == {"A1": 3, "B2": 5, "E2": 5}


@pytest.mark.parametrize("moves", [{}, {"before": "roll 3 5"}])
@pytest.mark.parametrize(
    "goal",
    [
        {"players": "Collectors"},
        {"players": "discarders"},
        {"cards": "income red"},
        {"number": "discards red"},
    ],
)
def test_a_question_about_a_roll_is_refused_without_one(goal, moves):
    with pytest.raises(catan.FormatError, match="Give the roll in 'after'"):
        step_of(task="Well?", goal=goal, **moves)


def test_a_question_about_a_roll_shows_the_dice_that_it_is_marked_by():
    step = step_of(**WHO | {"before": ["roll 1 1", "end"], "after": "roll"})
    dice = Attempt(step).dice
    assert dice == step.start.copy().play("roll")[0].dice
    assert step.solution == step_of(**WHO | {"after": catan.Move("roll", dice=dice)}).solution


def test_a_question_about_discards_that_are_due_needs_no_roll():
    seven = {"task": "Well?", "change": {"blue.hand": {"ore": 9}}, "before": "roll 3 4"}
    assert step_of(**seven, goal={"players": "discarders"}).solution == ("blue",)
    assert step_of(**seven, goal={"number": "discards blue"}).solution == ("4",)
