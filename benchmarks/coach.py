"""How well the win chances are calibrated, on games they were not fitted to: `python -m benchmarks.coach`."""

import argparse
from collections.abc import Callable, Iterable, Iterator, Sequence
from random import Random
from statistics import fmean, stdev
from typing import NamedTuple

import numpy as np

from catan_nb.bots import bot
from catan_nb.coach.win_chance import Features, features, turn_starts, win_chances
from catan_nb.engine.game import Game
from catan_nb.engine.pieces import Color
from catan_nb.engine.view import View

from .matches import play

MIXED = ("steady", "steady", "steady", "steady", "casual")
BANDS = 10
_MOMENTS = 12  # of a game; those of one game say much the same
_RIDGE, _NEWTON_STEPS = 1.0, 12


class Sample(NamedTuple):
    views: list[View]
    winner: Color


def game_of(seed: int, levels: Sequence[str] = MIXED) -> Game:
    """2 to 4 players, either map and rule set, 5 to 12 points, with deals or without."""
    random = Random(seed)
    seats, target = random.choice((2, 3, 4, 4)), random.choice((5, 6, 7, 8, 10, 10, 10, 10, 12))
    rules = {"preset": random.choice(("standard", "family")), "points_to_win": target}
    game = Game.new(seats, random.choice(("beginner", "variable", "variable")), rules, seed)
    players = [bot(level, seed) for level in random.choices(levels, k=seats)]
    return play(game, players, deals=random.random() < 0.5)


def samples(seeds: range, levels: Sequence[str] = MIXED) -> Iterator[Sample]:
    """Starts of turns from all through each game that somebody won, each as one of its players saw it."""
    for seed in seeds:
        game, random = game_of(seed, levels), Random(f"moments {seed}")
        if game.winner:
            moments = random.choices(list(turn_starts(game)), k=_MOMENTS)
            yield Sample([moment.view(random.choice(game.colors)) for moment in moments], game.winner)


def fit(games: Iterable[Sample], describe: Callable[[View], dict[Color, Features]]) -> Features:
    """The likeliest weights for a softmax over the players, by Newton's method."""
    rows, won, starts, names = [], [], [], []
    for views, winner in games:
        for players in map(describe, views):
            starts.append(len(rows))
            rows += [list(each.values()) for each in players.values()]
            won += [color == winner for color in players]
            names = list(players[winner])
    x, y, weights = np.array(rows, float), np.array(won, float), np.zeros(len(names))
    sizes = np.diff([*starts, len(rows)])
    for _ in range(_NEWTON_STEPS):
        odds = np.exp(x @ weights)
        chance = odds / np.add.reduceat(odds, starts).repeat(sizes)
        weighted = x * chance[:, None]
        means = np.add.reduceat(weighted, starts)
        curvature = x.T @ weighted - means.T @ means + _RIDGE * np.eye(len(names))
        weights += np.linalg.solve(curvature, x.T @ (y - chance) - _RIDGE * weights)
    return dict(zip(names, weights.tolist(), strict=True))


def points_only(view: View) -> dict[Color, Features]:
    return {
        color: {name: value for name, value in each.items() if "points short" in name}
        for color, each in features(view).items()
    }


def brier(chances: dict[Color, float], winner: Color) -> float:
    """Summed over the players: 0 is perfect, and an even guess among four scores 0.75."""
    return sum((chance - (color == winner)) ** 2 for color, chance in chances.items())


def _scores(title: str, games: list[Sample], baseline: Features) -> None:
    guesses: list[Callable[[View], dict[Color, float]]] = [
        win_chances,
        lambda view: win_chances(view, baseline),
        lambda view: dict.fromkeys(view.players, 1 / len(view.players)),
    ]
    ours, by_points, even = (
        [fmean(brier(guess(view), winner) for view in views) for views, winner in games] for guess in guesses
    )
    gains = [theirs - own for own, theirs in zip(ours, by_points, strict=True)]
    reach = 1.96 * stdev(gains) / len(gains) ** 0.5
    print(
        f"| {title} | {len(games)} | {fmean(ours):.3f} | {fmean(by_points):.3f} | {fmean(even):.3f} "
        f"| {fmean(gains):.3f} ± {reach:.3f} |",
        flush=True,
    )


def _reliability(games: list[Sample]) -> None:
    bands: dict[int, list[tuple[float, bool]]] = {}
    for views, winner in games:
        for view in views:
            for color, chance in win_chances(view).items():
                bands.setdefault(min(int(chance * BANDS), BANDS - 1), []).append((chance, color == winner))
    print("\n| Chance given | Cases | Said, on average | Won |\n|---|---|---|---|")
    for band, cases in sorted(bands.items()):
        said, won = (fmean(column) for column in zip(*cases, strict=True))
        low = 100 * band // BANDS
        print(f"| {low}–{low + 100 // BANDS}% | {len(cases):,} | {said:.1%} | {won:.1%} |")


def main(arguments: list[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", type=int, nargs="?", default=600)
    parser.add_argument("--experts", type=int, default=60, help="more games, between expert bots")
    options = parser.parse_args(arguments)
    games = list(samples(range(options.games)))
    baseline = fit(games, points_only)  # on the very games that judge it, which can only flatter it
    groups = {"All": games}
    for seats in (2, 3, 4):
        groups[f"{seats} players"] = [game for game in games if len(game.views[0].players) == seats]
    groups["To 8 points or fewer"] = [game for game in games if game.views[0].rules.points_to_win <= 8]
    groups["`expert` bots"] = list(samples(range(options.games, options.games + options.experts), ["expert"]))
    print(
        "| Games | Number | The coach | Points alone | An even guess | Gain over points |\n"
        + "|---" * 6
        + "|"
    )
    for title, group in groups.items():
        if len(group) > 1:
            _scores(title, group, baseline)
    _reliability(games)


if __name__ == "__main__":
    main()
