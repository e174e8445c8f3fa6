"""One app for each data folder. A second start finds the first by the note that it keeps there."""

import json
import os
import socket
import time
from contextlib import suppress
from dataclasses import asdict, dataclass, field
from typing import Self

import psutil
from filelock import FileLock, Timeout

from catan_nb.codes import fingerprint
from catan_nb.data_folder import DATABASE_VARIABLE, data_folder
from catan_nb.serve import ServeError
from catan_nb.text.catalog import _

_PATIENCE = 30  # seconds for a server that has only just been started to get its port


@dataclass(frozen=True)
class Running:
    port: int
    lan: bool
    shared: list[str]  # its addresses for other devices
    host: str = ""  # the fingerprint of the secret in its private link
    computer: str = field(default_factory=socket.gethostname)
    process: int = field(default_factory=os.getpid)
    started: float = field(default_factory=lambda: psutil.Process().create_time())

    @property
    def is_here(self) -> bool:
        """A Mac may change its name with its network, so the process is asked for too."""
        with suppress(psutil.Error):
            if psutil.Process(self.process).create_time() == self.started:
                return True
        return self.computer == socket.gethostname()


class FolderLock:
    """The system lets go of the lock however a server ends, so a note that is left behind misleads nobody."""

    def __init__(self) -> None:
        database = os.environ.get(DATABASE_VARIABLE, "").strip()
        name = f"running-{fingerprint(database)[:8]}" if database else "running"
        self._note = data_folder() / f"{name}.json"
        self._lock = FileLock(self._note.with_suffix(".lock"))

    def take(self) -> Running | None:
        """Returns the server that has it already, if one does."""
        deadline = time.monotonic() + _PATIENCE
        while time.monotonic() < deadline:
            try:
                self._note.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
                self._lock.acquire(timeout=0)
                self._note.unlink(missing_ok=True)
            except Timeout:
                if running := self._read():
                    return running
                time.sleep(0.1)
                continue
            except (OSError, NotImplementedError):  # the app also runs where it can keep nothing
                pass
            return None
        raise ServeError(
            _(
                "Another catan-nb is using {folder}, but does not say where. Stop it first.",
                folder=data_folder(),
            )
        )

    def _read(self) -> Running | None:
        with suppress(OSError, ValueError, TypeError):
            running = Running(**json.loads(self._note.read_bytes()))
            if not running.is_here or psutil.pid_exists(running.process):
                return running
        return None

    def announce(self, running: Running) -> None:
        if self._lock.is_locked:
            with suppress(OSError):
                self._note.write_text(json.dumps(asdict(running)), encoding="utf-8")

    def withdraw(self) -> None:
        """A start from now on waits until this server has gone."""
        if self._lock.is_locked:
            with suppress(OSError):
                self._note.unlink()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: object) -> None:
        self.withdraw()
        self._lock.release()
