"""Tells other kernels that something in the store has changed, so that they need not keep looking.

A signal says only "look now", so one that is lost, doubled or forged does no harm. PostgreSQL carries it
itself. SQLite's kernels share a machine: each listens on a loopback port, which it names in a folder.
"""

import socket
import time
from asyncio import AbstractEventLoop
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from selectors import EVENT_READ, DefaultSelector
from threading import Event, Thread
from typing import Any, Protocol
from zlib import crc32

FOLDER_NAME = "listeners"
_LOOPBACK = "127.0.0.1"
_STALE_AFTER = 60  # seconds; a killed kernel leaves its file behind


def channel_of(topic: str) -> str:
    """A game's code is a secret, and file names are not."""
    return f"catan_{crc32(topic.encode()):08x}"


def ring(folder: Path, channel: str) -> None:
    with suppress(OSError), socket.socket(type=socket.SOCK_DGRAM) as sender:
        sender.setblocking(False)
        for entry in folder.glob(f"{channel}.*"):
            with suppress(OSError, ValueError, OverflowError):
                if time.time() - entry.stat().st_mtime > _STALE_AFTER:
                    entry.unlink()
                else:
                    sender.sendto(b"!", (_LOOPBACK, int(entry.suffix[1:])))


class Line(Protocol):
    """Where signals come in. Its methods raise `OSError` once it is broken."""

    socket: socket.socket

    def read(self) -> None: ...

    def renew(self) -> None: ...

    def end(self) -> None: ...


class LoopbackLine:
    def __init__(self, folder: Path, channel: str, on_signal: Callable[[], None]) -> None:
        self._on_signal = on_signal
        folder.mkdir(exist_ok=True)
        self.socket = socket.socket(type=socket.SOCK_DGRAM)
        try:
            self.socket.bind((_LOOPBACK, 0))
            self.socket.setblocking(False)
            self._entry = folder / f"{channel}.{self.socket.getsockname()[1]}"
            self.renew()
        except OSError:
            self.socket.close()
            raise

    def read(self) -> None:
        with suppress(BlockingIOError):
            for _ in range(100):
                self.socket.recv(16)
        self._on_signal()

    def renew(self) -> None:
        self._entry.touch()

    def end(self) -> None:
        self._entry.unlink(missing_ok=True)


class PostgresLine:
    """On the kernel's own connection: with a second one each, two classes would use up a server's hundred."""

    def __init__(self, connection: Any, channel: str, on_signal: Callable[[], None]) -> None:
        if not hasattr(connection, "pgconn"):
            raise OSError("peewee has picked psycopg2")
        self._connection, self._channel, self._on_signal = connection, channel, on_signal
        self._try(connection.execute, f"LISTEN {channel}")
        self.socket = socket.socket(fileno=socket.dup(connection.fileno()))
        connection.add_notify_handler(self._hear)

    def _try(self, call: Callable[..., Any], *arguments: object) -> Any:
        try:
            return call(*arguments)
        except self._connection.Error as error:
            raise OSError from error

    def _hear(self, notice: Any) -> None:
        if notice.channel == self._channel:
            self._on_signal()

    def read(self) -> None:
        """As psycopg does with what arrives during a query. Another screen in this kernel may be meant."""
        raw = self._connection.pgconn
        self._try(raw.consume_input)
        while notice := self._try(raw.notifies):
            raw.notify_handler(notice)

    def renew(self) -> None:
        if self._connection.closed:
            raise OSError("the connection has been replaced")

    def end(self) -> None:
        """With no UNLISTEN, since another screen in this kernel may show the same game."""
        self._connection.remove_notify_handler(self._hear)


class Listener:
    """Calls `on_change` on the loop after a signal, and on starting, since one may have been missed."""

    def __init__(
        self,
        open_line: Callable[[Callable[[], None]], Line],
        loop: AbstractEventLoop,
        on_change: Callable[[], None],
    ) -> None:
        self._open_line, self._loop, self._on_change = open_line, loop, on_change
        self._line: Line | None = None
        self._renewed = float("-inf")
        self._due = False

    @property
    def listening(self) -> bool:
        return self._line is not None

    def keep(self) -> None:
        """Start to listen, or go on. It must be called at least twice a minute."""
        if time.monotonic() - self._renewed < 1:
            return
        self._renewed = time.monotonic()
        try:
            if self._line:
                self._line.renew()
                return
            line = self._line = self._open_line(self._signal)
        except OSError:
            self.close()
        else:
            Thread(target=self._wait_on, args=[line], daemon=True).start()
            self._signal()

    def close(self) -> None:
        line, self._line = self._line, None
        if line:
            with suppress(OSError):
                line.end()

    def _signal(self) -> None:
        """Not at once, since a query may be under way, and once for any number of signals."""

        def tell() -> None:
            self._due = False
            self._on_change()

        if not self._due:
            self._due = True
            with suppress(RuntimeError):  # the kernel is shutting down
                self._loop.call_soon_threadsafe(tell)

    def _wait_on(self, line: Line) -> None:
        """In a thread, since a kernel's loop on Windows cannot watch a socket. The loop does the reading."""
        done = Event()

        def read() -> None:
            try:
                if line is self._line:
                    line.read()
            except OSError:
                self.close()
            finally:
                done.set()

        with line.socket, DefaultSelector() as selector, suppress(RuntimeError):
            selector.register(line.socket, EVENT_READ)
            while line is self._line and not self._loop.is_closed():
                if selector.select(1):
                    done.clear()
                    self._loop.call_soon_threadsafe(read)
                    done.wait()
