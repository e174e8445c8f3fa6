"""Tune the expert's weights by self-play: `python -m tools.tune [ROUNDS]`. It rewrites `weights.json`.

An evolution strategy. Four experts play with weights scaled at random, and then play the same board and
dice again with the opposite scaling. Each round moves the weights toward the scalings that did better.
"""

import argparse
import json
from math import exp
from pathlib import Path
from random import Random
from statistics import fmean, linear_regression, pstdev
from typing import NamedTuple

from joblib import Parallel, delayed

from benchmarks.matches import moves_of
from catan_nb.bots.expert import Expert
from catan_nb.bots.expert.weights import WEIGHTS_FILE, Weights
from catan_nb.engine.game import Game
from catan_nb.odds import ways

FIRST_SEED = 1_000_000  # the benchmarks report on seeds below this one
SEATS = 4
SPREAD = 0.3  # of a scaling's logarithm
WIN_BONUS = 3  # points
FADING = 0.97  # a lucky roll matters less, the later it comes


class Trial(NamedTuple):
    """How much better a scaling did than its opposite, and how much luckier its dice were."""

    scaling: list[float]
    score: float
    luck: float


def scaled(weights: Weights, scaling: list[float], by: float) -> Weights:
    return Weights(*(weight * exp(by * each) for weight, each in zip(weights, scaling, strict=True)))


def _windfalls(game: Game) -> list[float]:
    """The cards that the last roll owed to each seat, less those of an average roll."""
    view = game.view(None)
    return [
        sum(
            (tile.number == sum(view.dice)) - ways(tile.number) / 36
            for corner in player.buildings + player.cities
            for tile in view.board.tiles_at(corner)
        )
        for player in view.players.values()
    ]


def _results(seed: int, seats: list[Weights]) -> list[tuple[float, float]]:
    """Each seat's score and luck, against the table's average."""
    game, luck, share = Game.new(SEATS, "variable", seed=seed), [0.0] * SEATS, 1.0
    for move in moves_of(game, [Expert(seed, weights) for weights in seats]):
        if move.kind == "roll":
            luck = [before + share * cards for before, cards in zip(luck, _windfalls(game), strict=True)]
            share *= FADING
    players = game.position()["players"]
    scores = [min(10, each["points"]) + WIN_BONUS * (each["color"] == game.winner) for each in players]
    return [(score - fmean(scores), own - fmean(luck)) for score, own in zip(scores, luck, strict=True)]


def pair_of_games(seed: int, weights: Weights) -> list[Trial]:
    random = Random(seed)
    scalings = [[random.choice((-1.0, 1.0)) for _ in weights] for _ in range(SEATS)]
    up, down = (_results(seed, [scaled(weights, each, by) for each in scalings]) for by in (SPREAD, -SPREAD))
    return [
        Trial(scaling, one[0] - other[0], one[1] - other[1])
        for scaling, one, other in zip(scalings, up, down, strict=True)
    ]


def improved(weights: Weights, trials: list[Trial], rate: float) -> Weights:
    """One step along the slope of the scores, once the part that luck explains is taken out of them."""
    per_card = linear_regression([each.luck for each in trials], [each.score for each in trials]).slope
    merits = [each.score - per_card * each.luck for each in trials]
    slope = [
        fmean(merit * trial.scaling[index] for merit, trial in zip(merits, trials, strict=True))
        for index in range(len(weights))
    ]
    return scaled(weights, slope, rate / (pstdev(merits) or 1))


def main(arguments: list[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("rounds", type=int, nargs="?", default=50)
    parser.add_argument("--pairs", type=int, default=40, help="pairs of games in a round")
    parser.add_argument("--rate", type=float, default=0.5, help="the size of a step; lower it to finish")
    parser.add_argument("--skip", type=int, default=0, help="seeds to pass over, as used by an earlier run")
    parser.add_argument("--jobs", type=int, default=-1, help="processes; by default, one for each core")
    parser.add_argument("--file", type=Path, default=WEIGHTS_FILE, help="the weights to read and rewrite")
    options = parser.parse_args(arguments)
    weights = Weights(**json.loads(options.file.read_text(encoding="utf-8")))
    for done in range(options.rounds):
        first = FIRST_SEED + options.skip + done * options.pairs
        games = (delayed(pair_of_games)(seed, weights) for seed in range(first, first + options.pairs))
        trials = [trial for pair in Parallel(options.jobs)(games) for trial in pair]
        weights = improved(weights, trials, options.rate)
        rounded = {name: float(f"{weight:.4g}") for name, weight in weights._asdict().items()}
        options.file.write_text(json.dumps(rounded, indent=2) + "\n", encoding="utf-8")
        print(f"Round {done + 1} of {options.rounds}", flush=True)


if __name__ == "__main__":
    main()
