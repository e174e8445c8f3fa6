"""A lesson as data. Its texts are translated when they are shown."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal

from catan_nb.engine.errors import RuleId
from catan_nb.engine.events import Event
from catan_nb.engine.game import Game
from catan_nb.engine.moves import Move
from catan_nb.engine.pieces import Color, Dice
from catan_nb.text.catalog import Text

from .goals import Goal, PickOption

Extra = Literal["hand", "hands", "players", "scores", "bank", "costs", "stars"]


@dataclass(frozen=True)
class Mistake:
    """A likely wrong answer. Its reply also serves those in `also`; with `always`, all that break `rule`."""

    answer: tuple[str, ...]
    reply: Text
    also: tuple[str, ...] = ()
    rule: RuleId | None = None
    always: bool = False
    belief: str | None = None
    highlight: tuple[str, ...] = ()


@dataclass(frozen=True)
class Step:
    id: str
    task: Text
    learner: Color
    start: Game  # never played on: an attempt takes a copy
    goal: Goal
    solution: tuple[str, ...]
    success: Text
    say: Text = ""
    opening: tuple[Event, ...] = ()  # what the last move before the task did
    dice: tuple[Dice, ...] = ()
    after: tuple[Move, ...] = ()
    highlight: tuple[str, ...] = ()
    show: tuple[Extra, ...] = ()
    exhibit: tuple[tuple[str, Text], ...] = ()  # icons with their labels
    route: Color | None = None  # whose longest route is counted out on the board, once it is no secret
    hints: tuple[Text, ...] = ()
    mistakes: tuple[Mistake, ...] = ()
    otherwise: Text = ""

    @property
    def beliefs(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys(mistake.belief for mistake in self.mistakes if mistake.belief))

    def texts(self) -> Iterator[Text]:
        yield from (self.say, self.task, *(label for _, label in self.exhibit), *self.hints)
        if isinstance(self.goal, PickOption):
            yield from self.goal.options.values()
        yield from (*(mistake.reply for mistake in self.mistakes), self.otherwise, self.success)


@dataclass(frozen=True)
class Lesson:
    id: str
    title: str
    label: str  # a word or two, for the course map
    summary: str
    minutes: int
    steps: tuple[Step, ...]
    recap: tuple[str, ...]

    def texts(self) -> Iterator[Text]:
        yield from (self.title, self.label, self.summary, *self.recap)
        for step in self.steps:
            yield from filter(None, step.texts())
