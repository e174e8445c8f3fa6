"""Takes a student's screen where the teacher sends it: to a question, a table or the quiz."""

from contextlib import suppress
from time import monotonic

from catan_nb.classroom.membership import Membership
from catan_nb.engine.errors import FormatError
from catan_nb.lessons.library import QUIZ
from catan_nb.store.database import StoreError

from ..page import Navigator, Page
from .answer import AnswerPage

POLL_SECONDS = 0.6


class Attendance:
    def __init__(self, navigator: Navigator, membership: Membership) -> None:
        self._navigator, self.membership = navigator, membership
        self._asked = ""  # each question opens by itself only once
        self._table = None if membership.unvisited_table() else membership.student.game
        self._sent_to_quiz = bool(membership.progress.quiz(membership.record.quiz))
        self._next_look = 0.0

    def poll(self, page: Page, address: dict[str, str]) -> None:
        """A game looks at the store far more often than a class needs."""
        if page.of_the_game and monotonic() < self._next_look:
            return
        self._next_look = monotonic() + POLL_SECONDS
        self.membership.refresh()
        with suppress(FormatError, StoreError):  # it is tried again at the next look
            self._follow(page, address)

    def _follow(self, page: Page, address: dict[str, str]) -> None:
        go, membership = self._navigator, self.membership
        question, table = membership.record.question, membership.student.game
        if membership.gone:
            go.leave_class(membership.gone)
        elif table != self._table:
            if table:
                go.open_game(table)
            self._table = table
        elif question and question.state == "open" and question.id != self._asked:
            go.show(
                AnswerPage(
                    go, membership, question, page.before if isinstance(page, AnswerPage) else page, address
                )
            )
            self._asked = question.id
        elif isinstance(page, AnswerPage) and not (question and question.id == page.question.id):
            go.show(page.before)
        elif membership.record.quiz_is_on != self._sent_to_quiz:
            self._sent_to_quiz = membership.record.quiz_is_on
            if self._sent_to_quiz and membership.next_assigned() == QUIZ:
                go.go(QUIZ)
