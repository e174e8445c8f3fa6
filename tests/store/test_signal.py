"""A kernel is told of a change. Its loop here cannot watch a socket, like the one on Windows."""

import asyncio
import os
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager
from functools import partial

import psutil
import pytest

import catan_nb as catan
from catan_nb.store import signal
from catan_nb.table.stored_table import StoredTable
from catan_nb.widgets.play import game_page
from tests.table.helpers import trading_table
from tests.widgets.remote import Remote

sqlite_only = pytest.mark.skipif("CATAN_NB_TEST_POSTGRES" in os.environ, reason="PostgreSQL needs no port")


def shared_table():
    table = trading_table()
    table.owners = dict.fromkeys(table.game.colors, "device")
    stored = StoredTable(table)
    stored.store()
    return stored


@pytest.fixture
def elsewhere(db):
    """Plays a move through another connection."""

    def play(code, color, move):
        stored = StoredTable.open(code)
        stored.change(partial(stored.table.play, color, move))

    with ThreadPoolExecutor(1) as thread:
        yield lambda *move: thread.submit(play, *move).result()
        thread.submit(db.close)


async def until(condition):
    async with asyncio.timeout(60):
        while not condition():
            await asyncio.sleep(0.01)


@asynccontextmanager
async def listening(stored):
    loop, heard = asyncio.get_running_loop(), []
    loop.add_reader = None
    listener = stored.listener(loop, lambda: (stored.refresh(), heard.append(stored.table.game.move_count)))
    listener.keep()
    await until(lambda: heard)
    try:
        yield listener, heard
    finally:
        listener.close()


def test_each_listener_at_a_table_hears_of_a_stored_move_and_no_other_does(elsewhere):
    async def kernel():
        stored, other = shared_table(), shared_table()
        async with (
            listening(stored) as (_, heard),
            listening(StoredTable.open(stored.code)) as (_, heard_too),
            listening(other) as (_, unconcerned),
        ):
            for count, move in enumerate([("red", "end"), ("blue", "roll")], 1):
                elsewhere(stored.code, *move)
                await until(lambda count=count: heard[-1] == heard_too[-1] == count)
            assert unconcerned == [0]

    asyncio.run(kernel())


def test_a_signal_that_comes_during_a_query_is_heard(db, elsewhere):
    async def kernel():
        stored = shared_table()
        async with listening(stored) as (_, heard):
            elsewhere(stored.code, "red", "end")
            db.rows("SELECT 1 AS one")
            await until(lambda: heard[-1] == 1)

    asyncio.run(kernel())


def test_listening_goes_on_after_the_connection_is_replaced(db, elsewhere):
    async def kernel():
        stored = shared_table()
        async with listening(stored) as (listener, heard):
            db.close()
            stored.refresh()
            elsewhere(stored.code, "red", "end")
            await until(lambda: listener.keep() or heard[-1] == 1)
            elsewhere(stored.code, "blue", "roll")
            await until(lambda: heard[-1] == 2)

    asyncio.run(kernel())


@sqlite_only
def test_the_port_is_on_loopback_and_nothing_is_left_behind(tmp_path, elsewhere):
    def ports():
        return [port.laddr for port in psutil.Process().net_connections("udp")]

    async def kernel():
        stored, folder, before = shared_table(), tmp_path / signal.FOLDER_NAME, ports()
        async with listening(stored):
            [address], [entry] = set(ports()) - set(before), folder.iterdir()
            assert address.ip == "127.0.0.1" and stored.code not in entry.name
        assert not any(folder.iterdir())
        await until(lambda: address not in ports())
        entry.touch()  # as a killed kernel leaves it
        os.utime(entry, (0, 0))
        elsewhere(stored.code, "red", "end")
        assert not any(folder.iterdir())

    asyncio.run(kernel())


@pytest.mark.parametrize("way", ["signal", "slow poll", pytest.param("fast poll", marks=sqlite_only)])
def test_a_screen_shows_a_move_made_elsewhere(way, db, tmp_path, monkeypatch, elsewhere):
    if way == "slow poll":
        monkeypatch.setattr(db, "announce", lambda topic: None)
    else:
        monkeypatch.setattr(game_page, "_POLL_SECONDS", 1e6)
        monkeypatch.setattr("catan_nb.widgets.app.app.CLASS_POLL_SECONDS", 1e6)
    if way == "fast poll":
        (tmp_path / signal.FOLDER_NAME).touch()  # so that no listening is possible

    async def kernel():
        code = shared_table().code
        monkeypatch.setenv("QUERY_STRING", f"game={code}")
        screen = Remote(catan.app()).greet(device="onlooker")
        for count, move in enumerate([("red", "end"), ("blue", "roll")], 1):
            elsewhere(code, *move)
            await until(lambda count=count: f'data-moves="{count}"' in screen.html)
        screen.screen.close()

    asyncio.run(kernel())
