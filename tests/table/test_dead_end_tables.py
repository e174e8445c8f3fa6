"""A game that ends by points, at a table and in the store."""

import json

import pytest

import catan_nb as catan
from catan_nb.store.database import database
from catan_nb.store.games import Changes, change_game
from catan_nb.table.saved import read_table, saved_game, stored_state
from catan_nb.table.stored_table import StoredTable
from catan_nb.table.table import Table
from tests.engine.test_dead_end import full, game_of
from tests.table.helpers import run_bots, trading_table


@pytest.mark.parametrize("players", [2, 3, 4])
def test_bots_finish_a_game_to_twenty_points(players):
    game = catan.Game.new(players, "variable", {"points_to_win": 20}, seed=0)
    table = Table(game, {color: catan.bot(seed=0) for color in game.colors})
    run_bots(table)
    state = stored_state(table)
    assert state["winners"] == [game.winner] and not table.stalled
    assert state["points"][game.winner] == max(state["points"].values())
    assert read_table(json.dumps(saved_game(table))).game.position() == game.position()


def test_a_stored_game_that_played_on_opens_whole():
    stored = StoredTable(Table(game_of(red=full()), {}))
    stored.store()
    moves = ["red: end", "blue: roll 1 1", "blue: end", "white: roll 1 1"]
    assert change_game(database(), stored.code, Changes(2, json.dumps(stored_state(stored.table)), 0, moves))
    opened = StoredTable.open(stored.code)
    assert opened.table.game.as_data()["moves"] == moves and not opened.table.over
    opened.change(lambda: opened.table.play("white", "end"))
    assert StoredTable.open(stored.code).table.winners == ["red"]


@pytest.mark.parametrize("pause", [0.0, 0.4, 2.2])
def test_a_downloaded_game_keeps_its_bot_speed(pause):
    table = trading_table()
    table.pause = pause
    assert read_table(json.dumps(saved_game(table))).pause == pause
