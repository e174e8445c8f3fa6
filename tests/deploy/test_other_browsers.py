"""A lesson and some turns in the engines of Firefox and Safari."""

import pytest

from catan_nb.lessons.library import built_in
from catan_nb.picture.pieces import PAINTS
from catan_nb.table.saved import seat_bot
from tests.browser.driver import is_color
from tests.browser.servers import app_server
from tests.browser.test_app import twin_table
from tests.deploy.other_browsers import SeleniumDriver, firefox, webkit


@pytest.fixture(scope="module")
def server():
    with app_server() as running:
        yield running


@pytest.fixture(scope="module", params=[firefox, webkit])
def driver(request, tmp_path_factory):
    with request.param(tmp_path_factory.mktemp("browser")) as browser:
        yield SeleniumDriver(browser)


def test_a_lesson_is_finished_by_clicks(driver, server):
    driver.open(server.link("?lesson=seven&lang=en"))
    for step in built_in("seven").steps:
        for answer in step.solution:
            driver.answer(step.goal, answer)
        driver.press("next")
    driver.says("Lesson finished!")


def test_the_opening_and_some_turns_are_played_and_outlast_a_reload(driver, server):
    driver.open(server.link("?lang=en"))
    driver.press("play")
    driver.choose(board="variable", seed=11, pace="instant")
    driver.press_on(".cn-form [type=submit]")

    table = twin_table(11, board="variable")
    game, adviser = table.game, seat_bot(table.game, "blue", "steady")
    while table.bot_to_move or game.move_count < 60:
        if table.bot_to_move:
            table.step_bot()
        elif offers := table.market.asking("blue"):
            driver.press(f"decline {offers[0].number}")
            table.answer("blue", offers[0].number, False)
        else:
            driver.find(f'.cn-prompt[data-moves="{game.move_count}"]')
            move = adviser.choose(game.view("blue"))
            driver.move(move)
            table.play("blue", move)

    driver.find(f'.cn-prompt[data-moves="{game.move_count}"]')
    driver.open(driver.browser.current_url)
    driver.find(f'.cn-prompt[data-moves="{game.move_count}"]')
    for color, player in game.view(None).players.items():
        painted = is_color(PAINTS[color][0])
        for corner in player.buildings:
            driver.until(lambda corner=corner, painted=painted: painted(driver.color_at(corner, -7.5, 8)))
