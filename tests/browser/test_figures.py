"""Figures where readers meet them: in JupyterLab, in an exported page, and several in one page."""

from io import BytesIO

import nbformat
from nbconvert import HTMLExporter
from nbformat.v4 import new_code_cell, new_notebook, new_output
from PIL import Image, ImageChops
from playwright.sync_api import expect

import catan_nb as catan
from catan_nb.picture.font import FAMILY
from tests.browser.driver import fonts_drawn
from tests.browser.test_notebooks import run_cell

GAME = catan.Game.new(seed=1)


def test_a_figure_is_a_cell_s_value_in_lab(page, lab):
    cell = new_code_cell("import catan_nb as catan\ncatan.draw(catan.Game.new(), names='hexes', width=400)")
    kernel = {"kernelspec": {"name": "python3", "display_name": "Python 3"}}
    nbformat.write(new_notebook(cells=[cell], metadata=kernel), lab.folder / "figure.ipynb")
    page.goto(lab.link("lab/tree/figure.ipynb?reset"))
    expect(page.get_by_role("button", name="| Idle")).to_be_visible()  # a cell does not run without a kernel
    run_cell(page, "catan.draw")
    expect(page.locator(".jp-RenderedSVG img")).to_have_js_property("naturalWidth", 400)


def test_an_exported_page_shows_the_figure_even_when_sanitized(page):
    picture = catan.draw(GAME, labels={"B2": "țară <b>"}, hands=True, width=400)
    output = new_output("display_data", {"image/svg+xml": picture._repr_svg_()})
    notebook = new_notebook(cells=[new_code_cell(outputs=[output])])
    for sanitize in (False, True):
        offline = {"require_js_url": "", "mathjax_url": "", "mermaid_js_url": ""}
        page.set_content(HTMLExporter(sanitize_html=sanitize, **offline).from_notebook_node(notebook)[0])
        expect(page.locator(".jp-RenderedSVG img")).to_have_js_property("naturalWidth", 400)


def test_a_figure_looks_the_same_after_another_and_brings_its_font(page):
    picture = catan.draw(GAME, heat={"A1": 1, "B2@4": 2}, hands=True, width=400)
    other = catan.draw(catan.Game.new(board="variable", seed=5), heat={"A1": 3}, look="screen")
    shots = []
    for before in ("", other):
        page.set_content(f'<div style="float:right">{before}</div><div id="last">{picture}</div>')
        assert fonts_drawn(page, "#last") == {FAMILY}
        shots.append(Image.open(BytesIO(page.locator("#last svg").screenshot())).convert("RGB"))
    assert ImageChops.difference(*shots).getbbox() is None
