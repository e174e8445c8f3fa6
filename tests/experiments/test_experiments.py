"""The machinery that tests the course's advice. `benchmarks/advice.py` plays the experiments themselves."""

import re
from collections import Counter
from pathlib import Path

import pytest

import catan_nb as catan
from catan_nb.bots.steady import Steady
from catan_nb.engine import read_move
from catan_nb.experiments import habits, measures, trial
from catan_nb.experiments.advice import ADVICE
from catan_nb.experiments.findings import FEWEST_BOARDS, Findings
from catan_nb.experiments.measures import POINTS, WINS
from catan_nb.lessons.attempt import Attempt
from catan_nb.lessons.library import STRATEGY_LESSONS, built_in


def step_of(lesson_id, step_id):
    return next(step for step in built_in(lesson_id).steps if step.id == step_id)


def test_every_lesson_has_advice_and_the_figures_give_each_experiment_at_its_size():
    assert {advice.lesson for advice in ADVICE.values()} == {*STRATEGY_LESSONS, None}
    figures = (Path(__file__).parents[2] / "docs" / "figures.md").read_text(encoding="utf-8")
    section = figures.partition("## The course's advice")[2].partition("\n## ")[0]
    listed = dict(re.findall(r"^\| `([a-z-]+)` \| (\d+) \|", section, re.MULTILINE))
    assert listed == {name: str(2 * advice.boards) for name, advice in ADVICE.items()}


def test_equal_habits_come_out_exactly_equal():
    means = trial.play_board(ADVICE["make-deals"]._replace(follows=Steady, ignores=Steady), 1)
    assert means[WINS] == (0.25, 0.25)
    assert means[POINTS][0] == means[POINTS][1] > 2


def test_each_habit_is_credited_with_its_own_results():
    class Idle(habits.NeverDeals):
        def choose(self, view):
            return catan.Move("end") if view.phase == "trade" else super().choose(view)

    means = trial.play_board(ADVICE["make-deals"]._replace(ignores=Idle), 2)
    assert means[WINS] == (0.5, 0) and means[POINTS][1] == 2


def test_a_seed_repeats_an_experiment_and_a_small_one_claims_nothing():
    first, again = (catan.experiment("block-the-most", 1, seed=5, lang=lang) for lang in ("en", "ro"))
    assert first.rows == again.rows and list(first.rows) == ["cards-blocked", "wins", "points"]
    assert (first.games, first.verdict, first.rows["wins"].interval) == (2, "too-few", None)
    assert "So few games show nothing" in repr(first) and "Jocuri câștigate" in again._repr_html_()


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [({"name": "rob-the-leeder"}, "rob-the-leader"), ({"boards": 0}, "boards"), ({"seed": "x"}, "seed")],
)
def test_a_bad_argument_is_named(arguments, cause):
    with pytest.raises(catan.FormatError, match=cause):
        catan.experiment(**{"name": "make-deals"} | arguments)


UP, DOWN, EVEN = ((0.5, 0), (0.25, 0.25)), ((0, 0.5), (0.25, 0.25)), ((0.5, 0), (0, 0.5))


@pytest.mark.parametrize(
    ("name", "promised", "wins", "verdict"),
    [
        ("block-the-most", UP, EVEN, "supported"),
        ("block-the-most", EVEN, UP, "unclear"),
        ("block-the-most", DOWN, UP, "contradicted"),
        ("block-the-most", UP, DOWN, "contradicted"),
    ],
)
def test_the_verdict_is_on_what_was_promised_unless_games_are_lost(name, promised, wins, verdict):
    advice = ADVICE[name]
    boards = [{advice.measure: promised[n % 2], WINS: wins[n % 2]} for n in range(FEWEST_BOARDS)]
    assert Findings(advice, boards, "en").verdict == verdict
    assert Findings(advice, boards[1:], "en").verdict == "too-few"


def test_the_interval_is_over_boards():
    row = Findings(ADVICE["make-deals"], [{WINS: UP[n % 2]} for n in range(100)], "en").rows["wins"]
    assert row[:2] == (0.375, 0.125)
    assert row.interval == pytest.approx((0.25 - 0.04925, 0.25 + 0.04925), abs=1e-5)


@pytest.mark.parametrize(
    ("measure", "lesson_id", "step_id", "moves", "counted"),
    [
        (measures.CARDS_SAVED, "harbors", "use", ["bank 2 wood for 1 ore"] * 2, {"blue": 4}),
        (measures.CARDS_SAVED, "harbors", "wrong-harbor", ["bank 4 wood for 1 ore"], {}),
        (
            measures.CARDS_BLOCKED,
            "robber",
            "block-the-most",
            ["robber D1 orange", "end", "roll 4 4"],
            {"blue": 2},
        ),
        (measures.CARDS_MONOPOLIZED, "counting", "monopoly", ["monopoly wood"], {"blue": 6}),
        (measures.WANTED_STOLEN, "counting", "steal", ["robber B2 red ore"], {"blue": 1}),
        (measures.WANTED_STOLEN, "counting", "steal", ["robber B2 red wood"], {}),
    ],
)
def test_a_measure_counts_what_it_says(measure, lesson_id, step_id, moves, counted):
    game = step_of(lesson_id, step_id).start.copy()
    for move in moves:
        game.play(move)
    assert Counter(measure.counted(game)) == counted


@pytest.mark.parametrize(
    ("name", "step_id"),
    [
        ("fill-the-gaps", "fill"),
        ("fill-the-gaps", "on-your-own"),
        ("block-the-most", "block-the-most"),
        ("rob-the-leader", "leader"),
        ("plan-that-fits", "cards"),
        ("count-for-monopoly", "monopoly"),
    ],
)
def test_the_bot_that_follows_the_advice_solves_the_lessons_step(name, step_id):
    advice = ADVICE[name]
    step = step_of(advice.lesson, step_id)
    move = advice.follows(0).choose(step.start.view(step.learner))
    assert Attempt(step).answer(str(move).rpartition(": ")[2]).verdict == "solved"


@pytest.mark.parametrize(
    ("name", "lesson_id", "step_id", "offer"),
    [
        ("deals-that-help", "good-deals", "say-no", "orange: trade blue 1 wood for 1 ore"),
        ("starve-the-leader", "good-deals", "one-card", "red: trade blue 2 ore for 1 brick"),
        ("hidden-points", "counting", "safer-deal", "red: trade blue 1 ore for 1 wheat"),
    ],
)
def test_only_the_bot_that_ignores_the_advice_takes_a_lessons_bad_deal(name, lesson_id, step_id, offer):
    advice, view = ADVICE[name], step_of(lesson_id, step_id).start.view("blue")
    answers = [habit(0).respond(view, read_move(offer)) for habit in (advice.follows, advice.ignores)]
    assert answers == [False, True]
