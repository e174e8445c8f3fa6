"""A teacher's own notebook, under `catan-nb serve` and under plain Voila."""

import base64
import sys
from io import BytesIO
from urllib.parse import urlsplit

import nbformat
import pytest
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook
from PIL import Image
from playwright.sync_api import expect

from tests.browser.conftest import visitor
from tests.browser.servers import COMMAND, COMMAND_OPTIONS, chromium_on_path, free_port, running, wait_until

PROSE = r"""# Our class

The chance is $\frac{5}{36}$.

![beside](pictures/our%20map.png) <img alt="tagged" src="tagged.png"> ![pasted](attachment:pasted.png)"""
PLOTS = """
import warnings
import matplotlib.pyplot as plt
import pandas as pd
from ipywidgets import Button, interact

print("printed <b>text</b>")  # HIDDEN_SOURCE
display(pd.DataFrame({"dots": [5, 4]}), Button(description="Fine", icon="check"))
plt.figure(figsize=(3, 1.5)).gca().plot([1, 2])
plt.show()

@interact(total=(2, 12))
def show(total=7):
    warnings.warn("careful")  # HIDDEN_SOURCE
    print("share", 1 / (12 - total))  # HIDDEN_SOURCE
    plt.figure(figsize=(total / 2, 1.5)).gca().bar([total], [1])
    plt.show()
"""
GAME = 'import catan_nb as catan\ncatan.set_language("ro")', "catan.play(catan.Game.new(seed=1))"
PAINTED = """() => {
    const board = document.querySelector(".cn-app canvas");
    return board?.width && board.getContext("2d").getImageData(board.width / 2, 300, 1, 1).data[3];
}"""
# A library that the app does not use, as JupyterLab finds one.
OTHER_LIBRARY = {
    "package.json": '{"name": "other", "version": "1.0.0", "jupyterlab": '
    '{"_build": {"load": "static/entry.js", "extension": "./extension"}}}',
    "static/entry.js": """(window._JUPYTERLAB ??= {}).other = {init() {}, get: async () => () => ({
        __esModule: true,
        default: {id: "other:plugin", autoStart: true, activate() { window.other = true; }}})};""",
}


def write(path, *cells, kernel="python3"):
    cells = [new_code_cell(cell) if isinstance(cell, str) else cell for cell in cells]
    metadata = {"kernelspec": {"name": kernel, "display_name": kernel}}
    nbformat.write(new_notebook(cells=cells, metadata=metadata), path)
    return path


def offline_chromium(browser):
    # Voila's own page links to style sheets elsewhere, which this browser does not look up.
    return browser.browser_type.launch(
        executable_path=chromium_on_path(),
        args=["--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"],
    )


def serving(notebook, *options, env=None):
    return running([*COMMAND, "serve", notebook, *COMMAND_OPTIONS, *options], env)


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    folder, picture = tmp_path_factory.mktemp("teacher"), BytesIO()
    Image.new("RGB", (40, 30), "teal").save(picture, "png")
    (folder / "pictures").mkdir()
    for name in ("pictures/our map.png", "tagged.png", "map.png", "marks.png", "marks.csv", "bot.py"):
        (folder / name).write_bytes(picture.getvalue())
    for name, content in OTHER_LIBRARY.items():
        (path := folder / "jupyter/labextensions/other" / name).parent.mkdir(parents=True, exist_ok=True)
        path.write_text(content)
    pasted = {"pasted.png": {"image/png": base64.b64encode(picture.getvalue()).decode()}}
    cells = new_markdown_cell(PROSE, attachments=pasted), PLOTS, *GAME
    notebook = write(folder / "mine.ipynb", *cells, kernel="conda-env-class-py")
    with serving(notebook, env={"JUPYTER_PATH": str(folder / "jupyter")}) as server:
        yield server


def test_everything_shows_as_a_document_and_no_outside_host_is_asked(site, page):
    hosts = set()
    page.on("request", lambda sent: sent.url.startswith("http") and hosts.add(urlsplit(sent.url).netloc))
    page.goto(site.url)
    page.wait_for_function(PAINTED)

    expect(page.locator("mjx-container mjx-mfrac")).to_be_visible()
    for name in ("beside", "tagged", "pasted"):
        expect(page.get_by_alt_text(name)).to_have_js_property("naturalWidth", 40)
    expect(page.get_by_text("printed <b>text</b>")).to_be_visible()
    expect(page.get_by_role("columnheader", name="dots")).to_be_visible()
    expect(page.locator(".jp-RenderedImage img")).to_have_count(2)
    expect(page.locator(".cn-bar")).to_have_attribute("lang", "ro")
    page.wait_for_function("window.other")
    heading, app = page.locator("h1").first.bounding_box(), page.locator(".cn-app").bounding_box()
    assert heading["x"] > 100 and heading["width"] < 800
    assert 520 <= app["height"] <= 700 and app["width"] > 1000
    assert hosts == {urlsplit(site.url).netloc}


def test_a_slider_redraws_its_plot_and_an_error_in_it_shows_no_source(site, page):
    received = []
    page.on("websocket", lambda socket: socket.on("framereceived", lambda frame: received.append(str(frame))))
    received.append(page.goto(site.url).text())
    plot, slider = page.locator(".widget-interact img"), page.locator(".noUi-handle")
    before = plot.get_attribute("src")
    slider.press("ArrowRight")
    expect(page.locator(".widget-interact")).to_contain_text("share 0.25")
    expect(plot).not_to_have_attribute("src", before)
    slider.press("End")
    expect(page.locator(".widget-interact")).to_contain_text("ZeroDivisionError")
    wait_until(lambda: "1 / (12 - total)" in site.output(), "the traceback")
    assert any("ZeroDivisionError" in text for text in received)
    assert not any("HIDDEN_SOURCE" in text for text in received)


def test_only_the_pictures_that_the_notebook_names_are_served(site, page):
    for prefix in ("", "voila/files/"):
        assert page.request.get(f"{site.url}{prefix}tagged.png").ok
        for name in ("mine.ipynb", "marks.png", "marks.csv", "bot.py"):
            assert page.request.get(site.url + prefix + name).status == 403


def test_a_failing_cell_is_a_sentence_in_the_page_and_a_traceback_in_the_terminal(tmp_path, page):
    with serving(write(tmp_path / "mine.ipynb", "print('first')", "share = 1 / 0")) as server:
        page.goto(server.url + "?lang=id")
        expect(page.locator("#catan-loading")).to_have_count(0)
        expect(page.get_by_text("first")).to_be_visible()
        expect(page.locator(".catan-notice")).to_contain_text("Bagian halaman ini tidak berjalan")
        assert "ZeroDivisionError" not in page.content()
        assert server.output().count("share = 1 / 0") == 1


def test_a_notebook_that_shows_nothing_says_so_and_an_edit_shows_on_reload(tmp_path, page):
    with serving(write(tmp_path / "mine.ipynb", "quiet = 1"), "--max-visitors", "5") as server:
        page.goto(server.url)
        expect(page.locator("#catan-loading")).to_have_count(0)
        expect(page.locator(".catan-notice")).to_contain_text("its cells show nothing")
        write(tmp_path / "mine.ipynb", new_markdown_cell("# Only words"))
        page.reload()
        expect(page.get_by_role("heading", name="Only words")).to_be_visible()
        expect(page.locator(".catan-notice")).to_have_count(0)


def test_plain_voila_shows_our_widgets_at_a_sensible_height(tmp_path, browser):
    notebook = write(tmp_path / "mine.ipynb", *GAME)
    command = [sys.executable, "-m", "voila", notebook, "--no-browser", "--Voila.ip=127.0.0.1"]
    with (
        offline_chromium(browser) as offline,
        running([*command, f"--port={free_port()}"], None) as server,
        visitor(offline, viewport={"width": 1366, "height": 768}) as page,
    ):
        page.goto(server.url)
        page.wait_for_function(PAINTED)
        box = page.locator(".cn-app").bounding_box()
        assert 520 <= box["height"] <= 700 and box["width"] > 1000
