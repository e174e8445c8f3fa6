"""What the arena's guards cost, and what more cores bring: `python -m benchmarks.arena [GAMES]`."""

import argparse
import os
from collections.abc import Callable
from functools import partial
from time import perf_counter

from joblib import cpu_count

import catan_nb as catan
from catan_nb.table.table import Table
from catan_nb.tournament.schedule import plan_of

BOTS = [catan.bot("steady", seed) for seed in range(4)]  # as objects, they are timed like a student's


def plain_loop(games: int) -> None:
    """The same games in this process, with no guards."""
    for fixture in plan_of(BOTS, games, None, 0, "variable", "standard", 5).fixtures:
        game = fixture.new_game()
        table = Table(
            game, {color: bot.make(0) for color, bot in zip(game.colors, fixture.seats, strict=True)}
        )
        while table.bot_to_move:
            table.step_bot()


def cpu_time() -> float:
    """Of this process and of its children that have ended. Windows leaves the children out."""
    return sum(os.times()[:4])


def main(games: int) -> None:
    ways: dict[str, Callable[[], object]] = {"A plain loop": partial(plain_loop, games)}
    for jobs in sorted({1, cpu_count()}):
        ways[f"The arena, jobs={jobs}"] = partial(catan.arena, BOTS, games=games, jobs=jobs, progress=False)
    for name, run in ways.items():
        started, used = perf_counter(), cpu_time()
        run()
        pace, cost = games / (perf_counter() - started), 1000 * (cpu_time() - used) / games
        print(f"{name}: {pace:.1f} games a second, {cost:.0f} ms of CPU time for each")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", type=int, nargs="?", default=100)
    main(parser.parse_args().games)
