"""A full server, and pages that lose their kernel, their connection or their server."""

from urllib.parse import urlsplit

from playwright.sync_api import expect

from tests.browser.driver import Driver
from tests.browser.servers import app_server, has_ended, notebook_server, wait_until
from tests.browser.test_serving import PAINTED
from tests.serve.stand_in import write_notebook


def test_a_newcomer_waits_at_a_full_server_while_a_student_may_reload(tmp_path, page, phone):
    with notebook_server(write_notebook(tmp_path / "stand-in.ipynb"), max_visitors=1) as server:
        # As when a tablet drops a tab: the server hears no goodbye.
        page.add_init_script("navigator.sendBeacon = () => true")
        page.goto(server.url)
        page.wait_for_function(PAINTED)

        assert phone.goto(server.link("?lang=ro")).status == 503
        expect(phone.get_by_role("heading")).to_have_text(
            ["Insula este plină deocamdată", "The island is full just now", "Pulau ini sedang penuh"]
        )
        for _ in range(2):
            page.reload()
            page.wait_for_function(PAINTED)
        expect(phone.locator("#catan-full")).to_be_visible()

        for kernel in server.kernels():
            page.goto("about:blank")
            kernel.kill()
        phone.wait_for_function(PAINTED)
        expect(phone.locator("#query")).to_have_text("lang=ro")
        assert "503" not in server.output().replace(server.url, "")


def test_a_game_comes_back_after_losing_its_connection_its_kernel_and_its_server(tmp_path, page):
    home = {"CATAN_NB_HOME": str(tmp_path)}
    referers = set()
    page.on("request", lambda request: referers.add(request.headers.get("referer", "")))
    with app_server("--lan", env=home) as server:
        link = server.teacher_link()
        driver = Driver(page).open(link)
        assert "teacher" not in page.url
        assert page.evaluate("localStorage['catan_nb teacher']") == link.partition("#teacher=")[2]
        driver.start_game()
        page.wait_for_url("**game=*")
        address = page.url

        with page.expect_event("load"):  # moves may have been missed
            page.evaluate("void jupyterapp.widgetManager.kernel.reconnect()")
        driver.ready()
        wait_until(lambda: len(server.kernels()) == 1, "the first kernel to end")
        with page.expect_event("load"):
            server.kernels()[0].kill()
        expect(driver.ready().root.locator(".cn-bar")).to_have_attribute("data-page", "game")

        (kernel,) = server.kernels()
        server.process.kill()
        expect(page.locator("#catan-offline")).to_be_visible()
        wait_until(lambda: has_ended(kernel), "the kernel to end")

    with app_server("--lan", "--port", str(urlsplit(server.url).port), env=home) as again:
        expect(page.locator("#catan-offline")).to_be_hidden()
        expect(driver.ready().root.locator(".cn-bar")).to_have_attribute("data-page", "game")
        assert (page.url, len(again.kernels()), again.teacher_link()) == (address, 1, link)
    assert referers <= {"", server.url}


def test_a_kernel_that_always_dies_does_not_reload_the_page_for_ever(tmp_path, page):
    starts = tmp_path / "starts"
    dying = f"import os\nwith open({str(starts)!r}, 'ab') as file: file.write(b'.')\nos._exit(1)"
    with notebook_server(write_notebook(tmp_path / "dying.ipynb", dying)) as server:
        page.add_init_script("window.name ||= 'catan reloads 2'")  # one is left
        page.goto(server.url)
        expect(page.get_by_text("The app could not start")).to_be_visible()
        assert starts.read_bytes() == b".."


def test_a_page_that_is_being_left_does_not_reload_itself_instead(tmp_path, page):
    with notebook_server(write_notebook(tmp_path / "stand-in.ipynb")) as server:
        page.goto(server.url)
        page.wait_for_function(PAINTED)
        held, refusals = [], []
        page.route("**/slow", lambda route: held.append(route))
        page.on("response", lambda answer: answer.status == 404 and refusals.append(answer))
        page.evaluate("location = '/slow'")
        wait_until(lambda: page.wait_for_timeout(50) or len(refusals) >= 2, "the kernel to be missed twice")
        held[0].fulfill(body="Elsewhere")
        expect(page.locator("body")).to_have_text("Elsewhere")


MISSING_AT_FIRST = """
from pathlib import Path
from ipywidgets import Label
from IPython.display import display

label = Label("Found at last")
if not Path("tried").exists():
    Path("tried").touch()
    display({"application/vnd.jupyter.widget-view+json": {"model_id": "none", "version_major": 2}}, raw=True)
else:
    display(label)
"""


def test_a_page_whose_widget_is_not_found_tries_again(tmp_path, page):
    with notebook_server(write_notebook(tmp_path / "stand-in.ipynb", MISSING_AT_FIRST)) as server:
        page.goto(server.url)
        expect(page.get_by_text("Found at last")).to_be_visible()
    assert (tmp_path / "tried").exists()


def test_watching_over_a_healthy_page_changes_nothing_in_it(tmp_path, page):
    with notebook_server(write_notebook(tmp_path / "stand-in.ipynb")) as server:
        page.goto(server.url)
        page.wait_for_function(PAINTED)
        page.wait_for_event("response", lambda answer: "api/kernels/" in answer.url)
        page.evaluate("""() => {
            window.changes = [];
            new MutationObserver((found) => changes.push(...found.map((change) => change.target.id)))
                .observe(document.getElementById("catan-offline"), { attributes: true });
        }""")
        page.wait_for_event("response", lambda answer: "api/kernels/" in answer.url)
        assert page.evaluate("changes") == []


DROP_AT_FIRST_SIGHT = """
new MutationObserver((changes, observer) => {
  if (!document.querySelector("#catan-page .jp-OutputArea-output > *") || sessionStorage.dropped) return;
  sessionStorage.dropped = "yes";
  setTimeout(() => jupyterapp.widgetManager.kernel.reconnect());
}).observe(document, { childList: true, subtree: true });
"""


def test_a_connection_that_drops_as_a_game_appears_is_noticed(tmp_path, page):
    with notebook_server(write_notebook(tmp_path / "stand-in.ipynb")) as server:
        page.add_init_script(DROP_AT_FIRST_SIGHT)
        page.goto(server.link("?game=any"))
        page.wait_for_function("performance.getEntriesByType('navigation')[0].type === 'reload'")
        page.wait_for_function(PAINTED)


def test_after_a_short_drop_a_lesson_is_sent_again_and_not_reloaded(page, app_url):
    driver = Driver(page).open(f"{app_url}?lesson=seven")
    driver.press("roll")
    driver.canvas.evaluate("canvas => canvas.getContext('2d').reset()")
    page.evaluate("window.samePage = true; void jupyterapp.widgetManager.kernel.reconnect()")
    driver.ready().press("next")
    assert page.evaluate("window.samePage")
