"""Lessons, puzzles and quizzes for a class that plays by other rules than the standard ones."""

import pytest

from catan_nb.engine import read_rules
from catan_nb.lessons.attempt import Attempt
from catan_nb.lessons.beliefs import BELIEFS, is_worth_asking
from catan_nb.lessons.challenges import challenge, fitted, step_of, topics
from catan_nb.lessons.class_rules import lesson_under
from catan_nb.lessons.class_rules.recaps import rewordings
from catan_nb.lessons.class_rules.variants import VARIANTS
from catan_nb.lessons.goals import PickPlayers, Play
from catan_nb.lessons.library import LESSON_IDS, built_in
from catan_nb.lessons.other_rules import BY_THE_STANDARD_RULES
from catan_nb.lessons.puzzles import puzzle
from catan_nb.lessons.verify import verify, verify_step
from catan_nb.text.catalog import translate

BOX_2025, FAMILY = read_rules("2025"), read_rules("family")
NINE, FRIENDLY = read_rules({"hand_limit": 9}), read_rules({"robber": "friendly"})
EVERYTHING = read_rules({"preset": "family", "phases": "combined", "robber": "friendly", "hand_limit": 20})
LOW = read_rules({"preset": "2025", "robber": "friendly", "hand_limit": 5})


def step_under(name, rules):
    lesson_id, step_id = name.split("/")
    return next(step for step in lesson_under(lesson_id, rules).steps if step.id == step_id)


def words_of(lesson):
    return " ".join(
        map(translate, [*lesson.recap, *(text for step in lesson.steps for text in step.texts())])
    )


@pytest.mark.parametrize("rules", [BOX_2025, NINE, EVERYTHING, LOW])
def test_every_lesson_holds_and_is_played_by_the_class_rules(rules):
    for lesson_id in set(LESSON_IDS) - {"editions"}:
        lesson = verify(lesson_under(lesson_id, rules))
        assert [step.id for step in lesson.questions] == [step.id for step in built_in(lesson_id).questions]
        assert BY_THE_STANDARD_RULES not in words_of(lesson), lesson_id
        played = [step for step in lesson.steps if isinstance(step.goal, Play)]
        assert all(step.start.state.rules == rules for step in played)
        for step in lesson.steps:
            assert all(is_worth_asking(belief, rules) for belief in step.beliefs), (lesson_id, step.id)


@pytest.mark.parametrize(
    ("rules", "name", "answers"),
    [
        (BOX_2025, "turn/too-late", ["bank 4 sheep for 1 brick"]),
        (BOX_2025, "turn/trade-first", ["road E2@9", "bank 4 sheep for 1 ore", "city D1@4"]),
        (BOX_2025, "winning/puzzle", ["city E2@6", "bank 3 sheep for 1 brick", "road E3@3"]),
        (FAMILY, "player-trades/gift", ["trade orange nothing for 1 wheat"]),
        (FAMILY, "player-trades/same-resource", ["trade red 1 wood for 1 wood 1 ore"]),
        (FAMILY, "development-cards/early-knight", ["roll", "knight", "robber C3"]),
        (FAMILY, "winning/not-your-turn", ["blue"]),
        (FAMILY, "variable-setup/spiral", ["C1", "B1", "A1", "A2", "A3", "B4"]),
    ],
)
def test_what_the_standard_rules_mark_wrong_is_right_for_such_a_class(rules, name, answers):
    theirs, standard = Attempt(step_under(name, rules)), Attempt(step_under(name, read_rules("standard")))
    for answer in answers:
        theirs.answer(answer)
        standard.answer(answer)
    assert theirs.flawless and standard.misses


def test_no_lesson_teaches_the_rule_that_the_class_has_changed():
    def course(rules):
        return " ".join(words_of(lesson_under(name, rules)) for name in LESSON_IDS if name != "editions")

    standard = course(read_rules("standard"))
    for rules, phrases in {
        BOX_2025: ["trading is over", "would end your trading", "ends your trading", "**oldest**"],
        NINE: ["8 or more", "more than 7", "Seven is safe"],
        FAMILY: [
            "**anticlockwise**",
            "going anticlockwise",
            "anticlockwise spiral",
            "highest roll",
            "gifts are not allowed",
            "before you roll. Click",
        ],
    }.items():
        theirs = course(rules)
        assert [phrase for phrase in phrases if phrase in theirs or phrase not in standard] == []


def test_each_variant_and_rewording_has_its_place_in_the_course():
    steps = {f"{name}/{step.id}" for name in LESSON_IDS for step in built_in(name).steps}
    assert {name for variants in VARIANTS.values() for name in variants} <= steps
    lines = [line for name in LESSON_IDS for line in built_in(name).recap]
    assert [old for old in rewordings(EVERYTHING) if not any(line.startswith(old) for line in lines)] == []


@pytest.mark.parametrize("limit", [5, 8, 9, 20])
def test_questions_on_discarding_count_by_the_class_limit(limit):
    rules = read_rules({"hand_limit": limit})
    asked = [step_under(name, rules) for name in ("seven/who-discards", "seven/how-many")]
    for step in [*asked, *(puzzle("discard", seed, rules) for seed in range(3))]:
        verify_step(step)
        sizes = {color: player.hand_size for color, player in step.start.view(None).players.items()}
        held = sizes[step.learner]
        if isinstance(step.goal, PickPlayers):
            assert set(step.goal.right.split()) == {color for color in sizes if sizes[color] > limit}
        else:
            assert int(step.goal.right) == (held // 2 if held > limit else 0)
    for name in ("seven/discard", "turn/seven"):
        assert step_under(name, rules).start.view("blue").hand.total > limit


def test_nobody_is_robbed_whom_the_friendly_robber_spares():
    step = step_under("seven/steal", FRIENDLY)
    assert step.start.view(None).players["red"].points == 3 and "spares nobody" in translate(step.say)


@pytest.mark.parametrize("rules", [EVERYTHING, LOW])
def test_every_quiz_question_follows_the_class_rules(rules):
    drawn = [f"belief/{belief}/{seed}" for belief in BELIEFS for seed in (0, 1)]
    drawn += [*(f"topic/{name}/0" for name in topics.MAKERS if name != "editions"), "puzzle/win-this-turn/0"]
    for question in fitted(drawn, rules):
        step = step_of(question, rules)
        verify_step(step)
        assert step.start.state.rules == rules and BY_THE_STANDARD_RULES not in translate(step.say), question


def test_after_a_build_the_quiz_lets_a_2025_class_trade():
    def allowed(rules):
        goal = step_of("topic/turn/0", rules).goal
        return {translate(goal.options[key]) for key in goal.right.split()}

    assert allowed(BOX_2025) - allowed(read_rules("standard")) == {"Trade with the bank"}


def test_a_belief_that_is_true_for_the_class_is_asked_only_with_a_warning():
    assert translate(challenge("gifts-legal", 0, FAMILY).say).startswith(BY_THE_STANDARD_RULES)
