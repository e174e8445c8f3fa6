"""The record of answers: mending, merging, its size, and what the first release wrote."""

import json
import random

import pytest

from catan_nb.classroom.result_codes import read_code, write_code
from catan_nb.classroom.results import results_of
from catan_nb.lessons.attempt import Attempt, Reply
from catan_nb.lessons.beliefs import BELIEFS
from catan_nb.lessons.challenges import challenge
from catan_nb.lessons.library import LESSON_IDS, built_in
from catan_nb.lessons.progress import Progress, record
from catan_nb.lessons.progress.entries import Entries
from tests.files.samples import FOLDER
from tests.lessons.test_progress import HOW_MANY, SEVEN, answered, restored

NINE = "nine-lose-five"


def try_again(progress, how, seed):
    attempt = Attempt(step := challenge(NINE, seed))
    if how == "hint":
        attempt.show_hint()
    wrong = step.mistakes[0].answer
    for answer in {"caught": wrong, "shown": (), "slip": (None, *step.solution)}.get(how, step.solution):
        if answer is None:
            attempt.misses, attempt.reply = 1, Reply("wrong")
        else:
            attempt.answer(answer)
        progress.answer_again(NINE, seed, attempt)
    if how == "shown":
        attempt.show_solution()
        progress.answer_again(NINE, seed, attempt)


@pytest.mark.parametrize(
    ("tries", "state"),
    [
        ("", None),
        ("right 1", "right"),
        ("right 1, caught 2", "caught"),
        ("caught 1, right 2", "mended"),
        ("caught 1, right 1", "caught"),
        ("caught 1, hint 2", "caught"),
        ("caught 1, slip 2", "caught"),
        ("caught 1, shown 2", "caught"),
        ("caught 1, shown 2, right 2", "caught"),
        ("caught 1, caught 2, right 1", "caught"),
        ("caught 1, right 2, caught 3", "caught"),
        ("caught 1, right 2, caught 3, right 4", "mended"),
    ],
)
def test_a_belief_is_mended_only_later_elsewhere_and_unaided(tries, state):
    progress = Progress()
    for how, seed in map(str.split, filter(None, tries.split(", "))):
        try_again(progress, how, int(seed))
        progress = restored(progress.dumps())
    assert progress.beliefs().get(NINE) == state
    assert read_code(write_code(results_of(progress))).state_of(NINE) == state


def test_two_tabs_merge_with_no_answer_lost_or_doubled():
    one, other = Progress(), Progress()
    one.answer_step(SEVEN, 0, answered(HOW_MANY, "5"))
    other.answer_step(SEVEN, 0, answered(HOW_MANY, "5"))
    for _round in range(2):
        one.merge(other.dumps())
        other.merge(one.dumps())
    assert one.dumps() == other.dumps()
    assert [(a.where, a.work, a.question, a.caught, a.given) for a in one.answers] == [
        ("lesson", "seven", "how-many", NINE, "5")
    ] * 2


def test_forgotten_answers_do_not_come_back_from_another_tab_and_new_ones_count():
    progress = Progress()
    try_again(progress, "caught", 1)
    stale = progress.dumps()
    progress.forget()
    try_again(progress, "right", 2)
    assert restored(progress.dumps(), stale).beliefs() == {NINE: "right"}


def a_school_year(tabs):
    """36 weeks of two lessons, a quiz and some second chances, in tabs that seldom hear of each other."""
    luck, steps = random.Random(1), {belief: challenge(belief, 0) for belief in list(BELIEFS)[:6]}

    def attempt(step, right):
        made = Attempt.__new__(Attempt)
        made.step, made.hints_shown, made.gave_up, made.misses = step, 0, False, int(not right)
        made.reply = Reply("solved") if right else Reply("wrong", mistake=next(iter(step.mistakes), None))
        return made

    for week in range(36):
        progress = tabs[week % 2]
        progress.merge(tabs[1 - week % 2].dumps())
        for lesson in map(built_in, (LESSON_IDS[week % len(LESSON_IDS)], luck.choice(LESSON_IDS))):
            run = progress.open_run(lesson.id)
            for step in lesson.questions[: luck.choice([3, 99, 99])]:
                for right in [False] * luck.choice([0, 0, 1, 3]) + [True]:
                    progress.answer_step(lesson, run, attempt(step, right))
        for index in range(10):
            belief = luck.choice(list(steps))
            progress.answer_quiz(f"week{week}", index, attempt(steps[belief], luck.random() < 0.6), of=10)
            progress.answer_again(belief, index, attempt(steps[belief], luck.random() < 0.8))
    return restored(*(tab.dumps() for tab in tabs))


def outcomes(progress):
    scores = [progress.quiz_score(f"week{week}") for week in range(36)]
    results = results_of(progress)
    return (
        scores,
        progress.stars("quiz"),
        results.stars,
        {lesson: run.done for lesson, run in results.steps.items()},
        set(results.stuck),
        progress.beliefs(),
    )


def test_a_school_year_stays_small_and_gives_the_results_of_all_its_answers(monkeypatch):
    def year():
        positions = iter(range(10**6))
        monkeypatch.setattr(
            record,
            "_position",
            lambda step: step.id[:8] if step.id not in BELIEFS else f"{next(positions):08}",
        )
        return a_school_year([Progress(), Progress()])

    kept = year()
    monkeypatch.setattr(record, "LATEST_KEPT", 10**6)
    whole = year()
    assert len(whole.answers) > 1400 and len(kept.dumps()) < 50_000
    assert outcomes(kept) == outcomes(whole)
    assert "mended" in kept.beliefs().values() and None not in outcomes(kept)[0]
    monkeypatch.undo()
    once = restored(whole.dumps())
    assert restored(once.dumps(), whole.dumps()).dumps() == once.dumps()  # two tabs come to rest


def test_a_browser_of_the_first_release_opens_whole_and_is_left_as_it_was():
    stored = (FOLDER / "browser.json").read_text(encoding="utf-8")
    progress = restored(stored)
    results, its_code = results_of(progress, quiz=progress.last_quiz()), read_code("J5DW-DRX5-9Z9B-V4ZK")
    assert (results.caught, results.score, results.quiz) == (its_code.caught, its_code.score, 42)
    assert results.stars == its_code.stars | {"production": 3}  # solved to its end, with no Next
    solved = {lesson: len(run.settled) for lesson, run in results.steps.items()}
    assert (solved, set(results.stuck), progress.stars("quiz")) == ({"trading": 1}, {"trading"}, 1)
    assert progress.quiz_answers(42) == {index: index < 4 for index in range(10)}
    assert progress.practice()["discard"] == [True, True] and "robber-may-stay" in results.right

    progress.answer_step(SEVEN, 0, answered(HOW_MANY, "4"))
    assert progress.beliefs()[NINE] == "caught"
    try_again(progress, "right", 1)
    assert progress.beliefs()[NINE] == "mended"
    # That release reads version 1 alone, and writes back every entry of a time and a value.
    now, entries = json.loads(progress.dumps()), Entries()
    entries.merge(progress.dumps())
    assert now["version"] == 1 and json.loads(stored)["entries"].items() < now["entries"].items()
    assert entries.dumps() == progress.dumps()
