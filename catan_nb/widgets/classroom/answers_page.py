"""One student's answers, for their teacher."""

from functools import partial

from htpy import Node, div, h3, li, ol, p, q, span, strong, ul

from catan_nb.classroom.answer_report import AnswerLine, answers_of
from catan_nb.classroom.overview import STATES, results_in
from catan_nb.classroom.records import Student
from catan_nb.classroom.results import Results
from catan_nb.classroom.room import Room
from catan_nb.formats.errors import N_, Refused
from catan_nb.lessons.beliefs import BELIEFS
from catan_nb.lessons.progress import Answer
from catan_nb.text.catalog import _

from ..kit.backdrop import backdrop
from ..kit.headings import title_row
from ..kit.notices import class_trouble
from ..kit.problem import Problem
from ..screen.page import Frame, Page
from ..screen.ui import Ui
from ..session import Navigator


def open_answers(navigator: Navigator, student_id: str, tab: str = "lessons") -> Page:
    if not (room := navigator.session.room):
        raise Refused(N_("A student's answers open only for their teacher."))
    return AnswersPage(navigator, room, student_id, tab)


class AnswersPage(Page):
    """Its address keeps the `tab` that it was opened from."""

    name = "class"

    def __init__(self, navigator: Navigator, room: Room, student_id: str, tab: str) -> None:
        self._navigator, self._room, self._student_id, self._tab = navigator, room, student_id, tab
        self._problem = Problem()
        self._older: dict[str, str] = {}
        self._has_older = False
        with self._problem.catching():
            self._has_older = room.has_older_answers(student_id)

    def _fetch_older(self) -> None:
        self._older = self._room.older_answers(self._student_id)

    @property
    def _student(self) -> Student | None:
        return next((student for student in self._room.students if student.id == self._student_id), None)

    def poll_interval(self) -> float:
        return 0.8

    def poll(self) -> None:
        self._room.refresh()
        if self._room.gone or not self._student:
            self._navigator.go("teach")

    def standing(self) -> object:
        return self._student, bool(self._room.trouble)

    def _line(self, answer: Answer, line: AnswerLine) -> Node:
        style = "cn-right" if answer.correct else "cn-wrong" if answer.result == "wrong" else "cn-hint"
        return li(class_=["cn-note", style])[
            div(".cn-about")[
                span[
                    strong[line.question or line.where], " · ", line.result, line.given and f": {line.given}"
                ],
                line.caught and span[_("Caught by"), ": ", q[line.caught]],
            ],
            span(".cn-small")[f"{line.where} · {line.when}"],
        ]

    def _beliefs(self, results: Results) -> Node:
        def group(state: str, title: str) -> Node:
            beliefs = [belief for belief in BELIEFS if results.state_of(belief) == state]
            return bool(beliefs) and [
                h3(".cn-subheading")[title],
                ul(".cn-key")[[li[span(class_=f"cn-is-{state}"), q[_(BELIEFS[b])]] for b in beliefs]],
            ]

        return [group(state, _(title)) for state, title in STATES.items()]

    def frame(self, ui: Ui) -> Frame:
        back = ui.button("cancel", partial(self._navigator.go, "teach"), focus=True)[_("Back to the class")]
        if not (student := self._student):
            return Frame(backdrop(), back, None)
        results = next(results for other, results in results_in(self._room) if other is student)
        answers = answers_of(self._room, student, self._older)

        def section(title: str, correct: bool) -> Node:
            lines = [self._line(answer, line) for answer, line in answers if answer.correct == correct]
            return bool(lines) and [
                h3(".cn-subheading")[f"{title} ({len(lines)})"],
                ol(".cn-answer-lines")[lines],
            ]

        stage = div(".cn-class-stage", data_key="stage answers")[
            [section(_("Misses"), False), section(_("Right answers"), True)]
            if answers
            else p(".cn-empty")[_("No answers are stored for this student.")]
        ]
        head = [title_row(student.name, back), class_trouble(self._room.trouble)]
        address = {"answers": self._student_id, "tab": self._tab}
        side = [
            self._has_older
            and not self._older
            and ui.button("older", self._problem.guarding(self._fetch_older))[_("Show older answers too")],
            self._problem.note(),
            self._beliefs(results),
        ]
        return Frame(backdrop(), head, side, address=address, stage=stage)
