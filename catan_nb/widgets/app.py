"""The screen with all its pages, and the ways between them."""

from collections.abc import Callable

from htpy import Node, nav

from catan_nb.engine.errors import FormatError
from catan_nb.engine.game import watch
from catan_nb.lessons.library import built_in
from catan_nb.table import Table
from catan_nb.text.catalog import _

from .pages.game import GamePage
from .pages.home import HomePage
from .pages.lesson import LessonPage
from .pages.new_game import NewGamePage
from .screen import Screen
from .ui import Ui


class App(Screen):
    def __init__(self, lang: str, *, owns_address: bool = False) -> None:
        self.finished_lessons: set[str] = set()
        self._game_page: GamePage | None = None
        self._unwatch: Callable[[], None] | None = None
        self._new_game_page = NewGamePage(self, self.start_game)
        super().__init__(lang, owns_address=owns_address)

    @property
    def game_in_progress(self) -> bool:
        return self._game_page is not None and self._game_page.table.game.winner is None

    def go_home(self, notice: FormatError | None = None) -> None:
        self._open(HomePage(self, notice))

    def go_lesson(self, lesson_id: str) -> None:
        self._open(LessonPage(self, built_in(lesson_id)))

    def go_new_game(self) -> None:
        self._open(self._new_game_page)

    def start_game(self, table: Table, pause: float) -> None:
        self._leave_game()
        self._game_page = GamePage(self, table, pause)
        self._unwatch = watch(table.game, self._changed)
        self._open(self._game_page)

    def resume_game(self) -> None:
        assert self._game_page
        self._open(self._game_page)

    def _leave_game(self) -> None:
        if self._unwatch:
            self._unwatch()
        self._game_page = self._unwatch = None

    def _navigation(self, ui: Ui) -> Node:
        if isinstance(self._page, HomePage):
            return None
        return nav(data_key="navigation", aria_label=_("Pages"))[
            ui.button("home", self.go_home, "cn-quiet")[_("Home")]
        ]

    def close(self) -> None:
        self._leave_game()
        super().close()
