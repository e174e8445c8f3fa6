"""Steps that only tell, text with paragraphs, and single questions."""

from pathlib import Path

import pytest
from htpy import fragment

import catan_nb as catan
from catan_nb.check import summarize
from catan_nb.lessons.library import load_lesson
from catan_nb.lessons.toml_fields import passage
from catan_nb.widgets.screen.ui import paragraphs
from tests.widgets.classes import row_of, solve_lesson
from tests.widgets.test_game_screen import game_with

FILE = Path(__file__).parents[1] / "data" / "format-1" / "walkthrough.toml"
WHO = load_lesson(FILE).steps[1]


@pytest.mark.parametrize(
    ("text", "markup"),
    [
        ("One\n  **line**.", "One <strong>line</strong>."),
        ("Red rolls an\n8. Who collects?", "Red rolls an 8. Who collects?"),
        ("A\n \n<b>", "<p>A</p><p>&lt;b&gt;</p>"),
        ("A:\n  - x\n  y\n  - z\n\nB", "<p>A:</p><ul><li>x y</li><li>z</li></ul><p>B</p>"),
        ("1. x\n\n2. y", "<ol><li>x</li><li>y</li></ol>"),
        ("-1 is no item", "-1 is no item"),
    ],
)
def test_text_has_paragraphs_and_lists_and_no_html(text, markup):
    made = str(fragment[paragraphs(passage(text))])
    assert made in (markup, f'<div class="cn-prose">{markup}</div>')


def test_told_moves_come_one_at_a_time_and_can_be_stopped_and_seen_again(show):
    screen = show(catan.lesson(FILE)).greet()
    start = screen.sprites
    assert "Red rolls 8" not in screen.text and screen.offers("next") and not screen.offers("solution")
    screen.tick()
    assert "Red rolls 8" in screen.text and "Blue rolls 6" not in screen.text and screen.sprites != start
    screen.press("watch")
    screen.wait()
    assert "Move 1 of 3" in screen.text
    screen.press("watch")
    screen.wait()
    assert "Blue rolls 6" in screen.text and screen.screen.step == 1
    screen.press("watch")
    assert "Move 0 of 3" in screen.text and screen.sprites == start


def test_moves_that_no_browser_saw_are_played_again(show):
    screen = show(catan.lesson(FILE, step=1))
    screen.wait()
    assert "Move 0 of 3" in screen.greet().text


def test_telling_earns_no_stars_and_need_not_be_sat_through(show):
    screen = show(lesson := catan.lesson(FILE, step=2))
    screen.press("solution", "next", "next")
    assert (lesson.stars, lesson.answers) == (1, [])


def test_a_step_draws_its_arrows_heat_labels_and_names(show):
    plain = show(catan.lesson({"step": {"say": "Look."}})).sprites
    for drawn in ({"arrows": ("C3", "B2")}, {"heat": {"B2": 1}}, {"labels": {"B2": "x"}}, {"names": "hexes"}):
        for widget in (catan.lesson, catan.present):
            assert show(widget({"step": {"say": "Look.", **drawn}})).sprites != plain, drawn


def test_a_clicker_goes_through_told_moves_and_back(show):
    assert "3 steps" in summarize(FILE)
    screen, seen = show(catan.present(FILE)), []
    for _press in range(6):
        seen.append((screen.text, screen.sprites))
        screen.press("forward")
    assert [f"Move {move} of 3" in text for move, (text, _) in enumerate(seen[:4])] == [True] * 4
    assert "Step 3 of 3" in screen.text
    for earlier in reversed(seen):
        screen.press("backward")
        assert (screen.text, screen.sprites) == earlier


@pytest.mark.parametrize("only_tells", [False, True])
def test_a_class_does_a_lesson_that_tells_and_is_asked_only_its_questions(teacher, join, only_tells):
    tables = FILE.read_text(encoding="utf-8").split("[[step]]")
    source = "[[step]]".join(table for table in tables if not (only_tells and "goal" in table))
    ana = join("Ana")
    teacher.press("tab lessons", *(f"assign {work}" for work in teacher.room.record.assigned))
    teacher.upload("upload lesson", "mine.toml", source.encode())
    ana.poll().press("next work")
    lesson = ana.lesson
    ana.press("next")
    assert f"2 / {len(lesson.steps)}" in row_of(teacher, "Ana")
    ana.press("back")
    solve_lesson(ana, lesson)
    assert "Lesson finished" in ana.text and "3 stars" in row_of(teacher, "Ana")

    teacher.press("present", f"present {lesson.id}")
    for _move in range(4):
        assert "Ask the class" not in teacher.text
        teacher.press("forward")
    assert ("Ask the class" in teacher.text) != only_tells


def test_a_question_stands_alone_and_is_scored_once(show):
    game = catan.Game.new(seed=1)
    question = catan.ask(game, "Who collects?", goal={"players": "collectors"}, after="roll 3 5")
    screen = show(question)
    screen.answer(WHO.goal, WHO.solution[0])
    assert question.answers == [{"step": 1, "answer": WHO.solution[0], "right": True}]
    assert question.stars == 3 and game.move_count == 0
    assert "That is right" in screen.text and "Step 1" not in screen.text
    assert not screen.offers("next") and not screen.offers("home")
    screen.press("retry", "check", "solution")
    assert question.stars == 3 and [given["right"] for given in question.answers] == [True, False]


@pytest.mark.parametrize(
    ("goal", "after", "hand"),
    [
        ({"players": "discarders"}, "roll 3 4", False),
        ({"number": "discards red"}, "roll 3 4", False),
        ({"number": "points blue"}, None, False),
        ({"cards": "income red"}, "roll 3 5", False),
        ({"click": "corner", "all": "buildings red"}, None, False),
        ({"choose": "a", "from": {"a": "A", "b": "B"}}, None, False),
        ({"lay": "clockwise", "start": "A1"}, None, False),
        ({"swap": "reds-apart"}, None, False),
        ({"allowed": "end"}, None, False),
        ({"allowed": "knight"}, None, True),
        ({"number": "points red"}, None, True),
        ({"cards": "missing city"}, None, True),
        ({"play": ["roll", "end"], "accept": "end", "within": 2}, None, True),
    ],
)
def test_every_kind_of_question_is_solved_and_shows_a_hand_only_if_it_must(show, goal, after, hand):
    game = game_with(phase="roll", red={"hand": {"ore": 9}, "cards": ["victory-point"]})
    more = {"dice": "3 5"} if "play" in goal else {}
    screen = show(catan.ask(game, "Well?", goal, after, **more))
    assert ('data-key="hand"' in screen.html) == hand
    screen.press("solution")
    assert "The answer:" in screen.text and screen.screen.stars == 1


def test_a_question_looks_the_same_whatever_the_cards_that_it_does_not_need(show):
    def seen(card, resource):
        game = game_with(phase="roll", red={"hand": {resource: 9}, "cards": [card]})
        screen = show(catan.ask(game, "Who discards?", {"players": "discarders"}, "roll 3 4"))
        before = screen.html
        screen.press("solution")
        return before, screen.html

    assert seen("victory-point", "ore") == seen("knight", "wood")


def test_a_question_reads_a_generator_once_and_takes_none_for_no_choice(show):
    game = catan.Game.new(seed=1)
    question = catan.ask(game, "Which?", {"click": "hex", "any": (name for name in ["B2"])})
    show(question).click("B2")
    assert question.stars == 3
    assert 'data-key="hand"' in show(catan.ask(game, "Well?", {"cards": "missing city"}, show=None)).html
