"""The tab of students: renaming and removing them, taking in result codes, and deleting the class."""

from collections.abc import Callable
from functools import partial

from htpy import Node, div, h3, label, li, p, span, textarea, ul

from catan_nb.classroom.records import Student
from catan_nb.classroom.room import LONGEST_TITLE, Intake, Room
from catan_nb.formats.fields import inside
from catan_nb.table.player_names import LONGEST_NAME
from catan_nb.text.catalog import N_, _, listing, ngettext

from ..kit.confirmation import confirmation
from ..kit.inputs import submit, text_field
from ..kit.problem import Problem
from ..screen.ui import Fields, Ui
from ..session import Navigator
from .lessons_tab import presence
from .tab import Tab

_FAULTS_SHOWN = 10


class StudentsTab(Tab):
    title = N_("Students")

    def __init__(self, navigator: Navigator, room: Room, problem: Problem) -> None:
        super().__init__(navigator, room, problem)
        self._asking = ""  # the action that waits for a name or a yes
        self._intake = Intake({}, [], {}, [])
        self._pastes = 0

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
        if not self._room.students:
            return p(".cn-empty")[_("Nobody has joined yet.")]
        return [
            ul(".cn-register")[[li(data_key=s.id)[self._row(ui, s)] for s in self._room.students]],
            p(".cn-small")[
                _("A student on another device joins under the same name, and you let them in here.")
            ],
        ]

    def _take(self, pasted: str) -> None:
        self._intake = self._room.take_codes(pasted)
        self._pastes += 1

    def _take_file(self, name: str, read: Callable[[], str]) -> None:
        with inside(name):
            self._take(read())

    def _outcome(self) -> Node:
        codes, replaced, respelled, faults = self._intake
        return div(".cn-stack", role="status", data_key="outcome")[
            bool(codes)
            and p(".cn-note.cn-right")[
                ngettext(
                    "{count} result is now under Lessons.",
                    "{count} results are now under Lessons.",
                    len(codes),
                )
            ],
            bool(replaced)
            and p(".cn-note.cn-hint")[
                _("A new code has replaced the earlier one of: {names}", names=listing(replaced))
            ],
            [
                p(".cn-note.cn-hint")[_("{pasted} was taken to be {name}.", pasted=pasted, name=name)]
                for pasted, name in respelled.items()
            ],
            bool(faults)
            and div(".cn-note.cn-wrong")[
                ul[
                    li[
                        ngettext(
                            "{count} line was not taken, and is still in the box.",
                            "{count} lines were not taken, and are still in the box.",
                            len(faults),
                        )
                    ],
                    [li(".cn-small")[str(fault)] for _line, fault in faults[:_FAULTS_SHOWN]],
                ]
            ],
        ]

    def _codes(self, ui: Ui) -> Node:
        return ui.form("codes", "cn-form", self._doing(lambda fields: self._take(fields["codes"])))[
            h3(".cn-subheading")[_("Result codes")],
            label(".cn-field", data_key=f"codes {self._pastes}")[
                span[_("For students who worked elsewhere, as on Binder. One name and code on each line.")],
                textarea(name="codes", rows=4, maxlength=200_000, spellcheck="false")[
                    "\n".join(line[:300] for line, _fault in self._intake.faults)
                ],
            ],
            div(".cn-row")[
                submit(_("Take in the codes"), ""),
                ui.upload("upload codes", self._doing(self._take_file), _("From a file"), accept=".csv,.tsv"),
            ],
            self._outcome(),
        ]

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
            self._codes(ui),
            confirmation(ui, question, _("Delete the class"), self._doing(self._delete), self._ask)
            if self._asking == "delete"
            else ui.button("delete", partial(self._ask, "delete"), "cn-quiet cn-footer")[
                _("Delete the class")
            ],
        ]
