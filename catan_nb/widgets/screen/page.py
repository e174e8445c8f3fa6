"""What a screen shows."""

from abc import ABC, abstractmethod
from dataclasses import dataclass, field
from typing import NamedTuple

from htpy import Node

from catan_nb.engine import Game, Rules
from catan_nb.picture.scene import Scene
from catan_nb.picture.shapes import XY

from ..motion.story import Story
from .ui import Ui

State = dict[str, object]  # as JSON can hold it


class Bookmark(NamedTuple):
    """What a page needs, beyond its `address`, to come back as it is."""

    address: dict[str, str]
    state: State
    under_way: bool = False  # whether Home leads back to it
    name: str = ""  # of a user's own lesson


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
    story: Story | None = field(default=None, kw_only=True)  # what is new in it moves, and is heard


class Page(ABC):
    name: str
    of_the_game = False  # whether it shows the game in progress, whose code is then in the address
    followed: Game | None = None  # a game whose moves show at once, even those made in a cell

    @property
    def rules(self) -> Rules | None:
        """Of the game that the page shows, for the reference to follow."""
        return self.followed.state.rules if self.followed else None

    @abstractmethod
    def frame(self, ui: Ui) -> Frame:
        """Draw the page. This changes nothing: not the page, the game, the progress or the store."""

    def update(self) -> None:  # noqa: B027
        """Take in what a press, a timer, a poll or a notebook's cell has just changed."""

    def click(self, point: XY) -> None:  # noqa: B027 - most pages' boards are only pictures
        """The board was clicked."""

    def left(self) -> None:  # noqa: B027
        """Another page is taking its place."""

    def greeted(self) -> None:  # noqa: B027
        """The browser's stored progress has just come in, for the first time."""

    def bookmark(self) -> Bookmark | None:
        """For the browser to keep. It must hold nothing that this visitor may not see."""
        return None

    def resume(self, state: State) -> None:  # noqa: B027
        """Go on from a bookmark. It may be old or damaged: then raise an `ExplainedError`."""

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
