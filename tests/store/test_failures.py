import shutil
import sqlite3
from contextlib import closing
from unittest.mock import Mock

import peewee
import pytest

from catan_nb.classroom import joining
from catan_nb.classroom.room import Room
from catan_nb.store import sqlite_file
from catan_nb.store.classes import change_students
from catan_nb.store.database import FILE_NAME, Database, StoreError, database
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
    assert str(room.trouble).startswith(f"The data file {tmp_path / FILE_NAME} is damaged. Stop")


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


@pytest.mark.parametrize("what", ["folder", "file"])
def test_a_deleted_store_is_named_and_the_game_goes_into_the_next_one(tmp_path, monkeypatch, what):
    monkeypatch.setenv("CATAN_NB_HOME", str(home := tmp_path / "home"))
    stored = store_table(trading_table())
    play(stored, "red", "buy")
    shutil.rmtree(home) if what == "folder" else (home / FILE_NAME).unlink()
    stored.keep_up()
    assert f"{home / FILE_NAME} has been deleted or moved. Stop catan-nb before" in str(stored.trouble)
    assert not (home / FILE_NAME).exists()
    new_tab = Database(home / FILE_NAME)
    assert new_tab.rows("SELECT * FROM games") == []
    stored.keep_up()
    assert stored.trouble is None
    assert new_tab.rows("SELECT code, move_count FROM games") == [{"code": stored.code, "move_count": 1}]
    new_tab.close()


def test_a_folder_that_is_put_back_has_everything_and_takes_what_was_played_meanwhile(tmp_path, monkeypatch):
    monkeypatch.setenv("CATAN_NB_HOME", str(home := tmp_path / "home"))
    stored = store_table(trading_table())
    code, away = stored.code, home.rename(tmp_path / "away")
    play(stored, "red", "buy")
    assert "deleted or moved" in str(stored.trouble)
    away.rename(home)
    stored.keep_up()
    assert stored.trouble is None and StoredTable.open(code).table.game.move_count == 1


@pytest.mark.parametrize("lock", ["BEGIN IMMEDIATE", "PRAGMA locking_mode = EXCLUSIVE; BEGIN EXCLUSIVE"])
def test_a_locked_store_is_named_and_waited_for_only_once(tmp_path, monkeypatch, lock):
    now = [0.0]
    clock = Mock(monotonic=lambda: now[0], sleep=lambda _: now.__setitem__(0, now[0] + 0.5))
    monkeypatch.setattr(sqlite_file, "time", clock)
    stored = store_table(trading_table())
    database().close()
    with closing(sqlite3.connect(tmp_path / FILE_NAME, isolation_level=None)) as other:
        other.executescript(lock)
        for move in ("buy", "end"):
            play(stored, "red", move)
            stored.keep_up()
        assert f"locked the data file {tmp_path / FILE_NAME}. Close that program." in str(stored.trouble)
        assert now[0] <= 3
    stored.keep_up()
    assert stored.trouble is None and StoredTable.open(stored.code).table.game.move_count == 2


def test_a_long_queue_of_other_writers_is_no_lock(tmp_path, monkeypatch):
    stored, now = store_table(trading_table()), [0]
    with closing(sqlite3.connect(tmp_path / FILE_NAME, isolation_level=None)) as other:

        def another_has_its_turn(_):
            now[0] += 1
            other.execute("INSERT INTO guesses VALUES ('', 0)").execute("COMMIT")
            if now[0] < 6:
                other.execute("BEGIN IMMEDIATE")

        monkeypatch.setattr(sqlite_file, "time", Mock(monotonic=lambda: now[0], sleep=another_has_its_turn))
        other.execute("BEGIN IMMEDIATE")
        play(stored, "red", "buy")
    assert (now[0], stored.trouble) == (6, None)
