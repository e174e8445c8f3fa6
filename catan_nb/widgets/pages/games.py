"""This browser's games, and the way in for a saved one."""

from collections.abc import Callable
from functools import partial

from htpy import Node, div, h2, li, p, ul

from catan_nb.formats.fields import inside
from catan_nb.store.database import StoreError, database
from catan_nb.store.games import forget_game
from catan_nb.table.listing import Listed, games_of
from catan_nb.table.saved import read_table
from catan_nb.text.catalog import N_, _

from ..page import Frame, Navigator, Page
from ..parts.backdrop import backdrop
from ..parts.confirmation import confirmation
from ..parts.game_list import game_entry, game_title
from ..parts.problem import Problem
from ..ui import Ui


class GamesPage(Page):
    name = "games"

    def __init__(self, navigator: Navigator) -> None:
        self._navigator = navigator
        self._problem = Problem()
        self._removing = ""

    def _load(self, name: str, read: Callable[[], str]) -> None:
        with self._problem.catching(N_("That game cannot be opened. {reason}")):
            with inside(name):
                table = read_table(read())
            self._navigator.start_game(table)

    def _open(self, code: str) -> None:
        with self._problem.catching(N_("That game cannot be opened. {reason}")):
            self._navigator.open_game(code)

    def _remove(self, code: str) -> None:
        with self._problem.catching():
            forget_game(database(), self._navigator.visitor.device, code)
            self._navigator.leave_game(code)
        self._removing = ""

    def _entry(self, ui: Ui, game: Listed) -> Node:
        if game.code == self._removing:
            question = _("Delete the game of {players} for good?", players=game_title(game))
            remove, cancel = partial(self._remove, game.code), partial(setattr, self, "_removing", "")
            return li(data_key="removing")[confirmation(ui, question, _("Delete"), remove, cancel)]
        ask = partial(setattr, self, "_removing", game.code)
        return li(".cn-entry", data_key=game.code)[
            game_entry(ui, game, partial(self._open, game.code)),
            ui.button(f"remove {game.code}", ask, "cn-quiet")[_("Delete")],
        ]

    def frame(self, ui: Ui) -> Frame:
        try:
            games, nothing = (
                games_of(self._navigator.visitor),
                _("No games yet. Each one that you start is kept here."),
            )
        except StoreError as trouble:
            games, nothing = [], _("Your games cannot be listed. {reason}", reason=trouble)
        head = h2(".cn-heading", data_key="games", data_resting=True, tabindex="-1")[_("Your games")]
        side = [
            div(".cn-row")[
                ui.button("play", partial(self._navigator.go, "new-game"), "cn-main", focus=True)[
                    _("New game")
                ],
                ui.upload("upload game", self._load, _("Open a saved game"), accept=".json"),
            ],
            self._problem.note(),
            ul(".cn-course")[[self._entry(ui, game) for game in games]] if games else p[nothing],
        ]
        return Frame(backdrop(), head, side, address={"page": self.name})
