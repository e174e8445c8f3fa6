import re

from playwright.sync_api import expect

from tests.browser.driver import Driver
from tests.browser.servers import app_server


def own_link(server):
    return re.search(r"http://\S+#own=\w+", server.output())[0]


def test_the_host_finds_their_things_on_another_port_in_another_browser(page, phone, tmp_path):
    home = {"CATAN_NB_HOME": str(tmp_path)}
    with app_server(env=home) as server:
        driver = Driver(page).open(own_link(server))
        assert "#" not in page.url
        driver.start_game()
        driver.choose(language="ro")
    with app_server(env=home) as server:
        driver = Driver(phone, touch=True).open(own_link(server))
        expect(driver.root.locator('[data-action^="game "]')).to_have_count(1)
        expect(phone.locator("html")).to_have_attribute("lang", "ro")
