import sqlite3
from unittest.mock import Mock

import peewee
import pytest

from catan_nb.classroom import joining
from catan_nb.classroom.room import Room
from catan_nb.store.classes import change_students
from catan_nb.store.database import FILE_NAME, StoreError, database
from catan_nb.table.stored_table import StoredTable
from catan_nb.visitor import Visitor
from tests.store.test_games import alike, bot_table, play, store_table
from tests.table.helpers import trading_table


@pytest.fixture(autouse=True)
def sqlite(db, monkeypatch):
    monkeypatch.delenv("CATAN_NB_DATABASE", raising=False)


def refuse_writes():
    database()._db.execute_sql("PRAGMA query_only = on")


def test_on_a_full_disk_play_goes_on_and_is_stored_once_there_is_room(monkeypatch):
    stored, connection = store_table(bot_table(3)), database()._db
    with monkeypatch.context() as full:
        full.setattr(connection, "_pragmas", [*connection._pragmas, ("max_page_count", 1)])
        connection.close()
        while stored.table.bot_to_move:
            stored.change(stored.table.step_bot)
    assert stored.table.game.winner and str(stored.trouble) == "The disk is full."
    assert StoredTable.open(stored.code).table.game.move_count < stored.table.game.move_count
    stored.keep_up()
    assert stored.trouble is None and alike(StoredTable.open(stored.code), stored)


def test_across_devices_a_move_that_cannot_be_stored_is_not_made():
    table = trading_table()
    table.owners = {"red": "one", "blue": "other"}
    stored = store_table(table)
    refuse_writes()
    play(stored, "red", "end")
    stored.keep_up()
    assert (table.game.move_count, str(stored.trouble)) == (0, "The data folder cannot be written to.")
    play(stored, "red", "end")
    assert (table.game.move_count, stored.trouble) == (1, None)


def test_two_tabs_that_went_apart_while_nothing_was_stored_both_keep_their_game():
    stored = store_table(trading_table())
    other = StoredTable.open(stored.code)
    for move in ("buy", "end"):
        database().close()
        stored.refresh()
        refuse_writes()
        play(stored, "red", move)
    play(other, "red", "road B2@3")
    stored.save()
    assert stored.code != other.code
    assert [StoredTable.open(each.code).table.game.move_count for each in (stored, other)] == [2, 1]


def test_a_damaged_file_is_named_and_left_as_it_is(tmp_path):
    (tmp_path / FILE_NAME).write_text("holiday photos" * 100)
    with pytest.raises(StoreError, match="damaged"):
        store_table(trading_table())
    assert (tmp_path / FILE_NAME).read_text() == "holiday photos" * 100


def test_a_data_folder_that_cannot_be_made(tmp_path, monkeypatch):
    (tmp_path / "file").touch()
    monkeypatch.setenv("CATAN_NB_HOME", str(tmp_path / "file" / "home"))
    with pytest.raises(StoreError, match="cannot be written to"):
        store_table(trading_table())


def test_a_wrong_address_is_explained_without_its_password(monkeypatch):
    monkeypatch.setenv("CATAN_NB_DATABASE", "mysql://me:hunter2@127.0.0.1/catan")
    with pytest.raises(StoreError, match="begins with postgresql") as caught:
        store_table(trading_table())
    assert "hunter2" not in str(caught.value)


def test_damage_that_shows_only_among_the_rows_is_named_too(tmp_path):
    room = Room.start(Visitor(known=True))
    for number in range(30):
        joining.join(room.id, f"{number:032x}", f"S{number:02}")
        change_students(database(), room.id, {"name": f"S{number:02}"}, progress=f"mark{number}".ljust(1500))
    database().scrub()
    database().close()
    data = bytearray((tmp_path / FILE_NAME).read_bytes())
    page = data.find(b"mark20") // 4096 * 4096
    data[page : page + 4096] = b"\xff" * 4096
    (tmp_path / FILE_NAME).write_bytes(data)
    room.refresh()
    assert str(room.trouble) == "The database file is damaged."


@pytest.mark.parametrize(
    ("codes", "told"),
    [
        ({"sqlstate": "53100"}, "The disk is full."),
        ({"sqlite_errorcode": sqlite3.SQLITE_READONLY_DIRECTORY}, "The data folder cannot be written to."),
        ({"sqlstate": "08006"}, "The database does not answer."),
    ],
)
def test_a_failure_is_told_by_its_code_in_whatever_language_the_server_words_it(monkeypatch, codes, told):
    cause = Exception("malformed: tidak ada ruang")
    vars(cause).update(codes)
    database().row("SELECT 1")
    monkeypatch.setattr(database()._db, "execute_sql", Mock(side_effect=peewee.OperationalError(cause)))
    with pytest.raises(StoreError, match=told):
        database().row("SELECT 1")
