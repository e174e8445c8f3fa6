"""Film one turn for the README, in a real browser: a roll, a trade with the bank, a road and a settlement.

python -m tools.turn_picture
"""

from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory

from PIL import Image
from playwright.sync_api import Page, sync_playwright

from tests.browser.driver import Driver
from tests.browser.film import Film
from tests.browser.servers import launch_chromium, notebook_server
from tests.serve.stand_in import write_notebook

PICTURE = Path(__file__).parents[1] / "docs" / "turn.webp"
_WINDOW, _SIZE = (1366, 768), (854, 480)
_STEP_MS, _REST_MS = 80, 900
_MOVES = ("roll 3 5", "bank 4 ore for 1 sheep", "road B2@3", "settlement B2@4")
_NOTEBOOK = f"""
import catan_nb as catan, ipywidgets
from catan_nb.lessons.positions import changed, read_base

hand = {{"brick": 2, "wood": 1, "wheat": 1, "ore": 4}}
game, moves = changed(read_base("beginner"), {{"red": {{"hand": hand}}}}), iter({_MOVES})
onward = ipywidgets.Button(layout={{"display": "none"}}).add_class("onward")
onward.on_click(lambda button: game.play(next(moves)))
display(catan.play(game, bots=dict.fromkeys(game.colors[1:], "steady")), onward)
"""


def _shot(page: Page) -> Image.Image:
    picture = Image.open(BytesIO(page.screenshot(type="jpeg", quality=95)))
    return picture.resize(_SIZE, Image.Resampling.LANCZOS)


def _film(page: Page, url: str) -> list[tuple[Image.Image, int]]:
    """Each frame, and for how many ms it shows."""
    film = Film(page)
    driver = Driver(page).open(url)
    frames = [(_shot(page), _REST_MS)]
    for _move in _MOVES:
        with driver.reaction():
            page.locator(".onward").dispatch_event("click")
        for time in range(0, round(film.length()), _STEP_MS):
            film.seek(time)
            frames.append((_shot(page), _STEP_MS))
        film.finish()
        frames.append((_shot(page), _REST_MS))
    return frames


def main() -> None:
    with TemporaryDirectory() as folder, sync_playwright() as playwright:
        notebook = Path(folder) / "turn.ipynb"
        write_notebook(notebook, _NOTEBOOK)
        with notebook_server(notebook) as server, launch_chromium(playwright) as browser:
            page = browser.new_page(viewport={"width": _WINDOW[0], "height": _WINDOW[1]})
            (first, *rest), lengths = zip(*_film(page, server.url), strict=True)
    first.save(PICTURE, save_all=True, append_images=rest, duration=lengths, quality=55, minimize_size=True)
    print(f"{PICTURE.name}: {PICTURE.stat().st_size // 1000} kB")


if __name__ == "__main__":
    main()
