"""The tab of the quiz: how the class did at each question."""

from functools import partial

from htpy import Node, div, li, ol, p, span, strong

from catan_nb.classroom.class_quiz import is_numbered
from catan_nb.classroom.quiz_results import QuestionResult, by_question
from catan_nb.classroom.room import Room
from catan_nb.lessons.challenges import title_of
from catan_nb.text.catalog import N_, _

from ..kit.problem import Problem
from ..screen.ui import Ui
from ..session import Navigator
from .quiz_controls import QuizControls
from .tab import Tab


class QuizTab(Tab):
    title = N_("Quiz")

    def __init__(self, navigator: Navigator, room: Room, problem: Problem) -> None:
        super().__init__(navigator, room, problem)
        self._controls = QuizControls(room, problem)

    def _entry(self, ui: Ui, result: QuestionResult) -> Node:
        """This page may be on the projector, so an open quiz shows only each question's lesson."""
        told, about = not self._room.record.quiz_is_open, title_of(result.question)
        right, answered = len(result.right), result.answered
        present = partial(self._navigator.go, "present question", result.question)
        spoken = _("Present question {number}", number=result.number)
        return li(data_key=result.number, class_={"cn-missed": 2 * right < answered})[
            span(".cn-number")[result.number],
            div(".cn-grow")[
                strong[result.lesson_title], told and about != result.lesson_title and p(".cn-small")[about]
            ],
            span(".cn-share", style=f"--cn-share:{100 * right // max(answered, 1)}%")[
                _("{right} of {answered} right", right=right, answered=answered)
            ],
            told
            and ui.button(f"present question {result.number}", present, "cn-why", label=spoken)[_("Present")],
        ]

    def stage(self, ui: Ui) -> Node:
        if not (results := by_question(self._room)):
            return p(".cn-empty")[_("The questions show here once the quiz has begun.")]
        return ol(".cn-questions", aria_label=_("Results by question"))[
            [self._entry(ui, row) for row in results]
        ]

    def side(self, ui: Ui) -> Node:
        record = self._room.record
        return [
            self._controls.render(ui),
            record.quiz_is_open
            and p[
                _(
                    "Close the quiz to show students their answers and to present any question. "
                    "No later answer counts."
                )
            ],
            p(".cn-note.cn-hint")[
                _(
                    "This quiz is from an older version, so its number opens it anywhere. "
                    "A new quiz has no number."
                )
            ]
            if is_numbered(record)
            else p(".cn-small")[
                _("The ten questions are drawn from the assigned lessons when the quiz begins.")
            ],
        ]
