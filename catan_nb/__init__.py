"""Learn and teach the board game CATAN in Jupyter. An unaffiliated teaching aid."""

from catan_nb.bots import bot
from catan_nb.engine.errors import FormatError, IllegalMove
from catan_nb.engine.game import Game
from catan_nb.engine.moves import Move
from catan_nb.engine.view import View
from catan_nb.screens import app, editor, lesson, play

__all__ = ["FormatError", "Game", "IllegalMove", "Move", "View", "app", "bot", "editor", "lesson", "play"]
