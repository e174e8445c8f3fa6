"""Short ways to set up a position and to see a move refused."""

import pytest

import catan_nb as catan
from catan_nb.engine.geometry import read_place
from catan_nb.engine.notation import read_cards

COLORS = ("red", "blue", "white", "orange")
RESOURCES = ("brick", "wood", "sheep", "wheat", "ore")


def fragment(phase="trade", seed=1, **keys):
    """Red's turn among red, blue and white. A color's name as a key gives that player's holdings."""
    players = [{"color": color, **keys.pop(color, {})} for color in COLORS[:3]]
    return catan.Game.from_position({"phase": phase, "players": players, **keys}, seed=seed)


def cards(text):
    return read_cards(text)


def hand(text):
    return cards(text).as_dict()


def places(*names):
    return tuple(map(read_place, names))


def ring(name, count=6):
    """Roads in a row round a hex, clockwise from its top corner."""
    return [f"{name}@{hour}" for hour in (1, 3, 5, 7, 9, 11)[:count]]


def play(game, *moves):
    return [event for move in moves for event in game.play(move)]


def player(game, color):
    return next(each for each in game.position()["players"] if each["color"] == color)


def refusal(game, move):
    before = game.position(), game.move_count
    with pytest.raises(catan.IllegalMove) as caught:
        game.play(move)
    assert (game.position(), game.move_count) == before
    return caught.value
