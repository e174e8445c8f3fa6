"""A lesson as data. Its texts are English; they are translated when shown."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal

from catan_nb.engine.errors import RuleId
from catan_nb.engine.events import Event
from catan_nb.engine.game import Game
from catan_nb.engine.moves import Move
from catan_nb.engine.pieces import Color, Dice

from .goals import Goal, PickOption

Extra = Literal["hand", "players", "hands", "stars"]


@dataclass(frozen=True)
class Mistake:
    """A likely wrong answer. Its reply also serves the answers in `also` and any refusal under `rule`."""

    answer: tuple[str, ...]
    also: tuple[str, ...]
    rule: RuleId | None
    reply: str
    highlight: tuple[str, ...]


@dataclass(frozen=True)
class Step:
    id: str
    say: str
    task: str
    learner: Color
    start: Game  # never played on: a run takes a copy
    opening: tuple[Event, ...]  # what the last move before the task did
    dice: tuple[Dice, ...]
    after: tuple[Move, ...]
    goal: Goal
    solution: tuple[str, ...]
    highlight: tuple[str, ...]
    show: tuple[Extra, ...]
    hints: tuple[str, ...]
    mistakes: tuple[Mistake, ...]
    otherwise: str
    success: str

    def texts(self) -> Iterator[str]:
        yield from (self.say, self.task, *self.hints)
        if isinstance(self.goal, PickOption):
            yield from self.goal.options.values()
        yield from (*(mistake.reply for mistake in self.mistakes), self.otherwise, self.success)


@dataclass(frozen=True)
class Lesson:
    id: str
    title: str
    summary: str
    minutes: int
    steps: tuple[Step, ...]
    recap: tuple[str, ...]

    def texts(self) -> Iterator[str]:
        yield from (self.title, self.summary, *self.recap)
        for step in self.steps:
            yield from filter(None, step.texts())
