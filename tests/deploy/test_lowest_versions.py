"""Every dependency at the lowest version that pyproject.toml allows."""

import re
import sys

import pytest
from packaging.version import Version

from catan_nb.lessons.library import built_in
from tests.browser.driver import Driver, assert_board_painted
from tests.browser.servers import COMMAND_OPTIONS, running
from tests.deploy.test_installs import play_in_a_notebook
from tests.deploy.venvs import OUTSIDE, UV, run


@pytest.fixture(scope="module")
def lowest(clone, sources, tmp_path_factory):
    folder = tmp_path_factory.mktemp("lowest")
    run(*UV, "venv", "--python", sys.executable, folder)
    add = (*UV, "pip", "install", "--python", folder)
    # To uv, a wheel's dependencies are not direct ones.
    run(*add, "--resolution", "lowest-direct", "--extra", "lab", "-r", clone / "pyproject.toml")
    run(*add, sources["wheel"], "pytest", "nbval", "hypothesis")
    return folder / "bin"


@pytest.mark.parametrize("name", ["anywidget", "ipywidgets", "jupyterlab", "peewee", "voila"])
def test_the_lower_bound_is_the_version_tried(name, lowest, clone):
    """Of a library that nothing else needs in a newer version."""
    bound = re.search(f'"{name}>=([0-9.]+)', (clone / "pyproject.toml").read_text(encoding="utf-8"))[1]
    script = f"import importlib.metadata as m; print(m.version({name!r}))"
    assert Version(run(lowest / "python", "-c", script)) == Version(bound)


def test_the_app_serves_a_lesson_a_game_and_a_notebook(lowest, page):
    with running([lowest / "catan-nb", *COMMAND_OPTIONS], OUTSIDE) as server:
        driver = Driver(page).open(server.link("?lesson=production"))
        assert_board_painted(driver)
        driver.solve(built_in("production").steps[0])
        driver.press("home")
        driver.start_game(name_blue="Ștefan")
        driver.press("roll")
        page.reload()
        driver.ready().says("Ștefan rolls")
        assert "Traceback" not in server.output()

    with running([lowest / "catan-nb", "lab", *COMMAND_OPTIONS], OUTSIDE) as server:
        play_in_a_notebook(page, server.link("lab/tree/notebooks/play.ipynb"))


def test_the_tests_of_what_libraries_do_for_us_pass(lowest, clone):
    suites = ("tests/store", "tests/classroom", "tests/files", "tests/report")
    assert " passed" in run(lowest / "python", "-m", "pytest", "-q", *suites, cwd=clone)
