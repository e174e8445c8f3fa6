"""On Linux each kernel is a fork of one Python that has loaded the app, and shares most of its memory."""

import asyncio
import signal
import socket
import subprocess
from contextlib import suppress

import psutil

from catan_nb.serve.head_start import HeadStart, start_waiting
from catan_nb.serve.waiting import FORKING


class Fork:
    """As much of `Popen` as Jupyter uses, for a process that is not our own child."""

    stdin = stdout = stderr = None

    def __init__(self, pid: int) -> None:
        self.pid = pid
        self._process = psutil.Process(pid)  # it notices if the number goes to another process

    def poll(self) -> int | None:
        with suppress(psutil.NoSuchProcess):
            if self._process.is_running() and self._process.status() != psutil.STATUS_ZOMBIE:
                return None
        return 1

    def wait(self) -> int | None:
        """Jupyter calls this only when `poll` has an answer."""
        return self.poll()

    def send_signal(self, number: int) -> None:
        with suppress(psutil.NoSuchProcess):
            self._process.send_signal(number)

    def kill(self) -> None:
        self.send_signal(signal.SIGKILL)


class Forks(HeadStart):
    def __init__(self) -> None:
        self._turn = asyncio.Lock()
        self._start()

    def _start(self) -> None:
        self._line, theirs = socket.socketpair()
        self._line.setblocking(False)
        with theirs:
            self._parent: subprocess.Popen[bytes] = start_waiting(FORKING, theirs.fileno())

    async def take(self, order: bytes) -> Fork | None:
        loop = asyncio.get_running_loop()
        async with self._turn:
            if self._parent.poll() is not None:
                self.close()
                self._start()
            try:
                await loop.sock_sendall(self._line, order)
                return Fork(int(await loop.sock_recv(self._line, 32)))
            except (OSError, ValueError, psutil.NoSuchProcess):
                return None

    def close(self) -> None:
        self._line.close()
        self._parent.kill()
        self._parent.wait()
