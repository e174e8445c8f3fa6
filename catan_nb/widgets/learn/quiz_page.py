"""The exit quiz: ten puzzles with one try each. One number gives a whole class the same ten."""

from functools import partial

from htpy import Node, button, div, h3, li, p, span, ul

from catan_nb.lessons.library import QUIZ
from catan_nb.lessons.puzzles import THEMES, new_quiz_number, puzzle
from catan_nb.lessons.quiz_run import QuizRun
from catan_nb.picture.scene import scene_of
from catan_nb.picture.shapes import XY
from catan_nb.text.catalog import _

from ..kit.backdrop import backdrop
from ..kit.challenge import Challenge, progress_bar
from ..kit.headings import heading
from ..kit.inputs import text_field
from ..kit.problem import Problem
from ..kit.stops import stars
from ..screen.page import Frame, Page
from ..screen.ui import Fields, Ui, icon
from ..session import Navigator
from .result_code import result_code


def open_quiz(navigator: Navigator) -> None:
    """The class's quiz if it has one, or else the learner's own."""
    membership = navigator.session.membership
    navigator.go(
        "numbered quiz", *[membership.record.quiz] if membership and QUIZ in membership.record.work else []
    )


class QuizPage(Page):
    name = QUIZ

    def __init__(self, navigator: Navigator, number: object = None) -> None:
        self._navigator, self._problem = navigator, Problem()
        self._reset()
        if number is not None:
            self._start(number)

    def _reset(self) -> None:
        self._suggested = new_quiz_number()
        self._run: QuizRun | None = None

    def greeted(self) -> None:
        if self._run and self._index != len(self._run.results):
            self._ask(self._run)

    def update(self) -> None:
        if self._run and self._index > len(self._run.results):  # restarted, here or in another tab
            self._ask(self._run)

    def _submit(self, fields: Fields) -> None:
        with self._problem.catching():
            if (run := self._start(fields["number"])).finished:
                self._navigator.session.progress.restart_quiz(run.number)

    def _start(self, number: object) -> QuizRun:
        session = self._navigator.session
        student = session.membership.student.id if session.membership else None
        self._run = QuizRun(session.progress, number, student)
        self._ask(self._run)
        return self._run

    def _ask(self, run: QuizRun) -> None:
        self._index = len(run.results)
        # The report keeps the last question's board.
        step = puzzle(*run.questions[min(self._index, len(run.questions) - 1)])
        record = partial(run.record, self._index)
        self._challenge = Challenge(step, record, self._navigator.show_rule, one_try=True)

    def click(self, point: XY) -> None:
        if self._run and self._index < len(self._run.questions):
            self._challenge.click(point)

    def frame(self, ui: Ui) -> Frame:
        if not (run := self._run):
            return Frame(backdrop(), heading(_("Exit quiz")), self._form(ui))
        index, count = self._index, len(run.questions)
        title, address = _("Quiz {number}", number=run.number), {QUIZ: str(run.number)}
        marks = ["done" if right else "missed" for right in run.results]
        states = (marks + ["here"] * (len(marks) == index) + [""] * count)[:count]
        if index == count:
            scene, head = (
                scene_of(self._challenge.attempt.game.view(None)),
                progress_bar(title, _("Finished"), states),
            )
            return Frame(scene, head, self._report(ui, run), None, "end", address)
        where = _("Question {number} of {questions}", number=index + 1, questions=count)
        head = [progress_bar(title, where, states), self._challenge.instruction(index)]
        side = self._challenge.side(ui, index, partial(self._ask, run))
        return Frame(self._challenge.scene(), head, side, None, str(index), address)

    def _form(self, ui: Ui) -> Node:
        return ui.form("start", "cn-form", self._submit)[
            p(".cn-say")[_("Ten questions, with one try each.")],
            p[
                _(
                    "Everyone who enters the same number gets the same ten. "
                    "A teacher can give one to the whole class."
                )
            ],
            text_field("number", _("Quiz number"), str(self._suggested), inputmode="numeric"),
            self._problem.note(),
            button(".cn-button.cn-main.cn-big", type="submit", data_key="go", data_autofocus=True)[
                _("Start the quiz")
            ],
        ]

    def _report(self, ui: Ui, run: QuizRun) -> Node:
        def entry(key: str) -> Node:
            marks = [
                right for asked, right in zip(run.questions, run.results, strict=True) if asked[0] == key
            ]
            theme = THEMES[key]
            return li[
                ui.button(f"lesson {key}", partial(self._navigator.go, "lesson", theme.lesson), "cn-lesson")[
                    icon(theme.icon),
                    span(".cn-about")[_(theme.title)],
                    not all(marks) and span(".cn-small")[_("Try the lesson")],
                    f"{sum(marks)} / {len(marks)}",
                ]
            ]

        score = _("You got {right} of {questions} right.", right=sum(run.results), questions=len(run.results))
        return div(".cn-step", data_key="report")[
            div(".cn-result", role="status")[stars(run.stars, "cn-trophy"), h3[score]],
            ul(".cn-course")[[entry(key) for key in THEMES]],
            not self._navigator.session.membership
            and result_code(self._navigator.session.progress, run.number),
            div(".cn-row")[
                ui.button("practice", partial(self._navigator.go, "practice"), "cn-main", focus=True)[
                    _("Practice")
                ],
                ui.button("again", self._reset)[_("Another quiz")],
            ],
        ]
