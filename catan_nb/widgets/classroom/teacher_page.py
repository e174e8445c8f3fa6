"""The teacher's page of a class."""

from functools import partial

from htpy import Node, div, li, p, span, strong, ul

from catan_nb.classroom.activity import Activity
from catan_nb.classroom.records import Student
from catan_nb.classroom.room import Room
from catan_nb.codes import knock_number
from catan_nb.formats.errors import N_, Refused, Unavailable
from catan_nb.lessons.beliefs import BELIEFS
from catan_nb.text.catalog import _, listing

from ..kit.backdrop import backdrop
from ..kit.button_groups import tabs
from ..kit.headings import title_row
from ..kit.notices import class_trouble, trouble_note
from ..kit.problem import Problem
from ..screen.page import Frame, Page
from ..screen.ui import Ui
from ..session import Navigator
from .beliefs_tab import BeliefsTab, answers_so_far
from .door_tab import DoorTab
from .lessons_tab import LessonsTab
from .opening_tab import OpeningTab
from .quiz_tab import QuizTab
from .students_tab import StudentsTab
from .tab import Tab
from .tables_tab import TablesTab

_TABS: dict[str, type[BeliefsTab | DoorTab | LessonsTab | OpeningTab | TablesTab | QuizTab | StudentsTab]] = {
    "join": DoorTab,
    "lessons": LessonsTab,
    "beliefs": BeliefsTab,
    "opening": OpeningTab,
    "tables": TablesTab,
    "quiz": QuizTab,
    "students": StudentsTab,
}
_NOW = {
    "lessons": N_("The class is at its lessons."),
    "tables": N_("The class is at the tables."),
    "quiz": N_("The class is taking the quiz."),
    "belief": N_("The class is being asked again: {belief}"),
    "opening": N_("The class is placing on opening {number}."),
}


def teach(navigator: Navigator, class_id: str | None, tab: str | None = None) -> Page:
    """With no id, a new class."""
    session = navigator.session
    room = Room.start(session.visitor) if class_id is None else Room(class_id, session.visitor)
    session.become(room=room)
    session.stop_watching()
    return TeacherPage(navigator, room, tab)


class TeacherPage(Page):
    name = "class"

    def __init__(self, navigator: Navigator, room: Room, tab: str | None) -> None:
        self._navigator, self._room = navigator, room
        self._problem = Problem()
        self._tabs: dict[str, Tab] = {
            key: kind(navigator, room, self._problem) for key, kind in _TABS.items()
        }
        self._shown = tab if tab in _TABS else "join"
        self._unwritable: Unavailable | None = None
        self.poll()

    def _show(self, tab: str) -> None:
        self._shown = tab
        self._problem.set(None)
        self.poll()

    def poll_interval(self) -> float:
        return 0.8

    def poll(self) -> None:
        self._room.refresh()
        if self._room.gone:
            self._navigator.go("leave class", Refused(N_("This class has been deleted.")))
            return
        try:
            self._tabs[self._shown].poll()
        except Unavailable as trouble:
            self._room.trouble = trouble

    def pulse(self) -> None:
        """A student whose answers cannot be stored may not be able to say so through the store."""
        try:
            self._room.probe()
            self._unwritable = None
        except Unavailable as trouble:
            self._unwritable = trouble

    def _unsent(self) -> Node:
        if self._unwritable:
            words = N_(
                "Answers cannot be stored. {reason} They wait in the students' browsers until they can."
            )
            return not self._room.trouble and trouble_note(words, self._unwritable)
        names = [student.name for student in self._room.students if student.unsent]
        return (
            bool(names)
            and p(".cn-note.cn-wrong", role="alert", data_key="unsent")[
                _(
                    "Some answers could not be stored. They wait in the browsers of: {names}",
                    names=listing(names),
                )
            ]
        )

    def standing(self) -> object:
        room, tab = self._room, self._tabs[self._shown]
        return (
            room.record,
            room.students,
            room.own_lessons,
            bool(room.trouble),
            bool(self._unwritable),
            tab.standing(),
        )

    def _answer(self, knocks: list[Student], admit: bool) -> None:
        with self._problem.catching():
            for student in knocks:
                self._room.answer_knock(student.id, student.knocking or "", admit=admit)

    def _knocks(self, ui: Ui) -> Node:
        knocks = [student for student in self._room.students if student.knocking]
        online = [student.name for student in knocks if student.present]

        # The numbers are in the actions, so that a press cannot let in a device that has knocked since.
        numbers = [str(knock_number(student.knocking or "")) for student in knocks]

        def row(student: Student, number: str) -> Node:
            return li(".cn-row.cn-title-row", data_key=student.id)[
                span(".cn-grow")[
                    strong[student.name],
                    f" · {number}",
                    student.present
                    and div[_("{name} is online right now, on the old device.", name=student.name)],
                ],
                ui.button(f"admit {student.id} {number}", partial(self._answer, [student], True), "cn-main")[
                    _("Let in anyway") if student.present else _("Let in")
                ],
                ui.button(f"refuse {student.id} {number}", partial(self._answer, [student], False))[_("No")],
            ]

        return (
            bool(knocks)
            and div(".cn-dialog.cn-tip", role="status", data_key="knocks")[
                p[_("Asking to come back on another device. The number is also on their screen.")],
                len(knocks) > 1
                and ui.button(f"admit all {' '.join(numbers)}", partial(self._answer, knocks, True))[
                    _("Let them all in, though online right now: {names}", names=listing(online))
                    if online
                    else _("Let them all in")
                ],
                ul(".cn-stack")[map(row, knocks, numbers)],
            ]
        )

    def _activity(self, ui: Ui) -> Node:
        activity = self._room.record.activity
        belief = activity.belief and _(BELIEFS[activity.belief])
        back = self._problem.guarding(self._room.begin, Activity("lessons"))
        return div(".cn-note.cn-activity", role="status", data_key="activity")[
            div(".cn-grow")[
                strong[_(_NOW[activity.kind], belief=belief, number=activity.seed)],
                activity.kind == "belief" and div[answers_so_far(self._room)],
            ],
            activity.kind != "lessons" and ui.button("to lessons", back, "cn-why")[_("Back to lessons")],
        ]

    def _question(self, ui: Ui) -> Node:
        """It does not end by itself here: the projector may be another device."""
        return (
            self._room.record.question is not None
            and div(".cn-note.cn-hint", data_key="question")[
                p(".cn-grow")[_("A question is still on the students' screens.")],
                ui.button("end question", self._problem.guarding(self._room.put, None), "cn-why")[
                    _("End it")
                ],
            ]
        )

    def frame(self, ui: Ui) -> Frame:
        room, tab = self._room, self._tabs[self._shown]
        head = [
            title_row(
                room.record.name, ui.button("present", partial(self._navigator.go, "present"))[_("Present")]
            ),
            tabs(ui, _("Class"), {key: each.title for key, each in _TABS.items()}, self._shown, self._show),
            self._activity(ui),
            class_trouble(room.trouble),
            self._unsent(),
            self._problem.note(),
        ]
        side = [
            self._knocks(ui),
            self._question(ui),
            div(".cn-stack.cn-tab", data_key=f"side {self._shown}")[tab.side(ui)],
        ]
        stage = div(".cn-class-stage", data_key=f"stage {self._shown}")[tab.stage(ui)]
        return Frame(backdrop(), head, side, address={"tab": self._shown}, stage=stage)
