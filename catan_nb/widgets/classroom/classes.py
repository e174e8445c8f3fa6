"""A teacher's classes."""

from functools import partial

from htpy import Node, li, p, span, ul

from catan_nb.classroom.records import ClassRecord
from catan_nb.classroom.room import Room, taught_by
from catan_nb.store.database import StoreError
from catan_nb.text.catalog import _

from ..page import Frame, Navigator, Page
from ..parts.backdrop import backdrop, heading
from ..parts.game_list import ago
from ..parts.problem import Problem
from ..ui import Ui
from .words import class_title, class_trouble


def open_class(navigator: Navigator, class_id: str | None) -> None:
    """With no id, a new one."""
    navigator.teach(Room(class_id, navigator.visitor) if class_id else Room.start(navigator.visitor))
    navigator.go("home")


class ClassesPage(Page):
    name = "classes"

    def __init__(self, navigator: Navigator) -> None:
        self._navigator = navigator
        self._problem = Problem()

    def _open(self, class_id: str | None) -> None:
        with self._problem.catching():
            open_class(self._navigator, class_id)

    def _entry(self, ui: Ui, record: ClassRecord) -> Node:
        return li(data_key=record.id)[
            ui.button(f"class {record.id}", partial(self._open, record.id), "cn-lesson")[
                span(".cn-about")[class_title(record)], span(".cn-small")[ago(record.started)]
            ]
        ]

    def frame(self, ui: Ui) -> Frame:
        try:
            records, trouble = taught_by(self._navigator.visitor), None
        except StoreError as error:
            records, trouble = [], error
        side = [
            ui.button("start class", partial(self._open, None), "cn-main cn-big", focus=True)[
                _("Start a class")
            ],
            self._problem.note(),
            class_trouble(trouble),
            ul(".cn-course")[[self._entry(ui, record) for record in records]]
            if records
            else p[_("Students join a class with a code. They need no account, and install nothing.")],
        ]
        return Frame(backdrop(), heading(_("Your classes")), side, address={"page": self.name})
