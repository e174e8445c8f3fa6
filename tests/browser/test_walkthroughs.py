"""A notebook's own lessons and questions, in a real browser."""

from pathlib import Path

import nbformat
import pytest
from playwright.sync_api import expect

from tests.browser.driver import Driver, assert_accessible
from tests.browser.servers import notebook_server

FILE = Path(__file__).parents[1] / "data" / "format-1" / "walkthrough.toml"
CELL = f"""
import os
import catan_nb as catan

if os.environ["QUERY_STRING"] == "ask":
    widget = catan.ask(catan.Game.new(seed=1), "Who collects?", {{"players": "collectors"}}, "roll 3 5")
    widget.observe(lambda change: {{}}["oops"], "stars")
else:
    widget = getattr(catan, os.environ["QUERY_STRING"])({str(FILE)!r})
widget
"""


@pytest.fixture(scope="module")
def url(tmp_path_factory):
    path = tmp_path_factory.mktemp("own") / "own.ipynb"
    cells = ["from voila.utils import wait_for_request\nwait_for_request()", CELL]
    notebook = nbformat.v4.new_notebook(cells=list(map(nbformat.v4.new_code_cell, cells)))
    notebook.metadata.kernelspec = {"name": "python3", "display_name": "Python", "language": "python"}
    nbformat.write(notebook, path)
    with notebook_server(path) as server:
        yield server.url


def test_told_moves_play_by_themselves_under_a_caption_with_a_list(page, url):
    driver = Driver(page).open(f"{url}?lesson")
    expect(driver.root.locator(".cn-telling ol > li")).to_have_count(2)
    expect(driver.root.locator(".cn-told")).to_contain_text("Blue rolls 6")
    assert_accessible(driver)
    driver.press("watch")
    expect(driver.root).not_to_contain_text("Blue rolls 6")


def test_an_answer_reaches_an_observer_whose_error_shows(page, url):
    driver = Driver(page).open(f"{url}?ask")
    driver.press("solution")
    expect(driver.root.get_by_role("alert")).to_contain_text("KeyError: 'oops'")
    expect(driver.root).to_contain_text("The answer: Red, Blue")
    assert_accessible(driver)
