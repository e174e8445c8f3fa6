"""This browser's games, and the way in for a saved one."""

from collections.abc import Callable
from functools import partial

from htpy import Node, div, li, p, ul

from catan_nb.formats.errors import Unavailable
from catan_nb.formats.fields import inside
from catan_nb.table.deleting import Reach, delete_game, reach_of_deleting
from catan_nb.table.listing import PAGE, Listed, games_of
from catan_nb.table.saved import read_table
from catan_nb.text.catalog import N_, _

from ..kit.backdrop import backdrop
from ..kit.confirmation import confirmation
from ..kit.game_list import NOT_OPENED, deleted_games, game_entry, game_title
from ..kit.headings import heading
from ..kit.problem import Problem
from ..screen.page import Frame, Page
from ..screen.ui import Ui
from ..session import Navigator

_QUESTIONS: dict[Reach, str] = {
    "own": N_("Delete the game of {players} for good?"),
    "everyone": N_("Delete the game of {players} for good, for everyone at the table? The others are told."),
    "list": N_("Take the game of {players} off your list? The others keep it."),
}


class GamesPage(Page):
    name = "games"

    def __init__(self, navigator: Navigator) -> None:
        self._navigator = navigator
        self._problem = Problem()
        self._removing = ""
        self._reach: Reach = "own"
        self._passed: list[Listed] = []  # the last game of each newer page

    def _load(self, name: str, read: Callable[[], str]) -> None:
        with self._problem.catching(NOT_OPENED):
            with inside(name):
                table = read_table(read())
            self._navigator.go("play table", table)

    def _ask(self, code: str) -> None:
        self._reach, self._removing = reach_of_deleting(self._navigator.session.visitor, code), code

    def _remove(self, code: str) -> None:
        session, self._removing = self._navigator.session, ""
        if not delete_game(session.visitor, code, self._reach):
            self._ask(code)
        elif session.game and session.game.stored.code == code:
            session.game = None

    def _entry(self, ui: Ui, game: Listed) -> Node:
        if game.code == self._removing:
            question = _(_QUESTIONS[self._reach], players=game_title(game))
            words = _("Remove") if self._reach == "list" else _("Delete")
            remove = self._problem.guarding(self._remove, game.code)
            cancel = partial(setattr, self, "_removing", "")
            return li(data_key="removing")[confirmation(ui, question, words, remove, cancel)]
        ask = self._problem.guarding(self._ask, game.code)
        return li(".cn-entry", data_key=game.code)[
            game_entry(
                ui, game, self._problem.guarding(self._navigator.go, "game", game.code, sentence=NOT_OPENED)
            ),
            ui.button(f"remove {game.code}", ask, "cn-quiet")[_("Delete")],
        ]

    def frame(self, ui: Ui) -> Frame:
        visitor, passed = self._navigator.session.visitor, self._passed
        try:
            games = games_of(visitor, PAGE + 1, older_than=passed[-1] if passed else None)
            nothing = (
                _("No older games.") if passed else _("No games yet. Each one that you start is kept here.")
            )
        except Unavailable as trouble:
            games, nothing = [], _("Your games cannot be listed. {reason}", reason=trouble)
        head = heading(_("Your games"))
        side = [
            div(".cn-row")[
                ui.button("play", partial(self._navigator.go, "new-game"), "cn-main", focus=True)[
                    _("New game")
                ],
                ui.upload("upload game", self._load, _("Open a saved game"), accept=".json"),
            ],
            self._problem.note(),
            deleted_games(ui, visitor, self._problem),
            ul(".cn-course")[[self._entry(ui, game) for game in games[:PAGE]]] if games else p[nothing],
            div(".cn-row", data_key="pages")[
                bool(passed) and ui.button("newer", passed.pop)[_("Newer games")],
                len(games) > PAGE
                and ui.button("older", partial(passed.append, games[PAGE - 1]))[_("Older games")],
            ],
        ]
        return Frame(backdrop(), head, side)
