"""A class of 30 on the real server, beside 30 bare ipycanvas pages.

    python -m benchmarks.load [--students 30] [--seconds 60]

Each student is a Chromium context on this machine, so their drawing competes with the server for its cores.
"""

import argparse
import json
import os
import random
import tempfile
import time
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from statistics import mean, median, quantiles

import psutil
from playwright.sync_api import Browser, sync_playwright

from catan_nb.classroom.room import Room
from catan_nb.classroom.seating import Plan
from catan_nb.engine.game import steps_of
from catan_nb.engine.record import with_outcome
from catan_nb.store.visitor import Visitor
from catan_nb.table.keeper import Keeper
from catan_nb.table.listing import tables_of
from tests.browser.servers import Server, app_server, launch_chromium, notebook_server
from tests.serve.stand_in import write_notebook

BARE = """
from ipycanvas import Canvas
canvas = Canvas(width=696, height=640)
canvas.on_client_ready(lambda: canvas.fill_rect(0, 0, 696, 640))
canvas
"""
PATIENCE = 240
SECONDS_BETWEEN_KILLS = 4


class Student:
    def __init__(self, browser: Browser) -> None:
        context = browser.new_context(viewport={"width": 390, "height": 844}, reduced_motion="reduce")
        context.set_default_timeout(1000 * PATIENCE)
        context.add_init_script(path=Path(__file__).with_name("student.js"))
        self.page = context.new_page()
        self.said: defaultdict[str, list] = defaultdict(list)
        self.page.on("console", self._hear)

    def _hear(self, message) -> None:
        if message.text.startswith('["'):
            kind, *facts = json.loads(message.text)
            self.said[kind].append(facts)

    @property
    def game(self) -> str:
        return self.page.url.partition("game=")[2][:32]


def wait_for(students: list[Student], condition: Callable[[], object], what: str) -> None:
    deadline = time.monotonic() + PATIENCE
    while not condition():
        if time.monotonic() > deadline:
            raise TimeoutError(what)
        students[0].page.wait_for_timeout(200)


def megabytes(server: Server) -> list[float]:
    return [kernel.memory_full_info().pss / 2**20 for kernel in server.kernels()]


@contextmanager
def arriving(
    browser: Browser, server: Server, query: str, count: int
) -> Iterator[tuple[list[Student], float]]:
    """Gives the students, and the seconds until the last was ready. Each has an empty cache."""
    students = [Student(browser) for _ in range(count)]
    start = time.time() + 3
    for student in students:
        student.page.evaluate(
            "([at, url]) => void setTimeout(() => (location = url), at - Date.now())",
            [1000 * start, server.url + query],
        )
    wait_for(students, lambda: all(student.said["ready"] for student in students), "every page to be ready")
    yield students, max(student.said["ready"][0][0] for student in students) / 1000 - start
    for student in students:
        student.page.goto("about:blank")
    wait_for(students, lambda: not server.kernels(), "closed tabs to free their kernels")
    for student in students:
        student.page.context.close()


def sit_down(room: Room, students: list[Student]) -> None:
    for number, student in enumerate(students):
        student.page.locator("[name=name]").fill(f"Student {number}")
        student.page.keyboard.press("Enter")
    wait_for(students, lambda: room.refresh() or len(room.students) == len(students), "everyone to join")
    room.seat(Plan(points=10, minutes=0))
    wait_for(students, lambda: all(student.said["saw"] for student in students), "everyone to be seated")


def play(room: Room, server: Server, students: list[Student], seconds: float, *, killing: bool) -> int:
    """Play, then pause until every screen shows what the store has. Returns the number of kernels killed."""
    for student in students:
        student.said["clicked"].clear()
        student.page.evaluate("sessionStorage.playing = 'yes'")
    room.change_tables(lambda table: table.hold(False))
    end, killed = time.monotonic() + seconds, 0
    while time.monotonic() < end:
        students[0].page.wait_for_timeout(1000 * SECONDS_BETWEEN_KILLS)
        if killing:
            with suppress(psutil.NoSuchProcess):
                random.choice(server.kernels()).kill()
                killed += 1
    room.change_tables(lambda table: table.hold(True))
    stored = {table.code: table.move_count for table in tables_of(room.id)}
    for student in students:
        student.page.get_by_text("The teacher has paused the game.").wait_for()
    wait_for(
        students, lambda: all(s.said["saw"][-1][1] == stored[s.game] for s in students), "screens to agree"
    )
    return killed


def delays(students: list[Student], until: str) -> list[float]:
    """From a click on Roll or End turn until each other screen at that table `heard` of it, or `saw` it."""
    found = []
    for mover in students:
        first_clicks = {count: at for at, count, _kind, _color in reversed(mover.said["clicked"])}
        for other in (other for other in students if other is not mover and other.game == mover.game):
            for count, at in first_clicks.items():
                found += [when - at for when, shown in other.said[until] if shown > count][:1]
    return found


def audit(room: Room, students: list[Student], since: dict[str, int]) -> str:
    """Opening a game replays it through the engine, so a doubled or forked move cannot pass."""
    played, lost, unasked = [], 0, 0
    for listed in tables_of(room.id):
        table, seated = Keeper.open(listed.code).table, [s for s in students if s.game == listed.code]
        moves = list(map(with_outcome, steps_of(table.game)))
        played.append(len(moves) - since.get(listed.code, 0))
        clicks = {(count, kind, color) for s in seated for _at, count, kind, color in s.said["clicked"]}
        unasked += sum(
            (count, move.kind, move.color) not in clicks
            for count, move in list(enumerate(moves))[since.get(listed.code, 0) :]
            if move.kind in ("roll", "end") and move.color not in table.bots
        )
        for student in seated:
            shown = [count for _at, count in student.said["saw"]]
            lost += shown != sorted(shown) or shown[-1] != len(moves)
        since[listed.code] = len(moves)
    return (
        f"{sum(played)} moves, {min(played)} at the slowest table. "
        f"Screens that showed a lost move: {lost}. Moves with no click of their own: {unasked}"
    )


def cpu_seconds(server: Server) -> Counter[str]:
    """So far, by who used them. All that we started and is not the server's is the browsers'."""
    owners = {server.process.pid: "server"} | {kernel.pid: "kernels" for kernel in server.kernels()}
    used: Counter[str] = Counter()
    for process in (psutil.Process(), *psutil.Process().children(recursive=True)):
        with suppress(psutil.NoSuchProcess):
            used[owners.get(process.pid, "browsers")] += sum(process.cpu_times()[:2])
    return used


def measure_play(room: Room, server: Server, students: list[Student], seconds: float) -> None:
    sit_down(room, students)
    audited: dict[str, int] = {}
    before, start = cpu_seconds(server), time.monotonic()
    play(room, server, students, seconds, killing=False)
    used, took, memory = cpu_seconds(server) - before, time.monotonic() - start, megabytes(server)
    print(f"{len(tables_of(room.id))} tables play for {seconds:.0f} s")
    print("  cores in use:", ", ".join(f"{who} {busy / took:.2f}" for who, busy in sorted(used.items())))
    for until, where in (("heard", "socket"), ("saw", "frame")):
        times = delays(students, until)
        print(
            f"  click to another seat's {where}, {len(times)} times: "
            f"median {median(times):.0f} ms, p95 {quantiles(times, n=20)[-1]:.0f} ms"
        )
    print(f"  a kernel's PSS: mean {mean(memory):.1f} MB, most {max(memory):.1f} MB")
    print(
        f"  the server's own PSS: {psutil.Process(server.process.pid).memory_full_info().pss / 2**20:.0f} MB"
    )
    print(f"  {audit(room, students, audited)}")
    killed = play(room, server, students, seconds, killing=True)
    print(f"And with {killed} kernels killed at random\n  {audit(room, students, audited)}")


def measure_bare(browser: Browser, count: int) -> float:
    with tempfile.TemporaryDirectory() as folder:
        write_notebook(notebook := Path(folder) / "bare.ipynb", BARE)
        with notebook_server(notebook) as server, arriving(browser, server, "?bare", count) as (_, took):
            print(f"{count} bare pages: ready in {took:.1f} s, {mean(megabytes(server)):.1f} MB a kernel")
    return took


def measure_class(browser: Browser, count: int, seconds: float) -> None:
    bare = measure_bare(browser, count)
    with app_server() as server:
        os.environ["CATAN_NB_HOME"] = str(server.home)
        room = Room.start(Visitor(known=True))
        with arriving(browser, server, f"?join={room.record.code}", count) as (students, took):
            print(f"{count} students: ready in {took:.1f} s, {took / bare:.2f} x bare", flush=True)
            if seconds:
                measure_play(room, server, students, seconds)
    print("Closed tabs left no kernel behind.")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--students", type=int, default=30)
    parser.add_argument("--seconds", type=float, default=60, help="of play; with 0, only the arrival")
    options = parser.parse_args()
    with sync_playwright() as playwright:
        measure_class(launch_chromium(playwright), options.students, options.seconds)
