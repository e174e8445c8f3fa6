"""The app in Voila, by real clicks and taps."""

from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

import catan_nb as catan
from catan_nb.lessons.library import built_in
from catan_nb.picture.island import SEA
from catan_nb.picture.pieces import PAINTS
from catan_nb.table.saved import seat_bot
from catan_nb.table.table import Table
from tests.browser.driver import Driver, assert_board_painted, is_color


def test_the_board_is_painted_also_after_a_reload_and_no_other_host_is_asked(page, app_url):
    requested = []
    page.on("request", lambda request: requested.append(urlsplit(request.url)))
    driver = Driver(page).open(app_url)
    assert_board_painted(driver)
    driver.press("lesson seven")
    expect(page).to_have_url(f"{app_url}?lesson=seven")
    page.reload()
    assert_board_painted(driver.ready())
    expect(driver.root).to_contain_text("The 7 and the robber")
    assert {url.netloc for url in requested if url.scheme.startswith("http")} == {urlsplit(app_url).netloc}


def test_a_bad_link_opens_the_home_page_and_says_why(page, app_url):
    driver = Driver(page).open(f"{app_url}?lesson=<b>tradding")
    expect(driver.root.get_by_role("alert")).to_contain_text("'<b>tradding' is not known here")
    expect(driver.button("learn")).to_be_visible()


@pytest.mark.parametrize("lesson_id", ["beginner-setup", "production", "seven", "trading"])
def test_a_lesson_is_finished_by_clicks(page, app_url, lesson_id):
    driver = Driver(page).open(f"{app_url}?lesson={lesson_id}")
    for step in built_in(lesson_id).steps:
        for mistake in step.mistakes[:1]:
            for answer in mistake.answer:
                driver.answer(step.goal, answer)
            expect(driver.root.locator(".cn-reply")).to_have_text(mistake.reply.replace("**", ""))
            driver.press("retry")
        driver.solve(step)
        assert driver.fits_the_screen()
        driver.press("next")
    expect(driver.root).to_contain_text("Lesson finished!")


def twin_table(seed, **options):
    """The table that the form makes from a seed, to know what the page must show."""
    game = catan.Game.new(seed=seed, **options)
    return Table(game, {color: seat_bot(game, color, "steady") for color in game.colors if color != "blue"})


def play_to_the_end(driver, table, make_move):
    """Blue's moves are a bot's choice, made on the page. It declines every offer."""
    game, adviser = table.game, seat_bot(table.game, "blue", "steady")
    while not game.winner:
        if table.bot_to_move:
            table.step_bot()
        elif offers := table.market.asking("blue"):
            driver.button(f"decline {offers[0].number}").wait_for()
            driver.press(f"decline {offers[0].number}")
            table.answer("blue", offers[0].number, False)
        else:
            expect(driver.root.locator(".cn-prompt")).to_have_attribute("data-moves", str(game.move_count))
            move = adviser.choose(game.view("blue"))
            make_move(move)
            table.play("blue", move)
    expect(driver.root.locator(".cn-result h3")).to_contain_text(f"{game.winner.title()} wins with")


def test_a_whole_game_against_three_bots_by_clicks(page, app_url):
    driver = Driver(page).open(app_url)
    driver.start_game(board="variable", seed=11, pace="instant")
    table = twin_table(11, board="variable")

    def make_move(move):
        assert driver.fits_the_screen()
        driver.move(move)

    play_to_the_end(driver, table, make_move)
    for color, player in table.game.view(None).players.items():
        for corner in player.buildings:
            driver.wait_for_color(corner, is_color(PAINTS[color][0]), dx=-7.5, dy=8)


def test_a_whole_game_by_keyboard_alone(page, app_url):
    driver = Driver(page).open(app_url)
    driver.tab_to('[data-action="play"]')
    driver.key()
    driver.tab_to('[name="points"]')
    driver.key("7")
    driver.tab_to('[name="pace"]')
    driver.key("I")
    driver.tab_to('[name="seed"]')
    page.keyboard.type("3")
    page.keyboard.press("Enter")
    table = twin_table(3, first="blue", rules={"points_to_win": 7})
    typist = driver.with_keys()
    play_to_the_end(typist, table, typist.move)


def test_a_tap_places_a_piece_on_a_phone(phone, app_url):
    driver = Driver(phone, touch=True).open(app_url)
    driver.start_game(board="variable", rules="family")
    driver.click("C3@12", dx=14, dy=16)  # a thumb is not exact
    driver.wait_for_color("C3@12", is_color(PAINTS["blue"][0]), dx=-7.5, dy=8)
    expect(driver.root.locator(".cn-prompt")).to_contain_text("place a road")
    assert phone.evaluate("document.documentElement.scrollWidth") == 390
    assert is_color(SEA)(driver.color_at("C3", dx=-330, dy=-310))


def test_the_mouse_and_the_wheel_stay_in_the_browser(page, app_url):
    sent = []
    page.on("websocket", lambda socket: socket.on("framesent", sent.append))
    driver = Driver(page).open(app_url)
    driver.start_game(board="variable", rules="family")
    sent.clear()
    page.mouse.move(*driver.on_screen("C3@12"), steps=20)
    page.mouse.wheel(0, 50)
    expect(driver.root.locator(".cn-ring")).to_be_visible()
    with driver.reaction():
        page.mouse.dblclick(*driver.on_screen("C3@12"))
    expect(driver.root.locator(".cn-prompt")).to_have_attribute("data-moves", "1")
    assert len([frame for frame in sent if "pulse" not in str(frame)]) == 1
