"""Prepared positions in a real page: every kind of move, accessibility, and faults."""

import json
from urllib.parse import quote

import pytest
from playwright.sync_api import expect

from catan_nb.lessons.library import built_in
from catan_nb.lessons.positions import changed, read_base
from tests.browser.driver import Driver, assert_accessible
from tests.browser.servers import notebook_server, wait_until
from tests.serve.stand_in import write_notebook

SOURCE = """
import json, os, urllib.parse
import catan_nb as catan
from catan_nb.lessons.positions import changed, read_base
from catan_nb.widgets.play.game_page import GamePage

asked = json.loads(urllib.parse.parse_qs(os.environ["QUERY_STRING"])["scene"][0])
if asked.pop("broken", False):
    GamePage.allows = lambda *args: 1 / 0
catan.play(changed(read_base("beginner"), asked), bots={"white": "steady"}, pause=0)
"""
PLENTY = dict.fromkeys(("brick", "wood", "sheep", "wheat", "ore"), 6)
CARDS = ["knight", "road-building", "year-of-plenty", "monopoly", "victory-point"]
RICH = {"phase": "trade", "red": {"hand": PLENTY, "cards": CARDS}}


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    notebook = tmp_path_factory.mktemp("scenes") / "scenes.ipynb"
    write_notebook(notebook, SOURCE)
    with notebook_server(notebook) as running:
        yield running


def open_scene(page, server, changes, **options):
    driver = Driver(page, **options).open(f"{server.url}?scene={quote(json.dumps(changes))}")
    driver.press("reveal")
    return driver


@pytest.mark.parametrize(
    ("moves", "logged"),
    [
        (["knight", "robber B2 white"], "from White"),
        (["road-building", "road B2@3", "road C3@1"], "Red places a road between pasture 4 and desert."),
        (["year-of-plenty 1 ore 1 wheat"], "takes 1 wheat and 1 ore from the bank"),
        (["monopoly wheat"], "takes 2 wheat from Orange"),
        (["bank 4 sheep for 1 ore", "buy", "road B2@3", "settlement B2@4", "city B2@4"], "into a city"),
    ],
    ids=lambda value: value[0] if isinstance(value, list) else "",
)
def test_every_card_and_purchase_by_mouse(page, server, moves, logged):
    driver = open_scene(page, server, RICH)
    game = changed(read_base("beginner"), RICH)
    for move in moves:
        game.play(move)
        driver.move(move)
        expect(driver.root.locator(".cn-prompt")).to_have_attribute("data-moves", str(game.move_count))
    expect(driver.root.get_by_role("log")).to_contain_text(logged)


def test_a_deal_between_two_people_at_one_screen(page, server):
    driver = open_scene(page, server, RICH)
    driver.move("trade blue 2 sheep for 1 ore")
    assert_accessible(driver)
    driver.press("reveal")
    assert_accessible(driver)
    driver.press("accept 1")
    expect(driver.root.get_by_role("log")).to_contain_text("Red gives Blue 2 sheep for 1 ore.")


@pytest.mark.parametrize("dark", [False, True], ids=["light", "dark"])
def test_axe_finds_nothing_in_a_game(page, server, dark):
    page.emulate_media(reduced_motion="reduce")
    driver = open_scene(
        page, server, RICH | {"red": RICH["red"] | {"cities": ["E3@6", "A3@12"], "knights": 3}}
    )
    page.evaluate("dark => document.body.dataset.jpThemeLight = String(!dark)", dark)
    for actions in (
        ["settlement"],
        ["trade", "confirm"],
        ["give ore", "take any"],
        ["cancel", "card monopoly"],
    ):
        for action in actions:
            driver.press(action)
        assert_accessible(driver)
    assert page.evaluate("document.getAnimations().length") == 0
    driver.press("cancel")
    driver.move("city A1@4")
    expect(driver.root.locator(".cn-result")).to_be_visible()
    assert_accessible(driver)


def test_axe_finds_nothing_at_home_in_the_form_or_in_a_lesson(page, app_url):
    page.emulate_media(reduced_motion="reduce")
    driver = Driver(page).open(app_url)
    for action in ("play", "home", "lesson seven"):
        driver.press(action)
        assert_accessible(driver)
    for step in built_in("seven").steps:
        driver.press("hint")
        assert_accessible(driver)
        driver.solve(step)
        driver.press("next")
    assert_accessible(driver)


def test_a_fault_in_a_callback_is_shown_and_logged_and_loses_nothing(page, server):
    driver = open_scene(page, server, RICH | {"broken": True})
    driver.move("road B2@3")
    driver.press("city")
    expect(driver.root.get_by_role("alert")).to_contain_text("something went wrong")
    assert "ZeroDivisionError" in (server.home / "faults.log").read_text(encoding="utf-8")
    wait_until(lambda: "ZeroDivisionError" in server.output(), "the fault in the terminal")
    driver.press("carry on")
    driver.move("settlement B2@4")
    expect(driver.root.get_by_role("log")).to_contain_text("Red builds a settlement by")
