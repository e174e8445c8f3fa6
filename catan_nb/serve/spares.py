"""Where there is no safe fork, Pythons are started ahead: one as a rule, and a class's worth when one is due.

Those that a class takes are not replaced, so nothing is being started when it begins to play.
"""

import asyncio
import os
import subprocess
import time
from contextlib import suppress
from dataclasses import dataclass
from itertools import count
from pathlib import Path

import psutil

from catan_nb.serve.head_start import HeadStart, start_waiting

_DOOR_SECONDS = 10 * 60  # a class is due for so long after its open door was last on a screen
_QUIET_SECONDS = 30  # after an arrival, before the one spare is replaced
_TEND_SECONDS = 0.5
_LOADING_SECONDS = 0.05  # between looks at one that a visitor waits for
_FREE_BYTES = 500 * 2**20  # of memory, left for everything else


@dataclass
class _Spare:
    process: subprocess.Popen[bytes]
    ready: Path

    async def become_kernel(self, order: bytes) -> subprocess.Popen[bytes] | None:
        """Returns the kernel's process, or None if it has died."""
        while not self.ready.exists() and self.process.poll() is None:  # a pipe would take the order anyway
            await asyncio.sleep(_LOADING_SECONDS)
        try:
            await asyncio.to_thread(_send, self.process, order)
        except OSError:
            self.end()
            return None
        self.ready.unlink(missing_ok=True)
        return self.process

    def end(self) -> None:
        with suppress(OSError):
            self.process.stdin.close()  # type: ignore[union-attr]
        self.process.kill()
        self.process.wait()
        self.ready.unlink(missing_ok=True)


class Spares(HeadStart):
    def __init__(self, folder: Path, class_size: int, most: int) -> None:
        self.doors = folder / "doors"
        self.doors.mkdir()
        self._marks = (folder / f"ready-{number}" for number in count())
        self._class_size, self._most = class_size, most
        self._spares: list[_Spare] = []
        self._open_doors: set[Path] = set()
        self._due = 0
        self._quiet_from = 0.0

    async def take(self, order: bytes) -> subprocess.Popen[bytes] | None:
        self._due, self._quiet_from = max(self._due - 1, 0), time.monotonic() + _QUIET_SECONDS
        while self._spares:
            if process := await self._spares.pop(0).become_kernel(order):
                return process
        return await self._start().become_kernel(order)  # the usual way loads numpy, and is a fifth larger

    async def tend_forever(self) -> None:
        while True:
            with suppress(OSError):  # out of processes or files, say: it is tried again
                self.tend()
            await asyncio.sleep(_TEND_SECONDS)

    def tend(self) -> None:
        self._look_at_doors()
        for spare in [spare for spare in self._spares if spare.process.poll() is not None]:
            self._spares.remove(spare)
            spare.end()
            self._due, self._quiet_from = 0, time.monotonic() + _DOOR_SECONDS  # the next may die too
        while len(self._spares) > max(self._due, 1):
            self._spares.pop().end()
        in_class = self._class_size and self._open_doors
        wanted = self._due if in_class else int(time.monotonic() >= self._quiet_from)
        if len(self._spares) < wanted and self._can_afford_another():
            self._spares.append(self._start())

    def close(self) -> None:
        while self._spares:
            self._spares.pop().end()

    def _start(self) -> _Spare:
        mark = next(self._marks)
        return _Spare(start_waiting(str(mark), subprocess.PIPE), mark)

    def _look_at_doors(self) -> None:
        doors = {door for door in self.doors.iterdir() if time.time() - door.stat().st_mtime < _DOOR_SECONDS}
        due = self._due + self._class_size * len(doors - self._open_doors)
        self._open_doors, self._due = doors, min(due, self._class_size * len(doors), self._most)

    def _can_afford_another(self) -> bool:
        """Half of the cores are left to those who are playing."""
        loading = sum(not spare.ready.exists() for spare in self._spares)
        cores = max((os.cpu_count() or 1) // 2, 1)
        return loading < cores and psutil.virtual_memory().available > _FREE_BYTES


def _send(process: subprocess.Popen[bytes], order: bytes) -> None:
    assert process.stdin
    with process.stdin as orders:
        orders.write(order)
