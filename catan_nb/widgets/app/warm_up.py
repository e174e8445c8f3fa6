"""What every student's kernel would do first, done before there is a student.

Nothing here may depend on a visitor, open the store, start a thread or draw a random number that is kept.
"""

from pkgutil import resolve_name

from ipywidgets import register_comm_target

from catan_nb.lessons.library import course

from ..board.canvas import BoardCanvas
from ..kit.backdrop import backdrop
from .app import App
from .routes import ROUTES

_A_STUDENTS_ROUTES = ("home", "join", "student", "lesson", "game")


def warm_up() -> None:
    register_comm_target()  # ipywidgets does this on import only if a kernel is running
    resolve_name("catan_nb:app")
    for name in _A_STUDENTS_ROUTES:
        resolve_name(f"catan_nb.widgets.{ROUTES[name].opener}")
    course()
    _rehearse()


def _rehearse() -> None:
    """Fills the caches of markup and drawings. With no kernel yet, nothing is sent."""
    app = App("en")
    app.go("join")
    app.close()
    canvas = BoardCanvas(lambda point: None, lambda: None)
    canvas.page_ready()
    canvas.font_ready()
    canvas.draw(backdrop().board, backdrop().sprites)
    canvas.close()
