"""Copying, undoing, pickling, saving and loading."""

import copy
import json
import pickle

import pytest
from hypothesis import given

import catan_nb as catan
from tests.engine.helpers import refusal
from tests.engine.playouts import played, playout, seeded, setups


def future(game):
    """What happens when the game goes on in a fixed way."""
    return [game.play(game.legal_moves()[0]) for _ in range(60) if not game.winner]


@pytest.mark.parametrize(
    "duplicate", [catan.Game.copy, copy.copy, copy.deepcopy, lambda game: pickle.loads(pickle.dumps(game))]
)
def test_a_duplicate_has_the_same_past_and_future_but_is_independent(duplicate):
    game, calls = played(120, board="variable", seed=4), []
    game.watch(lambda: calls.append(1))
    before, twin = game.position(), duplicate(game)
    assert twin.view("red").events == game.view("red").events
    twin.play(twin.undo())
    ahead = future(twin)
    assert (game.position(), game.move_count, calls) == (before, 120, [])
    assert future(game) == ahead


@seeded(6)
@given(setups())
def test_undo_goes_all_the_way_back_and_chance_repeats(setup):
    trail = []
    for game in playout(setup, 250):
        trail.append((game.position(), game.view("blue").events))
    moves = []
    for expected in reversed(trail[:-1]):
        moves.append(game.undo())
        assert (game.position(), game.view("blue").events) == expected
    for move in reversed(moves):
        game.play(move)
    assert (game.position(), game.view("blue").events) == trail[-1]


def test_there_is_nothing_to_undo_at_the_start():
    with pytest.raises(catan.IllegalMove):
        catan.Game.new().undo()


def test_a_refused_move_uses_up_no_chance():
    game = played(100, seed=2)
    twin = game.copy()
    refusal(game, "robber C3 red ore")
    assert future(game) == future(twin)


@pytest.mark.parametrize("board", ["beginner", "variable"])
@pytest.mark.parametrize("moves", [0, 5, 200, 2000])
def test_a_saved_game_comes_back_with_its_moves_and_its_dice(tmp_path, board, moves):
    game = played(moves, board=board, rules={"preset": "family", "points_to_win": 8}, seed=9)
    game.save(tmp_path / "game.json")
    loaded = catan.Game.load(tmp_path / "game.json")
    assert (loaded.position(), loaded.move_count) == (game.position(), game.move_count)
    assert loaded.view("blue").events == game.view("blue").events
    assert future(loaded) == future(game)
    assert [path.name for path in tmp_path.iterdir()] == ["game.json"]


@pytest.mark.parametrize(
    ("spoil", "why"),
    [
        (lambda record: b"", "empty"),
        (lambda record: json.dumps(record).encode()[:200], "cut short"),
        (lambda record: b"\x80\x81", "UTF-8"),
        (lambda record: b"[" * 100_000, "nested"),
        (lambda record: [], "Expected names"),
        (lambda record: record["start"], "not a saved game"),
        (lambda record: record | {"version": 99, "novelty": 1}, "newer"),
        (lambda record: record | {"moves": ["roll 1 1", "fly"]}, "fly"),
        (lambda record: record | {"moves": ["roll 1 1", "roll 2 2"]}, "'roll 2 2' cannot be played"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_spoilt_file_is_named_with_its_fault(tmp_path, spoil, why):
    path = tmp_path / "game.json"
    catan.Game.new(seed=1).save(path)
    spoilt = spoil(json.loads(path.read_text(encoding="utf-8")))
    path.write_bytes(spoilt if isinstance(spoilt, bytes) else json.dumps(spoilt).encode())
    with pytest.raises(catan.FormatError, match=why) as caught:
        catan.Game.load(path)
    assert "game.json" in str(caught.value)


def test_a_missing_file(tmp_path):
    with pytest.raises(catan.FormatError, match="cannot be opened"):
        catan.Game.load(tmp_path / "absent.json")
