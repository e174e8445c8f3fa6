"""A press counts once, and a page that misses messages catches up."""

import re

import pytest
from playwright.sync_api import expect

import catan_nb as catan
from tests.browser.driver import Driver, assert_accessible
from tests.browser.test_board_widget import open_in_lab
from tests.browser.test_notebooks import run_cell
from tests.browser.test_table import friends, open_table
from tests.table.helpers import trading_table

# The page's end of the connection, at which a test holds up or loses messages.
LINE = """
window.line = { sent: [], held: null, mute: false, deaf: false, missed: 0 };
window.WebSocket = class extends WebSocket {
  constructor(...address) {
    super(...address);
    this.addEventListener("message", (event) => {
      if (!line.deaf) return;
      event.stopImmediatePropagation();
      line.missed += new TextDecoder().decode(event.data).includes('"frame"');
    });
  }
  send(data) {
    const text = typeof data === "string" ? data : new TextDecoder().decode(data);
    const action = text.match(/"action":"([^"]+)"/)?.[1];
    if (action && action !== "pulse") line.sent.push(action);
    if (line.held) line.held.push(() => super.send(data));
    else if (!line.mute) super.send(data);
  }
};
"""
RELEASE = "() => { const held = line.held; line.held = null; held.forEach((send) => send()); }"
PRESS_AGAIN_ON_THE_ANSWER = """(button) => new Promise((resolve) => {
  new MutationObserver((changes, observer) => (observer.disconnect(), button.click(), resolve()))
    .observe(document.querySelector(".cn-bar"), { attributeFilter: ["data-revision"] });
  // The game may have been in sight for less than a glance.
  const press = () => (button.click(), line.sent.includes("buy") || requestAnimationFrame(press));
  press();
})"""


@pytest.fixture(autouse=True)
def line(request):
    for device in {"page", "phone"} & set(request.fixturenames):
        request.getfixturevalue(device).add_init_script(LINE)


def shopping(page, url):
    bots = dict.fromkeys(("blue", "white", "orange"), catan.bot())
    hands = {"red": dict.fromkeys(("brick", "wood", "sheep", "wheat", "ore"), 5)}
    return open_table(page, url, trading_table(bots, hands, rules={"phases": "combined"}))


def slow_eyes(driver):
    """From now on a glance outlasts the test, so a press comes too soon however busy the machine is."""
    driver.page.evaluate("""() => {
        const now = performance.now.bind(performance);
        const stamp = Object.getOwnPropertyDescriptor(Event.prototype, "timeStamp").get;
        performance.now = () => now() + 1e8;
        Object.defineProperty(Event.prototype, "timeStamp", { get() { return stamp.call(this) + 1e8; } });
        document.documentElement.dataset.glance = 1e6;
        line.sent = [];
    }""")


def sent(driver):
    return driver.page.evaluate("line.sent")


def shows_moves(driver, count):
    expect(driver.root.locator("[data-moves]")).to_have_attribute("data-moves", str(count))


def test_a_press_on_the_heels_of_an_answer_is_dropped_and_one_after_a_glance_counts(page, app_url):
    shopping(page, app_url)
    driver = Driver(page, patient=True)
    with driver.reaction():
        driver.button("buy").evaluate(PRESS_AGAIN_ON_THE_ANSWER)
    assert sent(driver).count("buy") == 1
    for move in ("buy", "city A1@4", "bank 4 wood for 1 ore"):
        driver.move(move)
    shows_moves(driver, 4)


def test_two_taps_buy_one_card(phone, app_url):
    driver = shopping(phone, app_url)
    slow_eyes(driver)
    driver.button("buy").tap()
    shows_moves(driver, 1)
    driver.button("buy").tap()
    assert sent(driver) == ["buy"]


def test_two_taps_on_the_board_are_one_press(phone, app_url):
    driver = shopping(phone, app_url)
    slow_eyes(driver)
    phone.evaluate("line.held = []")
    phone.touchscreen.tap(*driver.on_screen("A1@4"))
    expect(driver.root.locator(".cn-tap")).to_be_visible()
    phone.evaluate(RELEASE)
    shows_moves(driver, 1)
    expect(driver.root.locator(".cn-tap")).to_be_hidden()
    phone.touchscreen.tap(*driver.on_screen("A1@4"))
    assert sent(driver) == ["click board"]


def test_enter_twice_on_end_turn_leaves_the_curtain_down(page, app_url):
    driver = open_table(page, app_url, friends()).with_keys()
    driver.press("reveal")
    driver.tab_to(driver.button("end"))
    slow_eyes(driver)
    page.keyboard.press("Enter")
    expect(driver.button("reveal")).to_be_focused()
    page.keyboard.press("Enter")
    assert sent(driver) == ["end"]


def test_a_held_key_is_one_press(page, app_url):
    driver = shopping(page, app_url)
    driver.button("buy").focus()
    with driver.reaction():
        page.keyboard.down("Enter")
    page.keyboard.down("Enter")
    assert sent(driver).count("buy") == 1


def test_presses_during_a_stall_buy_one_card_and_the_stall_shows(page, app_url):
    driver = shopping(page, app_url)
    page.evaluate("line.held = []")
    for _ in range(3):
        driver.button("buy").click()
    expect(driver.button("buy")).to_have_attribute("data-heard", "")
    expect(driver.root.get_by_role("alert")).to_contain_text("The connection is slow or lost")
    assert_accessible(driver)
    page.evaluate(RELEASE)
    driver.settle()
    shows_moves(driver, 1)
    expect(driver.root.locator(".cn-silence, [data-heard]")).to_have_count(0)


def test_a_press_that_is_lost_on_its_way_does_not_block_the_page(page, app_url):
    driver = shopping(page, app_url)
    page.evaluate("line.mute = true")
    driver.button("buy").click()
    page.evaluate("line.mute = false")
    driver.press("buy")
    shows_moves(driver, 1)


def test_counters_and_fields_hold_no_press_up(page, app_url):
    driver = shopping(page, app_url)
    driver.press("trade")
    slow_eyes(driver)
    page.evaluate("line.held = []")
    for action in ("give wood", "give wood", "take ore"):
        driver.button(action).click()
    page.evaluate(RELEASE)
    expect(driver.button("give wood")).to_have_accessible_name("Add wood: 2 picked")

    driver.open(f"{app_url}?page=new-game")
    slow_eyes(driver)
    driver.root.locator("[name='name blue']").fill("Ana")
    driver.root.locator(".cn-form [type=submit]").click()
    driver.says("Ana, ")
    assert sent(driver) == ["start changed", "start"]


def test_anothers_move_costs_only_the_presses_whose_control_it_has_changed(page, app_url):
    driver = Driver(page).open(app_url)
    driver.start_game(seed=3)
    other = page.context.new_page()
    mover = Driver(other).open(page.url)
    slow_eyes(driver)
    mover.press("roll")
    shows_moves(driver, 1)
    page.bring_to_front()
    driver.button("end").click()
    assert sent(driver) == []
    driver.button("menu").click()
    expect(driver.button("menu")).to_have_attribute("aria-expanded", "true")


def test_a_page_that_missed_a_move_says_so_unasked_and_then_catches_up(page, app_url):
    driver = Driver(page).open(app_url)
    driver.start_game(seed=3)
    mover = Driver(page.context.new_page()).open(page.url)
    page.evaluate("line.deaf = true")
    mover.press("roll")
    page.wait_for_function("line.missed > 0")
    expect(driver.root.locator(".cn-silence")).to_be_visible()
    page.evaluate("line.deaf = false")
    shows_moves(driver, 1)
    expect(driver.root.locator(".cn-silence")).to_have_count(0)
    assert driver.root.locator(".cn-side").inner_text() == mover.root.locator(".cn-side").inner_text()
    assert driver.differs_from(mover.pixels()) < 20


def test_in_a_notebook_two_views_agree_and_a_stall_shows(page, lab):
    page.set_viewport_size({"width": 1366, "height": 2000})
    cells = "screen = catan_nb.play(catan_nb.Game.new(seed=3)); screen", "display(screen)"
    open_in_lab(page, lab, "presses.ipynb", "import catan_nb", *cells)
    run_cell(page, "catan_nb.play")
    driver = Driver(page).ready()
    driver.press("roll")
    run_cell(page, "display(screen)")
    second = Driver(page)
    second.root = page.locator(".cn-app").nth(1)
    second.canvas = second.root.locator("canvas")
    second.ready().press("menu")
    expect(driver.button("menu")).to_have_attribute("aria-expanded", "true")
    assert driver.root.locator(".cn-side").inner_text() == second.root.locator(".cn-side").inner_text()
    page.evaluate("line.held = []")
    driver.button("menu").click()
    expect(driver.root.locator(".cn-silence")).to_have_text(re.compile("No answer yet"))
    page.evaluate(RELEASE)
    expect(second.button("menu")).to_have_attribute("aria-expanded", "false")
    expect(page.locator(".cn-silence")).to_have_count(0)
