"""What only a browser has: its storage across tabs, and its history."""

from playwright.sync_api import expect

from tests.browser.driver import Driver, assert_accessible


def test_an_edited_position_outlasts_a_reload_and_a_closed_tab(page, app_url):
    driver = Driver(page).open(f"{app_url}?page=editor")
    driver.press("tab turn")
    driver.press("turn white")
    page.wait_for_function("localStorage.getItem('catan_nb progress')?.includes('\"turn\":\"white\"')")
    page.reload()
    expect(driver.ready().button("turn white")).to_have_attribute("aria-pressed", "true")
    other = Driver(page.context.new_page()).open(app_url)
    assert_accessible(other)
    other.press("back to editor")
    expect(other.button("turn white")).to_have_attribute("aria-pressed", "true")


def test_charts_outlast_a_reload_and_back_leads_to_the_result(page, app_url):
    driver = Driver(page).open(app_url)
    driver.start_game(seed=1, pace="instant", points=4, **{"seat blue": "steady"})
    driver.says("wins the game")
    driver.press("report")
    page.reload()
    driver.ready().says("The game in figures")
    page.go_back()
    driver.says("wins the game")
