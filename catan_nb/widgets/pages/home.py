"""The first screen: learn, or play."""

from collections.abc import Callable
from functools import partial

from htpy import Node, div, h1, h2, ol, p

from catan_nb.engine.errors import FormatError
from catan_nb.engine.game import Game
from catan_nb.engine.reading import inside
from catan_nb.lessons.reader import read_lesson
from catan_nb.lessons.verify import verify
from catan_nb.picture.scene import scene_of
from catan_nb.text.catalog import N_, _

from ..page import Frame, Navigator, Page
from ..parts.stops import QUICK_STOPS, next_stop, opener, stop_entry
from ..ui import Ui, icon


class HomePage(Page):
    name = "home"

    def __init__(self, navigator: Navigator, bad_link: FormatError | None = None) -> None:
        self._navigator = navigator
        self._problem = (N_("That link does not work. {reason}"), bad_link) if bad_link else None

    def _load(self, name: str, read: Callable[[], str]) -> None:
        try:
            with inside(name):
                lesson = verify(read_lesson(read()))
        except FormatError as problem:
            self._problem = N_("That lesson cannot be opened. {reason}"), problem
        else:
            self._navigator.start_lesson(lesson)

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
            go.game_in_progress
            and div(".cn-row")[ui.button("resume", go.resume_game, "cn-ready")[_("Back to the game")]],
            self._problem is not None
            and p(".cn-note.cn-wrong", role="alert", data_key="problem", data_reveal=str(id(self._problem)))[
                _(self._problem[0], reason=self._problem[1])
            ],
        ]

    def _menu(self, ui: Ui) -> Node:
        go, own = self._navigator, self._navigator.own_lesson()

        def link(page: str, picture: str, words: str) -> Node:
            return ui.button(page, partial(go.go, page), "cn-tall")[icon(picture), words]

        return [
            h2(".cn-subheading")[_("The 15-minute path to your first game")],
            ol(".cn-course")[[stop_entry(ui, go, stop_id, brief=True) for stop_id in QUICK_STOPS]],
            div(".cn-row.cn-tiles")[
                link("course", "forest", _("Whole course")),
                link("practice", "knight", _("Practice")),
                link("quiz", "victory-point", _("Exit quiz")),
            ],
            h2(".cn-subheading")[_("For teachers")],
            own is not None
            and ui.button("own lesson", own[1], "cn-ready")[_("Back to: {title}", title=own[0])],
            div(".cn-row")[
                ui.upload("upload lesson", self._load, _("Open a lesson file"), accept=".toml"),
                ui.button("editor", partial(go.go, "editor"))[_("Position editor")],
            ],
            p(".cn-small.cn-footer")[_("An unaffiliated teaching aid. CATAN is a trademark of CATAN GmbH.")],
        ]
