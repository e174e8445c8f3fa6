"""What a screen of the app is, and what it may ask of the frame around it."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Protocol

from htpy import Node

from catan_nb.classroom.membership import Membership
from catan_nb.classroom.room import Room
from catan_nb.lessons.model import Lesson
from catan_nb.lessons.progress import Progress
from catan_nb.picture.scene import Scene
from catan_nb.picture.shapes import XY
from catan_nb.table.table import Table
from catan_nb.visitor import Visitor

from .ui import Ui


@dataclass(frozen=True)
class Frame:
    """A page at one moment: the board, the instruction at the `head`, and the rest at the `side`."""

    scene: Scene
    head: Node
    side: Node
    tools: Node = None  # in the top bar
    moment: str = ""  # when it changes, a phone scrolls back to the board
    address: dict[str, str] = field(default_factory=dict)
    stage: Node = None  # shown in the board's place; it scrolls if it must, and on a phone it grows


class Page(ABC):
    name: str
    of_the_game = False  # whether it shows the game in progress, whose code is then in the address

    @abstractmethod
    def frame(self, ui: Ui) -> Frame: ...

    def click(self, point: XY) -> None:  # noqa: B027 - most pages' boards are only pictures
        """The board was clicked."""

    def left(self) -> None:  # noqa: B027
        """Another page is taking its place."""

    def greeted(self) -> None:  # noqa: B027
        """The browser's stored progress has just come in, for the first time."""

    def delay(self) -> float | None:
        """Seconds until `tick` should be called, if the page has something to do by itself."""
        return None

    def tick(self) -> None:  # noqa: B027
        """The `delay` has passed."""

    def poll_interval(self) -> float | None:
        """Seconds between calls of `poll`, if other kernels can change what the page shows."""
        return None

    def poll(self) -> None:  # noqa: B027
        """Look at the store."""

    def pulse(self) -> None:  # noqa: B027
        """The browser of a page that polls has said that somebody is still there."""

    def standing(self) -> object:
        """After a `poll` or a `pulse`, the page is painted again only if this has changed."""
        return None


class Navigator(Protocol):
    """The ways from one page to another, so that pages need not import each other."""

    visitor: Visitor
    room: Room | None  # the class that this screen teaches

    @property
    def membership(self) -> Membership | None:
        """The class that this screen attends."""

    @property
    def progress(self) -> Progress: ...

    @property
    def game_in_progress(self) -> bool: ...

    def go(self, page: str) -> None:
        """Open a page by its name. In a class, `home` is the class's page."""

    def go_lesson(self, lesson_id: str, step: int | None = None) -> None: ...

    def attend(self, membership: Membership) -> None: ...

    def teach(self, room: Room, tab: str | None = None) -> None:
        """Make this class's page the `home`."""

    def leave_class(self, reason: Exception | None = None) -> None:
        """Go back to the app's own home page."""

    def start_lesson(self, lesson: Lesson) -> None:
        """Open a lesson from somebody's own file."""

    def own_lesson(self) -> tuple[str, Callable[[], None]] | None:
        """The title of the last such lesson, and the way back to it."""

    def forget(self) -> None:
        """Drop all that is known of this learner."""

    def show(self, page: Page) -> None: ...

    def start_game(self, table: Table) -> None: ...

    def open_game(self, code: str) -> None:
        """Open a stored game, or raise `FormatError` or `StoreError`."""

    def leave_game(self, code: str) -> None:
        """Let go of this game, if it is the one in progress."""

    def in_background(self, work: Callable[[], None], then: Callable[[], None]) -> None:
        """Do `work`, which must not raise, while the screen goes on answering."""

    def resume_game(self) -> None: ...

    def show_rule(self, rule_id: str | None) -> None:
        """Open the reference over the page's side, leaving the page where it is."""

    def download(self, name: str, mime: str, text: str) -> None: ...

    def download_board(self, name: str) -> None: ...
