"""What reviews do to a screen's answers: `python -m benchmarks.review_load [STUDENTS]`.

A press is stood in for by drawing a game, on the main thread, ten times a second. All reviews are asked for
at once, each from a thread of its own, and they wait in line as those of separate kernels do.
"""

import argparse
from collections.abc import Callable, Sequence
from functools import partial
from statistics import median, quantiles
from threading import Thread
from time import perf_counter, sleep

import psutil

from catan_nb.coach.review import biggest_chances, reviewing
from catan_nb.coach.worker import Job
from catan_nb.engine import Game

from .review import FIRST_SEED, game_of

_PRESSES_WORK = 5  # drawings, which take about as long as a press


def _measure(title: str, game: Game, works: Sequence[Callable[[], object]]) -> None:
    threads, started = [Thread(target=work) for work in works], perf_counter()
    for thread in threads:
        thread.start()
    waits, most = [], 0
    while any(thread.is_alive() for thread in threads):
        due = perf_counter() + 0.1
        sleep(0.1)
        for _ in range(_PRESSES_WORK):
            game._repr_svg_()
        waits.append(1000 * (perf_counter() - due))
        most = max(most, len(psutil.Process().children()))
    slow, seconds = quantiles(waits, n=20)[-1], perf_counter() - started
    print(f"| {title} | {median(waits):.1f} ms | {slow:.1f} ms | {most} | {seconds:.0f} s |", flush=True)


def main(arguments: list[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("students", type=int, nargs="?", default=30)
    students = parser.parse_args(arguments).students
    games = [game_of(FIRST_SEED + number) for number in range(students)]
    shown = games[0][0].copy()
    print(
        "| Reviews | Median press | 95th percentile | Most processes | All done after |\n" + "|---" * 5 + "|"
    )
    _measure("None", shown, [partial(sleep, 10)])
    _measure("One, on a thread of the kernel", shown, [partial(biggest_chances, *games[0])])
    for some in (games[:1], games):
        jobs = [Job(partial(reviewing, *each), "review") for each in some]
        _measure(f"{len(jobs)}, as the app runs them", shown, [job.run for job in jobs])


if __name__ == "__main__":
    main()
