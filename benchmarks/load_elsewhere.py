"""This checkout's students in another checkout's class, for `benchmarks.load --against`.

It is run as a script with that checkout on the path, whose own load knows how to seat a class in its store.
"""

import json
import sys
import time
from pathlib import Path
from statistics import quantiles

from playwright.sync_api import sync_playwright

from benchmarks import load


def measure_play(room, server, students, seconds, **_options) -> None:
    def totals() -> tuple[int, int, int, float]:
        received, moves = sum(s.page.evaluate("bytesReceived") for s in students), load.move_counts(room)
        return received, sum(moves[s.game] for s in students), sum(moves.values()), time.monotonic()

    load.sit_down(room, students)
    for student in students:
        student.page.evaluate(f"window.undrawn = {sys.argv[4]}")
    before = totals()
    load.play(room, server, students, seconds, killing=False)
    received, seen, moves, took = (now - then for now, then in zip(totals(), before, strict=True))
    times = load.delays(students, "heard")
    figures = {
        "bytes": received / seen,
        "pace": 60 * moves / took,
        "socket": quantiles(times, n=20)[-1],
        "times": len(times),
    }
    Path(sys.argv[3]).write_text(json.dumps(figures), encoding="utf-8")


if __name__ == "__main__":
    load.__file__ = __file__  # it takes student.js from beside itself
    load.measure_play = measure_play
    with sync_playwright() as playwright:
        load.measure_class(load.launch_chromium(playwright), int(sys.argv[1]), float(sys.argv[2]))
