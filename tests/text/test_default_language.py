import asyncio
import doctest
from concurrent.futures import ThreadPoolExecutor
from contextvars import Context

import pytest

import catan_nb as catan
from catan_nb.text import catalog


@pytest.fixture(autouse=True)
def romanian():
    Context().run(catan.set_language, "ro")  # as from another cell
    yield
    catan.set_language(None)


def verdict(**options):
    return catan.check_answer("chance-of-8", 5 / 36, **options).text.split()[0]


def test_it_holds_in_other_threads_and_tasks_until_it_is_taken_back():
    async def in_a_task():
        return verdict()

    with ThreadPoolExecutor() as pool:
        assert (
            verdict()
            == pool.submit(verdict).result()
            == pool.submit(asyncio.run, in_a_task()).result()
            == "Corect!"
        )
    assert verdict(lang="en") == "Right!"
    catan.set_language(None)
    assert verdict() == "Right!"


def test_errors_pictures_and_the_arena_speak_it():
    with pytest.raises(catan.IllegalMove, match="zarurile"):
        catan.Game.new().play("end")
    assert "Tabla" in catan.Game.new()._repr_svg_()
    results = catan.arena("casual", "casual", games=2, jobs=1, progress=False, rules={"points_to_win": 3})
    assert "Rata victoriilor" in results._repr_html_()


def test_an_unknown_language_changes_nothing():
    with pytest.raises(catan.FormatError, match="xx"):
        catan.set_language("xx")
    assert verdict() == "Corect!"


def test_the_docstrings_example_runs():
    assert doctest.testmod(catalog) == (0, 4)
