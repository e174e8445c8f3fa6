"""The board widget, and all widgets in boxes: in JupyterLab, under both Voilas, and in an exported page."""

import os
import sys
from contextlib import ExitStack
from io import BytesIO

import nbformat
import pytest
from axe_playwright_python.sync_playwright import Axe
from nbclient import NotebookClient
from nbconvert import HTMLExporter, SlidesExporter
from PIL import Image
from playwright.sync_api import expect

from catan_nb.picture.layout import HEIGHT, WIDTH, center, place_at
from tests.browser.conftest import visitor
from tests.browser.driver import Driver, assert_board_painted, is_color, is_painted
from tests.browser.servers import free_port, running, wait_until
from tests.browser.test_font import LATE_FONT
from tests.browser.test_notebooks import run_cell
from tests.browser.test_own_notebook import offline_chromium, serving, write

BOARD = """
import catan_nb as catan
from ipywidgets import *

game = catan.Game.new(seed=1)
board = catan.BoardWidget(game, caption="Pick <b>one</b>", labels={"C2": "mine"})
heard, slider, own = Label("nothing"), IntSlider(0, min=0, max=2), Output()
board.observe(lambda change: setattr(heard, "value", f"observed {change.new}"), "selected")
slider.observe(lambda change: setattr(board, "highlight", [[], ["B2@12"], ["Z9"]][change.new]), "value")

def clicked(place):
    share = 1 / (place != "A1")
    print("clicked", place)
    with own:
        print("into my own")

board.on_click(clicked)
tabs = Tab([VBox([slider, heard, own]), board], titles=["Controls", "Again"])
HBox([board, tabs])
"""
BOXES = """
import matplotlib.pyplot as plt

def side():
    plot = Output()
    with plot:
        plt.plot([1, 2])
        plt.show()
    return VBox([IntSlider(), plot])

def grid(widget):
    cells = GridspecLayout(1, 2)
    cells[0, 0], cells[0, 1] = widget, side()
    return cells

play, lone, sized = catan.play(catan.Game.new(seed=2)), catan.BoardWidget(game), catan.lesson("seven")
sized.layout.width, sized.layout.height = "500px", "450px"
small = catan.BoardWidget(layout={"width": "200px"})
low = catan.BoardWidget(game, caption="Low", layout={"height": "240px"})
cases = {
    "beside": HBox([play, side()]),
    "board-beside": HBox([lone, side()]),
    "grid": grid(catan.editor()),
    "board-grid": grid(lone),
    "tab": Tab([catan.replay(game)], titles=["Replay"]),
    "pair": HBox([catan.present("seven"), catan.app()]),
    "sized": HBox([sized, small, low]),
}
shown = VBox([Label("no case")]).add_class("case")
which = Dropdown(options=cases, value=None, description="Case")
which.observe(lambda change: setattr(shown, "children", [change.new.add_class(which.label)]), "value")
VBox([which, shown])
"""
FOREST = (0x45, 0xA0, 0x5E)
VIOLET = is_color("#7a1fd1")


class Board(Driver):
    def __init__(self, page, index=0):
        self.page, self.root = page, page.locator(".cn-lone-board").nth(index)
        self.canvas = self.root.locator("canvas")

    def ready(self):
        self.wait_for_color("C3", is_painted)
        return self

    def at(self, place, dx=0, dy=0):
        box, (x, y) = self.canvas.bounding_box(), center(place)
        return {"x": (x + dx) * box["width"] / WIDTH, "y": (y + dy) * box["height"] / HEIGHT}


def open_in_lab(page, lab, name, *cells):
    write(lab.folder / name, *cells)
    page.goto(lab.link(f"lab/tree/{name}?reset"))
    expect(page.get_by_role("button", name="| Idle")).to_be_visible()
    run_cell(page, "import catan_nb")


@pytest.fixture(scope="module", params=["lab", "served", "voila"])
def notebook(request, browser, tmp_path_factory):
    """One page for all the tests, each of which leaves it fit for the next."""
    with ExitStack() as stack:
        if request.param == "lab":
            server = request.getfixturevalue("lab")
        else:
            path = write(tmp_path_factory.mktemp("board") / "board.ipynb", BOARD, BOXES)
            plain = [sys.executable, "-m", "voila", path, "--no-browser", "--Voila.ip=127.0.0.1"]
            server = stack.enter_context(
                serving(path)
                if request.param == "served"
                else running([*plain, f"--port={free_port()}"], None)
            )
        if request.param == "voila":
            browser = stack.enter_context(offline_chromium(browser))
        page = stack.enter_context(visitor(browser, viewport={"width": 1280, "height": 900}, has_touch=True))
        page.kind, page.sent, page.received = request.param, [], []

        def listen(socket):
            socket.on("framesent", lambda frame: page.sent.append(str(frame)))
            socket.on("framereceived", lambda frame: page.received.append(str(frame)))

        page.on("websocket", listen)
        if request.param == "lab":
            open_in_lab(page, server, "board.ipynb", BOARD, BOXES)
            Board(page).ready()
            run_cell(page, "import matplotlib")
        else:
            page.received.append(page.goto(server.url).text())
        expect(page.get_by_label("Case")).to_be_attached()
        page.locator(".cn-lone-board").first.scroll_into_view_if_needed()
        yield page


def test_a_click_and_a_tap_reach_an_observer_and_prints_show(notebook):
    board = Board(notebook).ready()
    assert_board_painted(board)
    expect(board.root.locator(".cn-caption")).to_have_text("Pick <b>one</b>")
    for place, press in (("B2", board.canvas.click), ("C3@4", board.canvas.tap)):
        press(position=board.at(place))
        expect(notebook.get_by_text(f"observed {place}", exact=True)).to_be_visible()
        expect(board.root.locator(".cn-printed")).to_have_text(f"clicked {place}")
    board.wait_for_color("C3@4", is_color("#0b7a3e"), dx=-24)
    expect(notebook.locator(".widget-tab, .jupyter-widget-tab").first).to_contain_text("into my own")


def test_hovering_names_what_a_click_would_pick_and_tells_the_kernel_nothing(notebook):
    board = Board(notebook).ready()
    notebook.sent.clear()
    for near, dx, dy in (("B2", 0, 0), ("B2", 0, -50), ("B2", 45, 0), ("B2", 34, 10), ("A1", -30, -75)):
        board.canvas.hover(position=board.at(near, dx, dy))
        x, y = center(near)
        meant = place_at((x + dx, y + dy), ("hex", "corner", "side"))
        expect(board.root.locator(".cn-ring")).to_have_attribute("data-name", meant)
    assert not [frame for frame in notebook.sent if "comm_msg" in frame]


def test_the_keyboard_moves_picks_and_leaves(notebook):
    board, keys = Board(notebook).ready(), notebook.keyboard
    board.canvas.click(position=board.at("C3"))
    expect(board.root.locator(".cn-printed")).to_have_text("clicked C3")
    for key in ("a", "d", "d", "ArrowLeft", "ArrowLeft"):  # in Lab, these would add and delete cells
        keys.press(key)
    expect(board.root.get_by_role("status")).to_contain_text("C2: ")
    expect(board.root.get_by_role("status")).to_contain_text("; mine")
    keys.press("Enter")
    expect(notebook.get_by_text("observed C2", exact=True)).to_be_visible()
    expect(board.root.get_by_role("application")).to_be_focused()
    assert Axe().run(notebook, context=".cn-lone-board").response["violations"] == []
    keys.press("Tab")
    expect(board.root.get_by_role("application")).not_to_be_focused()
    if notebook.kind == "lab":
        expect(notebook.locator(".jp-Cell")).to_have_count(2)


def test_a_slider_repaints_and_errors_show_until_the_next_success(notebook):
    board = Board(notebook).ready()
    error, slider = board.root.locator(".cn-error"), notebook.locator(".noUi-handle").first
    assert not VIOLET(board.color_at("B2@12", dx=-26))
    slider.press("ArrowRight")
    board.wait_for_color("B2@12", VIOLET, dx=-26)
    slider.press("ArrowRight")
    expect(error).to_contain_text("FormatError: highlight")
    board.canvas.click(position=board.at("A1"))
    expect(error).to_contain_text("ZeroDivisionError")
    expect(error).to_contain_text('Line 11, in clicked: share = 1 / (place != "A1")')
    board.canvas.click(position=board.at("A2"))
    expect(error).to_be_hidden()


def test_a_second_view_in_a_hidden_tab_is_painted_and_takes_clicks(notebook):
    notebook.get_by_text("Again", exact=True).click()
    again = Board(notebook, 1).ready()
    assert_board_painted(again)
    again.canvas.click(position=again.at("D2"))
    expect(Board(notebook).root.locator(".cn-printed")).to_have_text("clicked D2")
    notebook.get_by_text("Controls", exact=True).click()


def test_only_lab_is_sent_still_pictures(notebook):
    stills = [
        text
        for text in notebook.received
        if "cn-still" in text or "<svg xmlns" in text.replace("\\u003c", "<")
    ]
    assert bool(stills) == (notebook.kind == "lab")


def show_case(page, name):
    page.get_by_label("Case").select_option(name)
    case = page.locator(f".case > .{name}")
    expect(case.locator("canvas").first).to_be_visible()
    for app in case.locator(".cn-app").all():
        expect(app.locator(".cn-bar")).to_be_visible()
    case.scroll_into_view_if_needed()
    return case


def test_widgets_keep_a_sensible_size_in_boxes(notebook):
    for name in ("beside", "board-beside", "grid", "board-grid", "tab", "pair"):
        case = show_case(notebook, name)
        assert case.bounding_box()["height"] < 850, name
        for canvas in case.locator("canvas:visible").all():
            size = canvas.bounding_box()
            assert size["width"] > 330 and size["width"] / size["height"] == pytest.approx(
                WIDTH / HEIGHT, 0.01
            )
        for bar in case.locator(".cn-bar").all():
            assert bar.evaluate("bar => bar.scrollHeight <= bar.clientHeight"), name
        if name == "beside":
            expect(case.locator('[data-action="roll"]')).to_be_in_viewport(ratio=1)
        if "beside" in name or "grid" in name:
            assert case.locator(".jp-RenderedImage img").bounding_box()["width"] > 280, name
        assert case.evaluate("box => box.scrollWidth <= box.clientWidth + 1"), name


def test_a_layout_s_width_and_height_are_kept(notebook):
    case = show_case(notebook, "sized")
    lesson, small, low = (part.bounding_box() for part in case.locator(".cn-grid, .cn-lone-board").all())
    assert (lesson["width"], lesson["height"], small["width"], low["height"]) == (500, 450, 200, 240)
    canvas = case.locator("canvas").last.bounding_box()
    assert canvas["height"] < 240 and canvas["width"] / canvas["height"] == pytest.approx(
        WIDTH / HEIGHT, 0.01
    )


def test_a_board_in_lab_follows_cells_waits_for_its_font_and_survives_a_reload(page, lab):
    start = "import catan_nb as catan\ngame = catan.Game.new(seed=1)\ncatan.BoardWidget(game)"
    page.add_init_script(LATE_FONT)
    open_in_lab(page, lab, "reload.ipynb", start, 'events = game.play("roll 3 5")')
    board = Board(page)
    expect(board.canvas).to_be_visible()
    page.evaluate("releaseFont()")
    before = board.ready().pixels()
    assert page.evaluate("painted.ours >= 18 && painted.other === 0")
    run_cell(page, "game.play")
    wait_until(lambda: board.differs_from(before), "the roll's payments")
    expect(page.locator(".cn-still")).to_be_hidden()
    paid = board.pixels()
    with page.expect_response(lambda answer: answer.request.method == "PUT" and "reload.ipynb" in answer.url):
        page.keyboard.press("Control+s")
    page.on("dialog", lambda dialog: dialog.accept())
    page.reload()
    expect(board.canvas).to_be_visible()
    page.evaluate("releaseFont()")
    wait_until(lambda: board.ready().differs_from(paid) == 0, "the same picture")
    assert page.evaluate("painted.other") == 0
    board.canvas.click(position=board.at("C3@4"))
    board.wait_for_color("C3@4", is_color("#0b7a3e"), dx=-24)


def test_the_scoreboard_is_whole_in_a_small_lab_window(page, lab):
    page.set_viewport_size({"width": 1280, "height": 620})
    open_in_lab(page, lab, "small.ipynb", "import catan_nb as catan\ncatan.play(catan.Game.new(seed=1))")
    driver = Driver(page).ready()
    expect(page.locator("#filebrowser")).to_be_visible()
    driver.press("roll")
    side = driver.root.locator(".cn-side")
    column, seats = side.bounding_box(), side.locator(".cn-seats").bounding_box()
    assert seats["y"] + seats["height"] <= column["y"] + column["height"]
    assert side.evaluate("side => side.scrollTop === 0 && side.scrollWidth <= side.clientWidth")


def test_exports_show_each_board_once_as_it_last_stood(page, tmp_path):
    cells = (
        "import catan_nb as catan, ipywidgets\ngame = catan.Game.new(seed=1)\ncatan.play(game)",
        "board = catan.BoardWidget(game, caption='Early')\nipywidgets.HBox([board, ipywidgets.IntSlider()])",
        "board.caption = 'Late'",
    )
    executed = nbformat.read(write(tmp_path / "export.ipynb", *cells), 4)
    NotebookClient(executed).execute(env=os.environ | {"CATAN_NB_HOME": str(tmp_path)})
    assert executed.metadata.widgets
    assert all("image/svg+xml" in cell.outputs[-1].data for cell in executed.cells[:2])
    stateless = nbformat.from_dict(executed | {"metadata": {}})
    page.context.set_offline(True)
    for saved in (executed, stateless):
        for exporter in (HTMLExporter, SlidesExporter):
            page.set_content(exporter().from_notebook_node(saved)[0])
            pictures = page.locator(".jp-OutputArea img:visible")
            expect(pictures).to_have_count(2)
            expect(pictures.last).to_have_attribute("alt", "Late")
            shot = Image.open(BytesIO(pictures.first.screenshot())).convert("RGB")
            assert shot.width > 400 and FOREST in {color for _, color in shot.getcolors(2**24)}
