"""The class's quiz on a student's device. Its address says only that it is the class's."""

from functools import partial

from htpy import Node, div, p

from catan_nb.classroom.class_quiz import keeps_other_rules, take_up
from catan_nb.classroom.membership import Membership
from catan_nb.engine import Rules
from catan_nb.formats.errors import N_, Refused
from catan_nb.lessons.attempt import Attempt
from catan_nb.lessons.quiz_run import QuizRun
from catan_nb.picture.shapes import XY
from catan_nb.text.catalog import _

from ..kit.backdrop import backdrop
from ..kit.headings import heading
from ..kit.notices import class_trouble
from ..kit.rule_words import quiz_rules_note
from ..kit.stops import next_work, quiz_answers_button
from ..screen.page import Frame, Page
from ..screen.ui import Ui
from ..session import Navigator
from .sealed_sheet import SealedSheet


def open_class_quiz(navigator: Navigator) -> Page | None:
    """A closed quiz opens only its report, for somebody who has finished it."""
    if not (membership := navigator.session.membership):
        raise Refused(N_("A class's quiz opens only for its students."))
    run = take_up(membership)
    if run.questions and (membership.record.quiz_is_open or run.finished):
        return ClassQuizPage(navigator, membership, run)
    navigator.go("student")
    return None


class ClassQuizPage(Page):
    name = "class-quiz"

    def __init__(self, navigator: Navigator, membership: Membership, run: QuizRun) -> None:
        self._navigator, self._membership, self._run = navigator, membership, run
        self._sheet = SealedSheet(navigator, run, self._record, lambda: membership.record.quiz_is_open)

    @property
    def rules(self) -> Rules:
        return self._run.rules

    def _record(self, place: int, attempt: Attempt) -> None:
        if attempt.solved or attempt.misses:
            self._membership.while_quiz_is_open(self._run.id, partial(self._run.record, place, attempt))

    @property
    def _stopped(self) -> bool:
        record = self._membership.record
        return record.quiz != self._run.id or not (record.quiz_is_open or self._run.finished)

    def poll(self) -> None:
        if self._membership.record.quiz != self._run.id and not self._membership.trouble:
            self._navigator.go(self.name)

    def update(self) -> None:
        if self._stopped:  # an answer that came too late is asked for again if the quiz reopens
            self._sheet.forget_try()
        self._sheet.catch_up()

    def standing(self) -> object:
        return self._membership.record, self._run.marks, bool(self._membership.trouble)

    def click(self, point: XY) -> None:
        if not self._stopped:
            self._sheet.click(point)

    def _closed(self, ui: Ui) -> Node:
        marks = self._run.marks
        return div(".cn-step", data_key="closed")[
            p(".cn-note.cn-hint", role="status")[_("Your teacher has closed the quiz.")],
            p[
                _(
                    "Answered in time: {answered}. Right: {right}.",
                    answered=len(marks) - marks.count(None),
                    right=marks.count(True),
                )
            ],
            self._ways_on(ui),
        ]

    def _ways_on(self, ui: Ui) -> Node:
        go, membership = self._navigator, self._membership
        return [quiz_answers_button(ui, go, membership), next_work(ui, go, membership)]

    def frame(self, ui: Ui) -> Frame:
        if self._stopped:
            return Frame(backdrop(), heading(_("Exit quiz")), self._closed(ui), None, "closed")
        ending = partial(self._ways_on, ui)
        notes = [
            class_trouble(self._membership.trouble),
            keeps_other_rules(self._membership.record) and quiz_rules_note(self.rules),
        ]
        return self._sheet.frame(ui, _("Exit quiz"), {}, notes, ending)
