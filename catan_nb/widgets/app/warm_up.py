"""What every student's kernel would do first, done before there is a student.

Nothing here may depend on a visitor, open the store, start a thread or draw a random number that is kept.
"""

from pkgutil import resolve_name
from random import Random

from htpy import fragment
from ipywidgets import Widget, register_comm_target

from catan_nb.engine import Game
from catan_nb.lessons.library import course
from catan_nb.lessons.reference import rules
from catan_nb.picture.scene import Marks, scene_of

from ..board.canvas import BoardCanvas
from ..kit.backdrop import backdrop
from ..kit.cards import resource_hand
from ..kit.log import changed_by_others, game_log, latest
from ..kit.player_cards import player_cards
from ..motion.cues import cues_for
from ..screen.ui import Ui
from .app import App
from .routes import ROUTES

_A_STUDENTS_ROUTES = ("home", "join", "student", "lesson", "game")
_MOVES_REHEARSED = 40


def warm_up() -> None:
    register_comm_target()  # ipywidgets does this on import only if a kernel is running
    resolve_name("catan_nb:app")
    for name in _A_STUDENTS_ROUTES:
        resolve_name(f"catan_nb.widgets.{ROUTES[name].opener}")
    course()
    rules()
    _rehearse()
    # A widget made before its kernel, as ipycanvas's manager is, never answers a page that waits for it.
    Widget.close_all()


def _rehearse() -> None:
    """Fills the caches of markup and drawings. With no kernel yet, nothing is sent."""
    app = App("en")
    app.go("join")
    app.close()
    canvas = BoardCanvas(lambda point: None, lambda: None)
    canvas.page_ready()
    canvas.font_ready()
    canvas.draw(backdrop().board, backdrop().sprites)
    _rehearse_game(canvas)
    canvas.close()


def _rehearse_game(canvas: BoardCanvas) -> None:
    """A game's own page would open the store, so these are its parts."""
    game, pick = Game.new(seed=0), Random(0).choice
    for _ in range(_MOVES_REHEARSED):
        game.play(pick(game.legal_moves()))
        view = game.view(game.actor)
        news = latest(view.events)
        scene = scene_of(view, Marks(events=news, changed=changed_by_others(view)))
        canvas.draw(scene.board, scene.sprites)
        canvas.packed()
        cues_for(news, view)
        str(fragment[player_cards(view, {}, ()), resource_hand(view.hand, view.color)])
    str(game_log(Ui(), view, {}))
