"""What a notebook reads from a game: its past, board, players and hands."""

import pytest

import catan_nb as catan
from catan_nb.engine import NOTHING, POINTS, read_move
from tests.engine.helpers import cards, fragment, play
from tests.engine.playouts import played


def test_the_moves_give_the_same_game_under_another_seed():
    game = played(300, seed=3)
    twin = catan.Game.from_position(game.at(0).position(), seed=99)
    assert (*game.at(0).events, *play(twin, *game.moves)) == game.events
    game.moves.clear()
    assert len(game.moves) == game.move_count == 300


@pytest.mark.parametrize("moves", [-1, 6, 10**6, "x", 1.5, None, True])
def test_a_moment_that_never_was_is_refused(moves):
    with pytest.raises(catan.FormatError, match="moves: Expected"):
        played(5, seed=1).at(moves)


def test_dots_are_what_a_settlement_draws_in_36_rolls_under_any_name():
    board = catan.Game.new().board
    for corner in ("C3@12", "b2 @ 4", "A1@12", "E2@12"):
        game, drawn = fragment("roll", red={"settlements": [corner]}), 0
        for dice in range(36):
            game.play(f"roll {dice // 6 + 1} {dice % 6 + 1}")
            drawn += game.players["red"].hand.total
            game.undo()
        assert board.dots(corner) == drawn
    assert sum(map(board.dots, board.hexes)) == 58
    assert (board.dots("C3"), board.dots("B2@3")) == (0, 8)
    assert {board.dots(name) for name in POINTS if POINTS[name] == POINTS["C3@12"]} == {8}
    assert board.harbor_at("a3@10") == board.harbor_at("A2@2") is not None


@pytest.mark.parametrize(
    "ask",
    [
        lambda view: view.board.dots("Z9"),
        lambda view: view.board.dots(["C3"]),
        lambda view: view.board.tile("C3@12"),
        lambda view: view.board.harbor_at("C3"),
        lambda view: view.hand["gold"],
        lambda view: view.rates("green"),
        lambda view: view.longest_route("green"),
        lambda view: view.places_for("red", "castle"),
    ],
)
def test_an_unknown_name_is_a_format_error(ask):
    with pytest.raises(catan.FormatError):
        ask(catan.Game.new().view("red"))


def test_a_hand_reads_like_a_dict_and_still_like_five_counts():
    hand = cards("2 wood 1 wheat")
    assert (hand["wood"], hand["Lumber"], hand["ore"]) == (2, 2, 0)
    assert (hand.get("wood"), hand.get("ore"), hand.get("gold", -1)) == (2, 0, -1)
    assert [name in hand for name in ("wood", "grain", "ore", "gold", None)] == [
        True,
        True,
        False,
        False,
        False,
    ]
    assert dict(hand) == dict(hand.items()) == {**hand} == {"wood": 2, "wheat": 1}
    assert sum(hand.values()) == sum(hand) == 3
    assert (list(hand), hand[1], hand[3:]) == ([0, 2, 0, 1, 0], 2, (1, 0))
    assert hand and not NOTHING
    assert str(read_move("trade blue nothing for 1 ore")) == "trade blue nothing for 1 ore"


def test_a_games_players_hide_nothing_and_a_views_do():
    game = fragment(blue={"hand": {"ore": 2}, "cards": ["victory-point"], "settlements": ["A1@4"]})
    known, seen = game.players["blue"], game.view("red").players["blue"]
    assert list(game.players) == list(game.colors)
    assert (known.points, known.hand["ore"], known.cards) == (2, 2, ("victory-point",))
    assert (
        repr(known)
        == "<blue: points 2, settlements 1, cities 0, roads 0, holding 2 ore, development cards 1>"
    )
    assert seen.points == 1 and not hasattr(seen, "hand") and "ore" not in repr(seen)
    assert repr(game.view(None)) == "<View of an onlooker: red to move, phase trade>"
    assert "\n  A: mountains 10, pasture 2, forest 9\n" in repr(game.board)
