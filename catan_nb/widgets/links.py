"""What an address asks for."""

from collections.abc import Callable, Mapping

from htpy import p

from catan_nb.classroom.room import Room
from catan_nb.formats.fields import between, inside, one_of
from catan_nb.lessons.reference import rules
from catan_nb.store.database import StoreError
from catan_nb.text.catalog import _

from .classroom.join import enter
from .page import Frame, Navigator, Page
from .pages.quiz import QuizPage, read_quiz_number
from .parts.backdrop import backdrop, heading
from .presenter.lesson import present_lesson
from .ui import Ui

ADDRESS_KEYS = ("lesson", "step", "page", "quiz", "rule", "game", "join", "class", "tab", "present")


class WaitingPage(Page):
    """It keeps a link that cannot be followed yet."""

    name = "waiting"

    def __init__(
        self,
        address: dict[str, str],
        trouble: StoreError | None = None,
        retry: Callable[[], None] | None = None,
    ) -> None:
        self._address, self._trouble, self._retry = address, trouble, retry

    def poll_interval(self) -> float | None:
        return 2 if self._retry else None

    def poll(self) -> None:
        if self._retry:
            self._retry()

    def frame(self, ui: Ui) -> Frame:
        note = (
            self._trouble is not None
            and p(".cn-note.cn-wrong", role="alert", data_key="trouble")[
                _("{reason} This page keeps trying.", reason=self._trouble)
            ]
        )
        return Frame(backdrop(), [heading(_("One moment…")), note], None, address=self._address)


def is_personal(query: Mapping[str, str]) -> bool:
    """Whether the link leads to different places for different browsers."""
    return "join" in query or "class" in query


def follow(navigator: Navigator, query: Mapping[str, str]) -> None:
    """Raises `FormatError` or `StoreError` if it cannot be followed."""
    with inside("rule"):
        rule_id = one_of(query["rule"], rules()) if "rule" in query else None
    with inside("step"):
        step = between(query["step"], 1, 999) - 1 if "step" in query else None
    if "class" in query:
        navigator.teach(Room(query["class"], navigator.visitor), query.get("tab"))
    elif "join" in query:
        enter(navigator, query["join"])
        if not navigator.membership:
            return
    if "game" in query:
        navigator.open_game(query["game"].strip().lower())
    elif "present" in query:
        present_lesson(navigator, query["present"], step or 0)
    elif "lesson" in query:
        navigator.go_lesson(query["lesson"], step)
    elif "quiz" in query:
        navigator.show(QuizPage(navigator, read_quiz_number(query["quiz"])))
    else:
        navigator.go(query.get("page", "home"))
    if rule_id:
        navigator.show_rule(rule_id)
