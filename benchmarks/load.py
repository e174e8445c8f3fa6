"""A class of 30 on the real server, beside 30 bare ipycanvas pages.

    python -m benchmarks.load [--students 30] [--seconds 60] [--against CHECKOUT] [--play-only]
                              [--still] [--undrawn]

Each student is a Chromium context on this machine, so their drawing competes with the server for its cores.
It ends with status 1 if a limit is missed.
"""

import argparse
import json
import os
import random
import re
import subprocess
import sys
import tempfile
import time
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from statistics import mean, median, quantiles
from urllib.parse import urlsplit

import psutil
from playwright.sync_api import Browser, sync_playwright

import catan_nb
from benchmarks.audit import Click, doubled, kind_of, last_tries, lost
from catan_nb.classroom.room import Room
from catan_nb.classroom.seating import Plan
from catan_nb.engine.record import with_outcome
from catan_nb.table.listing import latest_tables
from catan_nb.table.stored_table import StoredTable
from catan_nb.visitor import Visitor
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
TEACHERS_DEVICE = "t" * 32
MOST_TIMES_BARE, MOST_MEGABYTES, MOST_MILLISECONDS = 1.5, 80, 500
MOST_BYTES, MOST_TIMES_OTHER = 5000, 0.5
MOST_PACE_APART = 1.25

missed: list[str] = []
measured: dict[str, float] = {}


def judge(figure: str, met: bool) -> None:
    print(f"  {figure}{'' if met else '  MISSED'}", flush=True)
    if not met:
        missed.append(figure)


class Student:
    motion = "no-preference"
    undrawn = False

    def __init__(self, browser: Browser, name: str) -> None:
        self.name = name
        context = browser.new_context(viewport={"width": 390, "height": 844}, reduced_motion=self.motion)
        context.set_default_timeout(1000 * PATIENCE)
        context.add_init_script(path=Path(__file__).with_name("student.js"))
        context.add_init_script(f"window.undrawn = {json.dumps(self.undrawn)}")
        self.page = context.new_page()
        self.said: defaultdict[str, list] = defaultdict(list)
        self.page.on("console", self._hear)

    def _hear(self, message) -> None:
        if message.text.startswith('["'):
            kind, *facts = json.loads(message.text)
            self.said[kind].append(facts)
        # A page that is still loading asks whether the server is there, and any answer will do.
        elif message.type == "error" and not (
            self.said["ready"] or "/api/kernels/0-" in message.location["url"]
        ):
            print(f"  {self.name}'s page, while arriving: {message.text[:200]}", flush=True)

    @property
    def game(self) -> str:
        return self.page.url.partition("game=")[2][:32]

    def bytes_received(self) -> int:
        return self.page.evaluate("bytesReceived")

    def hand(self) -> list[int]:
        return self.page.locator("[data-key=resources] li").evaluate_all(
            "cards => cards.map((card) => Number(card.querySelector('.cn-count')?.textContent ?? 0))"
        )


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
    students = [Student(browser, f"Student {number}") for number in range(count)]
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


@contextmanager
def teaching(browser: Browser, server: Server, room: Room) -> Iterator[None]:
    """The teacher's page on its busiest tab. A killed kernel may be this one's too."""
    with browser.new_context(viewport={"width": 1366, "height": 768}) as context:
        context.add_init_script(f"localStorage['catan_nb device'] = '{TEACHERS_DEVICE}'")
        page = context.new_page()
        page.goto(server.link(f"?class={room.id}&tab=tables"))
        page.locator(".cn-class-stage").wait_for()
        yield
        page.goto("about:blank")


def move_counts(room: Room) -> dict[str, int]:
    return {table.code: table.move_count for table in latest_tables(room.id)}


def sit_down(room: Room, students: list[Student]) -> None:
    for student in students:
        student.page.locator("[name=name]").fill(student.name)
        student.page.locator("[data-busy]").wait_for(state="detached")  # or Enter comes too soon to count
        student.page.keyboard.press("Enter")
    wait_for(students, lambda: room.refresh() or len(room.students) == len(students), "everyone to join")
    room.seat(Plan(points=10, minutes=0))
    wait_for(students, lambda: all(student.said["saw"] for student in students), "everyone to be seated")


def play(room: Room, server: Server, students: list[Student], seconds: float, *, killing: bool) -> int:
    """Play, then pause until every screen is as far as the store. Returns the number of kernels killed."""
    for student in students:
        student.page.evaluate("sessionStorage.playing = 'yes'")
    room.change_tables(lambda table: table.hold(False))
    end, killed = time.monotonic() + seconds, 0
    while time.monotonic() < end:
        students[0].page.wait_for_timeout(1000 * SECONDS_BETWEEN_KILLS)
        if killing:
            with suppress(psutil.NoSuchProcess):
                random.choice(server.kernels()).kill()
                killed += 1
    so_far = move_counts(room)
    wait_for(
        students, lambda: all(n > so_far[code] for code, n in move_counts(room).items()), "tables to go on"
    )
    room.change_tables(lambda table: table.hold(True))
    stored = move_counts(room)
    for student in students:
        student.page.get_by_text("The teacher has paused the game.").wait_for()
    wait_for(
        students, lambda: all(s.said["saw"][-1][1] == stored[s.game] for s in students), "screens to agree"
    )
    return killed


def delays(students: list[Student], until: str) -> list[float]:
    """From a click until each other screen at that table `heard` of its move, or `saw` it."""
    found = []
    for mover in students:
        first_clicks = {count: at for at, count, _kind, _color in reversed(mover.said["clicked"])}
        for other in (other for other in students if other is not mover and other.game == mover.game):
            for count, at in first_clicks.items():
                found += [when - at for when, shown in other.said[until] if shown > count][:1]
    return found


def audit(room: Room, students: list[Student], before: dict[str, int], *, killing: bool) -> None:
    """Opening a game replays it through the engine. A screen that had forked would hold another hand."""
    faults: Counter[str] = Counter()
    kinds: Counter[str] = Counter()
    for code in before:
        table, seated = StoredTable.open(code).table, [s for s in students if s.game == code]
        moves = list(map(with_outcome, table.game.steps))
        kinds.update(map(kind_of, moves[before[code] :]))
        clicks = [Click(*click) for student in seated for _at, *click in student.said["clicked"]]
        tries = last_tries(clicks)
        # Every table has gone on since the last kill, so a click at the very end was cut off by the pause.
        faults["lost"] += sum(click.number != len(moves) for click in lost(moves, tries))
        if not killing:  # a dead kernel cannot hear a click, and the student presses again
            faults["lost"] += len(clicks) - len(tries)
        faults["doubled"] += len(doubled(moves, clicks, table.bots))
        for student in seated:
            [color] = [color for color, name in table.names.items() if name == student.name]
            shown = [count for _at, count in student.said["saw"]]
            wrong = student.hand() != list(table.game.view(color).hand) or shown != sorted(shown)
            faults["screens astray"] += wrong
    played = [count - before[code] for code, count in move_counts(room).items()]
    found = ", ".join(f"{count} {fault}" for fault, count in faults.items())
    judge(f"{sum(played)} moves, {min(played)} at the slowest table: {found}", not faults.total())
    print("  by kind:", ", ".join(f"{count} {kind}" for kind, count in kinds.most_common()))


def cpu_seconds(server: Server) -> Counter[str]:
    """So far, by who used them. All that we started and is not the server's is the browsers'."""
    owners = {server.process.pid: "server"} | {kernel.pid: "kernels" for kernel in server.kernels()}
    used: Counter[str] = Counter()
    for process in (psutil.Process(), *psutil.Process().children(recursive=True)):
        with suppress(psutil.NoSuchProcess):
            used[owners.get(process.pid, "browsers")] += sum(process.cpu_times()[:2])
    return used


def bytes_sent(server: Server) -> Counter[str]:
    """What TCP has carried on each of the server's open connections, which is after compression."""
    command = ["ss", "-tinHO", "state", "established", f"sport = :{urlsplit(server.url).port}"]
    listing = subprocess.run(command, capture_output=True, text=True, check=True).stdout
    return Counter(
        {peer: int(size) for peer, size in re.findall(r":\d+ +(\S+:\d+) .*bytes_sent:(\d+)", listing)}
    )


def measure_play(room: Room, server: Server, students: list[Student], seconds: float, *, kills: bool) -> None:
    sit_down(room, students)
    sent, received = bytes_sent(server), sum(student.bytes_received() for student in students)
    counts, before, start = move_counts(room), cpu_seconds(server), time.monotonic()
    play(room, server, students, seconds, killing=False)
    used, took, memory = cpu_seconds(server) - before, time.monotonic() - start, megabytes(server)
    print(f"{len(counts)} tables play for {took:.0f} s")
    print("  cores in use:", ", ".join(f"{who} {busy / took:.2f}" for who, busy in sorted(used.items())))
    received = sum(student.bytes_received() for student in students) - received
    now = move_counts(room)
    seen = sum(now[student.game] - counts[student.game] for student in students)
    measured["pace"] = 60 * (sum(now.values()) - sum(counts.values())) / took
    size, measured["bytes"] = (bytes_sent(server) - sent).total() / seen, received / seen
    judge(
        f"a move, on the wire: {size:.0f} bytes a seat, with all else that the server sent",
        0 < size <= MOST_BYTES,
    )
    print(f"  a move, unpacked: {measured['bytes']:.0f} bytes")
    shown = sum((Counter(student.page.evaluate("movesShown")) for student in students), Counter())
    if not Student.undrawn:
        print(f"  moves shown in motion: {shown['moving']}, and as still marks: {shown['still']}")
    for until, where in (("heard", "socket"), ("saw", "frame")):
        times = delays(students, until)
        slow = measured[where] = quantiles(times, n=20)[-1]
        figures = f"median {median(times):.0f} ms, p95 {slow:.0f} ms, longest {max(times):.0f} ms"
        judge(f"click to another seat's {where}, {len(times)} times: {figures}", slow <= MOST_MILLISECONDS)
    judge(
        f"a kernel's PSS: mean {mean(memory):.1f} MB, most {max(memory):.1f} MB",
        max(memory) <= MOST_MEGABYTES,
    )
    print(f"  the server's PSS: {psutil.Process(server.process.pid).memory_full_info().pss / 2**20:.0f} MB")
    audit(room, students, counts, killing=False)
    if kills:
        print(f"And with {play(room, server, students, seconds, killing=True)} kernels killed at random")
        audit(room, students, now, killing=True)


def measure_bare(browser: Browser, count: int) -> float:
    with tempfile.TemporaryDirectory() as folder:
        write_notebook(notebook := Path(folder) / "bare.ipynb", BARE)
        with notebook_server(notebook) as server, arriving(browser, server, "?bare", count) as (_, took):
            print(f"{count} bare pages: ready in {took:.1f} s, {mean(megabytes(server)):.1f} MB a kernel")
    return took


def measure_class(browser: Browser, count: int, seconds: float, *, kills: bool = True) -> float:
    """Returns the seconds that arriving took."""
    with app_server(env={"PYTHONPATH": str(Path(catan_nb.__file__).parents[1])}) as server:
        os.environ["CATAN_NB_HOME"] = str(server.home)
        room = Room.start(Visitor.from_secrets(TEACHERS_DEVICE, "", ""))
        with arriving(browser, server, f"?join={room.record.code}", count) as (students, took):
            print(f"{count} students: ready in {took:.1f} s", flush=True)
            if seconds:
                with teaching(browser, server, room):
                    measure_play(room, server, students, seconds, kills=kills)
    print("Closed tabs left no kernel behind.")
    return took


def measure_other(checkout: Path, count: int, seconds: float) -> dict[str, float]:
    print(f"In {checkout}", flush=True)
    with tempfile.TemporaryDirectory() as folder:
        script, figures = Path(__file__).with_name("load_elsewhere.py"), Path(folder) / "figures.json"
        command = [
            sys.executable,
            "-P",
            script,
            str(count),
            str(seconds),
            figures,
            json.dumps(Student.undrawn),
        ]
        subprocess.run(command, env=os.environ | {"PYTHONPATH": str(checkout.resolve())}, check=True)
        print("In this checkout", flush=True)
        return json.loads(figures.read_text(encoding="utf-8"))


def compare(other: dict[str, float]) -> None:
    """Delays grow with the load, so both classes must have played at much the same pace."""
    paces = measured["pace"], other["pace"]
    judge(
        f"moves a minute: {paces[0]:.0f} against {paces[1]:.0f}", max(paces) <= MOST_PACE_APART * min(paces)
    )
    print(f"  a move, unpacked: {measured['bytes']:.0f} bytes against {other['bytes']:.0f}")
    here, there = measured["socket"], other["socket"]
    judge(
        f"to another seat's socket, p95: {here:.0f} ms against {there:.0f}, {here / there:.2f} times",
        here <= MOST_TIMES_OTHER * there,
    )


def main(options: argparse.Namespace) -> None:
    """Bare pages come before and after, since a shared machine's speed drifts."""
    count, seconds = options.students, options.seconds
    if options.still:
        Student.motion = "reduce"
    Student.undrawn = options.undrawn
    other = options.against and measure_other(options.against, count, seconds)
    with sync_playwright() as playwright:
        browser = launch_chromium(playwright, whole=True)
        if options.play_only:
            measure_class(browser, count, seconds, kills=False)
        else:
            first, took = measure_bare(browser, count), measure_class(browser, count, seconds)
            ratio = took / mean([first, measure_bare(browser, count)])
            judge(f"arriving took {ratio:.2f} times the bare pages' mean", ratio <= MOST_TIMES_BARE)
    if other:
        print(f"Beside {options.against}, where {other['times']} times were taken")
        compare(other)
    sys.exit(bool(missed))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--students", type=int, default=30)
    parser.add_argument("--seconds", type=float, default=60, help="of play; with 0, only the arrival")
    parser.add_argument("--against", type=Path, help="another checkout, in which the class plays first")
    parser.add_argument("--play-only", action="store_true", help="with no bare pages and no killed kernels")
    parser.add_argument("--still", action="store_true", help="with still marks in place of motion")
    parser.add_argument("--undrawn", action="store_true", help="the pages are hidden during play")
    main(parser.parse_args())
