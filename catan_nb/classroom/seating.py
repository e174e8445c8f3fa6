"""A class's tables: setting them up, and what a teacher can do to them."""

import json
from collections.abc import Callable, Sequence
from dataclasses import asdict, dataclass, field, replace
from math import ceil
from random import SystemRandom
from typing import Self

from catan_nb.engine import Color, Game, Rules, read_rules, read_seed
from catan_nb.formats.errors import FormatError, Refused
from catan_nb.store.classes import change_students
from catan_nb.store.database import database
from catan_nb.store.games import have_seats_read_anew
from catan_nb.table.clock import Clock
from catan_nb.table.listing import Listed, latest_tables
from catan_nb.table.saved import seat_bot, seat_stand_in
from catan_nb.table.stored_table import StoredTable
from catan_nb.table.table import Outdated, Table
from catan_nb.table.turn_timer import read_seconds

from .records import Student

_GAP_FILLER = "casual"
_PAUSE = 0.8  # seconds between a bot's moves; a period is short


@dataclass(frozen=True)
class Plan:
    size: int = 4
    board: str = "beginner"
    rules: Rules = field(default_factory=Rules)  # the class's, in lessons too; `points` is for its tables
    points: int = 6
    minutes: int = 20
    same_dice: bool = False
    hints: bool = True
    turn_seconds: int = 0
    seed: int | None = None  # drawn when the class is seated, if the dice are the same

    def dumps(self) -> str:
        return json.dumps(asdict(self) | {"rules": self.rules.as_dict()})

    @classmethod
    def loads(cls, stored: str | None) -> Self:
        given = {"rules": "standard"} | json.loads(stored or "{}")
        return cls(**given | {"rules": read_rules(given["rules"])})

    def drawn(self) -> Self:
        return replace(self, seed=read_seed(None) if self.same_dice else None)


def groups(students: Sequence[Student], size: int) -> list[list[Student]]:
    """At random, at as few tables as will do, and as evenly as can be."""
    shuffled, count = SystemRandom().sample(students, len(students)), ceil(len(students) / size)
    return [shuffled[start::count] for start in range(count)]


def new_table(plan: Plan, number: int) -> Table:
    rules = replace(plan.rules, points_to_win=plan.points)
    game = Game.new(plan.size, plan.board, rules.as_dict(), plan.seed)
    table = Table(game, {color: seat_bot(game, color, _GAP_FILLER) for color in game.colors})
    table.owners = dict.fromkeys(game.colors, "")
    table.title, table.pause, table.coached = str(number), _PAUSE, plan.hints
    table.clock.limit = 60 * plan.minutes or None
    table.timer.seconds = read_seconds(plan.turn_seconds)
    return table


def _seat(table: Table, student: Student) -> None:
    assert student.device
    table.seat(student.device, student.name)


def _send(class_id: str, student: Student, code: str) -> None:
    change_students(database(), class_id, {"id": student.id}, game=code)


def open_tables(class_id: str, students: Sequence[Student], plan: Plan, beside: Sequence[Listed]) -> None:
    """They are numbered on from the tables `beside` them, and keep time with those."""
    others = [table for table in beside if not table.over]
    first = 1 + max((int(table.title) for table in beside), default=0)
    for number, group in enumerate(groups(students, plan.size), start=first):
        stored = StoredTable(new_table(plan, number), class_id)
        if others:
            left = [other.minutes_left for other in others if other.minutes_left is not None]
            stored.table.clock.limit = 60 * max(left) if left else None
            stored.table.paused = all(other.paused for other in others)
        for student in group:
            _seat(stored.table, student)
            _send(class_id, student, stored.code)
        stored.store()


def fill_gaps(class_id: str, students: Sequence[Student]) -> list[Student]:
    """Give latecomers the seats that bots keep warm. Returns those for whom there is none."""
    waiting = list(students)
    for listed in running(class_id):
        for _gap in range(min(list(listed.owners.values()).count(""), len(waiting))):
            if change_table(listed.code, lambda table: _seat(table, waiting[-1])):
                _send(class_id, waiting.pop(), listed.code)
    return waiting


def running(class_id: str) -> list[Listed]:
    return [listed for listed in latest_tables(class_id) if not listed.over]


def change_table(code: str, change: Callable[[Table], object]) -> bool:
    """Whatever its players do meanwhile. False if the table is gone, or the change was too late."""
    try:
        stored = StoredTable.open(code)
        stored.change(lambda: change(stored.table), whenever=True)
    except (Outdated, Refused, FormatError):
        return False
    if stored.trouble:
        raise stored.trouble
    return True


def change_seats(class_id: str, owner: str, change: Callable[[Table, Color], object]) -> None:
    """Change this owner's seat in the games that are still going."""

    def change_own(table: Table) -> None:
        for color in [color for color, holder in table.owners.items() if holder == owner]:
            change(table, color)

    for listed in running(class_id):
        if owner in listed.owners.values():
            change_table(listed.code, change_own)


def student_changed(class_id: str) -> None:
    """Seats follow a student's name and device by themselves. This tells the pages that show them."""
    have_seats_read_anew(database(), class_id)


def vacate(table: Table, color: Color) -> None:
    seat_stand_in(table, color)
    table.owners[color] = ""
    table.names.pop(color, None)


def call_last_round(table: Table) -> None:
    table.clock = Clock(limit=0)


def end_now(table: Table) -> None:
    table.out_of_time = table.out_of_time or not table.over
