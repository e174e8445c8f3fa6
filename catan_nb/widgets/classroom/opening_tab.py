"""The tab of the opening trainer: one board for the whole class, and how far everybody is."""

from functools import partial

from htpy import Node, div, h3, li, ol, p, span, strong

from catan_nb.classroom.activity import Activity
from catan_nb.classroom.class_opening import drills_in, headcount, latest_number
from catan_nb.openings.drill import new_number, typed_number
from catan_nb.text.catalog import N_, _

from ..kit.inputs import submit, text_field
from ..screen.ui import Fields, Ui
from .tab import Tab


class OpeningTab(Tab):
    title = N_("Opening")

    def _begin(self, fields: Fields) -> None:
        typed = fields["number"].strip()
        number = typed_number(typed) if typed else new_number(latest_number(self._room))
        self._room.begin(Activity("opening", seed=number))

    def stage(self, ui: Ui) -> Node:
        if (number := latest_number(self._room)) is None:
            return p(".cn-empty")[_("How far the class has got shows here once an opening has begun.")]
        drills, everyone = drills_in(self._room, number), headcount(self._room, number)
        counts = {
            _("First settlement"): len(drills),
            _("Second settlement"): sum(len(drill.settlements) == 2 for drill in drills),
            _("Finished"): sum(drill.task is None for drill in drills),
        }
        rows = [
            li[
                strong(".cn-grow")[title],
                span(".cn-share", style=f"--cn-share:{100 * count // max(everyone, 1)}%")[
                    _("{count} of {all}", count=count, all=everyone)
                ],
            ]
            for title, count in counts.items()
        ]
        return [h3[_("Opening {number}", number=number)], ol(".cn-questions")[rows]]

    def _latest(self, ui: Ui, number: int) -> Node:
        present = partial(self._navigator.go, "present opening", number)
        resume = self._doing(self._room.begin, Activity("opening", seed=number))
        return div(".cn-row", data_key="latest")[
            ui.button("present opening", present, "cn-main")[_("Show where everybody placed")],
            self._room.record.activity.opening is None
            and ui.button("resume opening", resume)[_("Go on with opening {number}", number=number)],
        ]

    def side(self, ui: Ui) -> Node:
        number = latest_number(self._room)
        return [
            p[
                _(
                    "Everyone places two settlements on the same board, against the same bots, "
                    "and each pick is graded at once."
                )
            ],
            number is not None and self._latest(ui, number),
            ui.form("start opening", "cn-form", self._doing(self._begin))[
                text_field(
                    "number", _("Number of the board"), placeholder=_("Any new board"), inputmode="numeric"
                ),
                submit(_("Send everyone to this board"), "cn-main" if number is None else ""),
            ],
            number is not None and p(".cn-small")[_("Picks on another board replace these.")],
        ]
