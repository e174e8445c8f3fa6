"""Running games in other processes, with a clock.

Only killing its process stops every endless loop on every system: a bot can catch any exception, and one
long calculation lets no other thread run. The game is then played again from its seed, with a ruling that
the bot forfeits at that call.
"""

import json
import os
import pickle
import subprocess
import sys
from collections.abc import Iterable
from contextlib import suppress
from queue import Empty, SimpleQueue
from threading import Lock, Thread
from typing import IO, Any
from weakref import WeakSet, finalize

from catan_nb.text.catalog import _, speaking

from .match import LOADING, Call, Outcome, Rulings
from .schedule import Fixture

LOADING_PATIENCE = 4  # times the time to think: a bot may import something large
IN_WORKER = "CATAN_NB_ARENA_WORKER"  # in the environment, so that a bot's own subprocesses have it too


class _Stopped(Exception):
    """The process was lost during this call to a bot."""

    def __init__(self, call: Call, reason: str) -> None:
        self.call, self.reason = call, reason


def _relay(pipe: IO[bytes], news: SimpleQueue[Any]) -> None:
    with pipe, suppress(ValueError):  # a line cut short
        for line in pipe:
            news.put(json.loads(line))
    news.put(("ended", None))


def _end(process: subprocess.Popen[bytes]) -> None:
    process.kill()
    process.wait()
    assert process.stdin
    with suppress(OSError):
        process.stdin.close()


class _Worker:
    def __init__(self) -> None:
        # A fixed hash seed, so that a bot that loops over a set plays the same in every process.
        settings = {"PYTHONHASHSEED": "0", "PYTHONPATH": os.pathsep.join(map(os.path.abspath, sys.path))}
        self._process = subprocess.Popen(
            [sys.executable, "-P", "-m", f"{__package__}.worker"],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            env=os.environ | settings | {IN_WORKER: "1"},
        )
        self.end = finalize(self, _end, self._process)
        self._news: SimpleQueue[Any] = SimpleQueue()
        Thread(target=_relay, args=(self._process.stdout, self._news), daemon=True).start()

    def play(self, fixture: Fixture, rulings: Rulings, seconds: float, lang: str) -> Outcome:
        assert self._process.stdin
        with suppress(OSError):  # if it has died, the news will say so
            self._process.stdin.write(pickle.dumps((fixture, rulings, lang)))
            self._process.stdin.flush()
        call: Call | None = None
        while True:
            limit = None if call is None else seconds * (LOADING_PATIENCE if call[1] == LOADING else 1)
            try:
                kind, content = self._news.get(timeout=limit)
            except Empty:
                assert call
                waited = f"{limit:g}"
                reason = _("It gave no answer in {seconds} s. Is there an endless loop?", seconds=waited)
                raise _Stopped(call, reason) from None
            if kind == "call":
                call = content and (content[0], content[1])
            elif kind == "outcome":
                return Outcome(**content)
            elif kind == "ended" and call:
                raise _Stopped(call, _("It crashed Python, or made it quit."))
            else:
                raise RuntimeError(f"The process for game {fixture.number} failed. {content or ''}")


class Referee:
    """Keeps idle processes for the next game. A copy sent to a cluster starts its own."""

    def __init__(self, seconds: float, lang: str) -> None:
        self._seconds, self._lang = seconds, lang
        self._idle: list[_Worker] = []
        self._started: WeakSet[_Worker] = WeakSet()
        self._lock = Lock()
        self._closed = False

    def __reduce__(self) -> tuple[Any, ...]:
        return Referee, (self._seconds, self._lang)

    def _worker(self) -> _Worker:
        with self._lock:
            if self._closed:
                raise RuntimeError("The tournament has been stopped.")
            worker = self._idle.pop() if self._idle else _Worker()
            self._started.add(worker)
            return worker

    def play(self, fixture: Fixture, barred: Iterable[str]) -> tuple[Outcome, list[str]]:
        """The game's outcome, and the names of the bots that had to be stopped."""
        names = [entrant.name for entrant in fixture.seats]
        stopped: list[str] = []
        with speaking(self._lang):
            reason = _("It was left out, having been stopped too often in earlier games.")
            rulings = {(names.index(name), LOADING): reason for name in barred if name in names}
            while True:
                worker = self._worker()
                try:
                    outcome = worker.play(fixture, rulings, self._seconds, self._lang)
                except _Stopped as stop:
                    worker.end()
                    seat = stop.call[0]
                    # One that fails at another call each time must not keep the game going for ever.
                    rulings[(seat, LOADING) if names[seat] in stopped else stop.call] = stop.reason
                    stopped.append(names[seat])
                else:
                    self._idle.append(worker)
                    return outcome, stopped

    def close(self) -> None:
        with self._lock:
            self._closed = True
            for worker in list(self._started):
                worker.end()
