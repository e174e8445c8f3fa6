"""One connection to the store, opened when it is first needed and again after any failure."""

import errno
import os
import sqlite3
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from contextvars import ContextVar
from functools import lru_cache
from pathlib import Path
from typing import Any
from zlib import crc32

import peewee

from catan_nb.data_folder import DATABASE_VARIABLE, HOME_VARIABLE, data_folder
from catan_nb.formats.errors import N_, Unavailable

from .schema import MIGRATIONS, VERSION
from .signal import FOLDER_NAME, Line, LoopbackLine, PostgresLine, channel_of, ring
from .sqlite_file import BUSY, FileGone, SqliteFile, error_code

Row = dict[str, Any]

FILE_NAME = "catan.sqlite3"
_PATIENCE = 10  # seconds to wait for another kernel's transaction, or for a server

_FULL = N_("The disk is full.")
_READ_ONLY = N_("The data folder cannot be written to.")
_DAMAGED = N_("The database is damaged. Restore it from a backup.")
_DAMAGED_FILE = N_(
    "The data file {file} is damaged. "
    "Stop catan-nb, and move that file away, with its -wal and -shm files if there are any. "
    "Put a backup in its place if you have one."
)
_LOCKED = N_("Another program has locked the data file {file}. Close that program.")
# Under a running server, the file that is put back could get the journal of an empty one.
GONE = N_(
    "The data file {file} has been deleted or moved. "
    "Stop catan-nb before you put it back. Or open the app in a new tab to begin an empty one."
)
_FOR_GUESTS = {
    _DAMAGED_FILE: N_("The app's data is damaged. Tell whoever runs the app."),
    _LOCKED: N_("Another program has locked the app's data. Tell whoever runs the app."),
    GONE: N_("The app's data has been deleted or moved. Tell whoever runs the app."),
}
_UNREACHABLE = N_("The database does not answer.")
_NEWER = N_("The database is from a newer catan_nb. Update catan_nb to use it.")
_NO_DRIVER = N_("PostgreSQL needs its driver. Install catan-nb with the extra 'postgres'.")
_BAD_ADDRESS = N_("CATAN_NB_DATABASE must be an address that begins with postgresql://.")
_BY_CODE: dict[object, str] = {
    sqlite3.SQLITE_FULL: _FULL,
    sqlite3.SQLITE_IOERR: _FULL,  # which is how a full disk shows while the journal's index grows
    sqlite3.SQLITE_READONLY: _READ_ONLY,
    sqlite3.SQLITE_CANTOPEN: _READ_ONLY,
    sqlite3.SQLITE_NOTADB: _DAMAGED_FILE,
    sqlite3.SQLITE_CORRUPT: _DAMAGED_FILE,
    **dict.fromkeys(BUSY, _LOCKED),
    "53100": _FULL,  # PostgreSQL's disk_full
    "25006": _READ_ONLY,  # read_only_sql_transaction
    "XX001": _DAMAGED,  # data_corrupted
}


class StoreError(Unavailable):
    """The store cannot be used just now. Its text never holds a server's address or a password."""

    def __init__(self, template: str, /, **values: object) -> None:
        super().__init__(template, **values)
        self.for_guests = _FOR_GUESTS.get(template, "")


class Taken(Exception):
    """A row could not be written, because of another that has its name or that it needs and is gone."""


def _reason(error: Exception) -> str:
    if isinstance(error, FileGone):
        return GONE
    if isinstance(error, OSError):
        return _FULL if error.errno in (errno.ENOSPC, errno.EDQUOT) else _READ_ONLY
    if isinstance(error, peewee.ImproperlyConfigured):
        return _NO_DRIVER
    return _BY_CODE.get(error_code(error), _UNREACHABLE)


class Database:
    def __init__(self, address: Path | str) -> None:
        self._address = address
        self._to_ring: set[str] = set()
        self._db: Any  # peewee leaves its methods untyped
        if isinstance(address, Path):
            self._db = SqliteFile(address, _PATIENCE)
        else:
            url = address.replace("postgres://", "postgresql://", 1)
            self._db = peewee.PostgresqlDatabase(
                url, connect_timeout=_PATIENCE, tcp_user_timeout=1000 * _PATIENCE
            )

    def rows(self, query: Any, *values: object) -> list[Row]:
        """The query is peewee's, or SQL with a `?` for each value.

        What every kernel polls is SQL: peewee takes far longer to write a query than SQLite to answer it.
        """
        with self._connected():
            if not isinstance(query, str):
                return list(query.dicts().execute(self._db))
            cursor = self._db.execute_sql(query.replace("?", self._db.param), values)
            names = [column[0] for column in cursor.description]
            return [dict(zip(names, row, strict=True)) for row in cursor.fetchall()]

    def row(self, query: Any, *values: object) -> Row | None:
        return next(iter(self.rows(query, *values)), None)

    def run(self, query: Any, *values: object) -> int:
        """Returns the number of rows that changed."""
        with self._connected():
            if isinstance(query, str):
                return int(self._db.execute_sql(query.replace("?", self._db.param), values).rowcount)
            return int(self._db.execute(query).rowcount)

    @contextmanager
    def transaction(self, lock: str | None = None) -> Iterator[None]:
        """Transactions that name the same `lock` take turns. In SQLite all do."""
        with self._connected(), self._db.atomic():
            if lock:
                self._lock(lock)
            yield
        while self._to_ring and isinstance(self._address, Path) and not self._db.in_transaction():
            ring(self._address.with_name(FOLDER_NAME), self._to_ring.pop())

    def announce(self, topic: str) -> None:
        """Signal those who listen for `topic`, once the transaction that is under way is committed."""
        if isinstance(self._address, Path):
            self._to_ring.add(channel_of(topic))
        else:
            self.rows("SELECT pg_notify(?, '')", channel_of(topic))

    def open_line(self, topic: str, on_signal: Callable[[], None]) -> Line:
        if isinstance(self._address, Path):
            return LoopbackLine(self._address.with_name(FOLDER_NAME), channel_of(topic), on_signal)
        if self._db.is_closed():
            raise OSError("the next query will connect")
        return PostgresLine(self._db.connection(), channel_of(topic), on_signal)

    def probe(self) -> None:
        """Fail if nothing can be written: a full disk still lets everything be read."""
        self.run(VERSION.update(probed=time.time()))

    def scrub(self) -> None:
        """Leave nothing of what was deleted in SQLite's journal."""
        if isinstance(self._address, Path):
            with self._connected():
                self._db.empty_journal()

    def close(self) -> None:
        with suppress(peewee.PeeweeException):
            self._db.close()

    def _lock(self, name: str) -> None:
        if not isinstance(self._address, Path):
            self._db.execute_sql("SELECT pg_advisory_xact_lock(%s)", [crc32(name.encode())])

    @contextmanager
    def _connected(self) -> Iterator[None]:
        file = self._address if isinstance(self._address, Path) else None
        try:
            if file:
                self._db.check_file()
            if self._db.is_closed():
                self._connect()
            yield
        except peewee.IntegrityError as error:
            raise Taken from error
        # peewee does not wrap what goes wrong while rows are fetched.
        except (peewee.PeeweeException, sqlite3.Error, OSError, StoreError) as error:
            if not self._db.in_transaction():
                self.close()
            if isinstance(error, StoreError):
                raise
            raise StoreError(_reason(error), file=str(file)) from error

    def _connect(self) -> None:
        if isinstance(self._address, Path):
            self._db.open()
        elif self._address.startswith(("postgresql://", "postgres://")):
            self._db.connect()
            # A frozen kernel loses its transaction, before those who wait for it lose patience.
            self._db.execute_sql(f"SET idle_in_transaction_session_timeout = {800 * _PATIENCE}")
            self._db.execute_sql(f"SET lock_timeout = {1000 * _PATIENCE}")
        else:
            raise StoreError(_BAD_ADDRESS)
        if self._version() != len(MIGRATIONS):
            self._migrate()

    def _version(self) -> int:
        if not self._db.table_exists("schema_version"):
            return 0
        return int(VERSION.select(VERSION.c.version).scalar(self._db))

    def _migrate(self, steps: int | None = None) -> None:
        with self._db.atomic():
            self._lock("schema")
            version = self._version()
            if version > len(MIGRATIONS):
                raise StoreError(_NEWER)
            if not version:
                self._db.execute_sql("CREATE TABLE schema_version (version INTEGER NOT NULL)")
                self._db.execute(VERSION.insert(version=0))
            for step in MIGRATIONS[version:steps]:
                for statement in step:
                    if callable(statement):
                        statement(self)
                    else:
                        self._db.execute_sql(statement)
            self._db.execute(VERSION.update(version=len(MIGRATIONS[:steps])))


class Scratch(Database):
    """An empty store in memory, as it was after so many `steps` of the schema."""

    def __init__(self, steps: int | None = None) -> None:
        super().__init__(Path(":memory:"))
        self._db.connect()
        self._migrate(steps)

    def bring_up_to_date(self) -> None:
        self._migrate()

    @contextmanager
    def standing_in(self) -> Iterator[None]:
        """Meanwhile, in this thread, `database()` is this one."""
        token = _STAND_IN.set(self)
        try:
            yield
        finally:
            _STAND_IN.reset(token)


_STAND_IN: ContextVar[Database | None] = ContextVar("stand_in", default=None)


@lru_cache(maxsize=4)
def _named(url: str, home: str | None) -> Database:
    """`home` is only part of the key: working a path out anew would double the cost of a poll."""
    return Database(url.strip() or data_folder() / FILE_NAME)


def database() -> Database:
    """The store that the environment names."""
    return _STAND_IN.get() or _named(os.environ.get(DATABASE_VARIABLE, ""), os.environ.get(HOME_VARIABLE))
