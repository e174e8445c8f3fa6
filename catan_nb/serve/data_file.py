"""Looks after the SQLite file while a server runs. Kernels are killed, so they never tidy up themselves."""

import os
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from threading import Event, Thread

from catan_nb.data_folder import DATABASE_VARIABLE, data_folder
from catan_nb.store.database import FILE_NAME, GONE, Database, StoreError
from catan_nb.store.journal import journal_of, last_write, make_whole
from catan_nb.text.catalog import _

_EVERY_SECONDS = 1


def _path() -> Path | None:
    return None if os.environ.get(DATABASE_VARIABLE, "").strip() else data_folder() / FILE_NAME


def troubles() -> list[str]:
    """Why the file that is there cannot be used, if it cannot."""
    if (path := _path()) and path.exists():
        try:
            with closing(Database(path)) as db:
                db.probe()
        except StoreError as trouble:
            return [str(trouble)]
    return []


@contextmanager
def kept_whole() -> Iterator[None]:
    """Also meanwhile, since a closed console window or a power cut leaves no time for it at the end."""
    path, stop = _path(), Event()
    if not path:
        yield
        return

    def keep_whole(was_there: bool) -> None:
        whole: object = None
        while not stop.wait(_EVERY_SECONDS):
            is_there = path.exists()
            if was_there and not is_there:  # the first visitor to reload ends the screens' notice
                print(_(GONE, file=path), flush=True)
            was_there = is_there
            if (written := last_write(path)) != whole and make_whole(path):
                whole = written

    keeper = Thread(target=keep_whole, args=[path.exists()], daemon=True)
    keeper.start()
    try:
        yield
    finally:
        stop.set()
        keeper.join()
        if path.exists() and not make_whole(path):
            print(_("To copy {file}, copy {journal} with it.", file=path, journal=journal_of(path).name))
