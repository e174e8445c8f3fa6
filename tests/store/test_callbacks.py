"""A user's `on_move` on a game that a table runs and the store keeps."""

from functools import partial

import pytest

import catan_nb as catan
from catan_nb.table.stored_table import StoredTable
from catan_nb.table.table import Outdated, Table
from tests.store.test_games import alike, bot_table, play, store_table


def test_a_failing_callback_is_not_a_bots_fault_and_every_move_is_stored(capsys):
    stored, heard = store_table(bot_table(3)), []
    stored.table.game.on_move(lambda events: 1 / 0)
    follower = StoredTable.open(stored.code)
    follower.table.game.on_move(heard.append)
    for _ in range(60):
        stored.change(stored.table.step_bot)
    follower.refresh()
    assert alike(stored, follower) and "ZeroDivisionError" in capsys.readouterr().err
    assert heard == [step.events for step in stored.table.game.steps] != []


def test_a_callback_plays_only_after_all_stored_moves_are_in():
    here = store_table(Table(catan.Game.new(seed=1), {}))
    there, game = StoredTable.open(here.code), here.table.game
    game.on_move(lambda events: game.phase == "roll" and game.play("roll 1 1"))
    for move in ("roll 3 5", "end", "roll 2 2", "end"):
        there.change(partial(there.table.game.play, move))
    here.refresh()
    here.save()
    there.refresh()
    assert list(map(str, game.moves[2:])) == ["blue: roll 2 2", "blue: end", "white: roll 1 1"]
    assert alike(here, there)


def test_a_move_that_loses_a_race_is_never_heard_of():
    here = store_table(Table(catan.Game.new(seed=1), {}))
    there, heard = StoredTable.open(here.code), []
    here.table.game.on_move(heard.append, undo=True)

    def too_late():
        play(there, "red", "roll")
        here.table.game.play("roll 6 6")

    with pytest.raises(Outdated):
        here.change(too_late)
    assert heard == [there.table.game.last_step.events]
