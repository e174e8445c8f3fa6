"""Installed in a clean environment, and run in an empty folder."""

import pytest
from playwright.sync_api import expect

from catan_nb.lessons.library import built_in
from tests.browser.driver import Driver, assert_board_painted
from tests.browser.servers import COMMAND_OPTIONS, jupyter_server, running
from tests.browser.test_notebooks import run_cell
from tests.deploy.venvs import OUTSIDE, install, run

ASCII = {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}


def files(folder):
    found = (path for path in folder.rglob("*") if path.is_file() and path.suffix != ".pyc")
    return {path.relative_to(folder): path.stat().st_mtime_ns for path in found}


def play_in_a_notebook(page, link):
    page.set_viewport_size({"width": 1366, "height": 1300})
    page.goto(link)
    run_cell(page, "catan.play(game)")
    driver = Driver(page).ready()
    assert_board_painted(driver)
    driver.press("roll")
    driver.says("Red rolls")


@pytest.mark.parametrize("source", ["wheel", "sdist", "git"])
def test_an_install_serves_a_lesson_a_game_and_the_notebooks(source, sources, clone, tmp_path, page):
    command = install(tmp_path, sources[source]) / "catan-nb"
    (package,) = tmp_path.glob("lib/*/site-packages/catan_nb")
    installed = files(tmp_path)
    assert set(files(clone / "catan_nb")) <= set(files(package))

    with running([command, *COMMAND_OPTIONS], OUTSIDE | ASCII) as server:
        driver = Driver(page).open(server.link("?lesson=production&lang=ro"))
        assert_board_painted(driver)
        expect(driver.button("home")).to_have_text("Acasă")
        driver.solve(built_in("production").steps[0])
        driver.press("home")
        driver.start_game(name_blue="Ștefan")
        driver.press("roll")
        driver.says("Ștefan")
        assert list(server.folder.iterdir()) == []

    with running([command, "lab", *COMMAND_OPTIONS], OUTSIDE | ASCII) as server:
        copied = files(server.folder / "catan-notebooks" / "tutorials")
        assert set(copied) == set(files(clone / "tutorials"))
        play_in_a_notebook(page, server.link("lab/tree/notebooks/play.ipynb"))

    assert files(tmp_path) == installed, "the install folder may be read-only"


def test_the_widgets_work_in_notebook_7(school, page):
    assert run(school / "jupyter-notebook", "--version").startswith("7.")
    with jupyter_server([school / "jupyter-notebook"], OUTSIDE) as server:
        play_in_a_notebook(page, server.link("notebooks/notebooks/play.ipynb"))
