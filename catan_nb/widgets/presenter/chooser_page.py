"""Choosing what to present."""

from collections.abc import Callable
from functools import partial

from htpy import Node, div, h3, li, ol, p, span

from catan_nb.classroom.class_opening import latest_number
from catan_nb.engine import Game
from catan_nb.formats.fields import inside
from catan_nb.formats.syntax import is_lesson_file, parse_json
from catan_nb.lessons.library import CHAPTERS, LESSON_IDS, built_in
from catan_nb.openings.drill import new_number
from catan_nb.text.catalog import N_, _, translate

from ..kit.backdrop import backdrop
from ..kit.headings import heading
from ..kit.problem import Problem
from ..kit.ways_back import ways_back
from ..screen.page import Frame, Page
from ..screen.ui import Ui
from ..session import Navigator, new_work
from .lesson_presenter import present_lesson
from .position_presenter import PositionPresenter


class ChooserPage(Page):
    name = "present"

    def __init__(self, navigator: Navigator) -> None:
        self._navigator = navigator
        self._problem = Problem()
        unopened = N_("That lesson cannot be opened. {reason}")
        self._lesson = self._problem.guarding(present_lesson, navigator, sentence=unopened)
        room = navigator.session.room
        if room and room.record.question and room.record.question.position:  # its tab was closed
            with self._problem.catching():
                room.put(None)

    def _new_game(self, board: str) -> None:
        game = Game.new(board=board, rules=self._navigator.session.taught_rules.as_dict())
        self._navigator.show(PositionPresenter(self._navigator, game))

    def _open(self, name: str, read: Callable[[], str]) -> None:
        go = self._navigator
        with self._problem.catching(N_("That file cannot be opened. {reason}")), inside(name):
            source = read()
            if not is_lesson_file(name, source):
                go.show(PositionPresenter(go, Game.from_data(parse_json(source)), from_the_start=True))
            elif go.session.room:
                present_lesson(go, go.session.room.add_lesson(source))
            else:
                go.go("slides", new_work(), {"source": source})

    def _entry(self, ui: Ui, lesson_id: str, title: str) -> Node:
        number = LESSON_IDS.index(lesson_id) + 1 if lesson_id in LESSON_IDS else "★"
        return li[
            ui.button(f"present {lesson_id}", partial(self._lesson, lesson_id), "cn-lesson", focus=True)[
                span(".cn-number", aria_hidden="true")[number], span(".cn-about")[title]
            ]
        ]

    def _opening(self, ui: Ui) -> Node:
        """In a class, the one that it has placed on."""
        go, room = self._navigator.go, self._navigator.session.room
        if room and (number := latest_number(room)) is not None:
            return ui.button("present opening", partial(go, "present opening", number))[
                _("Opening {number}", number=number)
            ]
        return (
            not room
            and ui.button("present opening", lambda: go("present opening", new_number()))[_("Openings")]
        )

    def frame(self, ui: Ui) -> Frame:
        room = self._navigator.session.room
        lists = {
            _(chapter): {lesson_id: translate(built_in(lesson_id).title) for lesson_id in lesson_ids}
            for chapter, lesson_ids in CHAPTERS.items()
        } | ({_("Your own lessons"): room.own_lessons} if room and room.own_lessons else {})
        stage = div(".cn-chapters")[
            [
                div(".cn-stack")[
                    h3[chapter], ol(".cn-course")[[self._entry(ui, *pair) for pair in titles.items()]]
                ]
                for chapter, titles in lists.items()
            ]
        ]
        side = [
            ways_back(ui, self._navigator, self._problem, ("present lesson", "slides", "position")),
            p[_("Pick a lesson. The arrow keys, or a clicker, step forward and back.")],
            p(".cn-small")[
                _("At each question you can ask the class on their own devices.")
                if room
                else _("To ask students on their own devices, start a class and present from there.")
            ],
            h3(".cn-subheading")[_("Or a position, with open hands and dice that you choose")],
            div(".cn-row")[
                ui.button("present beginner", partial(self._new_game, "beginner"))[_("Beginners' game")],
                ui.button("present variable", partial(self._new_game, "variable"))[_("Shuffled map")],
                ui.button("editor", partial(self._navigator.go, "editor"))[_("Position editor")],
                self._opening(ui),
            ],
            ui.upload(
                "upload", self._open, _("Open a lesson, a position or a saved game"), accept=".toml,.json"
            ),
            self._problem.note(),
        ]
        return Frame(backdrop(), heading(_("On the projector")), side, stage=stage)
