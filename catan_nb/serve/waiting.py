"""A Python that has loaded the app, and waits to be told whose kernel it is to be.

An order is a line of JSON on standard input, with a kernel's arguments, folder and environment. Until then
this process has one thread, no socket and no open database, so it is safe to fork. The input ends when the
server does, however that comes about.
"""

import gc
import json
import os
import signal
import sys
from contextlib import suppress
from importlib import import_module
from pathlib import Path
from typing import Any, NoReturn

from catan_nb.serve import lean
from catan_nb.serve.deferred import deferring

FORKING = "--forking"
# What a kernel imports only as it starts, or at its first cell.
_LATE_MODULES = (
    "ipykernel.debugger",
    "ipykernel.shellchannel",
    "IPython.core.completerlib",
    "IPython.core.debugger",
    "IPython.core.logger",
    "IPython.core.oinspect",
    "IPython.extensions.storemagic",
    "importlib.readers",
    "tornado.platform.asyncio",
    "zmq.utils.garbage",
    "faulthandler",
    "psutil",
)


def _load() -> None:
    gc.disable()
    lean.slim_down()
    sys.modules["jedi"] = None  # type: ignore[assignment]  # nobody completes code here
    import_module("ipykernel.kernelapp")  # first, so that widgets find the kernel's way of sending
    for name in _LATE_MODULES:
        with suppress(ImportError):  # not every version has them all
            import_module(name)
    with deferring("numpy", "PIL.Image"):  # a seventh of a kernel's memory, for arrays that we never draw
        import_module("ipycanvas")
    import_module("catan_nb.widgets.app.warm_up").warm_up()
    gc.collect()
    gc.freeze()  # or each collection would write to, and so copy, every page that forks share
    gc.enable()


def _become_kernel(order: dict[str, Any], parent: int) -> NoReturn:
    with Path(os.devnull).open("rb") as nothing:
        os.dup2(nothing.fileno(), 0)
    os.environ.update(order["env"])
    os.chdir(order["cwd"])
    lean.end_with(parent)
    sys.argv[1:] = order["arguments"]
    import_module("ipykernel.kernelapp").launch_new_instance()
    sys.exit()


def _fork_for_each_order() -> None:
    assert sys.platform == "linux"
    signal.signal(signal.SIGCHLD, signal.SIG_IGN)  # so that an ended kernel is collected
    parent = os.getpid()
    while line := sys.stdin.buffer.readline():
        if child := os.fork():
            os.write(0, b"%d\n" % child)  # the input is a socket
        else:
            os.setsid()
            signal.signal(signal.SIGCHLD, signal.SIG_DFL)
            _become_kernel(json.loads(line), parent)


def main() -> None:
    """The argument is `FORKING`, or a file to make when this process is ready."""
    parent = os.getppid()
    _load()
    if sys.argv[1] == FORKING:
        _fork_for_each_order()
    elif Path(sys.argv[1]).parent.exists():
        Path(sys.argv[1]).touch()
        if line := sys.stdin.buffer.readline():
            _become_kernel(json.loads(line), parent)


if __name__ == "__main__":
    main()
