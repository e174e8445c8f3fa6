"""The first screen: learn, or play."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial

from htpy import Node, div, h1, h2, li, ol, p, ul

from catan_nb.classroom.joining import attended_by
from catan_nb.classroom.room import taught_by
from catan_nb.formats.errors import Unavailable
from catan_nb.formats.fields import inside
from catan_nb.table.listing import games_of
from catan_nb.text.catalog import N_, _, translate

from ..kit.backdrop import backdrop
from ..kit.class_upload import class_upload
from ..kit.game_list import NOT_OPENED, deleted_games, game_entry
from ..kit.notices import trouble_note
from ..kit.problem import Problem
from ..kit.stops import QUICK_STOPS, again_button, next_stop, opener, stop_entry
from ..kit.ways_back import ways_back
from ..screen.page import Frame, Page
from ..screen.ui import Ui, icon
from ..session import Navigator, new_work

_GAMES_SHOWN = 2


def open_home(navigator: Navigator) -> Page | None:
    """In a class, home is the class's page."""
    session = navigator.session
    if not (session.room or session.membership):
        return HomePage(navigator)
    navigator.go("teach" if session.room else "student")
    return None


def leave_class(navigator: Navigator, reason: Exception | None = None, sentence: str = "") -> Page:
    navigator.session.become()
    return HomePage(navigator, reason, sentence)


class HomePage(Page):
    name = "home"

    def __init__(self, navigator: Navigator, problem: Exception | None = None, sentence: str = "") -> None:
        self._navigator = navigator
        self._problem = Problem()
        self._problem.set(problem, sentence)

    def _load(self, name: str, read: Callable[[], str]) -> None:
        with self._problem.catching(N_("That lesson cannot be opened. {reason}")), inside(name):
            self._navigator.go("lesson file", new_work(), {"source": read()})

    def update(self) -> None:
        """A friend may have deleted or finished the game to which this page leads back."""
        if (game := self._navigator.session.game) and game.stored.table.shared:
            game.stored.refresh()

    def _games(self, ui: Ui) -> Node:
        go, note = self._navigator, None
        try:
            going = games_of(go.session.visitor, _GAMES_SHOWN, going=True)
        except Unavailable as trouble:
            going = []
            if not (go.session.host and go.session.host.trouble):  # or it is said above already
                note = trouble_note(N_("Your games cannot be listed. {reason}"), trouble)
        if not going:
            resume = go.session.game_in_progress and ui.button("resume", partial(go.go, "game"), "cn-ready")
            return [note, resume and resume[_("Back to the game")]]
        open_game = self._problem.guarding(go.go, "game", sentence=NOT_OPENED)
        return ul(".cn-course", aria_label=_("Your games"), data_key="games")[
            [li[game_entry(ui, game, partial(open_game, game.code))] for game in going]
        ]

    def _class_button(self, ui: Ui) -> Node:
        go = self._navigator
        with suppress(Unavailable):
            if taught_by(go.session.visitor):
                return ui.button("classes", partial(go.go, "classes"), "cn-ready")[_("Your classes")]
        style = "cn-ready" if go.session.visitor.came_to_teach else ""
        start = ui.button("start class", self._problem.guarding(go.go, "teach", None), style)
        return [start[_("Start a class")], class_upload(ui, go)]

    def _attended(self, ui: Ui) -> Node:
        go = self._navigator
        with suppress(Unavailable):
            for record in attended_by(go.session.visitor.device)[:1] if go.session.visitor.known else ():
                back = self._problem.guarding(go.go, "join by code", record.code)
                return ui.button("rejoin", back, "cn-ready")[_("Back to: {title}", title=record.name)]
        return None

    def frame(self, ui: Ui) -> Frame:
        return Frame(backdrop(), self._welcome(ui), self._menu(ui))

    def _welcome(self, ui: Ui) -> Node:
        go = self._navigator
        learn = ui.button("learn", opener(go, next_stop(go.session.progress)), "cn-main cn-big", focus=True)
        return div(".cn-welcome", data_key="welcome")[
            h1(data_resting=True, tabindex="-1")[_("Learn CATAN by playing it")],
            div(".cn-row")[
                learn[icon("wheat"), _("Learn")],
                ui.button("play", partial(go.go, "new-game"), "cn-big")[icon("die-5"), _("Play")],
                ui.button("join", partial(go.go, "join"), "cn-big")[icon("settlement-blue"), _("Join")],
            ],
            self._problem.note(),
        ]

    def _menu(self, ui: Ui) -> Node:
        go, own = self._navigator, self._navigator.session.own_lesson

        def link(page: str, picture: str, words: str) -> Node:
            return ui.button(page, partial(go.go, page), "cn-tall")[icon(picture), words]

        return [
            self._attended(ui),
            deleted_games(ui, go.session.visitor, self._problem),
            self._games(ui),
            ways_back(ui, go, self._problem),
            again_button(ui, go),
            h2(".cn-subheading")[_("The 15-minute path to your first game")],
            ol(".cn-course")[[stop_entry(ui, go, stop_id, brief=True) for stop_id in QUICK_STOPS]],
            div(".cn-row.cn-tiles")[
                link("course", "forest", _("Whole course")),
                link("practice", "knight", _("Practice")),
                link("opening", "settlement-red", _("Openings")),
                link("quiz", "victory-point", _("Exit quiz")),
                link("games", "die-5", _("Your games")),
            ],
            ui.button("carry", partial(go.go, "carry"), "cn-quiet")[
                _("Carry your progress to another browser")
            ],
            h2(".cn-subheading")[_("For teachers")],
            own is not None
            and ui.button("own lesson", partial(go.show, own[1]), "cn-ready")[
                _("Back to: {title}", title=translate(own[0]))
            ],
            div(".cn-row.cn-teaching")[
                go.session.visitor.may_teach and self._class_button(ui),
                ui.button("present", partial(go.go, "present"))[_("Present")],
                ui.upload("upload lesson", self._load, _("Open a lesson file"), accept=".toml"),
                ui.button("companion", partial(go.go, "companion"))[_("Table companion")],
                ui.button("editor", partial(go.go, "editor"))[_("Position editor")],
            ],
            p(".cn-small.cn-footer")[_("An unaffiliated teaching aid. CATAN is a trademark of CATAN GmbH.")],
        ]
