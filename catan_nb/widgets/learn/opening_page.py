"""The opening trainer: place, guess, and see each pick graded."""

from functools import partial

from htpy import Node, div, li, ol, p, span, strong

from catan_nb.engine import IllegalMove, View
from catan_nb.formats.errors import N_
from catan_nb.formats.fields import between
from catan_nb.openings.drill import LEARNER, Drill, new_number, read_number, typed_number
from catan_nb.openings.grading import Grade
from catan_nb.openings.words import GRADES
from catan_nb.picture.layout import place_at
from catan_nb.picture.scene import Marks, scene_of
from catan_nb.picture.shapes import XY
from catan_nb.text.catalog import _
from catan_nb.text.errors import explain
from catan_nb.text.names import color_name

from ..kit.challenge import progress_bar
from ..kit.headings import task_line
from ..kit.inputs import submit, text_field
from ..kit.notices import refusal_note
from ..kit.place_list import place_list
from ..kit.problem import Problem
from ..motion.story import Story
from ..screen.page import Bookmark, Frame, Page, State
from ..screen.ui import Fields, Ui, icon
from ..session import Navigator
from .opening_feedback import feedback, feedback_marks, placing_order

_SOUND: tuple[Grade, ...] = ("best", "good", "right", "close")
_TASKS = {
    "settlement": (N_("Place your first settlement."), N_("Place your second settlement.")),
    "road": (N_("Place a road beside it."),) * 2,
    "guess": (N_("Where will {player} settle? Click your guess."),) * 2,
}
_ADVICE = {
    "settlement": (
        N_("Count the dots under the numbers, and look for different resources."),
        N_("Look for what your first settlement lacks. This one also pays your starting cards."),
    ),
    "road": (N_("Point it at a good corner that the others are unlikely to take."),) * 2,
    "guess": (N_("The bots want many dots, and the resources that they lack."),) * 2,
}
_PICKS = {
    "settlement": (N_("First settlement"), N_("Second settlement")),
    "road": (N_("First road"), N_("Second road")),
    "guess": (N_("First guess"), N_("Second guess")),
}


def open_opening(navigator: Navigator, number: object = None) -> Page:
    return OpeningPage(navigator, Drill(new_number() if number is None else read_number(number)))


class OpeningPage(Page):
    name = "opening"

    def __init__(self, navigator: Navigator, drill: Drill) -> None:
        self._navigator, self._problem = navigator, Problem()
        self.drill = drill
        self._shown = 0  # the pick whose grade is in sight, from 1
        self._refusal: IllegalMove | None = None

    @property
    def _address(self) -> dict[str, str]:
        return {"opening": str(self.drill.number)}

    def bookmark(self) -> Bookmark | None:
        drill = self.drill
        state: State = {"picks": [*drill.picks], "shown": self._shown}
        return Bookmark(self._address, state, bool(drill.picks and drill.task), str(drill.number))

    def resume(self, state: State) -> None:
        drill = Drill.read(self.drill.number, state.get("picks"))
        self._show(between(state.get("shown"), 0, len(drill.picks)))
        self.drill = drill

    def _show(self, pick: int) -> None:
        self._shown, self._refusal = pick, None
        self._problem.set(None)

    def _pick(self, place: str) -> None:
        try:
            self.drill = self.drill.then(place)
        except IllegalMove as refusal:
            self._refusal = refusal
        else:
            self._show(len(self.drill.picks))

    def click(self, point: XY) -> None:
        drill = self.drill
        if self._shown or not drill.task:
            return
        if place := place_at(point, ["side" if drill.task == "road" else "corner"], drill.open_places):
            self._pick(place)

    def _again(self) -> None:
        self.drill = Drill(self.drill.number)
        self._show(0)

    def _open(self, fields: Fields) -> None:
        with self._problem.catching():
            self._navigator.go("opening", typed_number(fields["number"]))

    def _play_on(self) -> None:
        self._navigator.go("play position", self.drill.game_under(self._navigator.session.rules), [LEARNER])

    def _worded(self, table: dict[str, tuple[str, str]], index: int, **values: object) -> str:
        """For the task at this index, in its own round of placing."""
        tasks = self.drill.tasks
        return _(table[tasks[index]][tasks[:index].count(tasks[index])], **values)

    def _number_form(self, ui: Ui) -> Node:
        return [
            self._problem.note(),
            ui.form("number", "cn-row cn-numbered cn-footer", self._open)[
                text_field("number", _("The same number gives everyone the same board"), inputmode="numeric"),
                submit(_("Open"), ""),
            ],
        ]

    def _another_board(self, ui: Ui) -> Node:
        go, number = self._navigator.go, self.drill.number
        return ui.button("new opening", lambda: go("opening", new_number(number)))[_("Another board")]

    def _tools(self, ui: Ui) -> Node:
        """Before the first pick, and after the last."""
        again = bool(self.drill.picks) and ui.button("again", self._again)[_("This board again")]
        return [div(".cn-row", data_key="boards")[again, self._another_board(ui)], self._number_form(ui)]

    def _note(self) -> Node:
        return None

    def _asking(self, ui: Ui, view: View) -> Node:
        drill, refusal = self.drill, self._refusal
        return [
            refusal is not None and refusal_note(ui, explain(refusal), refusal, self._navigator.show_rule),
            placing_order(view),
            p(".cn-say")[self._worded(_ADVICE, len(drill.picks))],
            place_list(ui, view, drill.open_places, self._pick, focus=True),
            not drill.picks and self._tools(ui),
        ]

    def _summary(self, ui: Ui) -> Node:
        def entry(pick: int) -> Node:
            grade = self.drill.at(pick).verdict.grade
            return li[
                ui.button(f"pick {pick}", partial(self._show, pick), "cn-lesson")[
                    span(".cn-about")[self._worded(_PICKS, pick - 1)],
                    strong[_(GRADES[grade])],
                    icon("victory-point" if grade in ("best", "right") else "no-star"),
                ]
            ]

        play_on = ui.button("play on", self._problem.guarding(self._play_on), "cn-main cn-big", focus=True)
        return [
            play_on[_("Play on from here")],
            ol(".cn-grades")[[entry(pick) for pick in range(1, len(self.drill.picks) + 1)]],
            self._tools(ui),
        ]

    def _progress(self) -> Node:
        drill, done = self.drill, len(self.drill.picks)
        states = ["done" if drill.at(n + 1).verdict.grade in _SOUND else "missed" for n in range(done)]
        states += ["here" if n == done and not self._shown else "" for n in range(done, len(drill.tasks))]
        where = _("You are {player}, in seat {seat} of 4", player=color_name(LEARNER), seat=drill.seat + 1)
        return progress_bar(_("Opening {number}", number=drill.number), where, states)

    def frame(self, ui: Ui) -> Frame:
        drill, view, marks = self.drill, self.drill.view, Marks()
        if self._shown:
            graded = drill.at(self._shown)
            view, marks = graded.view_after_pick, feedback_marks(graded)
            onward = ui.button("next", partial(self._show, 0), "cn-main", focus=True)[_("Next")]
            words = f"{self._worded(_PICKS, self._shown - 1)}: {_(GRADES[graded.verdict.grade])}"
            task, side = task_line(words, graded.verdict.view.color, onward), feedback(graded)
        elif drill.task:
            marks = Marks(legal=drill.open_places, blame=self._refusal.places if self._refusal else ())
            words = self._worded(_TASKS, len(drill.picks), player=color_name(view.actor))
            task, side = task_line(words, view.actor, None), self._asking(ui, view)
        else:
            task, side = task_line(_("Everybody has placed."), LEARNER, None), self._summary(ui)
        moment = f"{drill.number} {len(drill.picks)} {self._shown}"
        side = div(".cn-step", data_key=moment)[self._note(), side]
        head = [self._progress(), task]
        return Frame(scene_of(view, marks), head, side, None, moment, self._address, story=Story(self, view))
