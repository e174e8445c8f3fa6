"""All text is drawn in our own font, so no layout here depends on the fonts that are installed."""

import pytest

from catan_nb.companion.scorebook import Scorebook
from catan_nb.companion.start import Start
from catan_nb.engine.pieces import COLORS
from catan_nb.engine.rules import PRESETS
from catan_nb.picture.font import FAMILY, FONT
from catan_nb.picture.svg import board_svg, with_font
from catan_nb.text import catalog
from catan_nb.widgets.companion.board_sheet import board_sheet
from catan_nb.widgets.companion.player_aid import player_aid
from tests.browser.driver import Driver, fonts_drawn
from tests.browser.servers import wait_until

NAMES = ("Ștefăniță", "Łukasz Dvořák", "Nguyễn Çağla", "✓⇄→★×−‹›«»·…")

# Hides the font until `releaseFont()`, and notes each text that a canvas draws in another.
LATE_FONT = """
const released = new Promise((done) => (window.releaseFont = done));
const { createTextNode } = document, { load } = document.fonts;
document.createTextNode = (text) => {
  const node = createTextNode.call(document, text.replaceAll("@font-face", "@held-back"));
  if (node.data !== text) released.then(() => (node.data = text));
  return node;
};
document.fonts.load = (font) => released.then(() => load.call(document.fonts, font));

window.painted = { ours: 0, other: 0 };
const { fillText } = CanvasRenderingContext2D.prototype;
CanvasRenderingContext2D.prototype.fillText = function (...text) {
  const ok = (face) => face.status === "loaded" && face.weight > 400 && this.font.includes(face.family);
  painted[[...document.fonts].some(ok) ? "ours" : "other"]++;
  fillText.apply(this, text);
};
"""


@pytest.mark.parametrize("lang", catalog.LANGUAGES)
def test_the_app_uses_no_installed_font(page, app_url, lang):
    driver = Driver(page).open(f"{app_url}?lang={lang}")
    for action in ("lesson seven", "rules", "home", "course", "home", "editor", "home", "companion", "home"):
        driver.press(action)
        assert fonts_drawn(page, ".cn-app") == {FAMILY}, action
    driver.start_game()
    assert fonts_drawn(page, ".cn-app") == {FAMILY}


@pytest.mark.parametrize("lang", catalog.LANGUAGES)
def test_the_sheets_use_no_installed_font(page, lang):
    with catalog.speaking(lang):
        names = dict(zip(COLORS, NAMES, strict=True))
        sheets = player_aid(PRESETS["standard"]), board_sheet(Scorebook(Start()).view, names)
    for sheet in sheets:
        page.set_content(sheet)
        assert fonts_drawn(page, "body") == {FAMILY}


def test_a_saved_picture_brings_the_font_along(page):
    picture = board_svg(Scorebook(Start()).view)
    page.set_content(picture)
    assert FONT in picture and FAMILY not in fonts_drawn(page, "body")
    page.set_content(with_font(picture))
    assert fonts_drawn(page, "body") == {FAMILY}


def test_a_canvas_that_is_ready_before_the_font_waits_for_it(page, app_url):
    frames = []

    def watch(socket):
        for event in ("framesent", "framereceived"):
            socket.on(event, lambda frame: frames.append(str(frame)))

    def kernel_has_answered_the_canvas():
        page.evaluate("0")  # lets Playwright deliver the frames
        return "data-revision" in "".join(frames).partition('"event":"client_ready"')[2]

    page.on("websocket", watch)
    page.add_init_script(LATE_FONT)
    page.goto(app_url)
    wait_until(kernel_has_answered_the_canvas, "the canvas to be ready")
    page.evaluate("releaseFont()")
    Driver(page).ready()
    painted = page.evaluate("painted")
    assert painted["ours"] >= 18 and painted["other"] == 0


def test_the_longest_name_of_a_color_is_whole_on_a_phone(phone, app_url):
    driver = Driver(phone, touch=True).open(f"{app_url}?lang=ro")
    driver.start_game()
    name = driver.root.locator(".cn-seats .cn-name", has_text="Portocaliu")
    assert name.evaluate("name => name.scrollWidth <= name.clientWidth")
