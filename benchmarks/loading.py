"""Opening a saved game of the usual length, and one ten times as long.

python -m benchmarks.loading
"""

import base64
import gc
import os
import random
from collections.abc import Callable
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from time import process_time

import catan_nb as catan
from catan_nb.engine import notation
from catan_nb.engine.record import MOST_MOVES

USUAL = 400
RUNS = 15


def save_game(path: Path, moves: int) -> None:
    """Random players with a target of 20 points go on for as long as is wanted."""
    game, chance = catan.Game.new(board="variable", rules={"points_to_win": 20}, seed=1), random.Random(1)
    while game.move_count < moves:
        game.play(chance.choice(game.legal_moves()))
    game.save(path)


def timed(work: Callable[[], object]) -> float:
    notation._read_text.cache_clear()  # as in a kernel that has not seen these moves
    gc.collect()
    start = process_time()
    work()
    return process_time() - start


def load(path: Path) -> float:
    return timed(lambda: catan.Game.load(path))


def upload(path: Path) -> float:
    """From the browser's message to the game's first frame, with the game put in the store."""
    os.environ["QUERY_STRING"] = "page=games"
    screen, data = catan.app(), path.read_bytes()
    fields = {"name": path.name, "size": len(data), "data": base64.b64encode(data).decode()}
    screen._board.page_ready()
    screen._board.font_ready()
    seconds = timed(lambda: screen._on_message(None, {"action": "upload game", "fields": fields}, []))
    assert 'data-page="game"' in screen._panel.html and not screen._faulty
    screen.close()
    return seconds


def main() -> None:
    with TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        os.environ["CATAN_NB_HOME"] = folder
        os.environ.pop("CATAN_NB_DATABASE", None)
        files = {moves: Path(folder, f"{moves}.json") for moves in (USUAL, 10 * USUAL, MOST_MOVES)}
        for moves, path in files.items():
            save_game(path, moves)
        usual, long, longest = files.values()
        for name, way in (("Game.load", load), ("Upload", upload)):
            way(usual)  # imports
            turns = [(way(usual), way(long)) for _ in range(RUNS)]
            short, tenfold = (1000 * median(times) for times in zip(*turns, strict=True))
            print(
                f"{name}: {USUAL} moves {short:.1f} ms, {10 * USUAL} moves {tenfold:.1f} ms, "
                f"{tenfold / short:.1f} times as long; {MOST_MOVES} moves {way(longest):.2f} s"
            )


if __name__ == "__main__":
    main()
