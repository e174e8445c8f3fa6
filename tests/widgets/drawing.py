"""Watching each page while it is drawn."""

import inspect
import pkgutil
from importlib import import_module

import catan_nb.widgets
from catan_nb.engine import Game, View
from catan_nb.lessons.model import Lesson, Step
from catan_nb.lessons.progress import Progress
from catan_nb.lessons.reference import Rule
from catan_nb.store.database import Database
from catan_nb.widgets.screen.page import Page
from catan_nb.widgets.screen.screen import Screen


def all_pages(kind=Page):
    if kind is Page:
        for module in pkgutil.walk_packages(catan_nb.widgets.__path__, "catan_nb.widgets."):
            import_module(module.name)
    below = {page for sub in kind.__subclasses__() for page in all_pages(sub)}
    ours = kind.__module__.startswith("catan_nb.")  # tests have pages of their own
    return below if inspect.isabstract(kind) or not ours else below | {kind}


def contents(thing, seen):
    """All of our own state that can be reached from a thing, as plain data."""
    if isinstance(thing, str | int | float | None):
        return thing
    if id(thing) in seen or isinstance(thing, View | Lesson | Step | Rule):  # those never change
        return id(thing)
    seen[id(thing)] = thing
    if isinstance(thing, Game):
        return thing.move_count, thing.position()
    if isinstance(thing, Progress):
        return thing.dumps()
    if isinstance(thing, Screen):
        return contents(thing.session, seen)
    if isinstance(thing, dict):
        return {key: contents(value, seen) for key, value in thing.items()}
    if isinstance(thing, list | tuple | set):
        return [contents(item, seen) for item in thing]
    ours = type(thing).__module__.startswith("catan_nb.") and hasattr(thing, "__dict__")
    return contents(vars(thing), seen) if ours else id(thing)


def watch_drawing(monkeypatch):
    """From now on, a page that changes anything while it is drawn fails. Returns the kinds drawn so far."""
    drawn, writes, run = set(), [], Database.run
    monkeypatch.setattr(Database, "run", lambda db, *query: (writes.append(query), run(db, *query))[1])

    def watched(frame):
        def draw(page, ui):
            before = len(writes), contents(page, {})
            result = frame(page, ui)
            assert (len(writes), contents(page, {})) == before, (
                f"drawing {type(page).__name__} changed something"
            )
            drawn.add(type(page))
            return result

        return draw

    for kind in all_pages():
        monkeypatch.setattr(kind, "frame", watched(kind.frame))
    return drawn
