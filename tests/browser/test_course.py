"""The course in a real browser: languages, remembered progress, uploads, the reference and the quiz."""

import pytest
from playwright.sync_api import expect

from catan_nb.lessons.library import built_in
from catan_nb.lessons.puzzles import puzzle, quiz
from catan_nb.picture.course_map import TRAIL
from catan_nb.text.catalog import _, speaking, translate
from tests.browser.driver import Driver, assert_accessible
from tests.lessons.test_files import LESSON


@pytest.mark.parametrize(
    ("lang", "lesson_id"), [("en", "longest-road"), ("id", "development-cards"), ("ro", "variable-setup")]
)
def test_a_lesson_is_finished_in_each_language_and_fits(page, app_url, lang, lesson_id):
    driver = Driver(page).open(f"{app_url}?lesson={lesson_id}&lang={lang}")
    with speaking(lang):
        for step in built_in(lesson_id).steps:
            expect(driver.root.locator(".cn-prompt h3")).to_have_text(translate(step.task).replace("**", ""))
            assert (translate(step.task) == step.task) == (lang == "en")
            driver.solve(step)
            assert driver.fits_the_screen()
            driver.press("next")
        expect(driver.root).to_contain_text(_("Lesson finished!"))
    expect(page.locator("html")).to_have_attribute("lang", lang)


def test_the_browsers_language_is_the_default_and_a_switch_outlasts_a_reload(browser, app_url):
    with browser.new_context(locale="ro-RO") as context:
        page = context.new_page()
        driver = Driver(page).open(f"{app_url}?lesson=production")
        expect(driver.root.locator(".cn-bar")).to_have_attribute("lang", "ro")
        driver.solve(built_in("production").steps[0])
        driver.press("next")
        driver.choose(language="id")
        page.reload()
        with speaking("id"):
            expect(driver.ready().root).to_contain_text(_("Step {step} of {steps}", step=2, steps=7))
        page.goto("about:blank")


def test_stars_from_two_tabs_are_both_remembered(page, app_url):
    lessons = ("production", "largest-army")
    tabs = [
        Driver(tab).open(f"{app_url}?lesson={name}")
        for tab, name in zip((page, page.context.new_page()), lessons, strict=True)
    ]
    for driver, name in zip(tabs, lessons, strict=True):
        driver.page.bring_to_front()
        for step in built_in(name).steps:
            driver.solve(step)
            driver.press("next")
    page.bring_to_front()
    driver = Driver(page).open(f"{app_url}?page=course")
    expect(driver.root.locator(".cn-tally")).to_have_text("6 / 57")
    assert_accessible(driver)
    driver.click(TRAIL[2])
    expect(driver.root).to_contain_text("The 7 and the robber")


def test_the_reference_is_searched_from_a_game_which_then_goes_on(page, app_url):
    driver = Driver(page).open(f"{app_url}?lesson=first-game")
    assert_accessible(driver)
    driver.click("C3@1")
    driver.press("why")
    expect(driver.root.locator(".cn-rule svg").first).to_be_visible()
    driver.root.locator("[name=query]").press_sequentially("soldier")
    expect(driver.button("rule knight")).to_have_attribute("aria-expanded", "true")
    expect(driver.root.locator("[name=query]")).to_have_value("soldier")
    assert_accessible(driver)
    page.keyboard.press("Escape")
    driver.move("roll")
    expect(driver.root.get_by_role("log")).to_contain_text("Blue rolls")


def test_a_lesson_file_is_uploaded_and_one_too_large_is_refused(page, app_url):
    driver = Driver(page).open(app_url)
    chooser = driver.root.locator('[data-upload="upload lesson"]')
    chooser.set_input_files({"name": "big.toml", "mimeType": "text/plain", "buffer": b"#" * 11 * 2**20})
    expect(driver.root.get_by_role("alert")).to_contain_text("big.toml: The file is larger than 5 MB")
    chooser.set_input_files({"name": "mine.toml", "mimeType": "text/plain", "buffer": LESSON.encode()})
    expect(driver.root.locator(".cn-progress")).to_contain_text("Ștefan's lesson")


def test_the_quiz_on_a_phone(phone, app_url):
    driver = Driver(phone, touch=True).open(f"{app_url}?quiz=7")
    for question in quiz(7):
        driver.solve(puzzle(*question))
        assert phone.evaluate("document.documentElement.scrollWidth") == 390
        driver.press("next")
    expect(driver.root).to_contain_text("You got 10 of 10 right.")
    assert_accessible(driver)


def test_a_phone_shows_the_players_to_pick_from_under_a_tall_step(phone, app_url):
    driver = Driver(phone, touch=True).open(f"{app_url}?lesson=counting&lang=ro")
    *earlier, deal = built_in("counting").steps
    for step in earlier:
        driver.solve(step)
        driver.press("next")
    on_top = """button => {
      const { x, y, width, height } = button.getBoundingClientRect();
      return button.contains(document.elementFromPoint(x + width / 2, y + height / 2));
    }"""
    assert driver.button("partner white").evaluate(on_top)
    driver.press("partner white")
    assert driver.button("confirm").evaluate(on_top)
    driver.solve(deal)
