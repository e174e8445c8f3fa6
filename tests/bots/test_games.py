"""Whole games: each bot plays only legal moves, finishes, and repeats itself."""

from itertools import product, takewhile

import pytest
from hypothesis import given

import catan_nb as catan
from benchmarks.matches import RandomPlayer, play
from catan_nb.bots import LEVELS, bot
from tests.engine.helpers import fragment, hand, ring
from tests.engine.playouts import played, seeded, setups
from tests.engine.processes import output_of


@pytest.fixture(params=LEVELS)
def level(request):
    return request.param


def finish(level, game, most_moves=2500):
    player, moves = bot(level, seed=1), []
    while not game.winner and len(moves) < most_moves:
        view = game.view(game.actor)
        moves.append(player.choose(view))
        assert moves[-1] in view.legal_moves()
        game.play(moves[-1])
    return moves


@pytest.mark.parametrize("level", LEVELS)
@seeded(5)
@given(setups(points=(3, 7, 10, 10, 12)))
def test_it_finishes_under_any_switches(level, setup):
    game = catan.Game.new(**setup)
    finish(level, game)
    assert game.winner


def test_it_uses_every_kind_of_move_and_harbor(level):
    unused = {
        "roll", "road", "settlement", "city", "buy", "discard", "robber", "knight", "road-building",
        "year-of-plenty", "monopoly", "bank 2:1", "bank 3:1", "bank 4:1", "end",
    }  # fmt: skip
    for seed in takewhile(lambda _: unused, range(10)):
        for move in finish(level, catan.Game.new(board="variable", seed=seed)):
            unused.discard(f"bank {move.give.total}:1" if move.kind == "bank" else move.kind)
    assert not unused


@pytest.mark.parametrize(("board", "rules"), list(product(["beginner", "variable"], ["standard", "family"])))
def test_two_bots_reach_fifteen_points(level, board, rules):
    game = catan.Game.new(2, board, {"preset": rules, "points_to_win": 15}, seed=1)
    finish(level, game)
    assert game.winner


@pytest.mark.parametrize("level", LEVELS)
@seeded(4)
@given(setups(points=(10,)))
def test_it_finishes_what_random_players_began(level, setup):
    game = played(200, **setup)
    finish(level, game)
    assert game.winner


@pytest.mark.parametrize("phase", ["roll", "discard", "robber", "trade", "build", "free-roads", "closing"])
def test_it_finishes_from_one_lonely_settlement(level, phase):
    holdings = {"settlements": ["B2@12"], "hand": {"sheep": 9}}
    game = fragment(phase, rules={"points_to_win": 4}, deck=[], red=holdings)
    play(game, [bot(level, seed=1), RandomPlayer(1), RandomPlayer(2)])
    assert game.winner == "red"


@pytest.mark.parametrize(
    "holdings",
    [{}, {"roads": ring("A1") + ring("E1") + ring("E3", 3), "cities": ["A1@12", "A1@4", "A1@8", "C3@6"]}],
    ids=["no pieces placed", "no pieces to place"],
)
def test_with_nothing_to_aim_for_it_passes_the_turn(level, holdings):
    rich = {"hand": hand("5 brick 5 wood 5 ore"), "cards": ["road-building", "year-of-plenty"]}
    game = fragment(rules={"points_to_win": 20}, deck=[], red=holdings | rich)
    turns = [move.kind for move in finish(level, game, 100)].count("end")
    assert turns > 20 or game.view(None).dead_end


def test_it_beats_random_players_from_every_seat(level):
    for seat in range(4):
        players = [bot(level, seed=1) if other == seat else RandomPlayer(other) for other in range(4)]
        game = play(catan.Game.new(board="variable", seed=seat), players)
        assert game.winner == game.colors[seat]


GAME = """
import hashlib
import catan_nb as catan
from benchmarks.matches import moves_of
from catan_nb.bots import LEVELS, bot

game = catan.Game.new(3, "variable", seed=3)
moves = list(moves_of(game, [bot(level, seed=5) for level in LEVELS], deals=True))
print(hashlib.sha256(str(moves).encode()).hexdigest())
"""


def test_a_seed_gives_the_same_game_in_every_process():
    assert output_of(GAME, hash_seed=1) == output_of(GAME, hash_seed=2)


def test_the_seed_settles_ties(level):
    view = fragment("robber").view("red")
    assert len({bot(level, seed=seed).choose(view) for seed in range(10)}) > 1


def test_it_has_no_choice_out_of_turn(level):
    with pytest.raises(ValueError, match="no move"):
        bot(level).choose(fragment().view("blue"))


def test_an_unknown_bot_is_a_format_error():
    with pytest.raises(catan.FormatError, match="Did you mean 'steady'"):
        bot("stedy")
