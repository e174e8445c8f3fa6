"""Case files: a position, then moves that must play or be refused, and what must then be true."""

import gzip
import json
from pathlib import Path

import pytest

import catan_nb as catan

ROOT = Path(__file__).parents[2]
PEER_GAMES = ROOT.parent / "shared" / "cases" / "peer-games.json.gz"
HUMAN_GAMES = PEER_GAMES.with_name("human-games.json")

CASES = [
    case
    for name in ("rules", "options")
    for case in json.loads((ROOT / f"tests/data/{name}.json").read_bytes())
]
if PEER_GAMES.exists():  # games played by another engine; not ours to ship
    CASES += json.loads(gzip.decompress(PEER_GAMES.read_bytes()))
if HUMAN_GAMES.exists():  # nor are these, which people played; they trade after building
    for game in json.loads(HUMAN_GAMES.read_bytes()):
        as_2025 = {"name": f"{game['name']}, 2025 rules", "position": game["position"] | {"rules": "2025"}}
        CASES += [game, game | as_2025]


def comparable(value):
    if isinstance(value, dict):
        return {key: count for key, count in value.items() if count}
    return sorted(value) if isinstance(value, list) else value


def look_up(position, key):
    color, dot, field = key.partition(".")
    if not dot:
        return position[key]
    return next(player for player in position["players"] if player["color"] == color)[field]


def run_case(case):
    game = catan.Game.from_position(case["position"], seed=1)
    for step in case["steps"]:
        if "refused" in step:
            before = game.position()
            with pytest.raises(catan.IllegalMove) as refusal:
                game.play(step["play"])
            assert refusal.value.rule == step["refused"], step
            assert game.position() == before
        elif "play" in step:
            assert game.play(step["play"]), "every move says what it did"
        for key, expected in step.get("expect", {}).items():
            assert comparable(look_up(game.position(), key)) == comparable(expected), (step, key)


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["name"])
def test_case(case):
    run_case(case)
