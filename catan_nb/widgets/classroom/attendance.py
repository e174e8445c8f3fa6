"""Takes a student's screen where the teacher sends it: to a question, a table or the quiz."""

from contextlib import suppress
from time import monotonic

from catan_nb.classroom.membership import Membership
from catan_nb.classroom.questions import Question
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
        self._paused = False  # the student's table, while they are elsewhere
        self._next_look = 0.0

    def poll(self, page: Page, address: dict[str, str]) -> None:
        """A game looks at the store far more often than a class needs."""
        if page.of_the_game and monotonic() < self._next_look:
            return
        self._next_look = monotonic() + POLL_SECONDS
        self.membership.refresh()
        with suppress(FormatError, StoreError):  # it is tried again at the next look
            self._follow(page, address)

    def _resumed(self, page: Page) -> bool:
        table = None if page.of_the_game else self.membership.table()
        was_paused, self._paused = self._paused, bool(table and table.paused)
        return was_paused and table is not None and not (table.paused or table.over)

    def _is_news(self, question: Question) -> bool:
        """After a reload, whoever has answered still wants to hear if they were right."""
        answered = bool(question.read(self.membership.student.answer))
        return question.id != self._asked and (question.state == "open" or answered)

    def _follow(self, page: Page, address: dict[str, str]) -> None:
        go, membership = self._navigator, self.membership
        question, table = membership.record.question, membership.student.game
        if membership.gone:
            go.leave_class(membership.gone)
        elif table != self._table or self._resumed(page):
            if table:
                go.open_game(table)
            self._table = table
        elif question and self._is_news(question):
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
