import re

import pytest

import catan_nb as catan
from tests.widgets.remote import Remote


@pytest.fixture
def faults(tmp_path, monkeypatch):
    monkeypatch.setenv("CATAN_NB_HOME", str(tmp_path / "home"))
    monkeypatch.setattr("catan_nb.coach.worker._NICENESS", 0)  # or it would wait for the other tests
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


@pytest.fixture
def teacher(visit, monkeypatch):
    monkeypatch.setattr(
        "catan_nb.widgets.classroom.attendance.CLASS_POLL_SECONDS", 1e-9
    )  # no wait between looks
    screen = visit(device="laptop", teacher="link")
    screen.press("start class")
    screen.code = re.search(r'data-code="(\w+)"', screen.html)[1]
    return screen


@pytest.fixture
def join(visit, teacher):
    def as_student(name, device=None):
        screen = visit(f"join={teacher.code}", device=device or name)
        screen.send("name", name=name)
        return screen

    return as_student
