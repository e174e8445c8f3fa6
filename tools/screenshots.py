"""Photograph the gallery's widgets, in a real browser, from the examples that stand beside them.

    python -m tools.screenshots

An example gets a picture when an image from docs/screenshots/ comes right after it.
"""

import re
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory

import nbformat
from nbformat.v4 import new_code_cell, new_notebook
from PIL import Image, ImageChops
from playwright.sync_api import Locator, sync_playwright

from tests.browser.servers import COMMAND, COMMAND_OPTIONS, launch_chromium, running, wait_until

DOCS = Path(__file__).parents[1] / "docs"
FOLDER = DOCS / "screenshots"
_EXAMPLE = re.compile(r"```python\n((?:(?!```).)*)```\s*!\[[^\]]*\]\(screenshots/([\w-]+\.png)\)", re.DOTALL)
_SETTLING_MS = 3000  # a told step plays its moves first


def examples() -> dict[str, str]:
    """Each picture's file name, and the lines that make it."""
    page = (DOCS / "gallery.md").read_text(encoding="utf-8")
    return {name: source for source, name in _EXAMPLE.findall(page)}


def _save(widget: Locator, path: Path) -> None:
    """Without the empty page around it, and in few colors, to keep the file small."""
    picture = Image.open(BytesIO(widget.screenshot())).convert("RGB")
    drawn = ImageChops.difference(picture, Image.new("RGB", picture.size, "white")).getbbox()
    picture.crop(drawn).quantize(128, Image.Quantize.FASTOCTREE).save(path, optimize=True)


def main() -> None:
    FOLDER.mkdir(exist_ok=True)
    wanted = examples()
    with TemporaryDirectory() as folder, sync_playwright() as playwright:
        notebook = Path(folder) / "gallery.ipynb"
        nbformat.write(new_notebook(cells=[new_code_cell(source) for source in wanted.values()]), notebook)
        command = [*COMMAND, "serve", notebook, *COMMAND_OPTIONS]
        with running(command, None) as server, launch_chromium(playwright) as browser:
            page = browser.new_page(viewport={"width": 1000, "height": 700})
            page.goto(server.url)
            widgets = page.locator(".jp-OutputArea-output:has(> .jupyter-widgets)").filter(visible=True)
            wait_until(lambda: widgets.count() == len(wanted), "the widgets")
            for widget, name in zip(widgets.all(), wanted, strict=True):
                widget.scroll_into_view_if_needed()
                page.wait_for_timeout(_SETTLING_MS)
                _save(widget, FOLDER / name)


if __name__ == "__main__":
    main()
