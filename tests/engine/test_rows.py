"""`records()` and `ledger()`, against the hands and the bank as the engine has them."""

import json
import re
from collections import Counter
from pathlib import Path

import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st

import catan_nb as catan
from catan_nb.engine import events
from tests.engine.helpers import fragment, hand, play
from tests.engine.playouts import played, playout, seeded, setups

ROOT = Path(__file__).parents[2]
EVENT_TABLE = (ROOT / "docs/data.md").read_text(encoding="utf-8").split("| Event |")[1].split("\n\n")[0]
DOCUMENTED = {
    kind: set(re.findall(r"`(\w+)`", columns))
    for kind, columns in re.findall(r"^\| `([a-z-]+)` \|.*\|(.*)\|$", EVENT_TABLE, re.MULTILINE)
}


def hands(game):
    players = game.position()["players"]
    return Counter({(each["color"], name): count for each in players for name, count in each["hand"].items()})


def summed(rows):
    totals = Counter()
    for row in rows:
        totals[row["color"], row["resource"]] += row["change"]
    return totals


def changes(game):
    return [
        (row["color"], row["resource"], row["change"], row["cause"]) for row in game.ledger() if row["move"]
    ]


@seeded(40)
@given(setups(), st.floats(0, 1))
def test_the_ledger_is_the_hands_after_every_move_and_from_any_position(setup, share):
    trail = []
    for game in playout(setup):
        trail.append(hands(game))
    ledger, running = game.ledger(), Counter()
    for move, expected in enumerate(trail):
        running.update(summed(row for row in ledger if row["move"] == move))
        assert running == expected
    assert all(row["change"] for row in ledger)

    reopened = catan.Game.from_data(json.loads(json.dumps(game.as_data())))
    assert (reopened.ledger(), reopened.records()) == (ledger, game.records())

    cut = int(share * game.move_count)
    resumed = catan.Game.from_position(game.at(cut).position())
    assert summed(resumed.ledger()) == trail[cut]
    play(resumed, *game.moves[cut:])
    assert summed(resumed.ledger()) == trail[-1]


@seeded(20)
@given(setups())
def test_records_are_flat_numbered_and_as_documented(setup):
    collected, rolls, turns = Counter(), Counter(), []
    for game in playout(setup):
        turns.append(0 if game.phase == "setup" else (turns and turns[-1]) or 1)
        if step := game.last_step:
            turns[-1] += step.move.kind == "end"
            if step.move.kind == "roll":
                rolls[sum(game.state.dice)] += 1
                for color, before, after in zip(
                    game.colors, step.before.hands, game.state.hands, strict=True
                ):
                    collected[color] += after.total - before.total
    rows = game.records()
    assert json.loads(json.dumps(rows)) == rows
    assert [row["event"] for row in rows] == [event.kind for event in game.events]
    for row in rows:
        assert list(row) == list(rows[0]) and {type(value) for value in row.values()} <= {
            int,
            str,
            type(None),
        }
        filled = {name for name, value in row.items() if value is not None}
        assert {"move", "turn", "event"} <= filled
        assert filled - {"move", "turn", "event", "color"} <= DOCUMENTED[row["event"]]
    assert {row["move"]: row["turn"] for row in rows if row["move"]} == dict(enumerate(turns[1:], start=1))
    table = pd.DataFrame(rows)
    assert Counter(table.groupby("color")["count"].sum().to_dict()) == collected
    assert table["roll"].value_counts().to_dict() == rolls


def test_every_kind_of_event_is_documented():
    classes = [
        each for each in vars(events).values() if isinstance(each, type) and each.__base__ is events.Event
    ]
    assert {object.__new__(each).kind for each in classes} == set(DOCUMENTED)


def test_blocked_income_is_not_income():
    game = fragment("roll", robber="B2", red={"cities": ["B2@4"], "settlements": ["E2@6"]})
    game.play("roll 3 3")
    rows = [(row["turn"], row["event"], row["count"], row["blocked"]) for row in game.records()]
    assert rows == [(1, "rolled", None, None), (1, "robber-blocked", None, 2), (1, "produced", 1, None)]
    assert changes(game) == [("red", "wheat", 1, "produced")]


@pytest.mark.parametrize(
    ("rival", "paid"), [([], [("red", "brick", 1, "produced")]), (["B2@10"], [])], ids=["alone", "shared"]
)
def test_a_short_bank_is_entered_as_it_paid(rival, paid):
    game = fragment("roll", red={"cities": ["B2@4"]}, blue={"hand": hand("18 brick"), "settlements": rival})
    game.play("roll 3 3")
    short = next(row for row in game.records() if row["event"] == "bank-short")
    assert (short["left"], short["claimed"], short["color"]) == (1, 2 + len(rival), None)
    assert changes(game) == paid and summed(game.ledger()) == hands(game)


def test_monopoly_and_a_deal_are_entered_on_both_sides():
    game = fragment(red={"cards": ["monopoly"]}, blue={"hand": hand("3 ore 1 wood")})
    play(game, "monopoly ore", "trade blue 2 ore for 1 wood")
    assert {row["cause"] for row in game.ledger() if not row["move"]} == {"position"}
    assert changes(game) == [
        ("red", "ore", 3, "monopolized"),
        ("blue", "ore", -3, "monopolized"),
        ("red", "wood", 1, "traded"),
        ("red", "ore", -2, "traded"),
        ("blue", "wood", -1, "traded"),
        ("blue", "ore", 2, "traded"),
    ]


@pytest.mark.parametrize("name", ["finished-game.json", "mid-discard.json"])
def test_a_released_saved_game_adds_up(name):
    game = catan.Game.load(ROOT / "tests/data/format-1" / name)
    assert summed(game.ledger()) == hands(game)


def test_a_saved_game_whose_first_hand_was_edited_adds_up():
    data = catan.Game.new().as_data()
    data["start"]["players"][0]["hand"] = {"ore": 5}
    game = catan.Game.from_data(data)
    assert summed(game.ledger()) == hands(game)
    assert [row["cause"] for row in game.ledger()[:2]] == ["position", "starting-cards"]


def test_an_undone_move_leaves_no_rows():
    game = played(60, seed=2)
    before = game.records(), game.ledger(), game.moves, game.events
    game.play(game.legal_moves()[0])
    game.undo()
    assert (game.records(), game.ledger(), game.moves, game.events) == before
