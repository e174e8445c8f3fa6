"""The chapter on playing well came after the rest of the course had been released."""

from catan_nb.classroom.result_codes import read_code, write_code
from catan_nb.classroom.results import results_of
from catan_nb.engine import Game
from catan_nb.lessons.challenges import lesson_of_question
from catan_nb.lessons.library import GUIDED_GAME, LESSON_IDS, QUICK_PATH, QUIZ, STRATEGY_LESSONS, built_in
from catan_nb.lessons.progress import Progress
from catan_nb.lessons.quiz_run import LARGEST_NUMBER, number_on, numbered_questions, same_edition
from catan_nb.picture.course_map import RING_TRAIL
from catan_nb.widgets.kit.stops import next_stop

RULE_LESSONS = [name for name in LESSON_IDS if name not in STRATEGY_LESSONS]


class Finished:
    def __init__(self, *stop_ids):
        self._stop_ids = stop_ids

    def stars(self, stop_id):
        return 3 * (stop_id in self._stop_ids)


def test_the_chapter_comes_after_the_first_game_and_the_quiz():
    assert next_stop(Finished(*RULE_LESSONS)) == GUIDED_GAME
    assert next_stop(Finished(*RULE_LESSONS, GUIDED_GAME, QUIZ)) == STRATEGY_LESSONS[0]


def test_the_last_lesson_earns_stars_on_the_second_island_and_in_a_code_and_leads_on(visit):
    screen = visit("page=course")
    screen.press("tab strategy")
    screen.click(RING_TRAIL[5])
    for step in built_in("counting").steps:
        for answer in step.solution:
            screen.answer(step.goal, answer)
        screen.press("next")
    assert "Next: Openings" in screen.text
    screen.press("course")
    assert "3 / 18" in screen.text and "23 Counting cards" in screen.text
    screen.press("tab course")
    assert "0 / 57" in screen.text
    progress = Progress()
    progress.merge(screen.stored)
    assert read_code(write_code(results_of(progress))).stars == {"counting": 3}
    screen.press("strategy")
    screen.click(RING_TRAIL[-1])
    assert "Opening" in screen.text and "Whole course" not in screen.text


def test_the_rolls_that_a_step_tells_of_give_the_hands_that_it_shows():
    """Blue, who needs a wood, must not have collected any."""
    shown = next(step for step in built_in("counting").steps if step.id == "steal").start
    position = shown.position()
    players = [player | {"hand": {}} for player in position["players"]]
    game = Game.from_position({"phase": "roll", "turn": "blue", "players": players}, seed=1)
    for move in ("roll 4 4", "end", "roll 4 4", "end", "roll 5 5"):
        game.play(move)
    assert game.state.hands == shown.state.hands


def test_a_quiz_number_that_was_given_out_keeps_its_meaning():
    assert (number_on(QUICK_PATH, 482), number_on(RULE_LESSONS, 999)) == (1_031_482, 132_071_999)
    assert set(map(lesson_of_question, numbered_questions(66_536_482))) == {"editions"}


def test_a_quiz_on_the_chapter_has_a_number_that_can_be_typed():
    assert number_on(LESSON_IDS, 999) <= LARGEST_NUMBER
    for lessons in (["plans"], ["editions", "counting"], STRATEGY_LESSONS):
        number = number_on(lessons, 482)
        assert set(map(lesson_of_question, numbered_questions(number))) == set(lessons)
        assert same_edition(number, number_on(QUICK_PATH, 482))
        assert not any(same_edition(number, number_on(others, 483)) for others in (QUICK_PATH, lessons))
    assert not same_edition(number_on(QUICK_PATH, 482), number_on(QUICK_PATH, 582))
