import multiprocessing
from contextlib import suppress
from functools import partial

import pytest

import catan_nb as catan
from catan_nb.formats.errors import Refused
from catan_nb.store import games, schema
from catan_nb.store.database import StoreError
from catan_nb.table.listing import games_of
from catan_nb.table.saved import seat_bot, stored_state
from catan_nb.table.stored_table import StoredTable
from catan_nb.table.table import Outdated, Table
from catan_nb.visitor import Visitor
from tests.table.helpers import RICH, hand, terms, trading_table


def store_table(table):
    stored = StoredTable(table)
    stored.store()
    return stored


def bot_table(seed):
    game = catan.Game.new(board="variable", rules={"points_to_win": 6}, seed=seed)
    return Table(game, {color: seat_bot(game, color, "steady") for color in game.colors})


def play(stored, color, move, **options):
    stored.change(partial(stored.table.play, color, move), **options)


def alike(one, other):
    return all(
        look(one.table) == look(other.table)
        for look in (stored_state, lambda table: (table.game.position(), table.game.view("red").events))
    )


def test_every_moment_of_a_game_comes_back_whole():
    stored = store_table(bot_table(3))
    follower, offers = StoredTable.open(stored.code), 0
    while stored.table.bot_to_move:
        stored.change(stored.table.step_bot)
        follower.refresh()
        assert alike(follower, stored)
        offers += bool(follower.table.market.offers)
    assert offers and stored.table.game.winner and alike(StoredTable.open(stored.code), stored)


def test_a_move_taken_back_and_replaced_reaches_the_others():
    stored = store_table(trading_table())
    other = StoredTable.open(stored.code)
    play(stored, "red", "road B2@3")
    other.refresh()
    stored.change(partial(stored.table.take_back, "red"))
    play(stored, "red", "end")
    other.refresh()
    assert alike(other, stored) and other.table.game.move_count == 1


def test_one_click_in_each_of_two_tabs_is_one_move():
    stored = store_table(trading_table())
    other = StoredTable.open(stored.code)
    play(stored, "red", "buy")
    with pytest.raises(Outdated):
        play(other, "red", "buy")
    assert alike(other, stored) and stored.table.game.move_count == 1


def test_a_move_that_loses_the_race_at_the_last_moment_is_taken_back():
    stored = store_table(trading_table())
    other = StoredTable.open(stored.code)

    def overtaken():
        other.table.play("red", "buy")
        play(stored, "red", "end")

    with pytest.raises(Outdated):
        other.change(overtaken)
    assert alike(other, stored) and hand(other.table, "red") == RICH


def test_simultaneous_discards_and_answers_all_count():
    stored = store_table(trading_table(phase="discard"))
    seats = {color: StoredTable.open(stored.code) for color in stored.table.game.colors}
    for color, seat in reversed(seats.items()):
        play(seat, color, "discard 2 brick 2 sheep 1 wheat", whenever=True)
    play(seats["red"], "red", "robber E3")
    seats["red"].change(
        partial(seats["red"].table.propose, "red", *terms("1 wood for 1 ore"), ["blue", "white"])
    )
    for color in ("blue", "white"):
        seats[color].refresh()
    for color in ("blue", "white"):
        seats[color].change(partial(seats[color].table.answer, color, 1, True))
    stored.refresh()
    assert stored.table.market.offers["red"].answers == {"blue": True, "white": True}


def race(code, start):
    start.wait()
    stored, made = StoredTable.open(code), 0
    while stored.table.bot_to_move:
        with suppress(Outdated):
            stored.change(lambda: stored.table.step_bot())
            made += 1
        assert stored.trouble is None
    return made


def test_processes_that_race_to_run_the_bots_make_the_game_that_one_would():
    stored, alone, steps = store_table(bot_table(4)), bot_table(4), 0
    while alone.bot_to_move:
        alone.step_bot()
        steps += 1
    context = multiprocessing.get_context("spawn")
    with context.Manager() as manager, context.Pool(3) as pool:
        made = pool.starmap(race, [(stored.code, manager.Barrier(3))] * 3, chunksize=1)
    stored.refresh()
    assert stored.table.game.view("red").events == alone.game.view("red").events
    assert sum(made) == steps == stored.revision - 1


def first_game(start):
    start.wait()
    return store_table(trading_table()).code


def test_processes_may_find_a_new_store_all_at_once():
    context = multiprocessing.get_context("spawn")
    with context.Manager() as manager, context.Pool(4) as pool:
        codes = pool.map(first_game, [manager.Barrier(4)] * 4, chunksize=1)
    assert [StoredTable.open(code).revision for code in codes] == [1] * 4


def test_a_game_is_deleted_when_the_last_browser_forgets_it(db):
    code = store_table(trading_table()).code
    for device in ("one", "other"):
        games.note_visit(db, device, code)
    games.forget_game(db, "one", code)
    assert games.games_of_device(db, "one") == [] and games.devices_at(db, code) == {"other"}
    games.forget_game(db, "other", code)
    assert db.rows(schema.GAMES.select()) == []


@pytest.mark.parametrize("code", ["", "0" * 32, "' OR 1=1 --", "\x00"])
def test_an_unknown_code_is_refused(code):
    store_table(trading_table())
    with pytest.raises(Refused, match="No game with that code"):
        StoredTable.open(code)


def test_an_older_store_is_brought_up_to_date_whole_or_not_at_all(db):
    stored = store_table(trading_table())
    step = ("ALTER TABLE games ADD COLUMN motto TEXT", "UPDATE games SET motto = 'hello'")
    try:
        db.close()
        schema.MIGRATIONS.append((*step, "NONSENSE"))
        with pytest.raises(StoreError):
            StoredTable.open(stored.code)
        schema.MIGRATIONS[-1] = step
        assert alike(StoredTable.open(stored.code), stored)
        assert games.find_game(db, stored.code)["motto"] == "hello"
    finally:
        schema.MIGRATIONS.pop()
    db.close()
    with pytest.raises(StoreError, match="newer catan_nb"):
        StoredTable.open(stored.code)


def test_a_list_of_games_counts_hidden_points_only_once_a_game_is_over(db):
    stored = store_table(
        trading_table(players=[{"color": "red"}, {"color": "blue", "cards": ["victory-point"]}])
    )
    games.note_visit(db, "one", stored.code)
    assert games_of(Visitor("one", known=True))[0].points == {"red": 0, "blue": 0}
    stored.change(lambda: setattr(stored.table, "out_of_time", True))
    assert games_of(Visitor("one", known=True))[0].points == {"red": 0, "blue": 1}
