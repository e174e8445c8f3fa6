from playwright.sync_api import expect

from tests.browser.driver import Driver, assert_accessible


def test_the_options_unfold_stay_open_and_are_remembered(page, app_url):
    driver = Driver(page).open(app_url)
    driver.press("play")
    robber, folded = driver.root.locator("[name=robber]"), driver.root.locator(".cn-folded > summary")
    expect(robber).to_be_hidden()
    folded.click()
    driver.choose(robber="friendly", rules="2025", limit=9)
    expect(robber).to_be_visible()
    assert_accessible(driver)
    page.reload()
    driver.ready()
    expect(driver.root.locator("[name=rules][value='2025']")).to_be_checked()
    expect(folded).to_have_text("Table options: Friendly robber · Hand limit 9")
    driver.press(driver.root.locator(".cn-form [type=submit]"))
    driver.says("Rules: 2025 box · Friendly robber · Hand limit 9")
