"""Opening a class from its file: the check, the question if it is here already, and what to do next."""

from collections.abc import Callable
from functools import partial

from htpy import Node, div, p, strong

from catan_nb.classroom.arrival import already_here, last_played, take_in
from catan_nb.classroom.class_file import SavedClass, read_class_file
from catan_nb.classroom.records import ClassRecord
from catan_nb.formats.fields import inside
from catan_nb.text.catalog import N_, _

from ..kit.backdrop import backdrop
from ..kit.game_list import ago
from ..kit.headings import heading
from ..kit.problem import Problem
from ..screen.page import Frame, Page
from ..screen.ui import Ui
from ..session import Navigator

_NOT_OPENED = N_("That class cannot be opened, and nothing was stored. {reason}")


def open_class_file(navigator: Navigator, name: str, read: Callable[[], bytes]) -> None:
    page = ClassFilePage(navigator)
    navigator.show(page)
    page.check(name, read)


class ClassFilePage(Page):
    name = "classes"

    def __init__(self, navigator: Navigator) -> None:
        self._navigator, self._problem = navigator, Problem()
        self._checking = self._left = False
        self._saved: SavedClass | None = None
        self._twin: ClassRecord | None = None  # the same class, here already
        self._twin_played: float | None = None
        self._opened: ClassRecord | None = None

    def check(self, name: str, read: Callable[[], bytes]) -> None:
        def work() -> None:
            with self._problem.catching(_NOT_OPENED), inside(name):
                self._saved = read_class_file(read())

        def then() -> None:
            self._checking = False
            if self._saved and not self._left:
                self._take_in(self._saved, beside=False)

        self._checking = True
        self._navigator.in_background(work, then)

    def left(self) -> None:
        self._left = True

    def _take_in(self, saved: SavedClass, *, beside: bool) -> None:
        visitor = self._navigator.session.visitor
        with self._problem.catching(_NOT_OPENED):
            if record := take_in(saved, visitor, beside=beside):
                self._twin = None
                self._opened = record
            elif twin := already_here(saved, visitor):
                self._twin, self._twin_played = twin, last_played(twin)

    def _teach(self, ui: Ui, record: ClassRecord, words: str) -> Node:
        go = self._problem.guarding(self._navigator.go, "teach", record.id)
        return ui.button("open class", go, "cn-main cn-big", focus=True)[words]

    def _question(self, ui: Ui, saved: SavedClass, twin: ClassRecord) -> Node:
        played = self._twin_played
        return div(".cn-dialog", role="alert", data_key="twin")[
            p[strong[_("You have {title} here already.", title=twin.name)]],
            p[
                _("The file was saved {when}.", when=ago(saved.saved)),
                " ",
                played is not None and _("The class here last played {when}.", when=ago(played)),
            ],
            p[_("The class here stays as it is. A second class gets a join code of its own.")],
            self._teach(ui, twin, _("Go to the class here")),
            ui.button("open beside", partial(self._take_in, saved, beside=True))[
                _("Open the file as a second class")
            ],
        ]

    def _welcome(self, ui: Ui, record: ClassRecord) -> Node:
        return [
            p(".cn-note.cn-right", role="status")[
                _(
                    "{title} is here, and you are its teacher. Its join code is {code}.",
                    title=record.name,
                    code=record.code,
                )
            ],
            p[
                _(
                    "Students join under their old names, and you let them in. "
                    "Unfinished games are paused until you resume them."
                )
            ],
            self._teach(ui, record, _("Go to the class")),
        ]

    def frame(self, ui: Ui) -> Frame:
        side: list[Node] = [self._problem.note()]
        if self._checking:
            side.append(p(role="status")[_("Checking the file. A year's games take a little while.")])
        elif self._opened:
            side.append(self._welcome(ui, self._opened))
        elif self._saved and self._twin:
            side.append(self._question(ui, self._saved, self._twin))
        side.append(
            ui.button("classes", partial(self._navigator.go, "classes"), "cn-quiet")[_("Your classes")]
        )
        return Frame(backdrop(), heading(_("Open a class file")), side)
