"""Whether the course's advice holds: `python -m benchmarks.advice [NAME ...]`. It fails if some does not."""

import argparse
import sys
from time import process_time

from catan_nb.experiments import FIRST_SEED, experiment
from catan_nb.experiments.advice import ADVICE
from catan_nb.experiments.findings import figures
from catan_nb.experiments.measures import WINS


def main(arguments: list[str] | None = None) -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", default=list(ADVICE), help="by default, all")
    parser.add_argument("--boards", type=int, help="by default, each experiment's own number")
    parser.add_argument("--seed", type=int, default=FIRST_SEED, help="that of the first board")
    options = parser.parse_args(arguments)
    holds = []
    print("| Advice | Games | Counted | Follows | Ignores | Difference | Difference in games won | Verdict |")
    for name in options.names:
        found = experiment(name, options.boards, seed=options.seed, progress=False, lang="en")
        measure = ADVICE[name].measure
        follows, ignores, difference, interval = figures(measure, found.rows[measure.name])
        wins = "" if measure is WINS else "{2} ({3})".format(*figures(WINS, found.rows[WINS.name]))
        cells = f"`{name}`", found.games, measure.label, follows, ignores, f"{difference} ({interval})", wins
        print("|", " | ".join(map(str, cells)), "|", found.verdict, "|", flush=True)
        holds.append(found.verdict == "supported" or not ADVICE[name].lesson)
    print(f"{process_time():.0f} s of processor time")
    return 0 if all(holds) else 1


if __name__ == "__main__":
    sys.exit(main())
