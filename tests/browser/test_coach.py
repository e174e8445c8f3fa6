"""A hint and the review, by keyboard."""

import catan_nb as catan
from catan_nb.coach.hints import hints
from catan_nb.table.table import Table
from tests.browser.driver import assert_accessible, is_color
from tests.browser.test_table import open_table
from tests.coach.helpers import poor_opening
from tests.engine.helpers import fragment, hand


def test_a_missed_win_is_reviewed_tried_again_and_won_on_a_hint(page, app_url):
    red = {"settlements": ["D2@4"], "cities": ["A1@12", "A3@12"], "cards": ["victory-point"] * 4}
    game = fragment(red=red | {"hand": hand("2 wheat 3 ore")})
    [winning] = hints(game.view("red"))
    for move in ("end", *("roll 1 1", "end") * 2, "roll 1 1", winning.move):
        game.play(move)
    table = Table(game, {"blue": catan.bot(), "white": catan.bot()})
    driver = open_table(page, app_url, table).with_keys()
    driver.press("review")
    driver.says("With this you can win in this very turn.")
    assert driver.fits_the_screen()
    assert_accessible(driver)
    driver.press("try again")
    driver.press("hint")
    driver.says("It brings your points to 10 of 10.")
    driver.wait_for_color(winning.move.place, is_color("#7a1fd1"), dx=-11, dy=-11)
    driver.press("heat")
    assert driver.fits_the_screen()
    assert_accessible(driver)
    driver.press(f"take play {winning.move}")
    driver.says("Red wins the game!")


def test_a_move_is_graded_and_is_again_after_a_reload(page, app_url):
    driver = open_table(page, app_url, Table(poor_opening(), {"blue": catan.bot()}))
    driver.press("menu")
    driver.choose(grades="yes")
    driver.press("cancel")
    driver.says("Better: Settle by")
    assert driver.fits_the_screen()
    assert_accessible(driver)
    page.reload()
    driver.ready()
    driver.says("Better: Settle by")
