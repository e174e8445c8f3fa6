"""How long each person may keep a table across devices waiting."""

from collections.abc import Collection
from dataclasses import dataclass, field
from time import time
from typing import Literal, NamedTuple, Self

from catan_nb.engine import Color, Game
from catan_nb.formats.errors import N_, FormatError
from catan_nb.formats.fields import between, entries, fields, inside, items, one_of, quoted

Task = Literal["turn", "discard", "robber", "answer"]

PATIENCE = 45  # seconds for which a bot waits on people at other devices to trade
_SHORTEST, _LONGEST = 10, 3600
_GRACE = 1.5  # seconds for a press that is on its way, and for watching one move before the next
_UNWATCHED = 10  # seconds overdue, which cannot happen while any screen shows the table
_TASKS: tuple[Task, ...] = ("turn", "discard", "robber", "answer")


class Wait(NamedTuple):
    """Each has a time of its own, which a pause, an undo or another wait only interrupts."""

    turn: int
    color: Color
    task: Task


def turn_number(game: Game) -> int:
    """In the set-up, each settlement with its road is a turn."""
    return sum(
        move.kind == "end" or (move.kind == "road" and before.phase == "setup")
        for before, move, _ in game.steps
    )


def read_seconds(value: object) -> int:
    """A turn's time. With 0 there is no timer."""
    seconds = between(value, 0, _LONGEST)
    return seconds and between(seconds, _SHORTEST, _LONGEST)


def read_move_numbers(value: object, game: Game) -> list[int]:
    return sorted({between(number, 0, game.move_count - 1) for number in items(value)})


@dataclass
class TurnTimer:
    seconds: int = 0
    running: list[Wait] = field(default_factory=list)
    used: dict[Wait, float] = field(default_factory=dict)  # seconds, up to `since`
    since: float = 0
    idle: list[Color] = field(default_factory=list)  # whose turns it has ended since anybody last played
    moves: list[int] = field(default_factory=list)  # those that it made, counted from 0
    told: dict[Color, int] = field(default_factory=dict)  # the move up to which each knows of those

    def left(self, wait: Wait) -> float:
        """Below zero once it is overdue."""
        allowed = min(self.seconds, PATIENCE) if wait.task == "answer" else self.seconds
        return max(allowed - self.used.get(wait, 0), 0) - max(time() - self.since, 0)

    @property
    def due(self) -> Wait | None:
        return next((wait for wait in self.running if self.left(wait) <= -_GRACE), None)

    @property
    def ran_unwatched(self) -> bool:
        return any(self.left(wait) < -_UNWATCHED for wait in self.running)

    def rests(self, people: Collection[Color]) -> bool:
        """Whether everybody has let a turn go by, so that the game would only be playing itself."""
        return bool(self.idle and people) and set(people) <= set(self.idle)

    def follow(self, waits: list[Wait]) -> None:
        if waits != self.running:
            self.settle()
            self.running = waits
        if waits:  # the turn before may come back, by an undo
            self.used = {wait: used for wait, used in self.used.items() if wait.turn >= waits[0].turn - 1}

    def settle(self) -> None:
        now = time()
        for wait in self.running:
            self.used[wait] = self.used.get(wait, 0) + max(now - self.since, 0)
        self.since = now

    def start_over(self) -> None:
        self.running, self.used, self.idle = [], {}, []

    def hear_from(self, color: Color, move_count: int) -> None:
        """This player is there, and has seen what was done for them."""
        self.idle = []
        if self.moves and self.moves[-1] >= self.told.get(color, 0):
            self.told[color] = move_count

    def forget_from(self, move_count: int) -> None:
        """The later moves have been taken back."""
        self.moves = [number for number in self.moves if number < move_count]
        self.told = {color: min(number, move_count) for color, number in self.told.items()}

    def as_data(self) -> dict[str, object]:
        return vars(self) | {"used": [[wait, used] for wait, used in self.used.items()]}

    @classmethod
    def from_data(cls, data: object, game: Game) -> Self:
        """A class file may hold anything."""

        def wait(value: object) -> Wait:
            turn, color, task = _exactly(3, value)
            return Wait(between(turn, 0, 10**6), one_of(color, game.colors), one_of(task, _TASKS))

        with inside("timer"):
            given = fields(data, vars(cls()), required=vars(cls()))
            used = (_exactly(2, pair) for pair in items(given["used"]))
            return cls(
                read_seconds(given["seconds"]),
                list(map(wait, items(given["running"]))),
                {wait(key): _read_time(seconds) for key, seconds in used},
                _read_time(given["since"]),
                [one_of(color, game.colors) for color in items(given["idle"])],
                read_move_numbers(given["moves"], game),
                entries(given["told"], game.colors, lambda number: between(number, 0, game.move_count)),
            )


def _unreadable(value: object) -> FormatError:
    return FormatError(N_("{name} does not agree with the rest of the file."), name=quoted(value))


def _exactly(count: int, value: object) -> list[object]:
    if len(items(value)) != count:
        raise _unreadable(value)
    return list(items(value))


def _read_time(value: object) -> float:
    if not (isinstance(value, int | float) and 0 <= value < 1e12):
        raise _unreadable(value)
    return value
