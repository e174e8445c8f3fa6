"""Using a catan_nb screen as a person does: real clicks, taps and keys, each awaited until it has shown."""

import base64
import io
from contextlib import contextmanager

from axe_playwright_python.sync_playwright import Axe
from PIL import Image, ImageChops, ImageColor
from playwright.sync_api import expect

from catan_nb.picture.island import SEA
from catan_nb.picture.layout import HEIGHT, WIDTH, center
from catan_nb.picture.pieces import PAINTS
from tests.browser.servers import PATIENCE, wait_until
from tests.hands import Hands

SETTLE = """(app, [after, patient, limit]) => new Promise((resolve, reject) => {
  document.documentElement.dataset.motion ??= "always";
  if (patient) delete document.documentElement.dataset.glance;
  else if (!document.documentElement.dataset.glance) document.documentElement.dataset.glance = 0;
  const timer = setTimeout(() => reject(new Error("The screen has not answered")), limit);
  const observer = new MutationObserver(check);
  function check() {
    const frame = app.querySelector(".cn-panel:not([data-busy]) > .cn-bar")?.dataset.revision;
    if (!frame || frame === after) return;
    observer.disconnect();
    clearTimeout(timer);
    resolve(frame);
  }
  observer.observe(app, { subtree: true, childList: true, attributeFilter: ["data-busy", "data-revision"] });
  check();
})"""


class Driver(Hands):
    def __init__(self, page, *, touch=False, patient=False):
        """A `patient` driver takes a person's time to see a screen. Others say that they need none."""
        self.page, self.touch, self.patient = page, touch, patient
        self.root = page.locator(".cn-app").first
        self.canvas = self.root.locator("canvas")

    def open(self, url):
        self.page.goto(url)
        return self.ready()

    def ready(self):
        self.root.locator(".cn-bar[data-greeted]").wait_for(state="attached")
        self.wait_for_color("C3", is_painted)
        self.settle()
        return self

    def settle(self, after=None):
        """Waits until the page takes a press, on another frame than `after`. Returns that frame's number."""
        return self.root.evaluate(SETTLE, [after, self.patient, 1000 * PATIENCE])

    @contextmanager
    def reaction(self):
        before = self.settle()
        yield
        self.settle(after=before)

    def button(self, action):
        return self.root.locator(f'button[data-action="{action}"]')

    def press(self, target):
        """A button, by its action or as a locator."""
        target = self.button(target) if isinstance(target, str) else target
        dimmed = target.get_attribute("aria-disabled") == "true"  # Playwright would wait for it
        with self.reaction():
            target.tap(force=dimmed) if self.touch else target.click(force=dimmed)

    def on_screen(self, place, dx=0, dy=0):
        box, (x, y) = self.canvas.bounding_box(), center(place)
        return box["x"] + (x + dx) * box["width"] / WIDTH, box["y"] + (y + dy) * box["height"] / HEIGHT

    def click(self, place, dx=0, dy=0):
        box, (x, y) = self.canvas.bounding_box(), self.on_screen(place, dx, dy)
        position = {"x": x - box["x"], "y": y - box["y"]}
        with self.reaction():
            self.canvas.tap(position=position) if self.touch else self.canvas.click(position=position)

    def key(self, key="Enter"):
        with self.reaction():
            self.page.keyboard.press(key)

    def choose(self, **fields):
        for name, value in fields.items():
            name = name.replace("_", " ")
            field = self.root.locator(f'[name="{name}"]').first
            with self.reaction():
                if field.get_attribute("type") == "radio":
                    self.root.locator(f'[name="{name}"][value="{value}"]').check()
                elif field.get_attribute("type") == "text":
                    field.fill(str(value))
                    field.blur()
                else:
                    field.select_option(str(value))

    def start_game(self, **fields):
        self.press("play")
        self.choose(**fields)
        self.press(self.root.locator(".cn-form [type=submit]"))

    def upload(self, action, name, text):
        file = {"name": name, "mimeType": "application/octet-stream", "buffer": text.encode()}
        with self.reaction():
            self.root.locator(f'[data-upload="{action}"]').set_input_files(file)

    def download(self, action):
        with self.page.expect_download() as download:
            self.press(action)
        return download.value.path().read_text(encoding="utf-8")

    def says(self, words):
        expect(self.root).to_contain_text(words)

    def offers(self, action):
        return (
            self.root.locator(f'button:is([data-action="{action}"], [data-action^="{action} "])').count() > 0
        )

    def solve(self, step):
        for answer in step.solution:
            self.answer(step.goal, answer)
        expect(self.button("next")).to_be_visible()

    def color_at(self, place, dx=0, dy=0):
        x, y = center(place)
        return self.canvas.evaluate(
            "(c, [x, y]) => [...c.getContext('2d').getImageData(x * c.width, y * c.height, 1, 1).data]",
            [(x + dx) / WIDTH, (y + dy) / HEIGHT],
        )

    def wait_for_color(self, place, test, dx=0, dy=0):
        wait_until(lambda: test(self.color_at(place, dx, dy)), f"the right color at {place}")

    def pixels(self):
        data = self.canvas.evaluate("canvas => canvas.toDataURL()")
        return Image.open(io.BytesIO(base64.b64decode(data.partition(",")[2]))).convert("RGB")

    def differs_from(self, picture):
        """How many of the canvas's pixels are visibly other than the picture's."""
        return sum(ImageChops.difference(self.pixels(), picture).convert("L").histogram()[64:])

    def fits_the_screen(self):
        return self.root.evaluate(
            "app => [document.documentElement, app.querySelector('.cn-side')]"
            ".every(part => part.scrollHeight <= part.clientHeight + 1)"
        )

    def tab_to(self, selector):
        target = self.root.locator(selector) if isinstance(selector, str) else selector
        for _ in range(80):
            if target.evaluate("target => target === document.activeElement"):
                return
            self.page.keyboard.press("Tab")
        raise AssertionError(f"Tab never reaches {selector}")

    def with_keys(self):
        return Typist(self.page, patient=self.patient)


class Typist(Driver):
    """Does everything with Tab, the arrow keys and Enter."""

    def press(self, target):
        self.tab_to(self.button(target) if isinstance(target, str) else target)
        self.key()

    def click(self, place):
        places = self.root.locator(".cn-places select")
        self.tab_to(places)
        self.page.keyboard.press("Home")
        for _ in range(places.evaluate("list => [...list.options].map(option => option.value)").index(place)):
            self.page.keyboard.press("ArrowDown")
        expect(self.root.locator(".cn-ring")).to_be_visible()
        self.key()


def assert_board_painted(driver):
    """On the screen itself, not only in the canvas: the sea, each terrain, and red's pieces."""
    at_rest = ".cn-motion, .cn-m-ground { display: none }"
    shown = Image.open(io.BytesIO(driver.canvas.screenshot(style=at_rest))).convert("RGB")
    counts = {color: count for count, color in shown.getcolors(shown.width * shown.height)}
    for color in (SEA, "#45a05e", "#f5c843", "#d87643", "#9ba7b8", "#99cf4f", PAINTS["red"][0]):
        assert counts.get(ImageColor.getrgb(color), 0) > 100, f"too little {color} on the board"


def assert_accessible(driver):
    driver.page.emulate_media(reduced_motion="reduce")
    results = Axe().run(driver.page, context=".cn-app").response
    faults = [
        (v["id"], [node["html"] for node in v["nodes"]])
        for v in results["violations"]
        if v["impact"] != "minor"
    ]
    assert faults == []
    assert len(results["passes"]) > 10


def fonts_drawn(page, selector):
    """The fonts in which Chromium has really drawn the text inside an element."""
    page.evaluate("document.body.offsetHeight, document.fonts.ready.then(() => document.body.offsetHeight)")
    devtools = page.context.new_cdp_session(page)
    for domain in ("DOM", "CSS"):
        devtools.send(f"{domain}.enable")
    inside = {"nodeId": devtools.send("DOM.getDocument")["root"]["nodeId"], "selector": f"{selector} *"}
    fonts = {
        font["familyName"]
        for node in devtools.send("DOM.querySelectorAll", inside)["nodeIds"]
        for font in devtools.send("CSS.getPlatformFontsForNode", {"nodeId": node})["fonts"]
    }
    devtools.detach()
    return fonts


def is_painted(pixel):
    return pixel[3] == 255


def is_color(hex_code):
    wanted = ImageColor.getrgb(hex_code)
    return lambda pixel: (
        is_painted(pixel) and max(abs(a - b) for a, b in zip(pixel, wanted, strict=False)) < 12
    )
