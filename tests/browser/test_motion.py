"""Motion, sound and a background tab's title, in a real page."""

from importlib.resources import files
from math import dist

import pytest
from playwright.sync_api import expect

from tests.browser.driver import Driver, assert_accessible
from tests.browser.film import Film
from tests.browser.servers import notebook_server, wait_until
from tests.serve.stand_in import write_notebook

SOURCE = """
import catan_nb as catan, ipywidgets

seed = next(seed for seed in range(99) if sum(catan.Game.new(seed=seed).play("roll")[0].dice) == 8)
position = catan.Game.new().position()
position["players"][0]["hand"] = {"wood": 3}
position["board"]["hexes"]["A2"] = "pasture 3"  # so that no hex has the 2
del position["bank"], position["deck"]
game = catan.Game.from_position(position, seed)
screen, views = catan.play(game, bots=dict.fromkeys(game.colors[1:], "steady"), pause=60), ipywidgets.VBox()
again, others = ipywidgets.Button(description="Show again"), ipywidgets.Button(description="Others move")
again.on_click(lambda _: setattr(views, "children", [screen]))
others.on_click(lambda _: [game.play(move) for move in ["roll 1 1", "end"] * 3])
display(screen, again, others, views)
"""
COUNT_TONES = """
window.tones = 0;
const start = OscillatorNode.prototype.start;
OscillatorNode.prototype.start = function (when) { tones++; start.call(this, when); };
"""
MOST_ON_ONE_NODE = "Math.max(...held.map(({ effect }) => effect.target.getAnimations().length))"
SPANS = """(nodes) => nodes.map((node) => node.getAnimations()[0].effect.getComputedTiming())
  .map(({ delay, endTime }) => [delay, endTime])"""
SLOW_DEVICE = """() => {
  const ask = requestAnimationFrame;
  window.requestAnimationFrame = (draw) => setTimeout(() => ask(draw), 100);
  document.documentElement.dataset.motion = "";
}"""
PACE = """async ([source, delays]) => {
  let now = 0, gaveWay = false;
  const clock = {
    performance: { now: () => now },
    setTimeout: (done, ms = 0) => ((now += ms), done()),
    requestAnimationFrame: (draw) => ((now += delays.shift()), draw()),
  };
  const keepPace = Function(...Object.keys(clock), `${source}; return keepPace`)(...Object.values(clock));
  document.documentElement.dataset.motion = "";
  await keepPace(() => delays.length, () => (gaveWay = true)).watch();
  return gaveWay;
}"""
HALF_A_MINUTE_LATER = """() => {
  const now = performance.now.bind(performance);
  performance.now = () => now() + 31_000;
  document.documentElement.dataset.motion = "always";
}"""
HIDE = """(hidden) => {
  Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
  document.dispatchEvent(new Event("visibilitychange"));
}"""


@pytest.fixture(scope="module")
def url(tmp_path_factory):
    """Of a game in which Red is about to roll an 8."""
    notebook = tmp_path_factory.mktemp("motion") / "motion.ipynb"
    write_notebook(notebook, SOURCE)
    with notebook_server(notebook) as running:
        yield running.url


def middle(element):
    box = element.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def after_the_roll(page, url):
    film = Film(page)
    driver = Driver(page).open(url)
    driver.press("roll")
    film.length()
    film.finish()
    return film, driver


def test_a_card_travels_from_the_hex_past_the_settlement_into_the_hand_once(page, url):
    film = Film(page)
    driver = Driver(page).open(url)
    driver.press("roll")
    reds, _blues = film.trails(".cn-m-moving.cn-wood")
    assert dist(reds[0], driver.on_screen("D1")) < 10
    assert min(dist(point, driver.on_screen("C1@4")) for point in reds) < 45
    assert dist(reds[-1], middle(page.locator('[data-hand="red"] [data-resource="wood"]'))) < 10

    page.get_by_text("Show again").dispatch_event("click")
    expect(page.locator(".cn-bar")).to_have_count(2)
    assert page.locator(".cn-m-ground").count() == 1
    driver.press("menu")  # while the first is still held in mid-flight
    assert film.layer.count() == 0


def test_motion_leaves_the_page_s_own_thread_little_to_do(page, url):
    """It would have to draw a node with two animations, and wake for each beginning and end."""
    film, driver = after_the_roll(page, url)
    driver.move("bank 4 wood for 1 ore")
    length = film.length()
    assert page.evaluate(MOST_ON_ONE_NODE) == 1
    spans = page.locator(".cn-m-moving").evaluate_all(SPANS)
    assert spans == [[0, pytest.approx(length)]] * 5


def test_on_a_phone_every_card_stays_in_sight_and_the_layer_leaves(phone, url):
    phone.set_viewport_size({"width": 390, "height": 600})
    film = Film(phone)
    driver = Driver(phone, touch=True).open(url)
    driver.press("roll")
    ends = [trail[-1] for trail in film.trails(".cn-m-moving.cn-m-card")]
    assert len(ends) == 3
    assert all(0 < x < 390 and 0 < y < 600 for x, y in ends)
    film.finish()
    assert phone.locator(".cn-m-ground").count() == 0

    driver.press("end")
    phone.get_by_text("Others move").dispatch_event("click")
    expect(film.layer.locator(".cn-m-number")).to_have_text("2")  # which has no hex to go to
    film.finish()


def test_reduced_motion_shows_still_marks_and_a_hidden_tab_calls_its_player(page, url):
    page.emulate_media(reduced_motion="reduce")
    driver = Driver(page).open(url)
    title = page.title()
    driver.press("roll")
    driver.move("bank 4 wood for 1 ore")
    plate = page.locator(".cn-m-still .cn-m-plate")
    expect(plate).to_have_text("4:1")
    assert [plate.locator(f".cn-{card}").count() for card in ("wood", "ore")] == [4, 1]
    red, bank = (token.bounding_box()["width"] for token in plate.locator(".cn-m-token").all())
    assert bank == pytest.approx(red, abs=1)
    assert page.evaluate("document.getAnimations().length") == 0

    driver.press("end")
    page.get_by_text("Show again").dispatch_event("click")  # two boards call with one voice
    expect(page.locator(".cn-bar")).to_have_count(2)
    page.evaluate(HIDE, True)
    assert page.title() == title
    page.get_by_text("Others move").dispatch_event("click")
    expect(page.locator('[data-your-move="Your turn"]')).to_have_count(2)
    assert page.title() == f"● Your turn · {title}"
    page.evaluate(HIDE, False)
    assert page.title() == title


def test_a_device_that_cannot_keep_up_gets_still_marks_and_later_motion_again(page, url):
    film, driver = after_the_roll(page, url)
    page.evaluate(SLOW_DEVICE)
    driver.move("bank 4 wood for 1 ore")
    expect(page.locator(".cn-m-still .cn-m-plate")).to_have_text("4:1")  # held motion would never end
    assert page.locator(".cn-m-moving").count() == 0

    page.evaluate(HALF_A_MINUTE_LATER)
    driver.press("end")
    page.get_by_text("Others move").dispatch_event("click")
    expect(film.layer.locator(".cn-m-moving.cn-m-number")).to_have_text("2")


@pytest.mark.parametrize(
    ("delays", "gives_way"),
    [
        ([45] * 20, False),
        ([55, 55, 55, 16], False),
        ([55, 16, 55, 55, 55], True),
        ([16, 2000, 16], False),
        ([105, 105], True),
        ([2000, *[16] * 8, 2000], False),
    ],
)
def test_motion_outlasts_a_hiccup_but_soon_gives_way_to_long_delays(page, delays, gives_way):
    source = (files("catan_nb.widgets.motion") / "pace.js").read_text(encoding="utf-8")
    assert page.evaluate(PACE, [source.replace("export ", ""), delays]) == gives_way


def test_the_app_has_sound_until_it_is_turned_off_for_good(page, app_url):
    page.add_init_script(COUNT_TONES)
    driver, button = Driver(page).open(f"{app_url}?page=companion"), page.get_by_role("button", name="Sound")
    for action in ("next", page.locator("[data-submit=start] [type=submit]"), "roll 8"):
        driver.press(action)
    wait_until(lambda: page.evaluate("tones"), "the dice's sound")
    expect(button).to_have_attribute("aria-pressed", "true")
    button.click()

    page.reload()
    driver.ready().press("roll 6")
    expect(page.locator(".cn-motion .cn-m-number").first).to_have_text("6")
    expect(button).to_have_attribute("aria-pressed", "false")
    assert page.evaluate("tones") == 0
    assert_accessible(driver)


def test_a_player_who_has_only_pressed_start_hears_the_bots_begin(page, app_url):
    page.add_init_script(COUNT_TONES)
    Driver(page).open(app_url).start_game(rules="family", oldest="red")
    wait_until(lambda: page.evaluate("tones"), "a sound")
