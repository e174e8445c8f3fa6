"""The engine's speed beside catanatron's: `python -m benchmarks.engine [GAMES]`.

It needs the `bench` extra. The two engines take turns in one run, and all times are CPU time.
"""

import argparse
import gc
import os
import random
import subprocess
import sys
from collections.abc import Callable, Iterable
from importlib.metadata import version
from importlib.util import find_spec
from statistics import median
from tempfile import TemporaryDirectory
from time import process_time

import catan_nb as catan

MOST_MOVES = 3000  # a few random games never end
COPY_AT = (100, 500, 1000)
STARTS = 15


def our_game(seed: int, most: int = MOST_MOVES) -> tuple[catan.Game, int]:
    game, choose = catan.Game.new(board="variable", seed=seed), random.Random(seed).choice
    moves = 0
    while moves < most and game.winner is None:
        game.play(choose(game.legal_moves()))
        moves += 1
    return game, moves


def peer_game(seed: int, most: int = MOST_MOVES) -> tuple[object, int]:
    from catanatron import Color, Game, RandomPlayer

    game, choose = Game([RandomPlayer(color) for color in Color], seed=seed), random.Random(seed).choice
    moves = 0
    while moves < most and game.winning_color() is None:
        game.execute(choose(game.state.playable_actions))
        moves += 1
    return game, moves


def report(measure: str, unit: str, ours: float, peers: float, speedup: float) -> None:
    digits = 0 if ours > 1000 else 1
    print(
        f"{measure}: {ours:,.{digits}f} {unit}, catanatron {peers:,.{digits}f}: {speedup:.2f} times as fast"
    )


def whole_games(games: int) -> None:
    """Making, playing and freeing a game all count, and the garbage collector is on."""
    moves, seconds = {our_game: 0, peer_game: 0}, {our_game: 0.0, peer_game: 0.0}
    for play in moves:
        play(games + 1, 100)  # imports have a measure of their own
    for seed in range(1, games + 1):
        for play in moves:
            started = process_time()
            moves[play] += play(seed)[1]
            seconds[play] += process_time() - started
    ours, peers = (moves[play] / seconds[play] for play in moves)
    report(f"{games} games of four random players", "moves a second", ours, peers, ours / peers)


def microseconds(call: Callable[[], object], times: int = 500) -> float:
    gc.collect()
    started = process_time()
    for _ in range(times):
        call()
    return (process_time() - started) / times * 1e6


def medians(pairs: Iterable[Iterable[float]]) -> tuple[float, ...]:
    return tuple(map(median, zip(*pairs, strict=True)))


def copies() -> None:
    for moves in COPY_AT:
        pairs = ((our_game(seed, moves), peer_game(seed, moves)) for seed in range(1, 100))
        running = (pair for pair in pairs if all(played == moves for _, played in pair))
        ours, peers = medians([microseconds(game.copy) for game, _ in next(running)] for _ in range(7))
        report(f"A copy at move {moves}", "µs", ours, peers, peers / ours)


def start_milliseconds(statements: str, cache: str) -> float:
    script = f"from time import process_time as now; started = now(); {statements}; print(now() - started)"
    env = os.environ | {"PYTHONPYCACHEPREFIX": cache, "PYTHONDONTWRITEBYTECODE": ""}
    return 1000 * float(subprocess.check_output([sys.executable, "-c", script], env=env))


def starts() -> None:
    """In fresh interpreters, whose own start is left out. The peer only imports."""
    both = ("import catan_nb; catan_nb.Game.new()", "import catanatron")
    with TemporaryDirectory() as cache:
        times = [[start_milliseconds(statements, cache) for statements in both] for _ in range(STARTS + 1)]
    ours, peers = medians(times[1:])  # the first start compiles both to bytecode, as installing would
    report("Import and a new game", "ms", ours, peers, peers / ours)


def views(games: int) -> None:
    """As the simplest bot plays: a view before every move, to ask it for the moves. The peer has no views."""
    moves, started = 0, process_time()
    for seed in range(1, games + 1):
        game, choose = catan.Game.new(board="variable", seed=seed), random.Random(seed).choice
        while game.move_count < MOST_MOVES and game.winner is None:
            game.play(choose(game.view(game.actor).legal_moves()))
        moves += game.move_count
    print(f"With a view before every move: {moves / (process_time() - started):,.0f} moves a second")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", type=int, nargs="?", default=100)
    count = parser.parse_args().games
    if count < 1:
        parser.error("play at least one game")
    if not find_spec("catanatron"):
        parser.error('catanatron is missing. Install it with: pip install -e ".[bench]"')
    print(f"Python {sys.version.split()[0]}, catanatron {version('catanatron')}")
    whole_games(count)
    copies()
    starts()
    views(count)
