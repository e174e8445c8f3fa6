"""Each player's chance of winning, as one viewer can judge it. `tools/fit_win_chance.py` fits the weights."""

import json
from collections.abc import Iterator, Mapping
from functools import cache
from math import exp, log, sqrt
from pathlib import Path

from catan_nb.engine import Color, Game, Player, View
from catan_nb.odds import income

from .facts import unseen_cards

WEIGHTS_FILE = Path(__file__).with_name("win_chance.json")
_FEW_CARDS = 2  # bots keep only points for long, so their games say little about a person who hoards more

Features = dict[str, float]


@cache
def _fitted() -> dict[str, float]:
    return dict(json.loads(WEIGHTS_FILE.read_text(encoding="utf-8")))


def _lead(own: int, others: list[int], held: bool) -> float:
    """In the race for an award that is not yet this player's."""
    return 0.0 if held else exp(min(0, own - max(others)) / 2) * min(own, 5) / 5


def _traits(view: View, player: Player, hidden_point: float) -> Features:
    order, rivals = list(view.players), [other for other in view.players.values() if other is not player]
    earned = income(view.board, player.settlements, player.cities)
    is_viewer = player.color == view.color
    hidden = 0 if is_viewer else hidden_point * player.card_count
    short = max(0.5, view.rules.points_to_win - player.points - hidden)
    holds_road, holds_army = view.longest_road == player.color, view.largest_army == player.color
    return {
        "points short": short,
        "log of points short": log(short),
        "log of income": log(earned.total + 4),
        "variety": sum(min(count, 3) for count in earned) / 3,
        "wheat and ore": min(earned.amount("wheat") / 2, earned.amount("ore") / 3),
        "harbors": sum(earned.amount(kind) / rate for kind, rate in view.rates(player.color).items())
        / (earned.total + 4),
        "hand": min(player.hand_size, 10),
        "own cards to play": min(player.card_count - player.point_cards, _FEW_CARDS) * is_viewer,
        "cards face down": min(player.card_count, _FEW_CARDS) * (not is_viewer),
        "room to settle": bool(
            player.pieces_left["settlement"] and view.places_for(player.color, "settlement")
        ),
        "settlements to upgrade": min(len(player.settlements), player.pieces_left["city"], 2),
        "holds Longest Road": holds_road,
        "race for the road": _lead(player.road_length, [other.road_length for other in rivals], holds_road),
        "race for the army": _lead(player.knights, [other.knights for other in rivals], holds_army),
        "turns to wait": (order.index(player.color) - order.index(view.turn)) % len(order) / len(order),
    }


def features(view: View) -> dict[Color, Features]:
    """Each trait counts once as it is, and once more by how near the end is."""
    unseen = unseen_cards(view)
    hidden_point = unseen["victory-point"] / max(1, sum(unseen.values()))
    traits = {color: _traits(view, player, hidden_point) for color, player in view.players.items()}
    late = 1 / sqrt(min(each["points short"] for each in traits.values()))
    return {
        color: each | {f"{name}, late": value * late for name, value in each.items()}
        for color, each in traits.items()
    }


def win_chances(view: View, weights: Mapping[str, float] | None = None) -> dict[Color, float]:
    """They add up to 1. The model knows positions at the start of a turn."""
    if view.winner:
        return {color: float(color == view.winner) for color in view.players}
    weights = _fitted() if weights is None else weights
    scores = {
        color: sum(weight * each[name] for name, weight in weights.items())
        for color, each in features(view).items()
    }
    odds = {color: exp(score - max(scores.values())) for color, score in scores.items()}
    return {color: each / sum(odds.values()) for color, each in odds.items()}


def turn_starts(game: Game) -> Iterator[Game]:
    """The game as it stood before the first turn, and after each `end` but one that ended the game."""
    steps = game.steps
    first = next((at for at, (before, _, _) in enumerate(steps) if before.phase != "setup"), None)
    ends = [at + 1 for at, (_, move, _) in enumerate(steps[:-1]) if move.kind == "end"]
    return (game.at(at) for at in ([] if first is None else [first, *ends]))


def chances_over(game: Game, viewer: Color | None) -> list[dict[Color, float]]:
    """Before each turn, and at the last."""
    return [win_chances(moment.view(viewer)) for moment in (*turn_starts(game), game)]
