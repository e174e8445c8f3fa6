"""How strong and how quick the bots are: `python -m benchmarks.bots [GAMES] [--only ladder|peer]`."""

import argparse
from collections.abc import Callable
from functools import partial
from itertools import pairwise
from statistics import mean, quantiles

from joblib import Parallel, delayed

from catan_nb.bots import LEVELS, bot
from catan_nb.engine.game import Game

from .matches import RandomPlayer, Timed, play, win_rate

SEATS = 4
NO_PEER = (
    "Not measured: no catanatron with ValueFunctionPlayer can be imported. "
    "That bot is in the repository bcollazo/catanatron, and not in version 3.2.1 on PyPI."
)

Result = tuple[bool, list[float]]  # whether the bot won, and the seconds of its decisions


def on_the_ladder(level: str, below: str, deals: bool, seed: int) -> Result:
    """Seats rotate with the seed, and the two rule sets take turns."""
    seat, seconds = seed % SEATS, []
    game = Game.new(SEATS, "variable", "family" if seed // SEATS % 2 else "standard", seed)
    players = [RandomPlayer(seed) if below == "random" else bot(below, seed)] * SEATS
    players[seat] = Timed(bot(level, seed), seconds)
    return play(game, players, deals).winner == game.colors[seat], seconds


def against_the_peer(level: str, seed: int) -> Result:
    from .peer import guest_wins

    seconds: list[float] = []
    return guest_wins(Timed(bot(level, seed), seconds), seed % SEATS, seed), seconds


def peer_is_here() -> bool:
    try:
        from . import peer  # noqa: F401
    except ImportError:
        return False
    return True


def report(title: str, match: Callable[[int], Result], games: int, jobs: int) -> None:
    results = Parallel(jobs)(delayed(match)(seed) for seed in range(games))
    times = [1000 * each for _, seconds in results for each in seconds]
    print(f"{title}: {win_rate(sum(won for won, _ in results), games)}")
    print(
        f"  A decision: mean {mean(times):.1f} ms, 95th percentile {quantiles(times, n=20)[-1]:.1f} ms, "
        f"longest {max(times):.0f} ms",
        flush=True,
    )


def main(arguments: list[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", type=int, nargs="?", default=400)
    parser.add_argument("--only", choices=["ladder", "peer"])
    parser.add_argument("--jobs", type=int, default=-1, help="processes; by default, one for each core")
    options = parser.parse_args(arguments)
    run = partial(report, games=options.games, jobs=options.jobs)
    if options.only != "peer":
        print("catan_nb's engine referees.")
        run(f"{LEVELS[0]} against three random players", partial(on_the_ladder, LEVELS[0], "random", False))
        for below, level in pairwise(LEVELS):
            for deals, note in ((True, "with deals"), (False, "no deals")):
                run(f"{level} against three {below}, {note}", partial(on_the_ladder, level, below, deals))
    if options.only != "ladder":
        print("catanatron's engine referees, with no deals." if peer_is_here() else NO_PEER)
        if peer_is_here():
            run("expert against three ValueFunctionPlayer", partial(against_the_peer, "expert"))


if __name__ == "__main__":
    main()
