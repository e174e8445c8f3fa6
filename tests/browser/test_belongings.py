import re

from playwright.sync_api import expect

from tests.browser.driver import Driver
from tests.browser.servers import app_server


def own_link(server):
    return re.search(r"http://\S+#own=\w+", server.output())[0]


def test_the_secret_leaves_the_address_even_if_the_app_never_comes_up(page, app):
    page.add_init_script("delete AbortSignal.timeout")
    page.route("**/*.js*", lambda route: route.abort())
    page.goto(own_link(app))
    expect(page.locator("#catan-loading")).to_contain_text("too old")
    assert page.url == app.url
    assert own_link(app).endswith("=" + page.evaluate("localStorage['catan_nb teacher']"))


def test_the_host_finds_their_things_on_another_port_in_another_browser(page, phone, tmp_path):
    home = {"CATAN_NB_HOME": str(tmp_path)}
    with app_server(env=home) as server:
        driver = Driver(page).open(own_link(server))
        assert "#" not in page.url
        driver.press("carry")
        driver.press("make code")
        expect(page.locator(".cn-link-text")).to_have_text(re.compile(rf"^{server.url}\?carry=\w+$"))
        driver.press("home")
        driver.start_game()
        driver.choose(language="ro")
    with app_server(env=home) as server:
        driver = Driver(phone, touch=True).open(own_link(server))
        expect(driver.root.locator('[data-action^="game "]')).to_have_count(1)
        expect(phone.locator("html")).to_have_attribute("lang", "ro")
