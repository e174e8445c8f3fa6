"""Shift+Tab is how notebook users read docs, so every public name has an example, and the examples run."""

import doctest
import inspect

import pytest
from IPython.core.completer import IPCompleter, provisionalcompleter

import catan_nb as catan

PENDING = {"app", "editor", "lesson", "play", "present", "replay"}
GAME = catan.Game.new(seed=1)
SAMPLES = {"Game": GAME, "View": GAME.view("red"), "Move": GAME.legal_moves()[0]}


def public(thing):
    return [name for name in dir(thing) if not name.startswith("_")]


def is_plain_value(sample, name):
    """It cannot carry a docstring, so its class's must name it."""
    member = getattr(type(sample), name, None)
    return member is None or inspect.ismemberdescriptor(member)


DOCUMENTED = {name: getattr(catan, name) for name in catan.__all__ if name not in PENDING}
DOCUMENTED |= {
    f"{owner}.{name}": getattr(type(sample), name)
    for owner, sample in SAMPLES.items()
    for name in public(sample)
    if not is_plain_value(sample, name)
}
DOCUMENTED |= {"Cards": type(GAME.players["red"].hand), "Board": type(GAME.board)}
DOCUMENTED |= {
    f"Board.{name}": getattr(GAME.board, name) for name in ("tile", "tiles_at", "dots", "harbor_at")
}


@pytest.mark.parametrize("name", DOCUMENTED)
def test_a_public_name_has_an_example_that_holds(name, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    docstring, report = inspect.cleandoc(DOCUMENTED[name].__doc__ or ""), []
    examples = doctest.DocTestParser().get_doctest(docstring, {"catan": catan}, name, None, 0)
    outcome = doctest.DocTestRunner(verbose=False).run(examples, out=report.append)
    assert outcome.attempted, "It has no example."
    assert not outcome.failed, "".join(report)


@pytest.mark.parametrize("sample", SAMPLES.values(), ids=SAMPLES)
def test_a_class_names_its_plain_values(sample):
    values = [name for name in public(sample) if is_plain_value(sample, name)]
    assert [name for name in values if f"`{name}`" not in type(sample).__doc__] == []


@pytest.mark.parametrize("owner", ["Game", "View"])
def test_tab_offers_nothing_that_is_only_for_the_package(owner):
    with provisionalcompleter():
        completer = IPCompleter(namespace={"it": SAMPLES[owner]})
        offered = {completion.text.lstrip(".") for completion in completer.completions("it.", 3)}
    assert {"legal_moves", "players", "board"} <= offered
    assert not offered & {"state", "steps", "last_step", "as_data", "from_data", "watch", "known_state"}
