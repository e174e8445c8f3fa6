"""What one visitor's pages share, and what a page may ask of the app around it."""

from abc import abstractmethod
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, NamedTuple, Protocol

from catan_nb.codes import game_mark, new_secret
from catan_nb.engine import IllegalMove, Rules
from catan_nb.lessons.progress import Progress
from catan_nb.text.catalog import Text
from catan_nb.visitor import Visitor

from .screen.page import Page

if TYPE_CHECKING:  # a lesson on its own loads none of these
    from catan_nb.belongings.host import HostRecord
    from catan_nb.classroom.membership import Membership
    from catan_nb.classroom.room import Room
    from catan_nb.table.local_seats import LocalSeats
    from catan_nb.table.stored_table import StoredTable

CLASS_POLL_SECONDS = 0.6


class OpenGame(Page):
    """The page of a game, as other features know it."""

    name = "game"
    of_the_game = True
    stored: "StoredTable"
    local: "LocalSeats"

    @property
    def mark(self) -> str:
        return game_mark(self.stored.code)

    @abstractmethod
    def hide_hands(self) -> None:
        """Called whenever a page opens, even this one again: somebody else may have the screen by now."""


class Attending(Protocol):
    membership: "Membership"

    def poll(self, page: Page, address: dict[str, str], game: str | None) -> None:
        """Go where the teacher has sent the class."""


@dataclass
class Session:
    has_address: bool  # whether the browser's address follows the pages, as it does in the app
    visitor: Visitor = field(default_factory=Visitor)
    browser_progress: Progress = field(default_factory=Progress)
    host: "HostRecord | None" = None  # if this visitor runs the command
    room: "Room | None" = None  # the class that this visitor teaches
    attendance: Attending | None = None
    game: OpenGame | None = None
    own_lesson: tuple[Text, Page] | None = None  # the one that a notebook's cell has opened, under its title
    kept_pages: dict[str, Page] = field(default_factory=dict)  # by route

    @property
    def membership(self) -> "Membership | None":
        return self.attendance.membership if self.attendance else None

    @property
    def progress(self) -> Progress:
        return self.membership.progress if self.membership else self.browser_progress

    @property
    def rules(self) -> Rules:
        """What this visitor plays by: their class's rules, or else those that they chose last."""
        in_class = self.membership or self.room
        return in_class.record.rules if in_class else self.browser_progress.rules

    @property
    def taught_rules(self) -> Rules:
        """What lessons and quizzes go by. Only a teacher's choice changes them."""
        return self.rules if self.membership or self.room else Rules()

    @property
    def game_in_progress(self) -> bool:
        return self.game is not None and not (self.game.stored.table.over or self.game.stored.gone)

    @property
    def watching(self) -> bool:
        """Whether a teacher has one of their class's tables open."""
        return bool(self.room and self.game and self.game.stored.class_id)

    def meet(self, visitor: Visitor) -> None:
        """A browser has said who it is, and its progress has been taken in."""
        self.visitor, self.host = visitor, None
        if visitor.is_host:
            from catan_nb.belongings.host import HostRecord

            self.host = HostRecord(visitor, self.browser_progress)
            self.host.keep_up()

    def stop_watching(self) -> None:
        if self.watching:
            self.game = None

    def become(self, attendance: Attending | None = None, room: "Room | None" = None) -> None:
        """A student, a teacher or neither. Nothing that was opened as one person stays open for another."""
        if self.attendance or attendance:
            self.game = None
            self.kept_pages.clear()
        self.attendance, self.room = attendance, room
        if attendance:
            attendance.membership.sit_at(self.browser_progress, self.visitor.ballot_key)


class WayBack(NamedTuple):
    route: str
    title: str
    go: Callable[[], None]


def new_work() -> str:
    """A name for something that was just opened and has none, by which its address finds its bookmark."""
    return new_secret()[:6]


class Navigator(Protocol):
    session: Session

    def go(self, route: str, *arguments: object, **options: object) -> None:
        """Open a page by its name in `app/routes.py`, so that features need not import each other."""

    def show(self, page: Page) -> None: ...

    def ways_back(self) -> list[WayBack]:
        """To the latest that is under way on each route."""

    def show_rule(self, rule: str | IllegalMove | None) -> None:
        """Open the reference over the page, at a rule or at the one that a move has broken."""

    def in_background(self, work: Callable[[], None], then: Callable[[], None]) -> None: ...

    def download(self, name: str, mime: str, content: str | bytes | None) -> None:
        """With no `content`, the file is a picture of the board."""
