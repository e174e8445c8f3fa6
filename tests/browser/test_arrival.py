"""A page always comes up, or says why: in old browsers, on a busy device and over a link that is cut."""

import sys

import pytest
from playwright.sync_api import expect

from tests.browser.conftest import visitor
from tests.browser.driver import Driver
from tests.browser.link import link_to
from tests.browser.servers import running, wait_until

AS_IN_SAFARI_16 = """
for (const [owner, names] of [
  [AbortSignal, "any"], [Promise, "withResolvers try"], [Object, "groupBy"], [Map, "groupBy"],
  [Array, "fromAsync"], [Array.prototype, "toSorted toReversed toSpliced with"],
  [URL, "canParse parse"], [window, "requestIdleCallback Iterator"],
  [Set.prototype, "union intersection difference"], [Element.prototype, "checkVisibility"],
]) for (const name of names.split(" ")) delete owner[name];
"""
AS_IN_SAFARI_15 = "delete AbortSignal.any; delete AbortSignal.timeout; CSS.supports = () => false;"
STALL = """
const create = URL.createObjectURL;
URL.createObjectURL = (blob) => {
  if (blob.type.includes("javascript") && !window.stalled) {
    window.stalled = true;
    for (const end = Date.now() + 2500; Date.now() < end; );
  }
  return create(blob);
};
"""
# ipywidgets waits four seconds for all of the widgets, and then asks for each, and waits for ever.
LATE_WIDGETS = """
const wait = setTimeout;
window.setTimeout = (then, ms, ...rest) => {
  window.stalled ||= ms === 4000;
  return ms === 4000 ? then() : wait(then, ms, ...rest);
};
"""
TWO_ADAPTERS = """
from catan_nb.cli import main
from catan_nb.serve import default_route, network
network.lan_addresses = lambda: ["192.0.2.1", "192.0.2.2"]
default_route.adapters = lambda: {"192.0.2.1": "vEthernet (WSL)", "192.0.2.2": "Wi-Fi"}
main(["--lan", "--no-browser", "--port", "0"])
"""


@pytest.mark.parametrize(
    "trouble", [AS_IN_SAFARI_16, STALL, LATE_WIDGETS], ids=["old browser", "stall", "late widgets"]
)
def test_a_lesson_can_be_played_at_the_first_try(page, app_url, trouble):
    page.add_init_script(trouble)
    Driver(page).open(f"{app_url}?lesson=seven").press("roll")
    assert page.evaluate("performance.getEntriesByType('navigation')[0].type") == "navigate"
    assert page.evaluate("window.stalled ?? !Object.groupBy")


@pytest.mark.parametrize(("locale", "words"), [("en-GB", "too old"), ("ro-RO", "prea vechi")])
def test_an_older_browser_is_told_so_in_its_language(browser, app_url, locale, words):
    with visitor(browser, locale=locale) as page:
        page.add_init_script(AS_IN_SAFARI_15)
        page.goto(app_url)
        expect(page.locator("#catan-loading p:visible")).to_have_count(1)
        expect(page.locator("#catan-loading p:visible")).to_contain_text(words)


@pytest.mark.parametrize(
    "moment", ["voila-start.js", "jupyterlab-manager/static/", "/api/kernels/", "/channels"]
)
def test_a_load_that_is_cut_comes_up_when_the_link_is_back(page, app_url, moment):
    with link_to(app_url) as link:
        link.cut_at = moment
        page.goto(link.url, wait_until="commit")
        wait_until(lambda: page.wait_for_timeout(50) or link.is_cut, "the cut")
        link.requests.clear()
        wait_until(
            lambda: page.wait_for_timeout(50) or sum("no_track" in path for path in link.requests) >= 2,
            "the page to miss the server",
        )
        link.is_cut = False
        Driver(page).ready()


def test_a_second_load_asks_for_no_file_and_the_first_for_no_mathjax(page, app_url):
    with link_to(app_url) as link:
        Driver(page).open(link.url)
        assert link.bytes < 1_600_000
        assert not [path for path in link.requests if path.endswith(".voila.js")]
        page.goto("about:blank")
        link.requests.clear()
        Driver(page).open(link.url)
        assert [path for path in link.requests if "/api/" not in path] == ["/"]


def test_the_door_gets_kernels_ready_and_keeps_the_teachers_choice_of_address(tmp_path, page):
    command = [sys.executable, "-c", TWO_ADAPTERS]
    settings = {"CATAN_NB_HOME": str(tmp_path), "CATAN_NB_FORK": "0", "CATAN_NB_CLASS_SIZE": "2"}
    with running(command, settings) as server:
        Driver(page).open(server.teacher_link().replace("#", "?page=classes#"))
        page.get_by_role("button", name="Start a").click()
        expect(page.locator(".cn-link-text")).to_contain_text("http://192.0.2.1:")
        page.get_by_label("Address in the QR code").select_option(label="192.0.2.2 Wi-Fi")
        expect(page.locator(".cn-link-text")).to_contain_text("http://192.0.2.2:")
        wait_until(lambda: len(server.spares()) == 2, "the class's spares")
        page.goto("about:blank")
    with running(command, settings) as again:
        assert again.output().index("192.0.2.2") < again.output().index("192.0.2.1")
