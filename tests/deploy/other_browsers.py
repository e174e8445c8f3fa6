"""Firefox and WebKit through Selenium, since Playwright drives only its own builds of them."""

import os
import shutil
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

from selenium import webdriver
from selenium.common.exceptions import NoSuchElementException, StaleElementReferenceException
from selenium.webdriver.common.by import By
from selenium.webdriver.support.ui import WebDriverWait

from catan_nb.picture.layout import HEIGHT, WIDTH, center
from tests.browser.servers import PATIENCE, free_port
from tests.hands import Hands

NO_CALLS_HOME = {
    "app.normandy.enabled": False,
    "app.update.enabled": False,
    "browser.region.network.url": "",
    "datareporting.policy.dataSubmissionEnabled": False,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "services.settings.server": "data:,",
    "toolkit.telemetry.enabled": False,
}


def program(name):
    """Where the Makefile puts conda-forge's, else PATH's."""
    return shutil.which(name, path=Path(sys.prefix, "geckodriver", "bin")) or shutil.which(name)


@contextmanager
def firefox(folder):
    options = webdriver.FirefoxOptions()
    options.binary_location = program("firefox")
    options.add_argument("-headless")
    for name, value in NO_CALLS_HOME.items():
        options.set_preference(name, value)
    service = webdriver.FirefoxService(program("geckodriver"), env=os.environ | {"HOME": str(folder)})
    with webdriver.Firefox(options, service) as browser:
        yield browser


@contextmanager
def webkit(folder):
    """WebKitGTK has no headless mode, so it gets a virtual screen."""
    screen = ["Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1400x900x24"]
    with subprocess.Popen(screen, stdout=subprocess.PIPE, text=True) as xvfb:
        try:
            env = os.environ | {"DISPLAY": f":{xvfb.stdout.readline().strip()}", "HOME": str(folder)}
            service = webdriver.WebKitGTKService(program("WebKitWebDriver"), free_port(), env=env)
            with webdriver.WebKitGTK(webdriver.WebKitGTKOptions(), service) as browser:
                yield browser
        finally:
            xvfb.terminate()


class SeleniumDriver(Hands):
    """Like `Driver`, with real clicks."""

    def __init__(self, browser):
        self.browser = browser
        browser.set_window_size(1366, 860)

    def until(self, condition):
        passing = (NoSuchElementException, StaleElementReferenceException)
        return WebDriverWait(self.browser, PATIENCE, 0.05, passing).until(lambda _: condition())

    def find(self, selector):
        return self.until(lambda: self.browser.find_element(By.CSS_SELECTOR, selector))

    def open(self, url):
        self.browser.get(url)
        self.find(".cn-bar[data-greeted]")
        self.until(lambda: self.color_at("C3")[3] == 255)
        return self

    def frame(self):
        """The number of the frame on show, once it takes a press."""
        return self.until(
            lambda: self.find(".cn-panel:not([data-busy]) > .cn-bar").get_attribute("data-revision")
        )

    @contextmanager
    def reaction(self):
        before = self.frame()
        yield
        self.until(lambda: self.frame() != before)

    def press(self, action):
        self.press_on(f'button[data-action="{action}"]')

    def press_on(self, selector):
        self.find(selector)
        with self.reaction():
            self.find(selector).click()

    def click(self, place):
        canvas, (x, y) = self.find(".cn-app canvas"), center(place)
        from_middle = (x / WIDTH - 0.5) * canvas.size["width"], (y / HEIGHT - 0.5) * canvas.size["height"]
        with self.reaction():
            webdriver.ActionChains(self.browser, 0).move_to_element_with_offset(
                canvas, *from_middle
            ).click().perform()

    def choose(self, **fields):
        for name, value in fields.items():
            field = self.find(f'[name="{name}"]')
            with self.reaction():
                if field.get_attribute("type") == "text":
                    field.send_keys(str(value), webdriver.Keys.TAB)
                else:
                    self.find(f'[name="{name}"][value="{value}"], [name="{name}"] [value="{value}"]').click()

    def offers(self, action):
        selector = f'button:is([data-action="{action}"], [data-action^="{action} "])'
        return bool(self.browser.find_elements(By.CSS_SELECTOR, selector))

    def says(self, words):
        self.until(lambda: words in self.find(".cn-app").get_property("textContent"))

    def color_at(self, place, dx=0, dy=0):
        x, y = center(place)
        return self.browser.execute_script(
            "const [c, x, y] = arguments;"
            "return [...c.getContext('2d').getImageData(x * c.width, y * c.height, 1, 1).data]",
            *(self.find(".cn-app canvas"), (x + dx) / WIDTH, (y + dy) / HEIGHT),
        )


if __name__ == "__main__":
    # The Makefile asks this whether they are there.
    sys.exit(not all(map(program, ("firefox", "geckodriver", "WebKitWebDriver", "Xvfb"))))
