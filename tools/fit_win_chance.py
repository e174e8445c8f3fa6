"""Fit the coach's win chances to bots' games: `python -m tools.fit_win_chance [GAMES]`."""

import argparse
import json
from pathlib import Path

from benchmarks.coach import fit, samples
from catan_nb.coach.win_chance import WEIGHTS_FILE, features

FIRST_SEED = 2_000_000  # the benchmark reports on seeds from 0 up


def main(arguments: list[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", type=int, nargs="?", default=1500)
    parser.add_argument("--file", type=Path, default=WEIGHTS_FILE)
    options = parser.parse_args(arguments)
    weights = fit(samples(range(FIRST_SEED, FIRST_SEED + options.games)), features)
    rounded = {name: round(weight, 4) for name, weight in weights.items()}
    options.file.write_text(json.dumps(rounded, indent=1) + "\n", encoding="utf-8")


if __name__ == "__main__":
    main()
