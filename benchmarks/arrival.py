"""What getting in costs, beside a plain Voila page that shows one bare canvas.

    python -m benchmarks.arrival [--students 30] [ROW ...]

The rows are `loads`, `slow`, `cpu` and `memory`. It ends with status 1 if a limit is missed.
"""

import argparse
import os
import sys
import tempfile
import time
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from statistics import mean

import psutil
from playwright.sync_api import Browser, sync_playwright

from benchmarks.load import BARE, TEACHERS_DEVICE, Student, judge, missed, sit_down, wait_for
from catan_nb.classroom.room import Room
from catan_nb.visitor import Visitor
from tests.browser.link import link_to
from tests.browser.servers import Server, app_server, free_port, launch_chromium, running, wait_until
from tests.serve.stand_in import write_notebook

ROWS = ("loads", "slow", "cpu", "memory")
MOST_BYTES, MOST_REQUESTS = 1_600_000, 12
SLOW_LINK = {"bits": 2_000_000, "round_trip": 0.3}
MOST_OF_TIME, MOST_OF_CPU = 1 / 2, 1 / 3
MOST_MEGABYTES = {"forked": 35, "started ahead": 49}
KINDS = ("forked", "started ahead") if sys.platform == "linux" else ("started ahead",)
# Voila's own page asks a CDN for style sheets. That fails at once here, which is in its favor.
ONLY_LOOPBACK = "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"


@contextmanager
def plain_voila() -> Iterator[Server]:
    with tempfile.TemporaryDirectory() as folder:
        notebook = write_notebook(Path(folder) / "bare.ipynb", BARE)
        options = ["--no-browser", "--Voila.ip=127.0.0.1", f"--port={free_port()}"]
        with running(
            [sys.executable, "-m", "voila", notebook, *options], {"PYTHONDONTWRITEBYTECODE": ""}
        ) as server:
            yield server


@contextmanager
def open_class(browser: Browser, kind: str, size: int) -> Iterator[tuple[Server, Room]]:
    """The teacher has the Door tab on the projector, and the server has had time to get ready."""
    settings = {"CATAN_NB_FORK": str(int(kind == "forked")), "CATAN_NB_CLASS_SIZE": str(size)}
    with app_server("--lan", env=settings | {"CATAN_NB_ADDRESS": "http://127.0.0.1/"}) as server:
        os.environ["CATAN_NB_HOME"] = str(server.home)
        secret = server.teacher_link().partition("#teacher=")[2]
        room = Room.start(Visitor.from_secrets(TEACHERS_DEVICE, secret, ""))
        with browser.new_context() as context:
            teacher, start = context.new_page(), time.monotonic()
            teacher.goto(server.link(f"?class={room.id}#teacher={secret}"))
            teacher.locator(".cn-poster").wait_for(timeout=120_000)
            if kind != "forked":
                wait_until(lambda: len(server.spares()) >= size, "the spares", 600)
                if size > 1:
                    spent = sum(sum(spare.cpu_times()[:2]) for spare in server.spares())
                    print(f"  (ready after {time.monotonic() - start:.0f} s and {spent:.1f} CPU seconds)")
            yield server, room


def arrive(students: list[Student], url: str) -> float:
    """All at once. Returns the seconds until the last has a painted board, and in the app a name to type."""
    start = time.time() + 0.1 * len(students)
    for student in students:
        student.said.clear()
        student.page.evaluate(
            "([at, url]) => void setTimeout(() => (location = url), at - Date.now())", [1000 * start, url]
        )
    wait_for(students, lambda: all(student.said["ready"] for student in students), "every board")
    return max(student.said["ready"][0][0] for student in students) / 1000 - start


@contextmanager
def newcomers(browser: Browser, count: int) -> Iterator[list[Student]]:
    students = [Student(browser, f"Student {number}") for number in range(count)]
    yield students
    for student in students:
        student.page.goto("about:blank")
        student.page.context.close()


def two_loads(browser: Browser, server: Server, query: str) -> tuple[int, int]:
    """The bytes of the first, and the requests of the second."""
    with link_to(server.url) as link, newcomers(browser, 1) as students:
        arrive(students, link.url + query)
        first = link.bytes
        students[0].page.goto("about:blank")
        link.requests.clear()
        arrive(students, link.url + query)
        return first, len(link.requests)


def slow_load(browser: Browser, server: Server, query: str) -> float:
    with link_to(server.url, **SLOW_LINK) as link, newcomers(browser, 1) as students:
        return arrive(students, link.url + query)


def cpu_seconds(server: Server) -> Counter[str]:
    """So far. Everything that the server has started counts, whether it has a visitor or not."""
    top, used = psutil.Process(server.process.pid), Counter()
    for process in (top, *top.children(recursive=True)):
        with suppress(psutil.NoSuchProcess):
            used["server" if process is top else "kernels"] += sum(process.cpu_times()[:2])
    return used


def cpu_of_arrival(server: Server, students: list[Student], query: str) -> tuple[float, str]:
    before = cpu_seconds(server)
    took = arrive(students, server.url + query)
    used = {who: seconds / len(students) for who, seconds in (cpu_seconds(server) - before).items()}
    parts = ", ".join(f"{who} {seconds:.3f}" for who, seconds in used.items())
    return sum(
        used.values()
    ), f"{sum(used.values()):.3f} CPU seconds a student ({parts}), all in after {took:.1f} s"


def megabytes(kernels: set[psutil.Process]) -> list[float]:
    return [kernel.memory_full_info().pss / 2**20 for kernel in kernels]


def measure_one_student(browser: Browser, rows: list[str]) -> None:
    """Without fork, as on most teachers' laptops."""
    with plain_voila() as plain, open_class(browser, "started ahead", 1) as (server, room):
        query = f"?join={room.record.code}"
        if "slow" in rows:
            theirs, ours = slow_load(browser, plain, "?bare"), slow_load(browser, server, query)
            figure = f"a board on a slow link: {ours:.1f} s, plain {theirs:.1f} s, {ours / theirs:.2f} times"
            judge(figure, ours <= MOST_OF_TIME * theirs)
        if "loads" in rows:
            their_size, their_count = two_loads(browser, plain, "?bare")
            size, count = two_loads(browser, server, query)
            judge(f"first load: {size / 1e6:.2f} MB, plain {their_size / 1e6:.2f} MB", size <= MOST_BYTES)
            judge(f"second load: {count} requests, plain {their_count}", count <= MOST_REQUESTS)


def measure_class(browser: Browser, rows: list[str], count: int) -> None:
    print(f"{count} plain pages")
    with plain_voila() as plain, newcomers(browser, 1) as first, newcomers(browser, count) as students:
        arrive(first, plain.url + "?bare")  # as our server has had the teacher
        theirs, figure = cpu_of_arrival(plain, students, "?bare")
        print(f"  {figure}\n  a kernel's PSS: mean {mean(megabytes(set(plain.kernels()))):.1f} MB")
    for kind in KINDS:
        print(f"{count} students, with kernels {kind}")
        with open_class(browser, kind, count) as (server, room), newcomers(browser, count) as students:
            teachers = set(server.kernels())
            ours, figure = cpu_of_arrival(server, students, f"?join={room.record.code}")
            if "cpu" in rows:
                judge(f"{figure}: {ours / theirs:.2f} times the CPU", ours <= MOST_OF_CPU * theirs)
            if "memory" in rows:
                sit_down(room, students)
                sizes = megabytes(set(server.kernels()) - teachers)
                figure = f"a kernel's PSS at a table: mean {mean(sizes):.1f} MB, most {max(sizes):.1f} MB"
                judge(figure, max(sizes) <= MOST_MEGABYTES[kind])


def main(rows: list[str], count: int) -> None:
    with sync_playwright() as playwright:
        browser = launch_chromium(playwright, ONLY_LOOPBACK, whole=True)
        if {"loads", "slow"} & set(rows):
            print("One student")
            measure_one_student(browser, rows)
        if {"cpu", "memory"} & set(rows):
            measure_class(browser, rows, count)
    sys.exit(bool(missed))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("rows", metavar="ROW", nargs="*", help="all of them, if none is named")
    parser.add_argument("--students", type=int, default=30)
    options = parser.parse_args()
    if not set(options.rows) <= set(ROWS) or options.students < 2:
        parser.error(f"the rows are {', '.join(ROWS)}, and a table takes 2 students or more")
    main(options.rows or list(ROWS), options.students)
