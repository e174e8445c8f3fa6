"""The exit quiz: ten puzzles with one try each. One number gives a whole class the same ten."""

from functools import partial

from htpy import Node, button, div, h2, h3, input, label, li, p, span, ul

from catan_nb.engine import shuffled
from catan_nb.formats.errors import FormatError
from catan_nb.formats.fields import between
from catan_nb.lessons.attempt import Attempt
from catan_nb.lessons.library import QUIZ
from catan_nb.lessons.puzzles import THEMES, new_quiz_number, puzzle, quiz
from catan_nb.picture.scene import scene_of
from catan_nb.picture.shapes import XY
from catan_nb.text.catalog import _

from ..classroom.words import result_code
from ..page import Frame, Navigator, Page
from ..parts.backdrop import backdrop
from ..parts.challenge import Challenge, progress_bar
from ..parts.stops import stars
from ..ui import Fields, Ui, icon


def read_quiz_number(value: object) -> int:
    return between(value, 0, 999_999)


class QuizPage(Page):
    name = QUIZ

    def __init__(self, navigator: Navigator, number: int | None = None) -> None:
        self._navigator = navigator
        self._problem: FormatError | None = None
        self._reset()
        if number is not None:
            self._start(number)

    def _reset(self) -> None:
        self._number = new_quiz_number()
        self._challenge: Challenge | None = None

    @property
    def _results(self) -> list[bool]:
        return self._navigator.progress.quiz(self._number)[: len(self._questions)]

    def greeted(self) -> None:
        if self._challenge and self._index != len(self._results):
            self._ask()

    def _submit(self, fields: Fields) -> None:
        try:
            number = read_quiz_number(fields["number"])
        except FormatError as problem:
            self._problem = problem
        else:
            if len(self._navigator.progress.quiz(number)) >= len(quiz(number)):
                self._navigator.progress.restart_quiz(number)
            self._start(number)

    def _start(self, number: int) -> None:
        self._number, self._questions, self._problem = number, quiz(number), None
        if membership := self._navigator.membership:  # so that a neighbor's screen gives nothing away
            self._questions = tuple(shuffled(self._questions, number, membership.student.id))
        self._ask()

    def _ask(self) -> None:
        self._index = len(self._results)
        # The report keeps the last question's board.
        step = puzzle(*self._questions[min(self._index, len(self._questions) - 1)])
        self._challenge = Challenge(step, self._record, self._navigator.show_rule, one_try=True)

    @property
    def _stars(self) -> int:
        return sum(sum(self._results) >= least for least in (4, 7, 9))

    def _record(self, attempt: Attempt) -> None:
        progress, theme = self._navigator.progress, self._questions[self._index][0]
        if attempt.solved or attempt.misses:
            progress.record_quiz(self._number, self._index, attempt.flawless)
            progress.record_practice(theme, attempt.flawless)
            progress.record_beliefs(f"puzzle/{theme}", attempt)
        if len(self._results) == len(self._questions):
            progress.finish_quiz(self._number)
            progress.award(QUIZ, self._stars)

    def click(self, point: XY) -> None:
        if self._challenge and self._index < len(self._questions):
            self._challenge.click(point)

    def frame(self, ui: Ui) -> Frame:
        if self._challenge is None:
            head: Node = h2(".cn-heading", data_key="quiz", data_resting=True, tabindex="-1")[_("Exit quiz")]
            return Frame(backdrop(), head, self._form(ui), address={"page": QUIZ})
        if self._index > len(self._results):  # restarted in another tab
            self._ask()
        index, count = self._index, len(self._questions)
        title, address = _("Quiz {number}", number=self._number), {QUIZ: str(self._number)}
        states = (
            ["done" if right else "missed" for right in self._results]
            + ["here"] * (len(self._results) == index)
        )[:count]
        states += [""] * (count - len(states))
        if index == count:
            scene = scene_of(self._challenge.attempt.game.view(None))
            return Frame(
                scene, progress_bar(title, _("Finished"), states), self._report(ui), None, "end", address
            )
        where = _("Question {number} of {questions}", number=index + 1, questions=count)
        head = [progress_bar(title, where, states), self._challenge.instruction(index)]
        return Frame(
            self._challenge.scene(),
            head,
            self._challenge.side(ui, index, self._ask),
            None,
            str(index),
            address,
        )

    def _form(self, ui: Ui) -> Node:
        return ui.form("start", "cn-form", self._submit)[
            p(".cn-say")[_("Ten questions, with one try each.")],
            p[
                _(
                    "Everyone who enters the same number gets the same ten. "
                    "A teacher can give one to the whole class."
                )
            ],
            label(".cn-field")[
                span[_("Quiz number")],
                input(
                    type="text", inputmode="numeric", name="number", value=self._number, autocomplete="off"
                ),
            ],
            self._problem is not None
            and p(".cn-note.cn-wrong", role="alert", data_key="problem")[str(self._problem)],
            button(".cn-button.cn-main.cn-big", type="submit", data_key="go", data_autofocus=True)[
                _("Start the quiz")
            ],
        ]

    def _report(self, ui: Ui) -> Node:
        def entry(key: str) -> Node:
            marks = [
                right
                for (theme, _seed), right in zip(self._questions, self._results, strict=True)
                if theme == key
            ]
            theme = THEMES[key]
            return li[
                ui.button(f"lesson {key}", partial(self._navigator.go_lesson, theme.lesson), "cn-lesson")[
                    icon(theme.icon),
                    span(".cn-about")[_(theme.title)],
                    not all(marks) and span(".cn-small")[_("Try the lesson")],
                    f"{sum(marks)} / {len(marks)}",
                ]
            ]

        score = _(
            "You got {right} of {questions} right.", right=sum(self._results), questions=len(self._results)
        )
        return div(".cn-step", data_key="report")[
            div(".cn-result", role="status")[stars(self._stars, "cn-trophy"), h3[score]],
            ul(".cn-course")[[entry(key) for key in THEMES]],
            not self._navigator.membership and result_code(self._navigator.progress),
            div(".cn-row")[
                ui.button("practice", partial(self._navigator.go, "practice"), "cn-main", focus=True)[
                    _("Practice")
                ],
                ui.button("again", self._reset)[_("Another quiz")],
            ],
        ]
