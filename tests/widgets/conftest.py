import pytest

import catan_nb as catan
from tests.widgets.remote import Remote


@pytest.fixture
def faults(tmp_path, monkeypatch):
    monkeypatch.setenv("CATAN_NB_HOME", str(tmp_path / "home"))
    return tmp_path / "home" / "faults.log"


@pytest.fixture
def show(faults):
    """Wraps screens in remotes. A screen swallows faults, so the test fails here if one was logged."""
    remotes = []

    def wrap(screen):
        remotes.append(Remote(screen))
        return remotes[-1]

    yield wrap
    for remote in remotes:
        remote.screen.close()
    assert not faults.exists(), faults.read_text(encoding="utf-8")


@pytest.fixture
def visit(show, monkeypatch):
    """Opens the app at an address, in a browser that has said hello."""

    def open_link(query="", stored="", languages="en", **secrets):
        monkeypatch.setenv("QUERY_STRING", query)
        return show(catan.app()).greet(stored, languages, **secrets)

    return open_link
