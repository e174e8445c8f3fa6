"""The process in which bots run. Jobs come in as pickles, and news goes out as lines of JSON."""

import json
import os
import pickle
import signal
import traceback
from contextlib import suppress
from dataclasses import asdict
from queue import SimpleQueue
from threading import Thread
from typing import Any, BinaryIO

from catan_nb.text.catalog import speaking

from .match import Call, play


def _take_pipes() -> tuple[BinaryIO, BinaryIO]:
    """Keep them for ourselves, so that a bot's `print` and `input` cannot disturb them."""
    pipes = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    nowhere = os.open(os.devnull, os.O_RDWR)
    for standard in (0, 1, 2):
        os.dup2(nowhere, standard)
    return pipes


def _listen(pipe: BinaryIO, jobs: SimpleQueue[Any]) -> None:
    """When the referee is gone, so are we, as soon as this thread gets a turn.

    One long calculation, such as `9**9**9**9`, gives it none. So the referee kills us as it exits, and
    only if it is itself killed outright can such a bot outlive it.
    """
    with suppress(EOFError, OSError, pickle.UnpicklingError):
        while True:
            jobs.put(pickle.load(pipe))
    os._exit(0)


def main() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is for the referee
    incoming, outgoing = _take_pipes()
    jobs: SimpleQueue[Any] = SimpleQueue()
    Thread(target=_listen, args=(incoming, jobs), daemon=True).start()
    announced: Call | None = None

    def send(kind: str, content: object) -> None:
        outgoing.write(json.dumps([kind, content]).encode() + b"\n")
        outgoing.flush()

    def announce(call: Call | None) -> None:
        nonlocal announced
        if call is not announced:
            send("call", announced := call)

    while True:
        fixture, rulings, lang = jobs.get()
        try:
            with speaking(lang):
                send("outcome", asdict(play(fixture, rulings, announce)))
        except Exception:
            send("failure", traceback.format_exc())


if __name__ == "__main__":
    main()
