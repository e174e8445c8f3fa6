"""How a game came to where it is."""

from collections.abc import Sequence
from typing import Self

from .events import Event
from .moves import Move
from .record import Step
from .state import State
from .turn import apply


class Past:
    """The moves and events so far, and on demand the state before each move.

    Most simulated games never look back, and keeping every state would cost them a third of their time,
    mostly in the garbage collector. So states are worked out when first asked for, and kept from then on.
    """

    __slots__ = ("_keeps_steps", "_later_moves", "_reached", "_steps", "events")

    def __init__(self, steps: Sequence[Step], reached: State) -> None:
        self._steps = list(steps)
        self._reached = reached  # the state after `_steps`, from which `_later_moves` go on
        self._later_moves: list[Move] = []
        self._keeps_steps = False
        self.events = [event for step in steps for event in step.events]

    def __len__(self) -> int:
        return len(self._steps) + len(self._later_moves)

    def add(self, before: State, move: Move, events: tuple[Event, ...]) -> None:
        self.events += events
        if self._keeps_steps:
            self._steps.append(Step(before, move, events))
        else:
            self._later_moves.append(move)

    def steps(self) -> list[Step]:
        """Always the same list, in which a step stays the same object until it is taken back."""
        if not self._keeps_steps:
            state, replayed = self._reached, []
            for move in self._later_moves:
                after, events = apply(state, move, share=True)
                replayed.append(Step(state, move, events))
                state = after
            self._steps += replayed
            self._later_moves, self._keeps_steps = [], True
        return self._steps

    def take_back(self) -> Step:
        step = self.steps().pop()
        del self.events[len(self.events) - len(step.events) :]
        return step

    def copy(self) -> Self:
        twin = type(self)((), self._reached)
        twin._steps, twin._later_moves, twin.events = self._steps[:], self._later_moves[:], self.events[:]
        twin._keeps_steps = self._keeps_steps
        return twin
