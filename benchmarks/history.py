"""Whether everyday actions cost more with ten times the history. `python -m benchmarks.history`

It uses SQLite, or the empty PostgreSQL database that CATAN_NB_DATABASE names.
With `--file` it measures a year's class file instead.
"""

import gc
import os
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cache
from itertools import cycle
from pathlib import Path
from statistics import median

import psutil

import catan_nb as catan
from catan_nb.bots import bot
from catan_nb.classroom import joining
from catan_nb.classroom.arrival import take_in
from catan_nb.classroom.class_file import read_class_file, save_class
from catan_nb.classroom.dice import pooled_dice, put_round_away
from catan_nb.classroom.room import Room
from catan_nb.classroom.seating import Plan, end_now
from catan_nb.codes import fingerprint, new_secret
from catan_nb.lessons.attempt import Attempt
from catan_nb.lessons.beliefs import BELIEFS
from catan_nb.lessons.challenges import challenge
from catan_nb.lessons.progress import Progress
from catan_nb.store.database import database
from catan_nb.store.games import note_visit
from catan_nb.table.listing import latest_tables
from catan_nb.table.stored_table import StoredTable
from catan_nb.table.table import Table
from tests.widgets.remote import Remote

LIMIT = 1.5
ROUNDS, STUDENTS, OWN_GAMES_A_ROUND, REPEATS = 4, 30, 35, 9
ANSWERS_A_ROUND = 10
YEAR = 36  # rounds
TABS = ("join", "lessons", "beliefs", "tables", "quiz", "students")
MORE_ROWS = "The workbook, with a row for each further answer (no limit)"
Times = dict[str, float]


def browser(device: str, query: str = "", teacher: str = "") -> Remote:
    os.environ["QUERY_STRING"] = query
    return Remote(catan.app()).greet(device=device, teacher=teacher)


def copy_game(code: str, **changes: object) -> str:
    db, copy = database(), new_secret()
    row = db.rows("SELECT * FROM games WHERE code = ?", code)[0] | changes | {"code": copy}
    db.run(f"INSERT INTO games ({', '.join(row)}) VALUES ({', '.join('?' * len(row))})", *row.values())
    db.run("INSERT INTO moves SELECT ?, number, move, revision FROM moves WHERE game = ?", copy, code)
    db.run("INSERT INTO lists SELECT holder, ?, changed, finished FROM lists WHERE game = ?", copy, code)
    db.run("INSERT INTO visits SELECT device, ?, 0 FROM visits WHERE game = ?", copy, code)
    return copy


def play(code: str, most: int) -> None:
    stored, player = StoredTable.open(code), bot("casual", 1)
    game = stored.table.game
    while game.move_count < most and not game.winner:
        game.play(player.choose(game.view(game.actor)))
    stored.save()


@cache
def answers(count: int) -> str:
    progress = Progress()
    for seed, belief in zip(range(count), cycle(BELIEFS)):
        attempt = Attempt(challenge(belief, seed))
        for part in attempt.step.solution:
            attempt.answer(part)
        progress.answer_again(belief, seed, attempt)
    return progress.dumps()


@dataclass
class School:
    """A store with one class, and a teacher who also plays games of their own."""

    rounds: int
    environment: dict[str, str]

    def build(self) -> None:
        os.environ.update(self.environment)
        self.teacher = browser("laptop", teacher="link")
        self.teacher.press("start class")
        self.room: Room = self.teacher.room
        for number in range(STUDENTS):
            joining.join(self.room.id, fingerprint(f"d{number}" * 32), f"Student {number}")
        self.room.seat(Plan())
        played = [table.code for table in latest_tables(self.room.id)]
        for student in self.room.students:
            note_visit(database(), student.holder, student.game or "")
        for code in played:
            play(code, 300)
        self.room.change_tables(end_now)
        own = StoredTable(Table(catan.Game.new(4, "beginner"), {}))
        own.table.out_of_time = True
        own.store()
        note_visit(database(), self.teacher.visitor.device, own.code)
        with database().transaction():
            for _round in range(self.rounds - 1):
                put_round_away(self.room.id)
                for code in played:
                    copy_game(code, past=0)
            for _game in range(self.rounds * OWN_GAMES_A_ROUND - 1):
                copy_game(own.code)
        self.seat()

    def seat(self, plan: Plan | None = None) -> None:
        database().run("UPDATE students SET seen = ?", time.time())
        self.room.seat(plan or Plan())


class Stopwatch:
    def __init__(self) -> None:
        self.times: Times = {}
        self._server: psutil.Process | None = None
        if os.environ.get("CATAN_NB_DATABASE"):
            self._server = psutil.Process(database().rows("SELECT pg_backend_pid() AS pid")[0]["pid"])

    def _now(self) -> float:
        """PostgreSQL, which must be on this Linux machine, has its time for our connection counted too."""
        served = Path(f"/proc/{self._server.pid}/schedstat").read_text().split()[0] if self._server else 0
        return time.process_time() + int(served) / 1e9

    @contextmanager
    def timing(self, name: str) -> Iterator[None]:
        start = self._now()
        yield
        self.times[name] = self._now() - start

    def repeat(self, name: str, action: Callable[[], object], times: int = 5) -> None:
        with self.timing(name):
            for _ in range(times):
                action()
        self.times[name] /= times


def let_in(school: School, watch: Stopwatch, name: str, count: int) -> None:
    for student in school.room.students[:count]:
        joining.knock(school.room.id, new_secret(), student.name)
    action = school.teacher.poll().starting("admit all" if count > 1 else "admit")
    with watch.timing(name):
        school.teacher.press(action)
    assert not any(student.knocking for student in school.room.students)


def one_day(school: School) -> Times:
    os.environ.update(school.environment)
    watch, teacher, room = Stopwatch(), school.teacher, school.room
    files = teacher.downloads()
    for name, rounds in (("The workbook, with equally many answers", ROUNDS), (MORE_ROWS, school.rounds)):
        database().run("UPDATE students SET progress = ?", answers(rounds * ANSWERS_A_ROUND))
        teacher.go("teach", room.id, "lessons")
        with watch.timing(name):
            teacher.press("xlsx")
    assert len(files) == 2
    for tab in TABS:
        with watch.timing(f"Opening the tab {tab}"):
            teacher.go("teach", room.id, tab)
        watch.repeat(f"Polling the tab {tab}", teacher.poll)
    room = school.room = teacher.room
    watch.repeat("The pooled dice", lambda: pooled_dice(room.id, latest_tables(room.id)))
    let_in(school, watch, "Letting one student in", 1)
    let_in(school, watch, "Letting them all in", STUDENTS)
    first, last = room.students[0], room.students[-1]
    with watch.timing("Renaming"):
        room.rename(first.id, f"A {new_secret()}")
    device = new_secret()
    joining.knock(room.id, fingerprint(device * 32), room.students[0].name)
    room.answer_knock(first.id, fingerprint(device * 32), admit=True)
    student = browser(device, f"join={room.record.code}")
    with watch.timing("A student's page"):
        student.go("student")
    watch.repeat("A student's poll", student.poll)
    watch.repeat("Your games, a student's", lambda: student.go("games"))
    visitor = browser("laptop")
    watch.repeat("The home page", lambda: visitor.go("home"))
    watch.repeat("Your games", lambda: visitor.go("games"))
    watch.repeat("Your games, older ones", lambda: visitor.press("older"), 3)
    with watch.timing("Pausing all tables"):
        room.hold_tables(True)
    room.hold_tables(False)
    with watch.timing("Removing"):
        room.remove(last.id)
    joining.join(room.id, new_secret(), last.name)
    room.change_tables(end_now)
    short_round = [table.code for table in latest_tables(room.id)]
    with watch.timing("Seating a round"):
        school.seat()
    for code in short_round:  # so that the history stays as long as it was
        database().run("DELETE FROM games WHERE code = ?", code)
    for screen in (student, visitor):
        screen.screen.close()
    return watch.times


def move_house(school: School) -> None:
    """Copies of a game would pack too well, so here each is played."""
    school.build()
    for _round in range(YEAR):
        for table in latest_tables(school.room.id):
            play(table.code, 300)
        school.room.change_tables(end_now)
        school.seat(Plan(points=10, board="variable"))
    watch = Stopwatch()
    with watch.timing("saved"):
        packed = save_class(school.room)
    with watch.timing("checked"):
        saved = read_class_file(packed)
    with watch.timing("stored"):
        take_in(saved, school.teacher.visitor, beside=True)
    games, moves = len(saved.tables["games"]), len(saved.tables["moves"])
    spent = ", ".join(f"{name} in {seconds:.1f} s" for name, seconds in watch.times.items())
    print(f"The file of {games} games and {moves} moves: {len(packed) / 2**20:.2f} MB, {spent}")


def store_for(folder: str, rounds: int) -> dict[str, str]:
    environment = {"CATAN_NB_HOME": f"{folder}/{rounds}"}
    if url := os.environ.get("CATAN_NB_DATABASE"):
        database().run(f"CREATE SCHEMA rounds_{rounds}")
        environment["CATAN_NB_DATABASE"] = f"{url}?options=-csearch_path%3Drounds_{rounds}"
    return environment


def main() -> int:
    with tempfile.TemporaryDirectory() as folder:
        if "--file" in sys.argv:
            move_house(School(1, store_for(folder, 1)))
            return 0
        schools = [School(rounds, store_for(folder, rounds)) for rounds in (ROUNDS, 10 * ROUNDS)]
        for school in schools:
            school.build()
        gc.collect()
        gc.disable()
        days = [[one_day(school) for school in schools] for _ in range(REPEATS + 1)][1:]
        gc.enable()
        faults = [path.read_text(encoding="utf-8") for path in Path(folder).glob("*/faults.log")]
    print(f"| Action | {ROUNDS} rounds | {10 * ROUNDS} rounds | Ratio |\n|---|---|---|---|")
    worst = 0.0
    for name in days[0][0]:
        short, long = (median(day[which][name] for day in days) for which in (0, 1))
        worst = worst if name == MORE_ROWS else max(worst, long / short)
        print(f"| {name} | {1000 * short:.1f} ms | {1000 * long:.1f} ms | {long / short:.2f} |")
    print(*faults, f"Of those with a limit, the worst ratio is {worst:.2f}, and the limit {LIMIT}.", sep="\n")
    return int(worst > LIMIT or bool(faults))


if __name__ == "__main__":
    sys.exit(main())
