"""Once a class's quiz is closed: each question that a student answered, with its solution."""

from contextlib import suppress
from functools import partial

from catan_nb.classroom.class_quiz import keeps_other_rules, run_of
from catan_nb.classroom.membership import Membership
from catan_nb.engine import Rules
from catan_nb.formats.errors import N_, FormatError, Refused
from catan_nb.formats.fields import between
from catan_nb.lessons.progress import Answer
from catan_nb.text.catalog import _

from ..kit.challenge import Challenge, progress_bar
from ..kit.rule_words import quiz_rules_note
from ..screen.page import Bookmark, Frame, Page, State
from ..screen.ui import Ui
from ..session import Navigator
from .quiz_sheet import STATES


class _Marked(Challenge):
    def replay(self, answer: Answer) -> None:
        """As it would have looked at the time."""
        for part in self.attempt.step.solution if answer.correct else answer.given.split(", "):
            with suppress(FormatError):  # none was given, or it was too long to keep
                self._answer(part)
        if not (answer.correct or self._missed):
            self._give_up()


def open_quiz_answers(navigator: Navigator) -> Page | None:
    if not (membership := navigator.session.membership):
        raise Refused(N_("A class's quiz opens only for its students."))
    if membership.may_see_solutions:
        return QuizAnswersPage(navigator, membership)
    navigator.go("student")
    return None


class QuizAnswersPage(Page):
    name = "quiz-answers"

    def __init__(self, navigator: Navigator, membership: Membership) -> None:
        self._navigator, self._membership = navigator, membership
        self._run = run_of(membership)
        self._answers = self._run.answers
        self._show(0)

    @property
    def rules(self) -> Rules:
        return self._run.rules

    def _show(self, index: int) -> None:
        if index == len(self._answers):
            self._navigator.go("student")
            return
        self._index, (place, answer) = index, self._answers[index]
        step = self._run.step_at(place)
        self._challenge = _Marked(step, lambda attempt: None, self._navigator.show_rule, one_try=True)
        self._challenge.replay(answer)

    def bookmark(self) -> Bookmark:
        return Bookmark({"page": self.name}, {"index": self._index})

    def resume(self, state: State) -> None:
        self._show(between(state.get("index"), 0, len(self._answers) - 1))

    def poll(self) -> None:
        if not self._membership.may_see_solutions or self._membership.record.quiz != self._run.id:
            self._navigator.go("student")

    def frame(self, ui: Ui) -> Frame:
        index, marks, challenge = self._index, self._run.marks, self._challenge
        place, _answer = self._answers[index]
        where = _("Question {number} of {questions}", number=place + 1, questions=len(marks))
        bar = progress_bar(_("Your answers to the quiz"), where, [STATES[mark] for mark in marks])
        back = index > 0 and ui.button("back", partial(self._show, index - 1), "cn-quiet")[_("Back")]
        side = [
            keeps_other_rules(self._membership.record) and quiz_rules_note(self.rules),
            challenge.side(ui, place, partial(self._show, index + 1), back),
        ]
        return Frame(challenge.scene(), [bar, challenge.instruction(place)], side, None, str(place))
