"""Carrying progress to another browser: a code is made in one, and typed or scanned in the other."""

from functools import partial

from htpy import Node, div, h2, p

from catan_nb.belongings.carrying import KEPT_DAYS, Carried, make_code
from catan_nb.text.catalog import _

from ..kit.backdrop import backdrop
from ..kit.headings import heading
from ..kit.inputs import submit, text_field
from ..kit.invitation import carrying_code
from ..kit.problem import Problem
from ..screen.page import Frame, Page
from ..screen.ui import Ui
from ..session import Navigator


class CarryPage(Page):
    name = "carry"

    def __init__(self, navigator: Navigator, code: str = "") -> None:
        self._navigator, self._problem = navigator, Problem()
        self._made = self._typed = ""
        self._found: Carried | None = None
        if code:
            self._problem.guarding(self._look_up, code)()

    def _make(self) -> None:
        session = self._navigator.session
        self._made = make_code(session.visitor, session.browser_progress)

    def _look_up(self, typed: str) -> None:
        self._typed = typed[:20]
        self._found = Carried.under(typed)

    def _add(self, found: Carried) -> None:
        session = self._navigator.session
        found.add_to(session.visitor, session.browser_progress)
        self._navigator.go("home")

    def _question(self, ui: Ui, found: Carried) -> Node:
        """A link may be opened on somebody else's computer, so it asks first."""
        both = found.progress, self._navigator.session.browser_progress
        theirs, own = (each.companion and each.companion_game.name for each in both)
        return div(".cn-dialog", data_key="found")[
            p[_("Add this progress to what this browser has?")],
            p[_("Stars: {stars}. Games: {games}.", stars=found.stars, games=len(found.games))],
            bool(theirs and own and theirs != own)
            and p(".cn-note.cn-hint")[
                _("Both have a game in the table companion. Only the newer one is kept.")
            ],
            div(".cn-row")[
                ui.button("add", self._problem.guarding(self._add, found), "cn-main", focus=True)[
                    _("Add it")
                ],
                ui.button("cancel", partial(self._navigator.go, "carry"))[_("Cancel")],
            ],
        ]

    def _leaving(self, ui: Ui) -> Node:
        return div(".cn-stack", data_key="leaving")[
            h2(".cn-subheading")[_("From this browser")],
            [
                carrying_code(self._made, self._navigator.session.visitor.address),
                p(".cn-small")[
                    _(
                        "For {days} days, whoever has this code gets your progress as it is now. "
                        "A seat or a place in a class is not part of it: join again under the same name.",
                        days=KEPT_DAYS,
                    )
                ],
            ]
            if self._made
            else [
                p[_("A code carries your stars, your games at one screen and the companion's game.")],
                ui.button("make code", self._problem.guarding(self._make), "cn-main", focus=True)[
                    _("Make a code")
                ],
            ],
        ]

    def _arriving(self, ui: Ui) -> Node:
        look_up = self._problem.guarding(lambda fields: self._look_up(fields["code"]))
        return ui.form("code", "cn-form", look_up)[
            h2(".cn-subheading")[_("To this browser")],
            text_field(
                "code",
                _("The code from your other browser"),
                self._typed,
                maxlength=20,
                autocapitalize="characters",
                spellcheck="false",
            ),
            submit(_("Next"), ""),
        ]

    def frame(self, ui: Ui) -> Frame:
        found = self._found
        steps = self._question(ui, found) if found else [self._leaving(ui), self._arriving(ui)]
        head = [heading(_("Carry your progress")), div(".cn-stack")[steps, self._problem.note()]]
        return Frame(backdrop(), head, None, address={"carry": self._typed} if found else {})
