"""A teacher's classes."""

from functools import partial

from htpy import Node, li, p, span, ul

from catan_nb.classroom.records import ClassRecord
from catan_nb.classroom.room import taught_by
from catan_nb.formats.errors import Unavailable
from catan_nb.text.catalog import _

from ..kit.backdrop import backdrop
from ..kit.class_upload import class_upload
from ..kit.game_list import ago
from ..kit.headings import heading
from ..kit.notices import class_trouble
from ..kit.problem import Problem
from ..screen.page import Frame, Page
from ..screen.ui import Ui
from ..session import Navigator


class ClassesPage(Page):
    name = "classes"

    def __init__(self, navigator: Navigator) -> None:
        self._navigator = navigator
        self._problem = Problem()
        self._open = self._problem.guarding(navigator.go, "teach")

    def _entry(self, ui: Ui, record: ClassRecord) -> Node:
        return li(data_key=record.id)[
            ui.button(f"class {record.id}", partial(self._open, record.id), "cn-lesson")[
                span(".cn-about")[record.name], span(".cn-small")[ago(record.started)]
            ]
        ]

    def frame(self, ui: Ui) -> Frame:
        try:
            records, trouble = taught_by(self._navigator.session.visitor), None
        except Unavailable as error:
            records, trouble = [], error
        side = [
            ui.button("start class", partial(self._open, None), "cn-main cn-big", focus=True)[
                _("Start a class")
            ],
            self._navigator.session.visitor.may_teach and class_upload(ui, self._navigator),
            self._problem.note(),
            class_trouble(trouble),
            ul(".cn-course")[[self._entry(ui, record) for record in records]]
            if records
            else p[_("Students join a class with a code. They need no account, and install nothing.")],
        ]
        return Frame(backdrop(), heading(_("Your classes")), side)
