"""The tab for the projector: the join code, and who has come in."""

from urllib.parse import urlsplit

from htpy import Node, div, h3, li, ol, p, ul

from catan_nb.sharing import choose_address, chosen_address, expect_class, offered_addresses
from catan_nb.text.catalog import N_, _, ngettext

from ..kit.inputs import dropdown
from ..kit.invitation import invitation
from ..screen.ui import Ui, emphasized
from .tab import Tab

_PLAN = (
    N_("Students scan the QR code, or open the link, and type a name."),
    N_("**Present** walks through a lesson on the projector, and asks the class."),
    N_("**Lessons** shows who is stuck, and assigns lessons and the quiz."),
    N_("**Tables** seats everyone for a game, in one click."),
)


class DoorTab(Tab):
    title = N_("Door")

    def stage(self, ui: Ui) -> Node:
        room = self._room
        joined = [student for student in room.students if student.device]
        return [
            div(class_=["cn-poster", {"cn-shut": not room.record.door_open}])[
                invitation(room.record.code, self._navigator.session.visitor.address)
            ],
            h3(aria_live="polite")[
                ngettext("{count} student has joined", "{count} students have joined", len(joined))
            ],
            ul(".cn-roll-call")[[li(data_key=student.id)[student.name] for student in joined]],
        ]

    def side(self, ui: Ui) -> Node:
        is_open = self._room.record.door_open
        return [
            ol(".cn-plan")[[li[emphasized(_(step))] for step in _PLAN]],
            p(".cn-note", role="status")[
                _("The door is open: anyone with the code can join.")
                if is_open
                else _("The door is closed. Those who have joined can still come back.")
            ],
            ui.button("door", self._doing(self._room.set_door, not is_open))[
                _("Close the door") if is_open else _("Open the door")
            ],
            self._address_choice(ui),
        ]

    def poll(self) -> None:
        if self._room.record.door_open:
            expect_class(self._room.id)

    def standing(self) -> object:
        return chosen_address()

    def _address_choice(self, ui: Ui) -> Node:
        offered = offered_addresses()
        if len(offered) < 2:
            return None
        names = {url: f"{urlsplit(url).hostname} {adapter}".strip() for url, adapter in offered.items()}
        shown = chosen_address() or self._navigator.session.visitor.address
        choose = self._doing(lambda fields: choose_address(fields["address"]))
        return ui.form("address", "cn-form", choose, choose)[
            dropdown("address", _("Address in the QR code"), names, shown),
            p(".cn-small")[_("If the link does not open on students' devices, try another address.")],
        ]
