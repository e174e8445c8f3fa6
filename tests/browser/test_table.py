"""Trading, hidden hands, and games that outlast their tab and their server."""

import json
import re

import psutil
from playwright.sync_api import expect

import catan_nb as catan
from catan_nb.table.saved import saved_game
from tests.browser.driver import Driver, assert_accessible, assert_board_painted
from tests.browser.servers import app_server
from tests.table.helpers import trading_table


def open_table(page, url, table):
    driver = Driver(page).open(f"{url}?page=games")
    driver.upload("upload game", "game.json", json.dumps(saved_game(table)))
    expect(page).to_have_url(re.compile(r"\?game=[0-9a-f]{32}$"))
    return driver


def friends(**position):
    players = [
        {"color": "red", "settlements": ["A1@4"], "hand": {"wood": 6, "sheep": 2}, "cards": ["monopoly"]},
        {"color": "blue", "hand": {"ore": 8}, "cards": ["year-of-plenty"]},
        {"color": "white", "hand": {"ore": 1}},
        {"color": "orange", "hand": {"ore": 1}},
    ]
    table = trading_table(players=players, **position)
    table.names = {"red": "Ana", "blue": "Budi"}
    return table


def test_a_counter_offer_by_keyboard_with_each_hand_sent_only_to_its_owner(page, app_url):
    received = []
    page.on("websocket", lambda socket: socket.on("framereceived", lambda frame: received.append(str(frame))))

    def sent(card):
        return any(f'cn-card-name\\\\">{card}' in frame for frame in received)

    driver = open_table(page, app_url, friends()).with_keys()
    driver.says("Pass the screen to Ana")
    assert not sent("Monopoly")
    for action in ("reveal", "trade", "give wood", "take ore"):
        driver.press(action)
    assert driver.fits_the_screen()
    assert_accessible(driver)
    driver.press("confirm")
    assert sent("Monopoly") and not sent("Year of Plenty")
    received.clear()
    for action in ("reveal", "counter 1", "take wood", "confirm", "decline 1 white", "decline 1 orange"):
        driver.press(action)
    assert sent("Year of Plenty") and not sent("Monopoly")
    driver.press("reveal")
    assert driver.fits_the_screen()
    assert_accessible(driver)
    driver.press("accept 2")
    driver.says("Ana gives Budi 2 wood for 1 ore.")


def test_a_game_outlasts_a_reload_and_a_killed_server_in_the_middle_of_a_discard(page, tmp_path):
    home = {"CATAN_NB_HOME": str(tmp_path)}
    with app_server(env=home) as server:
        driver = open_table(page, server.url, friends(phase="discard"))
        page.reload()
        driver.ready().press("reveal")
        driver.move("discard 4 wood")
        query = page.url.removeprefix(server.url)
        for process in (*server.kernels(), psutil.Process(server.process.pid)):
            process.kill()
    with app_server(env=home) as server:
        driver.open(server.url + query).press("reveal")
        driver.says("Budi, a 7 was rolled. Pick 4 cards")
        driver.says("Ana discards 4 wood.")
        assert_board_painted(driver)


def test_a_downloaded_game_is_listed_uploaded_and_replayed(page, app_url, tmp_path):
    driver = Driver(page).open(app_url)
    driver.start_game(seed=3, name_blue="Ștefan")
    for action in ("roll", "menu", "download"):
        driver.press(action)
    assert_accessible(driver)
    saved = driver.download("download anyway")
    (tmp_path / "game.json").write_text(saved, encoding="utf-8")
    assert catan.Game.load(tmp_path / "game.json").move_count == 1
    expect(driver.open(app_url).root.get_by_role("list", name="Your games")).to_contain_text("Ștefan")
    driver.press("games")
    driver.upload("upload game", "cut.json", saved[:500])
    expect(driver.root.get_by_role("alert")).to_contain_text("cut.json: The file is cut short")
    assert_accessible(driver)
    driver.upload("upload game", "whole.json", saved)
    driver.says("Ștefan rolls")
    driver.press("menu")
    driver.press("replay")
    driver.tab_to("[type=range]")
    driver.key("Home")
    driver.says("Move 0 of 1")
    driver.press("move on")
    expect(driver.root.locator("[type=range]")).to_have_value("1")
    assert driver.fits_the_screen()
    assert_accessible(driver)


def test_a_double_click_buys_one_card_but_picks_two(page, app_url):
    driver = open_table(
        page,
        app_url,
        trading_table(dict.fromkeys(("blue", "white", "orange"), catan.bot()), rules={"phases": "combined"}),
    )
    driver.button("buy").dblclick()
    driver.press("trade")
    driver.button("give wood").dblclick()
    expect(driver.button("give wood")).to_have_accessible_name("Add wood: 2 picked")
    expect(driver.root.locator("[data-moves]")).to_have_attribute("data-moves", "1")


def test_the_browsers_back_button_leads_through_the_app_and_forward_to_the_same_game(page, app_url):
    driver = Driver(page).open(f"{app_url}?lesson=nonsense")
    driver.start_game(seed=3)
    driver.press("roll")
    page.go_back()
    driver.says("Start the game")
    page.go_back()
    driver.says("Learn CATAN by playing it")
    page.go_forward()
    driver.says("Start the game")
    page.go_forward()
    expect(driver.root.locator("[data-moves]")).to_have_attribute("data-moves", "1")


def test_the_browser_counts_the_turn_timer_down_between_frames(page, app_url):
    driver = Driver(page).open(f"{app_url}?page=new-game")
    driver.root.locator("summary").click()
    driver.choose(timer=300, seat_red="friend")
    driver.press(driver.root.locator(".cn-form [type=submit]"))
    driver.press("seat bot red")
    digits = driver.root.locator("[data-seconds-left]")
    sent = digits.get_attribute("data-seconds-left")
    shown = digits.inner_text()
    expect(digits).not_to_have_text(shown)
    assert re.fullmatch(r"\d:\d\d", digits.inner_text()) and digits.inner_text() < shown
    assert digits.get_attribute("data-seconds-left") == sent
