"""The table companion in a real page, and its sheets through Chromium's printer."""

import re
from dataclasses import replace
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from catan_nb.companion.scorebook import Scorebook
from catan_nb.companion.start import Start
from catan_nb.engine.pieces import COLORS
from catan_nb.engine.rules import PRESETS
from catan_nb.picture.pieces import PAINTS
from catan_nb.table.player_names import LONGEST_NAME
from catan_nb.text import catalog
from catan_nb.widgets.companion.board_sheet import board_sheet
from catan_nb.widgets.companion.player_aid import player_aid
from tests.browser.driver import Driver, assert_accessible, is_color
from tests.browser.servers import app_server, wait_until


def press(driver, *actions):
    for action in actions:
        driver.press(action)


def start(driver):
    driver.press(driver.root.get_by_role("button", name="Start the game"))


def kept(page, text):
    wait_until(lambda: text in page.evaluate("JSON.stringify(localStorage)"), f"{text} in the storage")


def page_counts(page):
    return [len(re.findall(rb"/Type\s*/Page\b", page.pdf(format=paper))) for paper in ("A4", "Letter")]


@pytest.mark.parametrize("device", ["page", "phone"])
def test_every_stage_fits_and_is_accessible(request, app_url, device):
    page = request.getfixturevalue(device)
    driver = Driver(page, touch=device == "phone").open(f"{app_url}?page=companion")

    def check():
        assert page.evaluate("document.documentElement.scrollWidth") <= page.viewport_size["width"]
        if device == "page":  # a phone has the same markup
            assert driver.fits_the_screen()
            assert_accessible(driver)

    press(driver, "layout copied", "tool forest")
    check()
    press(driver, "layout beginner", "next")
    driver.choose(name_red="Maria-Magdalena")
    check()
    start(driver)
    press(driver, "roll 7", "more blue")
    check()
    driver.click("A1")
    for side in ("A1@3", "A2@11", "A2@1", "A2@3"):
        driver.click(side)
    press(driver, "point", "roll 8")
    check()
    driver.press("tab entries")
    driver.click("A1@2")
    check()
    driver.press("correct")
    driver.click("A1")
    driver.press("tool number 8")
    check()
    press(driver, "done", "roll 9", "tab help", "teach")
    driver.click("D1@4")
    check()


def test_keys_alone_a_second_tab_and_a_dead_server(page, tmp_path):
    with app_server() as server:
        typist = Driver(page).open(f"{server.url}?page=companion").with_keys()
        typist.press("next")
        start(typist)
        typist.press("roll 8")
        typist.click("A1@4")
        kept(page, "red city A1@4")

        other = Driver(page.context.new_page()).open(page.url)
        other.click("C1@4")
        kept(other.page, "red city C1@4")
        typist.click("A1@3")  # with no word of that city
        for entry in ("red city C1@4", "red road A1@3"):
            kept(page, entry)
        expect(typist.root.locator(".cn-host-scores .cn-points").first).to_have_text("4")
        press(other, "roll 7", "more white")
        kept(other.page, "white hand 8")
        other.page.goto("about:blank")
        page.evaluate("dispatchEvent(new Event('focus'))")  # a headless page never loses it
        expect(typist.root).to_contain_text("discards 4")
    with app_server("--port", str(urlsplit(server.url).port)) as server:
        driver = Driver(page).open(f"{server.url}?page=companion")
        expect(driver.root).to_contain_text("discards 4")
        driver.wait_for_color("A1@4", is_color(PAINTS["red"][0]), dx=-12, dy=10)
        driver.click("A1")
        driver.press("tab print")
        with page.expect_download() as download:
            driver.press("print player-aid")
        download.value.save_as(tmp_path / download.value.suggested_filename)
        assert (tmp_path / "player-aid.html").read_text(encoding="utf-8") == player_aid(PRESETS["standard"])


@pytest.mark.parametrize("lang", catalog.LANGUAGES)
def test_each_sheet_is_one_page_and_needs_no_other_file(page, lang):
    names = dict.fromkeys(COLORS, "<img src=x>".ljust(LONGEST_NAME, "W"))
    with catalog.speaking(lang):
        fullest = replace(PRESETS["family"], phases="combined", robber="friendly", hand_limit=20, dice="deck")
        sheets = [*map(player_aid, [*PRESETS.values(), fullest]), board_sheet(Scorebook(Start()).view, names)]
        notice = catalog._("An unaffiliated teaching aid. CATAN is a trademark of CATAN GmbH.")
    for sheet in sheets:
        page.set_content(sheet)
        assert page_counts(page) == [1, 1]
        assert page.locator("[src], link, script, [href]:not([href^='#'])").count() == 0
        expect(page.locator("footer")).to_have_text(notice)


@pytest.mark.parametrize(("growth", "fits"), [(1 / 3, True), (2, False)])
def test_the_aid_has_room_for_a_wordier_language_and_is_never_cut_off(page, growth, fits):
    page.set_content(player_aid(PRESETS["standard"]))
    page.locator("p, .steps li, .items li > span:last-child").evaluate_all(
        "(texts, growth) => texts.forEach(text => text.append("
        "` ${text.textContent}`.repeat(3).slice(0, text.textContent.length * growth)))",
        growth,
    )
    assert (page_counts(page) == [1, 1]) == fits
