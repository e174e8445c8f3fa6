"""The processor time of games between four `steady` bots, here and in another checkout.

`python -m benchmarks.bot_speed FOLDER [GAMES]`. The two take turns at each game, so that a busy machine
slows both alike, and their moves are compared.
"""

import argparse
import os
import subprocess
import sys
from contextlib import ExitStack
from pathlib import Path

FIRST_SEED = 600_000
# It runs in either checkout, so it uses only what both have.
_PLAYER = """
import hashlib, sys, time
from benchmarks.matches import moves_of
from catan_nb import Game, bot

for line in sys.stdin:
    seed, deals = map(int, line.split())
    started = time.process_time()
    game = Game.new(4, "variable", "family" if seed % 2 else "standard", seed)
    moves = list(moves_of(game, [bot("steady", seed)] * 4, deals))
    seconds = time.process_time() - started
    print(seconds, hashlib.sha256(str(moves).encode()).hexdigest(), flush=True)
"""


def _player(folder: Path) -> subprocess.Popen[str]:
    return subprocess.Popen(
        [sys.executable, "-c", _PLAYER],
        cwd=folder,
        env=os.environ | {"PYTHONPATH": str(folder)},
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        text=True,
    )


def _game(player: subprocess.Popen[str], seed: int, deals: bool) -> tuple[float, str]:
    print(seed, int(deals), file=player.stdin, flush=True)
    seconds, moves = player.stdout.readline().split()
    return float(seconds), moves


def main(arguments: list[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("games", type=int, nargs="?", default=40)
    options = parser.parse_args(arguments)
    with ExitStack() as stack:
        folders = Path(__file__).parents[1], options.folder.resolve()
        players = [stack.enter_context(_player(folder)) for folder in folders]
        for player in players:
            _game(player, 0, True)  # loads the modules
        for deals, note in ((True, "With deals"), (False, "No deals")):
            seeds = range(FIRST_SEED, FIRST_SEED + options.games)
            pairs = [[_game(player, seed, deals) for player in players] for seed in seeds]
            here, there = (sum(pair[side][0] for pair in pairs) / len(pairs) for side in (0, 1))
            same = sum(ours[1] == theirs[1] for ours, theirs in pairs)
            print(
                f"{note}: {1000 * here:.0f} ms a game here and {1000 * there:.0f} ms there, "
                f"a ratio of {here / there:.2f}. The same moves in {same} of {len(pairs)} games.",
                flush=True,
            )


if __name__ == "__main__":
    main()
