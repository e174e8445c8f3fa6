"""Play-outs in a process of their own, which gives way to everything else on the computer.

A thread would share the kernel's interpreter lock with the screen, and cannot be given a lower priority.
"""

import os
import pickle
import signal
import subprocess
import sys
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from threading import Event
from typing import Generic, Literal, TypeVar

import psutil
from filelock import FileLock, Timeout

from catan_nb.data_folder import data_folder

News = TypeVar("News")

_NICENESS = 10
_LOOK_AGAIN = 0.3  # seconds, while waiting in line


def _places() -> int:
    return max(1, (os.cpu_count() or 1) // 2)


def _take_place(queue: str, held: ExitStack) -> bool:
    """A file's lock is seen by every kernel, and is released even if its holder is killed."""
    for place in range(_places()):
        try:
            held.enter_context(FileLock(data_folder() / f"{queue}-{place}.lock", timeout=0))
        except Timeout:
            continue
        except OSError:  # the folder cannot be written, which is no reason to refuse a review
            pass
        return True
    return False


@contextmanager
def _started() -> Iterator[subprocess.Popen[bytes]]:
    path = os.pathsep.join(map(os.path.abspath, sys.path))
    with subprocess.Popen(
        [sys.executable, "-P", "-m", __name__],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        env=os.environ | {"PYTHONPATH": path},
    ) as process:
        with suppress(psutil.Error):
            psutil.Process(process.pid).nice(getattr(psutil, "BELOW_NORMAL_PRIORITY_CLASS", _NICENESS))
        try:
            yield process
        finally:
            process.kill()


class Job(Generic[News]):
    """A generator that runs elsewhere. `run` blocks, and any other thread may read `news` or call `stop`.

    It waits until few enough jobs of its `queue` are running on this computer.
    """

    def __init__(self, work: Callable[[], Iterator[News]], queue: Literal["review", "grade"]) -> None:
        self.news: News | None = None  # the latest
        self.waiting = self.done = False
        self._work, self._queue, self._stopped = work, queue, Event()
        self._process: subprocess.Popen[bytes] | None = None

    def stop(self) -> None:
        self._stopped.set()
        if self._process:
            self._process.kill()

    def run(self) -> None:
        with ExitStack() as held:
            while not (self._stopped.is_set() or _take_place(self._queue, held)):
                self.waiting = True
                self._stopped.wait(_LOOK_AGAIN)
            self.waiting = False
            if not self._stopped.is_set():
                self._process = held.enter_context(_started())
                self._listen(self._process)

    def _listen(self, process: subprocess.Popen[bytes]) -> None:
        assert process.stdin and process.stdout
        with suppress(OSError, EOFError, pickle.UnpicklingError):  # it has ended, and its exit code says how
            with process.stdin:
                pickle.dump(self._work, process.stdin)
            while not self._stopped.is_set():
                self.news = pickle.load(process.stdout)
        if not self._stopped.is_set():
            if process.wait():
                raise RuntimeError(f"The coach's process ended with code {process.returncode}.")
            self.done = True


def _serve() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # interrupting a cell is not meant for the coach
    with suppress(BrokenPipeError, EOFError):  # the kernel has gone
        for news in pickle.load(sys.stdin.buffer)():
            pickle.dump(news, sys.stdout.buffer)
            sys.stdout.buffer.flush()


if __name__ == "__main__":
    _serve()
