"""The exit quiz: ten puzzles with one try each. One number gives a whole class the same ten."""

from functools import partial

from htpy import Node, button, div, p

from catan_nb.formats.fields import between, typed
from catan_nb.lessons.challenges import fitted
from catan_nb.lessons.library import QUIZ
from catan_nb.lessons.puzzles import new_quiz_number
from catan_nb.lessons.quiz_run import LARGEST_NUMBER, QuizRun, numbered_questions
from catan_nb.picture.shapes import XY
from catan_nb.text.catalog import N_, _

from ..kit.backdrop import backdrop
from ..kit.headings import heading
from ..kit.inputs import text_field
from ..kit.problem import Problem
from ..screen.page import Bookmark, Frame, Page, State
from ..screen.ui import Fields, Ui
from ..session import Navigator
from .quiz_sheet import QuizSheet
from .result_code import result_code


def open_quiz(navigator: Navigator) -> None:
    """The class's quiz if it is open, or else the learner's own."""
    membership = navigator.session.membership
    navigator.go("class-quiz" if membership and membership.record.quiz_is_open else "numbered quiz")


def open_numbered_quiz(navigator: Navigator, number: object = None) -> Page | None:
    page = QuizPage(navigator)
    return page if number is None or page.start(number) else None


class QuizPage(Page):
    name = QUIZ

    def __init__(self, navigator: Navigator) -> None:
        self._navigator, self._problem = navigator, Problem()
        self._reset()

    def _reset(self) -> None:
        self._suggested = new_quiz_number()
        self._sheet: QuizSheet | None = None

    def update(self) -> None:
        if self._sheet:
            self._sheet.catch_up()

    def bookmark(self) -> Bookmark:
        if not (sheet := self._sheet):
            return Bookmark({"page": self.name}, {"suggested": self._suggested})
        number = str(sheet.run.id)
        return Bookmark({QUIZ: number}, sheet.bookmark(), under_way=not sheet.run.finished, name=number)

    def resume(self, state: State) -> None:
        if self._sheet:
            self._sheet.resume(state)
        else:
            self._suggested = between(state.get("suggested"), 0, LARGEST_NUMBER)

    def _submit(self, fields: Fields) -> None:
        with self._problem.catching():
            if (run := self.start(fields["number"])) and run.finished:
                self._navigator.session.progress.restart_quiz(run.id)

    def start(self, given: object) -> QuizRun | None:
        with typed(N_("Type the quiz number: up to six digits, such as 1234.")):
            session, number = self._navigator.session, between(given, 0, LARGEST_NUMBER)
        if session.membership and session.membership.record.quiz == number:  # begun under the first release
            self._navigator.go("class-quiz")
            return None
        questions = fitted(numbered_questions(number), session.taught_rules)
        run = QuizRun(session.progress, number, tuple(enumerate(questions)), session.taught_rules)
        self._sheet = QuizSheet(self._navigator, run, run.record)
        return run

    def click(self, point: XY) -> None:
        if self._sheet:
            self._sheet.click(point)

    def frame(self, ui: Ui) -> Frame:
        if not self._sheet:
            return Frame(backdrop(), heading(_("Exit quiz")), self._form(ui))
        number = self._sheet.run.id
        title, address = _("Quiz {number}", number=number), {QUIZ: str(number)}
        return self._sheet.frame(ui, title, address, None, partial(self._ending, ui, number))

    def _form(self, ui: Ui) -> Node:
        unfinished = self._navigator.session.progress.unfinished_quiz()
        offered = self._suggested if unfinished is None else unfinished
        return ui.form("start", "cn-form", self._submit)[
            p(".cn-say")[_("Ten questions, with one try each.")],
            p[
                _(
                    "Everyone who enters the same number gets the same ten. "
                    "A teacher can give one to the whole class."
                )
            ],
            unfinished is not None
            and p(".cn-note.cn-hint", data_key="unfinished")[
                _("Quiz {number} is unfinished. Keep its number to go on with it.", number=unfinished)
            ],
            text_field("number", _("Quiz number"), str(offered), inputmode="numeric"),
            self._problem.note(),
            button(".cn-button.cn-main.cn-big", type="submit", data_key="go", data_autofocus=True)[
                _("Start the quiz")
            ],
        ]

    def _ending(self, ui: Ui, number: int) -> Node:
        go = self._navigator
        return [
            not go.session.membership and result_code(go.session.progress, number),
            div(".cn-row")[
                ui.button("practice", partial(go.go, "practice"), "cn-main", focus=True)[_("Practice")],
                ui.button("again", self._reset)[_("Another quiz")],
            ],
        ]
