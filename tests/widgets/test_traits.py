"""What a notebook can read, set and observe on a widget."""

import numpy as np
import pytest
from ipywidgets import IntSlider
from traitlets import TraitError, link

import catan_nb as catan
from catan_nb.lessons.library import built_in
from tests.widgets.classes import solve_lesson

ROBBER = {"task": "Click the desert.", "goal": {"click": "hex", "any": "terrain desert"}}


def changes(widget, name):
    heard = []
    widget.observe(lambda change: heard.append(change.new), name)
    return heard


@pytest.mark.parametrize("widget", [catan.lesson, catan.present])
def test_a_step_is_linked_both_ways_and_refuses_a_bad_value(show, widget):
    screen, slider = show(lesson := widget("seven", step=3)).greet(), IntSlider()
    link((lesson, "step"), (slider, "value"))
    assert slider.value == 3 and "Step 3 of 7" in screen.text
    slider.value = 5
    assert "Step 5 of 7" in screen.text
    screen.press("back" if widget is catan.lesson else "backward")
    assert slider.value == 4
    for bad in (0, 8, 1.5, True, None, "x"):
        with pytest.raises(catan.FormatError, match="step"):
            lesson.step = bad
        if bad is not None:
            with pytest.raises(catan.FormatError, match="step"):
                widget("seven", step=bad)
    assert lesson.step == 4 and "Step 4 of 7" in screen.text
    assert "Pasul 1" in show(widget("seven", "ro")).text


def test_answers_come_as_new_lists_and_stars_at_the_end(show):
    two = {"task": "Click both.", "goal": {"click": "hex", "all": ["A1", "A2"]}}
    screen = show(lesson := catan.lesson({"step": [ROBBER, two]}))
    heard, stars = changes(lesson, "answers"), changes(lesson, "stars")
    screen.click("A1")
    solve_lesson(screen, screen.lesson)
    assert [len(answers) for answers in heard] == [1, 2, 3] and stars == [3]
    assert lesson.answers == [
        {"step": 1, "answer": "A1", "right": False},
        {"step": 1, "answer": "C3", "right": True},
        {"step": 2, "answer": "A1, A2", "right": True},
    ]
    with pytest.raises(TraitError):
        lesson.stars = 1
    screen.press("home")
    assert "My lesson" in screen.text


def test_the_traits_stay_with_their_lesson_while_the_user_is_elsewhere(show):
    screen = show(lesson := catan.lesson("seven"))
    solve_lesson(screen, built_in("seven"))
    held = lesson.step, lesson.answers, lesson.stars
    screen.press("next lesson")
    solve_lesson(screen, built_in("trading"))
    assert (lesson.step, lesson.answers, lesson.stars) == held
    lesson.step = 2
    assert "Step 2 of 7" in screen.text
    screen.press("home", "course", "lesson seven", "roll")
    assert (lesson.step, lesson.answers[:-1], lesson.stars) == (1, *held[1:])


def test_an_observers_error_is_shown_as_the_notebooks_own(show):
    screen = show(lesson := catan.lesson({"step": [ROBBER, ROBBER]}))
    lesson.observe(lambda change: {}["<b>"], ["answers", "step"])
    screen.click("C3")
    assert "KeyError: '<b>'" in screen.text and "our side" not in screen.text
    screen.press("dismiss error")
    assert "KeyError" not in screen.text and "That is right" in screen.text
    with pytest.raises(KeyError):
        lesson.step = 2
    assert "Step 2 of 2" in screen.text


def test_an_observer_may_steer_but_not_for_ever(show):
    screen = show(lesson := catan.lesson({"step": [ROBBER] * 3}))
    lesson.observe(lambda change: setattr(lesson, "step", 3), "answers")
    screen.click("A1")
    assert lesson.step == 3 and "Step 3 of 3" in screen.text
    lesson.observe(lambda change: setattr(lesson, "step", change.new % 3 + 1), "step")
    screen.press("back")
    assert "without end" in screen.text and f"Step {lesson.step} of 3" in screen.text


def test_a_replay_gives_its_move_and_the_game_at_that_move(show):
    game = catan.Game.new(seed=1)
    for move in ("roll 3 5", "end", "roll 2 4"):
        game.play(move)
    screen = show(replay := catan.replay(game, move=1))
    heard = []
    replay.observe(lambda change: heard.append((change.new, replay.game.move_count)), "move")
    replay.game.play("end")  # on a copy
    replay.move = 3
    screen.press("move back")
    assert heard == [(3, 3), (2, 2)] and "Move 2 of 3" in screen.text
    assert replay.game.position() == game.at(2).position()
    for bad in (-1, 4):
        with pytest.raises(catan.FormatError, match="move"):
            catan.replay(game, move=bad)
        with pytest.raises(catan.FormatError, match="move"):
            replay.move = bad


def test_the_editor_gives_a_new_game_after_each_edit(show):
    screen = show(editor := catan.editor())
    heard = changes(editor, "game")
    editor.game.play("roll")
    screen.press("tab map", "tab pieces")
    screen.click("A1@12")
    screen.press("undo")
    assert [len(game.view(None).players["red"].settlements) for game in heard] == [3, 2]


def test_a_live_board_gives_the_game_that_is_on_it(show):
    game = catan.Game.new(seed=1)
    screen = show(board := catan.play(game, bots={})).greet(device="one")
    heard = changes(board, "game")
    screen.press("home")
    assert board.game is game and show(catan.play()).screen.game is None
    screen.go("new-game").send("start", seed="2")
    assert heard == [screen.table.game] and board.game is not game


@pytest.mark.parametrize("recap", [[], ["That was all."]])
@pytest.mark.parametrize(("widget", "onward"), [(catan.lesson, "next"), (catan.present, "forward")])
def test_setting_the_step_that_it_has_brings_a_finished_lesson_back(show, widget, onward, recap):
    screen = show(lesson := widget({"step": [{"say": "Look."}], "recap": recap}))
    screen.press(onward)
    assert lesson.step == 1 and "Look." not in screen.text
    lesson.step = 1
    assert "Look." in screen.text


def test_setting_the_step_in_sight_keeps_its_work_and_an_echo_moves_nothing(show):
    screen = show(lesson := catan.lesson({"step": [ROBBER]}))
    screen.click("C3")
    lesson.step = 1
    assert screen.offers("next")
    screen = show(slides := catan.present({"step": [{"say": "One."}, {"say": "Two."}]}))
    slides.observe(lambda change: setattr(slides, "step", change.new), "step")
    screen.press("forward", "forward")
    assert slides.step == 1 and "On the projector" in screen.text


def test_a_switch_and_a_pause_may_come_from_numpy(show):
    game = catan.Game.new(seed=1)
    assert show(catan.play(game, pause=np.arange(3)[2])).table.pause == 2
    assert str(catan.draw(game, hands=np.ones(2).all())) == str(catan.draw(game, hands=True))
    with pytest.raises(catan.FormatError, match="hands"):
        catan.draw(game, hands=np.array([True]))
