"""An opening by mouse and by keyboard, over a reload and on into its game."""

from catan_nb.openings.drill import Drill
from tests.browser.driver import Driver, assert_accessible, is_color


def test_an_opening_is_graded_survives_a_reload_and_is_played_on(page, app_url):
    drill, driver = Drill(412), Driver(page).open(f"{app_url}?opening=412")
    driver.with_keys().click(drill.open_places[0])
    drill = drill.then(drill.open_places[0])
    page.reload()
    driver.ready().says("is better than yours")
    driver.wait_for_color(drill.verdict.best[0], is_color("#7a1fd1"), dx=-11, dy=-11)
    assert driver.fits_the_screen()
    assert_accessible(driver)
    driver.press("next")
    while drill.task:
        driver.click(drill.open_places[0])
        drill = drill.then(drill.open_places[0])
        driver.press("next")
    driver.press("play on")
    driver.button("roll").wait_for()
