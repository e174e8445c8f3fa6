"""Joining a class, or a table of friends: a code, then a name."""

from htpy import Node, div, p, strong

from catan_nb.classroom import joining
from catan_nb.classroom.records import ClassRecord
from catan_nb.codes import knock_number
from catan_nb.formats.errors import N_, Refused
from catan_nb.table.player_names import LONGEST_NAME
from catan_nb.table.stored_table import StoredTable
from catan_nb.text.catalog import _

from ..kit.backdrop import backdrop
from ..kit.headings import heading
from ..kit.inputs import ONLY_FIELD, submit, text_field
from ..kit.problem import Problem
from ..screen.page import Frame, Page
from ..screen.ui import Fields, Ui
from ..session import Navigator

_CODE_LIKE = {"autocapitalize": "characters", "spellcheck": "false"}
_NOT_SEATED = N_("The table did not let this device in.")


def _let_in(navigator: Navigator, found: ClassRecord | StoredTable) -> bool:
    """Whether this browser already belongs there."""
    device = navigator.session.visitor.device
    if isinstance(found, StoredTable):
        if seated := device in found.table.owners.values():
            navigator.go("game", found.code)
        return seated
    navigator.go("student", found.id)
    membership = navigator.session.membership
    return membership is not None and membership.record.id == found.id


def join_by_code(navigator: Navigator, code: str) -> None:
    """Go where a join code leads, or to the form with the reason why not. It may raise `Unavailable`."""
    try:
        found = joining.look_up(code, navigator.session.visitor.device)
        if not _let_in(navigator, found):
            navigator.show(NamePage(navigator, found))
    except Refused as problem:
        navigator.show(JoinPage(navigator, code[:12], problem))


class JoinPage(Page):
    name = "join"

    def __init__(self, navigator: Navigator, typed: str = "", problem: Exception | None = None) -> None:
        self._navigator, self._typed = navigator, typed
        self._problem = Problem()
        self._problem.set(problem)

    def frame(self, ui: Ui) -> Frame:
        look_up = self._problem.guarding(lambda fields: join_by_code(self._navigator, fields["code"]))
        form = ui.form("code", "cn-form cn-entrance", look_up)[
            p[_("Type the code that your teacher or your friend has on their screen.")],
            text_field("code", _("Join code"), self._typed, maxlength=12, **_CODE_LIKE, **ONLY_FIELD),
            self._problem.note(),
            submit(_("Next"), "cn-main cn-big"),
        ]
        return Frame(backdrop(), [heading(_("Join a class or a table")), form], None)


class NamePage(Page):
    name = "join"

    def __init__(self, navigator: Navigator, found: ClassRecord | StoredTable) -> None:
        self._navigator, self._found, self._device = navigator, found, navigator.session.visitor.device
        self._problem = Problem()
        self._namesake = ""
        self._knocking = False
        self.poll()

    def _submit(self, fields: Fields) -> None:
        self._namesake = ""
        with self._problem.catching():
            try:
                if isinstance(self._found, StoredTable):
                    joining.sit_down(self._found, self._device, fields["name"])
                else:
                    joining.join(self._found.id, self._device, fields["name"])
            except (joining.NameTaken, joining.SeatTaken) as taken:
                self._namesake = taken.name
                raise
            _let_in(self._navigator, self._found)

    def _knock(self) -> None:
        with self._problem.catching():
            if isinstance(self._found, StoredTable):
                joining.claim_seat(self._found, self._device, self._namesake)
            else:
                joining.knock(self._found.id, self._device, self._namesake)
            self._knocking = True

    def _give_up(self) -> None:
        with self._problem.catching():
            if isinstance(self._found, StoredTable):
                joining.drop_claim(self._found, self._device)
            else:
                joining.stop_knocking(self._found.id, self._device)
            self._knocking, self._namesake = False, ""
            _let_in(self._navigator, self._found)  # the yes may have come first

    def poll_interval(self) -> float | None:
        return 0.7 if self._knocking else None

    def poll(self) -> None:
        found, was_knocking = self._found, self._knocking
        with self._problem.catching():
            if isinstance(found, StoredTable):
                self._knocking = joining.is_claiming(found, self._device)
                refusal = N_("This game has been deleted.") if found.gone else _NOT_SEATED
            else:
                self._knocking = joining.student_with(found.id, knocking=self._device) is not None
                refusal = N_("Your teacher did not let this device in.")
            if was_knocking and not self._knocking and not _let_in(self._navigator, found):
                self._namesake = ""
                raise Refused(refusal)

    def standing(self) -> object:
        return self._knocking

    def _waiting(self, ui: Ui) -> Node:
        return div(".cn-dialog.cn-curtain", role="status", data_key="knocking")[
            p[
                _(
                    "Somebody at the table has to let you in. "
                    "Ask them to open the game, and tell them this number:"
                )
                if isinstance(self._found, StoredTable)
                else _("Your teacher has been asked to let you back in. Tell them this number:")
            ],
            strong(".cn-code")[knock_number(self._device)],
            self._problem.note(),
            ui.button("cancel", self._give_up)[_("Cancel")],
        ]

    def _form(self, ui: Ui) -> Node:
        found = self._found
        return ui.form("name", "cn-form cn-entrance", self._submit)[
            text_field("name", _("Your first name, or a nickname"), maxlength=LONGEST_NAME, **ONLY_FIELD),
            self._problem.note(),
            bool(self._namesake)
            and div(".cn-stack", data_key="namesake")[
                p[_("If that is somebody else, add a letter to your name.")],
                ui.button("knock", self._knock)[_("That is me, on another device")],
            ],
            submit(_("Join"), "cn-main cn-big"),
            isinstance(found, ClassRecord) and p(".cn-small")[_("Only this name and your results are kept.")],
        ]

    def frame(self, ui: Ui) -> Frame:
        found, step = self._found, self._waiting(ui) if self._knocking else self._form(ui)
        if isinstance(found, StoredTable):
            head = [heading(_("Join the table")), step]
            return Frame(backdrop(), head, None, address={"join": found.invitation or ""})
        head = [heading(found.name), step]
        return Frame(backdrop(), head, None, address={"join": found.code})
