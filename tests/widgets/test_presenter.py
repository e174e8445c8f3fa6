"""Presenter mode with no class, and every step of the course put to one."""

import json

import pytest

import catan_nb as catan
from catan_nb.classroom.questions import is_right, takes_several, worth_asking
from catan_nb.lessons.answer_text import answer_in_words
from catan_nb.lessons.library import LESSON_IDS, built_in


@pytest.mark.parametrize("lesson_id", LESSON_IDS)
def test_one_key_plays_a_whole_lesson_and_another_goes_all_the_way_back(show, lesson_id):
    screen, lesson, seen = show(catan.present(lesson_id)), built_in(lesson_id), ""
    start = screen.text
    while "Finished" not in screen.text:
        screen.press("forward")
        seen += screen.text
    for step in lesson.steps:
        assert " ".join(step.success.replace("**", " ").split()) in seen
    for _press in range(2 * len(lesson.steps)):
        screen.press("backward")
    assert screen.text == start


@pytest.mark.parametrize("lesson_id", LESSON_IDS)
def test_a_class_is_judged_as_the_lesson_would_judge_it(lesson_id):
    for step in filter(worth_asking, built_in(lesson_id).steps):
        right = tuple(sorted(step.solution)) if takes_several(step) else step.solution[:1]
        wrong = [mistake.answer for mistake in step.mistakes if len(mistake.answer) == 1]
        assert is_right(step, right), step.id
        assert not any(is_right(step, answer) for answer in wrong), step.id
        assert all(answer_in_words(step, answer[0]) for answer in [right, *wrong]), step.id


def test_a_shouted_answer_can_be_tried_and_a_click_can_point_instead(show):
    screen = show(catan.present("seven"))
    screen.press(*["forward"] * 8)
    screen.click("C3")
    assert "would bother nobody" in screen.text
    screen.press("point")
    screen.click("C5")
    assert screen.marked("focus") == ["C5"] and "Your forest is free" not in screen.text
    screen.press("forward")
    assert "Your forest is free" in screen.text


def test_a_position_takes_chosen_dice_and_steps_back_without_changing_the_notebooks_game(show):
    game = catan.Game.new(seed=1)
    screen = show(catan.present(game))
    screen.press("roll 8")
    rolled = screen.text
    screen.press("backward")
    assert "Red rolls" in rolled and "Red rolls" not in screen.text
    screen.press("forward")
    assert screen.text == rolled and game.move_count == 0
    screen.press("end", "ask roll", "roll 6")
    assert "The dice show 6. Who collects?" in screen.text
    screen.press("forward", "forward")
    assert "Blue rolls" in screen.text and "end" in screen.actions


def test_a_saved_game_is_presented_from_its_first_move(visit):
    game = catan.Game.new(seed=1)
    game.play("roll 6 6")
    screen = visit("page=present")
    screen.upload("upload", "cut.json", b"{")
    assert "cut.json" in screen.text
    screen.upload("upload", "game.json", json.dumps(game.as_data()).encode())
    screen.press("forward")
    assert "Red rolls 12" in screen.text
