"""What the tabs of the teacher's page have in common."""

from abc import ABC, abstractmethod
from collections.abc import Callable

from htpy import Node

from catan_nb.classroom.room import Room

from ..kit.problem import Problem
from ..kit.rule_inputs import chosen_rules
from ..screen.ui import Fields, Ui
from ..session import Navigator


class Tab(ABC):
    title: str

    def __init__(self, navigator: Navigator, room: Room, problem: Problem) -> None:
        self._navigator, self._room, self._problem = navigator, room, problem

    def _doing(self, action: Callable[..., object], *args: object) -> Callable[..., None]:
        """A handler that tells what went wrong, or else reads the tab anew."""

        def handle(*more: object) -> None:
            action(*args, *more)
            self.poll()

        return self._problem.guarding(handle)

    def _choose_rules(self, fields: Fields) -> None:
        if (rules := chosen_rules(self._room.record.rules, fields)) != self._room.record.rules:
            self._room.set_rules(rules)

    @abstractmethod
    def stage(self, ui: Ui) -> Node: ...

    @abstractmethod
    def side(self, ui: Ui) -> Node: ...

    def poll(self) -> None:  # noqa: B027 - the room itself is read by the page
        """Read what else this tab shows. It may raise `Unavailable`."""

    def standing(self) -> object:
        return None
