"""The first screen: learn, or play."""

from collections.abc import Callable
from functools import partial

from htpy import Node, div, h1, h2, li, ol, p, ul

from catan_nb.engine.game import Game
from catan_nb.engine.reading import inside
from catan_nb.lessons.reader import read_lesson
from catan_nb.lessons.verify import verify
from catan_nb.picture.scene import scene_of
from catan_nb.store.database import StoreError
from catan_nb.table.listing import games_of
from catan_nb.text.catalog import N_, _

from ..page import Frame, Navigator, Page
from ..parts.game_list import game_entry
from ..parts.problem import Problem
from ..parts.stops import QUICK_STOPS, next_stop, opener, stop_entry
from ..ui import Ui, icon

_GAMES_SHOWN = 2


class HomePage(Page):
    name = "home"

    def __init__(self, navigator: Navigator, bad_link: Exception | None = None) -> None:
        self._navigator = navigator
        self._problem = Problem()
        self._problem.set(bad_link, N_("That link does not work. {reason}"))

    def _load(self, name: str, read: Callable[[], str]) -> None:
        with self._problem.catching(N_("That lesson cannot be opened. {reason}")):
            with inside(name):
                lesson = verify(read_lesson(read()))
            self._navigator.start_lesson(lesson)

    def _open(self, code: str) -> None:
        with self._problem.catching(N_("That game cannot be opened. {reason}")):
            self._navigator.open_game(code)

    def _games(self, ui: Ui) -> Node:
        go = self._navigator
        try:
            going = [game for game in games_of(go.visitor) if not game.over][:_GAMES_SHOWN]
        except StoreError:
            going = []
        if not going:
            return (
                go.game_in_progress and ui.button("resume", go.resume_game, "cn-ready")[_("Back to the game")]
            )
        return ul(".cn-course", aria_label=_("Your games"), data_key="games")[
            [li[game_entry(ui, game, partial(self._open, game.code))] for game in going]
        ]

    def frame(self, ui: Ui) -> Frame:
        return Frame(scene_of(Game.new(seed=0).view(None)), self._welcome(ui), self._menu(ui))

    def _welcome(self, ui: Ui) -> Node:
        go = self._navigator
        learn = ui.button("learn", opener(go, next_stop(go.progress)), "cn-main cn-big", focus=True)
        return div(".cn-welcome", data_key="welcome")[
            h1(data_resting=True, tabindex="-1")[_("Learn CATAN by playing it")],
            div(".cn-row")[
                learn[icon("wheat"), _("Learn")],
                ui.button("play", partial(go.go, "new-game"), "cn-big")[icon("die-5"), _("Play")],
            ],
            self._problem.note(),
        ]

    def _menu(self, ui: Ui) -> Node:
        go, own = self._navigator, self._navigator.own_lesson()

        def link(page: str, picture: str, words: str) -> Node:
            return ui.button(page, partial(go.go, page), "cn-tall")[icon(picture), words]

        return [
            self._games(ui),
            h2(".cn-subheading")[_("The 15-minute path to your first game")],
            ol(".cn-course")[[stop_entry(ui, go, stop_id, brief=True) for stop_id in QUICK_STOPS]],
            div(".cn-row.cn-tiles")[
                link("course", "forest", _("Whole course")),
                link("practice", "knight", _("Practice")),
                link("quiz", "victory-point", _("Exit quiz")),
                link("games", "die-5", _("Your games")),
            ],
            h2(".cn-subheading")[_("For teachers")],
            own is not None
            and ui.button("own lesson", own[1], "cn-ready")[_("Back to: {title}", title=own[0])],
            div(".cn-row")[
                ui.upload("upload lesson", self._load, _("Open a lesson file"), accept=".toml"),
                ui.button("companion", partial(go.go, "companion"))[_("Table companion")],
                ui.button("editor", partial(go.go, "editor"))[_("Position editor")],
            ],
            p(".cn-small.cn-footer")[_("An unaffiliated teaching aid. CATAN is a trademark of CATAN GmbH.")],
        ]
