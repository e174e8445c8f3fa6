"""The page around the app, under the command and under a Binder-like server, with a stand-in notebook."""

import json
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from tests.browser.servers import notebook_server, wait_until
from tests.serve.stand_in import CANVAS, write_notebook

PAINTED = (
    """() => document.querySelector("canvas")?.getContext("2d").getImageData(50, 50, 1, 1).data[0] === 255"""
)
WITHOUT_SUBPROTOCOL = "window.WebSocket = class extends WebSocket { constructor(url) { super(url); } };"


@pytest.fixture(scope="module")
def command(tmp_path_factory):
    with notebook_server(write_notebook(tmp_path_factory.mktemp("app") / "stand-in.ipynb")) as server:
        yield server


@pytest.fixture(params=["command", "binder"])
def site(request):
    """A server, and the stand-in's path on it."""
    server = request.getfixturevalue(request.param)
    if request.param == "command":
        return server, ""
    write_notebook(server.folder / "notebooks" / "stand-in.ipynb")
    return server, "voila/render/notebooks/stand-in.ipynb"


def watch_hosts(page):
    hosts = set()
    page.on("request", lambda sent: sent.url.startswith("http") and hosts.add(urlsplit(sent.url).netloc))
    return hosts


def test_our_page_paints_and_asks_no_outside_host_whatever_the_query(site, page):
    server, path = site
    hosts, errors = watch_hosts(page), []
    page.on("pageerror", lambda error: errors.append(error))
    page.goto(server.link(f"{path}?template=lab&theme=dark&lang=xx&lesson=seven"))
    page.wait_for_function(PAINTED)

    expect(page).to_have_title("Stand-in")
    expect(page.locator("html")).to_have_attribute("lang", "en")
    expect(page.locator("#catan-page #query")).to_contain_text("lesson=seven")
    expect(page.locator("#catan-loading")).to_have_count(0)
    assert hosts == {urlsplit(server.url).netloc}
    assert errors == []


def test_closing_the_tab_frees_its_kernel(site, page):
    server, path = site
    earlier = set(server.kernels())
    page.goto(server.link(path))
    page.wait_for_function(PAINTED)
    (kernel,) = set(server.kernels()) - earlier
    page.close(run_before_unload=True)
    wait_until(lambda: not kernel.is_running(), "the kernel to end")


def test_the_widget_runs_edge_to_edge_and_the_document_scrolls(command, phone):
    phone.goto(command.url)
    phone.wait_for_function(PAINTED)
    box = phone.locator(".stand-in").bounding_box()
    assert (box["x"], box["y"], box["width"]) == (0, 0, 390)
    assert box["height"] > 2 * 844
    assert phone.evaluate("document.documentElement.scrollHeight") == pytest.approx(box["height"], abs=1)

    # By input and not by script, which can also scroll a page that is locked.
    phone.mouse.move(200, 400)
    phone.mouse.wheel(0, 600)
    phone.wait_for_function("scrollY > 200")
    assert phone.locator(".bar").bounding_box()["y"] == pytest.approx(0, abs=1)


def test_a_drawing_sent_by_the_legacy_protocol_leaves_the_server_answering(tmp_path, page):
    # Its own server, which is killed afterwards: without the guard it grows by 25 MB a second.
    with notebook_server(write_notebook(tmp_path / "stand-in.ipynb")) as server:
        frames = []
        page.on("websocket", lambda socket: socket.on("framereceived", lambda frame: frames.append(frame)))
        page.add_init_script(WITHOUT_SUBPROTOCOL)
        page.goto(server.url)
        page.wait_for_function(PAINTED, timeout=20_000)

        assert {type(frame) for frame in frames} == {str, bytes}  # v1 has no text frames
        assert page.request.get(server.link("voila/static/voila.js")).ok


def test_the_loading_screen_stays_until_the_widget_shows_and_a_lost_server_is_noticed(tmp_path, page):
    gate = tmp_path / "gate"
    waiting = f"import os, time\nwhile not os.path.exists({str(gate)!r}): time.sleep(0.05)\n"
    with notebook_server(write_notebook(tmp_path / "slow.ipynb", waiting + CANVAS)) as server:
        page.goto(server.url, wait_until="commit")
        expect(page.get_by_text("Setting up the island")).to_be_visible()
        moving = "document.querySelector('#catan-loading svg').getAnimations({subtree: true}).length"
        assert page.evaluate(moving)
        page.emulate_media(reduced_motion="reduce")
        assert not page.evaluate(moving)

        gate.touch()
        expect(page.locator("#catan-loading")).to_have_count(0)
        page.wait_for_function(PAINTED)
        expect(page.locator("#catan-offline")).to_be_hidden()
    expect(page.locator("#catan-offline")).to_be_visible()


def test_a_fault_at_the_start_shows_a_plain_message_and_is_logged(tmp_path, page):
    with notebook_server(write_notebook(tmp_path / "broken.ipynb", "1 / 0")) as server:
        page.goto(server.url)
        expect(page.get_by_text("The app could not start")).to_be_visible()
        assert "ZeroDivisionError" not in page.content()
        assert "ZeroDivisionError" in server.output()


def test_an_error_page_asks_no_outside_host(binder, page):
    hosts = watch_hosts(page)
    assert page.goto(binder.link("voila/render/absent.ipynb")).status == 404
    assert hosts == {urlsplit(binder.url).netloc}


def test_lab_opens_the_copied_notebooks_and_fetches_no_news(lab, page):
    asked = []
    page.on("request", lambda request: asked.append(request.url))
    page.goto(lab.link("lab/tree/notebooks/app.ipynb?reset"))
    expect(page.locator(".jp-Notebook:visible")).to_contain_text("catan.app()")

    settings = json.loads(page.locator("#jupyter-config-data").text_content())
    assert settings["news"]["disabled"]
    assert "@jupyterlab/apputils-extension:announcements" in settings["disabledExtensions"]
    assert [url for url in asked if url.startswith("http") and not url.startswith(lab.url)] == []
