"""The position editor in a real page: clicks in, files and a game out."""

import json
from xml.etree import ElementTree

import pytest
from PIL import Image
from playwright.sync_api import expect

from catan_nb.check import summarize
from catan_nb.engine.game import Game
from catan_nb.picture.pieces import PAINTS
from catan_nb.picture.svg import board_svg, with_font
from tests.browser.driver import Driver, assert_accessible, is_color

TABS = ("start", "map", "pieces", "cards", "turn", "save")


def open_editor(page, app_url, **options):
    return Driver(page, **options).open(f"{app_url}?page=editor")


def press(driver, *actions):
    for action in actions:
        driver.press(action)


def saved(driver, kind, folder):
    with driver.page.expect_download() as download:
        driver.press(f"save {kind}")
    path = folder / download.value.suggested_filename
    download.value.save_as(path)
    return path


def test_click_a_position_together_save_it_and_play_it(page, app_url, tmp_path):
    driver = open_editor(page, app_url)
    press(driver, "tab start", "start empty", "player white", "player orange", "tab map")
    for tool, place in (("fields", "B2"), ("number 8", "B2"), ("harbor ore", "A3@1")):
        driver.press(f"tool {tool}")
        driver.click(place)
    press(driver, "tab pieces", "color blue")
    for tool, place in (("robber", "E2"), ("road", "B2@3"), ("city", "B2@4"), ("settlement", "B2@2")):
        driver.press(f"tool {tool}")
        driver.click(place)
    expect(driver.root.get_by_role("status")).to_contain_text("Too close!")
    driver.wait_for_color("B2@4", is_color("#e0102f"), dx=-24)
    press(driver, "tab cards", "give ore", "give ore", "give knight", "give wood", "undo")
    press(driver, "tab turn", "turn blue", "after roll", "tab save")

    position = json.loads(saved(driver, "position", tmp_path).read_text(encoding="utf-8"))
    game = Game.from_position(position)
    board = position.pop("board")
    assert (board["hexes"]["B2"], board["harbors"]["A3@1"]) == ("fields 8", "ore")
    blue = {"color": "blue", "cities": ["B2@4"], "roads": ["B2@3"], "hand": {"ore": 2}, "cards": ["knight"]}
    assert position == {"robber": "E2", "turn": "blue", "phase": "trade", "players": [{"color": "red"}, blue]}
    lesson = saved(driver, "lesson", tmp_path)
    assert "1 step" in summarize(lesson)
    assert 'cities = ["B2@4"]' in lesson.read_text(encoding="utf-8")
    drawing = saved(driver, "svg", tmp_path)
    assert ElementTree.parse(drawing).getroot().tag.endswith("svg")
    assert drawing.read_text(encoding="utf-8") == with_font(board_svg(game.view(None)))
    with Image.open(saved(driver, "png", tmp_path)) as picture:
        assert driver.differs_from(picture.convert("RGB")) == 0

    driver.press("play")
    driver.move("knight")
    driver.move("robber A1")
    expect(driver.root.get_by_role("log")).to_contain_text("Knight")
    press(driver, "home", "editor")
    driver.wait_for_color("B2@4", is_color(PAINTS["blue"][0]), dx=-12, dy=10)


def test_a_file_opens_and_a_broken_one_is_explained(page, app_url, tmp_path):
    driver = open_editor(page, app_url)
    driver.press("tab start")
    for name, corner, told in (("bad.json", "Z9", "bad.json > red"), ("good.json", "B2@4", "is open")):
        players = [{"color": "red", "cities": [corner]}, {"color": "blue"}]
        (tmp_path / name).write_text(json.dumps({"players": players}), encoding="utf-8")
        driver.root.locator("input[type=file]").set_input_files(tmp_path / name)
        expect(driver.root.get_by_role("status")).to_contain_text(told)
    expect(driver.button("player white")).to_have_attribute("aria-pressed", "false")


def test_by_keyboard_alone(page, app_url):
    typist = open_editor(page, app_url).with_keys()
    press(typist, "color orange", "tool settlement")
    typist.click("A1@12")
    typist.wait_for_color("A1@12", is_color(PAINTS["orange"][0]), dx=-7.5, dy=8)


@pytest.mark.parametrize("device", ["page", "phone"])
def test_every_tab_fits_and_is_accessible(request, app_url, device):
    driver = open_editor(request.getfixturevalue(device), app_url, touch=device == "phone")
    for tab in TABS:
        driver.press(f"tab {tab}")
        assert (
            driver.page.evaluate("document.documentElement.scrollWidth") <= driver.page.viewport_size["width"]
        )
        assert device == "phone" or driver.fits_the_screen(), tab
        assert_accessible(driver)
