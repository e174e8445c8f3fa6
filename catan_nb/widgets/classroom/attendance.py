"""Takes a student's screen to the class's activity, and to a question that interrupts it."""

from contextlib import suppress
from time import monotonic

from catan_nb.classroom.class_opening import has_picks_to_make
from catan_nb.classroom.membership import Membership
from catan_nb.classroom.questions import Question
from catan_nb.formats.errors import ExplainedError

from ..screen.page import Page
from ..session import CLASS_POLL_SECONDS, Navigator
from .answer_page import AnswerPage


class Attendance:
    """A screen is moved when it opens, and once for each change. In between, the student may look around."""

    def __init__(self, navigator: Navigator, membership: Membership) -> None:
        self._navigator, self.membership = navigator, membership
        self._asked = ""  # each question opens by itself only once
        self._followed: str | None = None
        self._next_look = 0.0

    def poll(self, page: Page, address: dict[str, str], game: str | None) -> None:
        """`game` is the code of the one in sight. A game polls far more often than a class needs."""
        if game and monotonic() < self._next_look:
            return
        self._next_look = monotonic() + CLASS_POLL_SECONDS
        self.membership.refresh()
        with suppress(ExplainedError):  # it is tried again at the next look
            if self.membership.gone:
                self._navigator.go("leave class", self.membership.gone)
            elif not self._follow_activity(page, game):
                self._follow_question(page, address)

    def _table_to_be_at(self, game: str | None) -> str | None:
        if game == self.membership.student.game:
            return game
        table = self.membership.table()
        return table.code if table and table.in_play else None

    def _follow_activity(self, page: Page, game: str | None) -> bool:
        """Whether the screen was moved."""
        activity = self.membership.record.activity
        playing = self._table_to_be_at(game) if activity.kind == "tables" else None
        call = f"{activity.turn} {playing}"
        if call == self._followed:
            return False
        page = page.before if isinstance(page, AnswerPage) else page
        route = () if self._reloaded_elsewhere(call, page, game) else self._route(page, game, playing)
        if route:
            self._navigator.go(*route)
        self._followed = call
        self.membership.note_followed(call)
        return bool(route)

    def _reloaded_elsewhere(self, call: str, page: Page, game: str | None) -> bool:
        """Whoever has heard this call, and has chosen to look at something else, keeps their page."""
        student = self.membership.student
        of_the_class = page.name in ("student", "class-quiz", "class-opening") or (
            game and game == student.game
        )
        return self._followed is None and call == student.followed and not of_the_class

    def _route(self, page: Page, game: str | None, playing: str | None) -> tuple[str, ...]:
        """Where the activity is, unless the student is there or has nothing to do there."""
        membership, kind = self.membership, self.membership.record.activity.kind
        if kind == "quiz" and membership.progress.quiz_score(membership.record.quiz) is None:
            return () if page.name == "class-quiz" else ("class-quiz",)
        if has_picks_to_make(membership):
            return () if page.name == "class-opening" else ("class-opening",)
        if playing:
            return () if game == playing else ("game", playing)
        if membership.asked_again:
            return ("again",)
        table = membership.table() if kind != "tables" and game == membership.student.game else None
        return ("student",) if table and not table.over else ()

    def _is_news(self, question: Question) -> bool:
        """After a reload, whoever has answered still wants to hear if they were right."""
        answered = bool(self.membership.given(question))
        return question.id != self._asked and (question.state == "open" or answered)

    def _follow_question(self, page: Page, address: dict[str, str]) -> None:
        go, question = self._navigator, self.membership.record.question
        if question and self._is_news(question):
            before = page.before if isinstance(page, AnswerPage) else page
            go.show(AnswerPage(go, self.membership, question, before, address))
            self._asked = question.id
        elif isinstance(page, AnswerPage) and not (question and question.id == page.question.id):
            go.show(page.before)
