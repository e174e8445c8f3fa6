"""What a screen of the app is, and what it may ask of the frame around it."""

from abc import ABC, abstractmethod
from dataclasses import dataclass, field
from typing import Protocol

from htpy import Node

from catan_nb.engine.view import View
from catan_nb.picture.scene import Marks
from catan_nb.picture.shapes import XY

from .ui import Ui


@dataclass(frozen=True)
class Frame:
    """A page at one moment: the board, the instruction at the `head`, and the rest at the `side`."""

    view: View
    marks: Marks
    head: Node
    side: Node
    tools: Node = None  # in the top bar
    scene: str = ""  # when it changes, a phone scrolls back to the board
    address: dict[str, str] = field(default_factory=dict)


class Page(ABC):
    name: str

    @abstractmethod
    def frame(self, ui: Ui) -> Frame: ...

    def click(self, point: XY) -> None:  # noqa: B027 - most pages' boards are only pictures
        """The board was clicked."""

    def delay(self) -> float | None:
        """Seconds until `tick` should be called, if the page has something to do by itself."""
        return None

    def tick(self) -> None:  # noqa: B027
        """The `delay` has passed."""


class Navigator(Protocol):
    """The ways from one page to another, so that pages need not import each other."""

    finished_lessons: set[str]

    @property
    def game_in_progress(self) -> bool: ...

    def go_home(self) -> None: ...

    def go_lesson(self, lesson_id: str) -> None: ...

    def go_new_game(self) -> None: ...

    def resume_game(self) -> None: ...
