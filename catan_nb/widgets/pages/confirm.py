"""A question to answer before a game in progress is given up."""

from collections.abc import Callable

from htpy import div, h2

from catan_nb.engine.game import Game
from catan_nb.picture.scene import scene_of
from catan_nb.text.catalog import _

from ..page import Frame, Page
from ..ui import Ui


class ConfirmPage(Page):
    name = "confirm"

    def __init__(self, game: Game, replace: Callable[[], None], keep: Callable[[], None]) -> None:
        self._game, self._replace, self._keep = game, replace, keep

    def frame(self, ui: Ui) -> Frame:
        head = h2(".cn-heading", data_key="confirm", data_resting=True, tabindex="-1")[
            _("This ends the game that you have going.")
        ]
        side = div(".cn-stack")[
            ui.button("cancel", self._keep, "cn-main cn-big", focus=True)[_("Back to the game")],
            ui.button("confirm", self._replace)[_("Play your first game")],
        ]
        return Frame(scene_of(self._game.view(None)), head, side)
