"""The tab of students: renaming and removing them, taking in result codes, and deleting the class."""

from functools import partial

from htpy import Node, div, li, p, span, ul

from catan_nb.classroom.class_file import file_name, save_class
from catan_nb.classroom.records import Student
from catan_nb.classroom.room import LONGEST_TITLE, Room
from catan_nb.table.player_names import LONGEST_NAME
from catan_nb.text.catalog import N_, _

from ..kit.confirmation import confirmation
from ..kit.inputs import submit, text_field
from ..kit.problem import Problem
from ..screen.ui import Fields, Ui
from ..session import Navigator
from .code_intake import CodeIntake
from .lessons_tab import presence
from .tab import Tab


class StudentsTab(Tab):
    title = N_("Students")

    def __init__(self, navigator: Navigator, room: Room, problem: Problem) -> None:
        super().__init__(navigator, room, problem)
        self._asking = ""  # the action that waits for a name or a yes
        self._codes = CodeIntake(room, self._doing)

    def _ask(self, action: str = "") -> None:
        self._asking = action

    def _rename(self, student: Student, fields: Fields) -> None:
        self._room.rename(student.id, fields["name"])
        self._ask()

    def _row(self, ui: Ui, student: Student) -> Node:
        rename, remove = f"rename {student.id}", f"remove {student.id}"
        if self._asking == rename:
            return ui.form("new name", "cn-row cn-inline", self._doing(self._rename, student))[
                text_field(
                    "name",
                    _("New name"),
                    student.name,
                    maxlength=LONGEST_NAME,
                    data_autofocus=True,
                    data_typing=True,
                ),
                submit(_("Rename")),
                ui.button("cancel", self._ask)[_("Cancel")],
            ]
        if self._asking == remove:
            question = _("Remove {name}, with their results? A bot takes their seat.", name=student.name)
            return confirmation(
                ui, question, _("Remove"), self._doing(self._room.remove, student.id), self._ask
            )
        return div(".cn-row.cn-title-row", role="group", aria_label=student.name)[
            span(".cn-grow")[presence(student), student.name],
            ui.button(rename, partial(self._ask, rename), "cn-why")[_("Rename")],
            ui.button(remove, partial(self._ask, remove), "cn-why")[_("Remove")],
        ]

    def stage(self, ui: Ui) -> Node:
        if self._codes.previewing:
            return self._codes.preview(ui)
        if not self._room.students:
            return p(".cn-empty")[_("Nobody has joined yet.")]
        return [
            ul(".cn-register")[[li(data_key=s.id)[self._row(ui, s)] for s in self._room.students]],
            p(".cn-small")[
                _("A student on another device joins under the same name, and you let them in here.")
            ],
        ]

    def _save(self) -> None:
        self._navigator.download(
            file_name(self._room.record), "application/octet-stream", save_class(self._room)
        )

    def _delete(self) -> None:
        self._room.delete()
        self._navigator.go("leave class")

    def side(self, ui: Ui) -> Node:
        set_title = self._doing(lambda fields: self._room.set_title(fields["title"]))
        question = _("Delete this class for good, with all its names, results and games?")
        return [
            ui.form("title", "cn-row cn-inline", set_title, set_title)[
                text_field("title", _("Name of the class"), self._room.record.title, maxlength=LONGEST_TITLE)
            ],
            self._codes.side(ui),
            div(".cn-stack", data_key="save")[
                ui.button("save class", self._doing(self._save))[_("Save the class as a file")],
                p(".cn-small")[
                    _("For another laptop. It holds the students' names and results, so keep it private.")
                ],
            ],
            confirmation(ui, question, _("Delete the class"), self._doing(self._delete), self._ask)
            if self._asking == "delete"
            else ui.button("delete", partial(self._ask, "delete"), "cn-quiet cn-footer")[
                _("Delete the class")
            ],
        ]
