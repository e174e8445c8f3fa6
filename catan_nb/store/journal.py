"""SQLite writes to a journal beside its file first. A copy of the file alone lacks what is still there."""

import sqlite3
from contextlib import closing, suppress
from pathlib import Path


def journal_of(path: Path) -> Path:
    return path.with_name(f"{path.name}-wal")


def last_write(path: Path) -> list[tuple[int, int]]:
    """Something that changes whenever anybody stores anything."""
    marks = []
    for file in (path, journal_of(path)):
        with suppress(OSError):
            if (status := file.stat()).st_size:  # an empty journal comes and goes with the readers
                marks.append((status.st_mtime_ns, status.st_size))
    return marks


def make_whole(path: Path) -> bool:
    """Copy the journal into the file, holding nobody up. Returns whether the file now has everything.

    If nobody else has the file open, the journal is removed as well.
    """
    if not journal_of(path).exists():
        return True
    try:
        with closing(sqlite3.connect(f"{path.absolute().as_uri()}?mode=rw", uri=True, timeout=1)) as db:
            busy, pages, copied = db.execute("PRAGMA wal_checkpoint(PASSIVE)").fetchone()
    except sqlite3.Error:
        return False
    return bool(not busy and pages == copied)
