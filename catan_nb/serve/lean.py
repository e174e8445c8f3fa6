"""Runs the kernel that its first argument names, without what only a notebook needs."""

import os
import runpy
import sys
import threading
import time

from catan_nb.serve.logs import hide_secrets


def _end_with(server: int) -> None:
    while os.getppid() == server:
        time.sleep(1)
    os._exit(1)


def main() -> None:
    hide_secrets()
    if os.name == "posix":
        # ipykernel's own watch misses a server that is killed while the kernel is still starting.
        threading.Thread(target=_end_with, args=[int(os.environ["JPY_PARENT_PID"])], daemon=True).start()
    sys.modules["debugpy"] = None  # type: ignore[assignment]  # ipykernel does without, a fifth sooner
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # ipycanvas loads numpy, which starts a thread a core
    runpy.run_module(sys.argv.pop(1), run_name="__main__")


if __name__ == "__main__":
    main()
