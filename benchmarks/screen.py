"""Click to paint beside a bare button and label, and what ten games leave behind in a kernel.

    python -m benchmarks.screen [--clicks 60]

All pages are open in one browser on one Voila server, and take turns, so that noise falls on all alike.
A time runs from the mouse event to the frame after the last change of markup or canvas.
"""

import argparse
import asyncio
import gc
import random
import tempfile
from pathlib import Path
from statistics import median

import psutil
from ipywidgets import Button, Label, VBox, Widget
from ipywidgets.widgets.widget import _instances
from playwright.sync_api import Page, sync_playwright

import catan_nb as catan
from catan_nb.engine.events import Produced
from catan_nb.table.table import Table
from tests.browser.driver import Driver
from tests.browser.servers import launch_chromium, notebook_server
from tests.serve.stand_in import write_notebook

NOTEBOOK = """
import os, urllib.parse
from benchmarks.screen import page_for
page_for(**dict(urllib.parse.parse_qsl(os.environ["QUERY_STRING"])))
"""
STOPWATCH = """
window.time = (event, needsCanvas) => {
  window.result = new Promise((resolve) => {
    let start, markup = false, canvas = !needsCanvas;
    document.addEventListener(event, (e) => (start = e.timeStamp), { capture: true, once: true });
    const check = () => {
      if (!start || !markup || !canvas) return;
      observer.disconnect();
      window.painted = null;
      requestAnimationFrame(() => setTimeout(() => resolve(performance.now() - start)));
    };
    const observer = new MutationObserver(() => start && ((markup = true), check()));
    observer.observe(document.querySelector(".cn-bar, .widget-label.count"), {
      attributes: true, childList: true, characterData: true, subtree: true });
    window.painted = () => start && ((canvas = true), check());
  });
};
const draw = CanvasRenderingContext2D.prototype.drawImage;
CanvasRenderingContext2D.prototype.drawImage = function (...args) {
  draw.apply(this, args);
  if (this.canvas.isConnected) window.painted?.();
};
"""


def game_before(kind: str, move: int) -> tuple[catan.Game, catan.Move]:
    """A game of bots, stopped at the first chance from `move` on for a road, or for a roll that pays."""
    for seed in range(100):
        game, bot = catan.Game.new(rules={"points_to_win": 20}, seed=seed), catan.bot(seed=seed)
        while game.move_count <= move + 20 and not game.winner:
            wanted = next((legal for legal in game.legal_moves() if legal.kind == kind), None)
            if wanted and game.move_count >= move:
                pays = any(isinstance(event, Produced) for event in game.copy().play(wanted))
                if pays or kind == "road":
                    return game, wanted
            game.play(bot.choose(game.view(game.actor)))
    raise LookupError(f"no {kind} near move {move}")


def page_for(kind: str, move: str = "0") -> Widget:
    if kind == "bare":
        button, label = Button(description="Count"), Label("0").add_class("count")
        button.on_click(lambda _: setattr(label, "value", str(int(label.value) + 1)))
        return VBox([button, label])
    game, _ = game_before(kind, int(move))
    undo = Button(description="Undo").add_class("undo")
    undo.on_click(lambda _: game.undo())
    bots = {color: "steady" for color in game.colors if color != game.actor}
    return VBox([catan.play(game, bots=bots), undo])


def click_to_paint(page: Page, kind: str, place: str) -> float:
    driver = Driver(page)
    if place:
        point = driver.on_screen(place)
    else:
        box = (page.get_by_text("Count") if kind == "bare" else driver.button(kind)).bounding_box()
        point = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
    page.bring_to_front()
    page.mouse.move(*point)
    page.evaluate(
        "([event, canvas]) => time(event, canvas)", ["mousedown" if place else "click", kind != "bare"]
    )
    page.wait_for_timeout(random.uniform(100, 117))  # at rest, and anywhere between two frames
    page.mouse.down()
    page.mouse.up()
    elapsed = page.evaluate("result")
    if kind != "bare":
        with driver.reaction():
            page.locator(".undo").dispatch_event("click")
    return elapsed


def measure_clicks(clicks: int) -> None:
    cases = [("bare", 0), ("roll", 5), ("roll", 500), ("road", 5), ("road", 500)]
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        notebook = Path(folder) / "bench.ipynb"
        write_notebook(notebook, NOTEBOOK)
        with notebook_server(notebook, {"PYTHONPATH": str(Path(__file__).parents[1])}) as server:
            browser = launch_chromium(playwright, whole=True)
            pages, times = {}, {case: [] for case in cases}
            for kind, move in cases:
                page = browser.new_page(viewport={"width": 1366, "height": 768})
                page.add_init_script(STOPWATCH)
                page.goto(f"{server.url}?kind={kind}&move={move}")
                page.get_by_text("Count").wait_for() if kind == "bare" else Driver(page).ready()
                pages[kind, move] = page, game_before(kind, move)[1].place if kind == "road" else ""
            for _ in range(clicks + 3):
                for case, (page, place) in pages.items():
                    times[case].append(click_to_paint(page, case[0], place))
    medians = {case: median(samples[3:]) for case, samples in times.items()}
    print(f"Click to paint, median of {clicks}")
    for (kind, move), value in medians.items():
        name = "bare button and label" if kind == "bare" else f"{kind} at move {move}"
        print(f"  {name:24}{value:6.1f} ms  {value / medians['bare', 0]:4.2f} x bare")


async def measure_games() -> None:
    """Bots play ten games on one screen, which is repainted after every move."""
    screen = catan.app()
    screen._board.page_ready()
    screen._board.font_ready()
    print("After each game on one screen")
    for seed in range(10):
        game = catan.Game.new(board="variable", seed=seed)
        table = Table(game, {color: catan.bot(seed=seed) for color in game.colors})
        table.pause = 0.0001
        screen.go("play table", table)
        while not game.winner:
            await asyncio.sleep(0.05)
        gc.collect()
        megabytes = psutil.Process().memory_info().rss / 2**20
        print(f"  game {seed + 1:2}: {game.move_count} moves, {len(_instances)} widgets, {megabytes:.1f} MB")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--clicks", type=int, default=60)
    measure_clicks(parser.parse_args().clicks)
    asyncio.run(measure_games())
