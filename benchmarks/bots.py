"""How strong and how quick the bots are: `python -m benchmarks.bots [GAMES] [--only ladder|peer]`."""

import argparse
from collections.abc import Callable
from functools import partial
from itertools import pairwise
from statistics import mean, quantiles

from joblib import Parallel, delayed

from catan_nb.bots import LEVELS, Bot, bot
from catan_nb.engine.game import Game

from .matches import RandomPlayer, Timed, play, win_rate

SEATS = 4
FIRST_SEED = 500_000  # the figures' seeds: pass lower ones while choosing between designs
NO_PEER = (
    "Not measured: no catanatron with ValueFunctionPlayer can be imported ({error}). "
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


def against_the_peer(guest_wins: Callable[[Bot, int, int], bool], seed: int) -> Result:
    seconds: list[float] = []
    return guest_wins(Timed(bot("expert", seed), seconds), seed % SEATS, seed), seconds


def report(title: str, match: Callable[[int], Result], seeds: range, jobs: int) -> None:
    results = Parallel(jobs)(delayed(match)(seed) for seed in seeds)
    times = [1000 * each for _, seconds in results for each in seconds]
    print(f"{title}: {win_rate(sum(won for won, _ in results), len(seeds))}")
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
    parser.add_argument("--seed", type=int, default=FIRST_SEED, help="that of the first game")
    options = parser.parse_args(arguments)
    run = partial(report, seeds=range(options.seed, options.seed + options.games), jobs=options.jobs)
    if options.only != "peer":
        print("catan_nb's engine referees.")
        run(f"{LEVELS[0]} against three random players", partial(on_the_ladder, LEVELS[0], "random", False))
        for below, level in pairwise(LEVELS):
            for deals, note in ((True, "with deals"), (False, "no deals")):
                run(f"{level} against three {below}, {note}", partial(on_the_ladder, level, below, deals))
    if options.only != "ladder":
        try:
            from .peer import guest_wins
        except ImportError as error:
            print(NO_PEER.format(error=error))
        else:
            print("catanatron's engine referees, with no deals.")
            run("expert against three ValueFunctionPlayer", partial(against_the_peer, guest_wins))


if __name__ == "__main__":
    main()
