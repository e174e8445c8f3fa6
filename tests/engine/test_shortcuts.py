"""Each shortcut that makes the engine quick gives what the long way would."""

from dataclasses import replace
from itertools import product

import pytest
from hypothesis import given

import catan_nb as catan
from catan_nb.engine.building import piece_moves
from catan_nb.engine.moves import READY_MADE
from catan_nb.engine.notation import read_move
from catan_nb.engine.pieces import PIECES, affordable
from catan_nb.engine.points import declare_winner, longest_route, road_length
from catan_nb.engine.robber import selections
from catan_nb.engine.state import State
from tests.engine.playouts import played, playout, seeded, setups


def building_moves(state, seat):
    pieces = [item for item in affordable(state.hands[seat]) if item != "buy"]
    return [move for piece in pieces for move in piece_moves(state, seat, piece)]


def test_every_move_that_is_spared_the_checks_would_pass_them():
    moves = list(READY_MADE.values())
    assert {"road", "robber", "bank", "end"} <= {move.kind for move in moves}
    assert [read_move(str(move)) for move in moves] == moves


def test_a_changed_copy_of_a_listed_move_is_checked():
    game = catan.Game.new(seed=1)
    with pytest.raises(catan.FormatError):
        game.play(replace(game.legal_moves()[0], dice=(9, 9)))


@seeded(8)
@given(setups())
def test_no_move_changes_an_earlier_state_and_replaying_finds_them_all_again(setup):
    states, snapshots = [], []
    for game in playout(setup, 400):
        states.append(game.state)
        snapshots.append(game.state.copy())
    assert states == snapshots
    assert [before for before, _, _ in game.steps] == snapshots[:-1]


def test_a_copy_of_a_state_shares_no_column():
    state = played(50, seed=1).state
    twin = state.copy()
    columns = [name for name in State.__slots__ if isinstance(getattr(state, name), list)]
    assert twin == state
    assert "hands" in columns
    assert [name for name in columns if getattr(twin, name) is getattr(state, name)] == []


@seeded(8)
@given(setups())
def test_running_counts_agree_with_counting_afresh(setup):
    for game in playout(setup, 400):
        state = game.state.copy()
        seats = range(len(state.colors))
        assert state.road_lengths == [road_length(state, seat) for seat in seats]
        assert state.road_lengths == [len(longest_route(state, seat)) for seat in seats]
        if game.phase in ("trade", "build"):
            listed = [move for move in game.legal_moves() if move.kind in PIECES]
            assert listed == building_moves(state, state.turn)
        declare_winner(state, [])
        assert state.color_of(state.winner) == game.winner


def test_the_steps_once_asked_for_follow_the_game():
    game = played(30, seed=1)
    steps, last = game.steps, game.last_step
    game.play(game.legal_moves()[0])
    assert (len(steps), game.move_count) == (31, 31)
    game.undo()
    assert steps[-1] is last


@pytest.mark.parametrize("counts", [(0, 0, 0, 0, 0), (3, 0, 2, 1, 4), (9, 1, 0, 0, 0), (0, 0, 5, 5, 1)])
@pytest.mark.parametrize("size", [0, 1, 5, 11])
def test_selections_are_all_there_and_in_order(counts, size):
    every = product(*(range(count + 1) for count in counts))
    assert selections(counts, size) == [choice for choice in every if sum(choice) == size]
