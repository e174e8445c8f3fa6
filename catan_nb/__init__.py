"""Learn and teach the board game CATAN in Jupyter. An unaffiliated teaching aid."""

from importlib import import_module
from typing import TYPE_CHECKING

from catan_nb.engine import Game, IllegalMove, Move, View
from catan_nb.formats.errors import FormatError, Unavailable

# Only the engine loads with the package. Each of these names loads its module when it is first used.
_LAZY = {
    "BoardWidget": "widgets.board.board_widget",
    "app": "screens",
    "arena": "tournament",
    "ask": "screens",
    "bot": "bots",
    "check_answer": "lab",
    "course": "lessons.library",
    "draw": "picture.figure",
    "editor": "screens",
    "experiment": "experiments",
    "hints": "coach.for_notebooks",
    "lesson": "screens",
    "opening": "screens",
    "play": "screens",
    "present": "screens",
    "read_results": "classroom.result_lists",
    "replay": "screens",
    "set_language": "text.catalog",
    "win_chances": "coach.for_notebooks",
}

if TYPE_CHECKING:
    from catan_nb.bots import bot
    from catan_nb.classroom.result_lists import read_results
    from catan_nb.coach.for_notebooks import hints, win_chances
    from catan_nb.experiments import experiment
    from catan_nb.lab import check_answer
    from catan_nb.lessons.library import course
    from catan_nb.picture.figure import draw
    from catan_nb.screens import app, ask, editor, lesson, opening, play, present, replay
    from catan_nb.text.catalog import set_language
    from catan_nb.tournament import arena
    from catan_nb.widgets.board.board_widget import BoardWidget
else:

    def __getattr__(name):
        if name not in _LAZY:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        return getattr(import_module(f"{__name__}.{_LAZY[name]}"), name)

    def __dir__():
        return sorted({*globals(), *_LAZY})


__all__ = [
    "BoardWidget",
    "FormatError",
    "Game",
    "IllegalMove",
    "Move",
    "Unavailable",
    "View",
    "app",
    "arena",
    "ask",
    "bot",
    "check_answer",
    "course",
    "draw",
    "editor",
    "experiment",
    "hints",
    "lesson",
    "opening",
    "play",
    "present",
    "read_results",
    "replay",
    "set_language",
    "win_chances",
]
