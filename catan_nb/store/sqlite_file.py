"""A connection to the SQLite file that tells a queue from a lock, and notices when the file is taken away."""

import os
import sqlite3
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

import peewee

from .journal import journal_of, last_write

_STUCK_AFTER = 2.5  # seconds in which nobody has written. Our own transactions take milliseconds
_ONE_TRY = 0.1  # seconds
BUSY = (sqlite3.SQLITE_BUSY, sqlite3.SQLITE_LOCKED)
# With WAL, `normal` loses nothing when a process is killed, and no move waits for the disk.
_PRAGMAS = {"synchronous": "normal", "foreign_keys": "on", "secure_delete": "on"}


def error_code(error: Exception) -> object:
    """SQLite's primary result code or PostgreSQL's SQLSTATE, from under peewee's wrappers."""
    while hasattr(error, "orig"):
        error = error.orig
    if hasattr(error, "sqlite_errorcode"):
        return error.sqlite_errorcode & 0xFF
    return getattr(error, "sqlstate", None)


class FileGone(OSError):
    """The file was there earlier. An open connection would go on writing to it, for nobody to read."""


class SqliteFile(peewee.SqliteDatabase):
    def __init__(self, path: Path, patience: float) -> None:
        super().__init__(str(path), _PRAGMAS, lock_type="IMMEDIATE", timeout=_ONE_TRY)
        self._path, self._patience = path, patience
        self._opened: os.stat_result | None = None
        self._stuck_at: object = None  # the last write before a lock that was waited for in vain

    def open(self) -> None:
        self._path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        index = self._path.with_name(f"{self._path.name}-shm")
        if index.exists() and not self._path.exists():  # they are a deleted file's, and may still be in use
            for leftover in (index, journal_of(self._path)):
                leftover.unlink(missing_ok=True)
        self._in_turn(self.connect)
        self.execute_sql("PRAGMA journal_mode = wal")
        self._opened = self._path.stat()

    def check_file(self) -> None:
        """Raise `FileGone` while there is no file any more, and let go of one that has been replaced."""
        if self._opened and not self.in_transaction():
            try:
                if not os.path.samestat(self._opened, self._path.stat()):
                    self.close()
            except FileNotFoundError:
                raise FileGone from None

    def execute_sql(self, *args: Any, **kwargs: Any) -> Any:
        return self._in_turn(partial(super().execute_sql, *args, **kwargs))

    def begin(self, *args: Any, **kwargs: Any) -> None:
        self._in_turn(partial(super().begin, *args, **kwargs))

    def empty_journal(self) -> None:
        """It is left for later if somebody goes on reading."""
        deadline = time.monotonic() + _STUCK_AFTER
        while (
            self.execute_sql("PRAGMA wal_checkpoint(TRUNCATE)").fetchone()[0] and time.monotonic() < deadline
        ):
            time.sleep(0.01)

    def _in_turn(self, statement: Callable[[], Any]) -> Any:
        """Wait as long as others are getting their turns. A lock that is known to be stuck fails at once."""
        began = moved = time.monotonic()
        seen: object = None
        while True:
            try:
                return statement()
            except peewee.OperationalError as error:
                if error_code(error) not in BUSY:
                    raise
                now, written = time.monotonic(), last_write(self._path)
                if written != seen:
                    seen, moved = written, now
                if written == self._stuck_at or now - moved > _STUCK_AFTER:
                    self._stuck_at = written
                    raise
                if now - began > self._patience:
                    raise
                time.sleep(0.01)  # SQLite does not wait at all for a change of journal mode
