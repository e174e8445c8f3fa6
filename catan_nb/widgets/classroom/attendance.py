"""Takes a student's screen where the teacher sends it: to a question, a table or the quiz."""

from contextlib import suppress
from time import monotonic

from catan_nb.classroom.membership import Membership
from catan_nb.classroom.questions import Question
from catan_nb.formats.errors import ExplainedError
from catan_nb.lessons.library import QUIZ

from ..screen.page import Page
from ..session import CLASS_POLL_SECONDS, Navigator
from .answer_page import AnswerPage


class Attendance:
    def __init__(self, navigator: Navigator, membership: Membership) -> None:
        self._navigator, self.membership = navigator, membership
        self._asked = ""  # each question opens by itself only once
        self._table = None if membership.unvisited_table() else membership.student.game
        number = membership.record.quiz
        self._quiz = number if membership.progress.quiz(number) else None  # to which they have been sent
        self._paused = False  # the student's table, while they are elsewhere
        self._next_look = 0.0

    def poll(self, page: Page, address: dict[str, str], game: str | None) -> None:
        """`game` is the code of the one in sight. A game polls far more often than a class needs."""
        if game and monotonic() < self._next_look:
            return
        self._next_look = monotonic() + CLASS_POLL_SECONDS
        self.membership.refresh()
        with suppress(ExplainedError):  # it is tried again at the next look
            self._notice_resuming(game)
            self._follow(page, address)

    def _notice_resuming(self, game: str | None) -> None:
        table = None if game == self.membership.student.game else self.membership.table()
        if self._paused and table and table.in_play:
            self._table = None  # so that it is opened anew
        self._paused = bool(table and table.paused)

    def _send_to_quiz(self) -> None:
        """Not from a table that the teacher has resumed since."""
        table = self.membership.table()
        if self.membership.next_assigned() == QUIZ and not (table and table.in_play):
            self._navigator.go(QUIZ)

    def _is_news(self, question: Question) -> bool:
        """After a reload, whoever has answered still wants to hear if they were right."""
        answered = bool(question.read(self.membership.student.answer))
        return question.id != self._asked and (question.state == "open" or answered)

    def _follow(self, page: Page, address: dict[str, str]) -> None:
        go, membership = self._navigator, self.membership
        question, table = membership.record.question, membership.student.game
        quiz = membership.record.quiz if membership.record.quiz_is_on else None
        if membership.gone:
            go.go("leave class", membership.gone)
        elif table != self._table:
            if table:
                go.go("game", table)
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
        elif quiz != self._quiz:
            if quiz is not None:
                self._send_to_quiz()
            self._quiz = quiz
