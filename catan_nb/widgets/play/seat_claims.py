"""Somebody asks, from another device, for a seat that is taken. The people at the table decide."""

from functools import partial

from htpy import Node, div, p, strong

from catan_nb.codes import knock_number
from catan_nb.engine import Color
from catan_nb.table.local_seats import LocalSeats
from catan_nb.text.catalog import _
from catan_nb.text.names import player_name

from ..screen.ui import Ui


def seat_claims(ui: Ui, local: LocalSeats) -> Node:
    """It comes unasked, so it does not take the focus."""

    def question(color: Color, device: str) -> Node:
        name, number = player_name(color, local.table.names), knock_number(device)
        online = color not in local.away
        answer = partial(local.answer_claim, color, device)
        return div(".cn-dialog.cn-tip", role="alert", data_key=f"claim {color}", data_reveal=str(number))[
            p[
                _(
                    "Somebody on another device asks for the seat and the cards of {player}. "
                    "Their screen shows the number {number}.",
                    player=name,
                    number=number,
                )
            ],
            online and p[strong[_("{name} is online right now, on the old device.", name=name)]],
            div(".cn-row")[
                ui.button(f"admit {color} {number}", partial(answer, admit=True))[
                    _("Let in anyway") if online else _("Let in")
                ],
                ui.button(f"refuse {color} {number}", partial(answer, admit=False))[_("No")],
            ],
        ]

    if local.looks_on or local.table.over or local.stored.gone:
        return None
    return [question(color, device) for color, device in local.table.claims.items()]
