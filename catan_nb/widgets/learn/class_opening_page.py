"""The class's opening on a student's device. These picks reach the projector, and cannot be taken back."""

from htpy import Node, div, p

from catan_nb.classroom.class_opening import drill_of, hand_in
from catan_nb.classroom.membership import Membership
from catan_nb.formats.errors import N_, Refused
from catan_nb.formats.fields import between
from catan_nb.openings.drill import Drill
from catan_nb.text.catalog import _

from ..kit.notices import class_trouble
from ..screen.page import Page
from ..screen.ui import Ui
from ..session import Navigator
from .opening_page import OpeningPage


def open_class_opening(navigator: Navigator, graded: object = 0) -> Page | None:
    if not (membership := navigator.session.membership):
        raise Refused(N_("A class's opening is only for its students."))
    if (number := membership.record.activity.opening) is None:
        navigator.go("student")
        return None
    drill = drill_of(membership.student, number)
    return ClassOpeningPage(navigator, membership, drill, min(between(graded, 0, 99), len(drill.picks)))


class ClassOpeningPage(OpeningPage):
    name = "class-opening"

    def __init__(self, navigator: Navigator, membership: Membership, drill: Drill, shown: int) -> None:
        super().__init__(navigator, drill)
        self._membership, self._shown = membership, shown

    @property
    def _address(self) -> dict[str, str]:
        return {"graded": str(self._shown)} if self._shown else {"page": self.name}

    def bookmark(self) -> None:
        """The store has the picks, and the address says whose grade is in sight."""

    def update(self) -> None:
        counted = hand_in(self._membership, self.drill)
        if counted != self.drill:  # another tab has placed
            self.drill = counted
            self._show(len(counted.picks))

    def poll(self) -> None:
        if self._membership.record.activity.opening == self.drill.number:
            self.update()
        else:
            self._navigator.go(self.name)

    def standing(self) -> object:
        return self.drill, bool(self._membership.trouble)

    def _note(self) -> Node:
        return class_trouble(self._membership.trouble)

    def _tools(self, ui: Ui) -> Node:
        if not self.drill.picks:
            words = _("The whole class has this board. The big screen will show the picks, with no names.")
            return p(".cn-small.cn-footer")[words]
        go, number = self._navigator.go, self.drill.number
        return [
            self._problem.note(),
            div(".cn-row", data_key="boards")[
                ui.button("again", lambda: go("opening", number))[_("This board again")],
                self._another_board(ui),
            ],
            p(".cn-small")[_("Only your first try shows on the big screen.")],
        ]
