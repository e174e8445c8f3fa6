"""Runs the kernel that its first argument names, without what only a notebook needs."""

import os
import runpy
import sys
import threading
import time

from catan_nb.serve.logs import hide_secrets


def end_with(parent: int) -> None:
    """ipykernel's own watch misses a server that is killed while the kernel is still starting."""

    def watch() -> None:
        while os.getppid() == parent:
            time.sleep(1)
        os._exit(1)

    if os.name == "posix":
        threading.Thread(target=watch, daemon=True).start()


def slim_down() -> None:
    hide_secrets()
    sys.modules["debugpy"] = None  # type: ignore[assignment]  # ipykernel does without, a fifth sooner
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # ipycanvas loads numpy, which starts a thread a core


def main() -> None:
    end_with(int(os.environ["JPY_PARENT_PID"]))
    slim_down()
    runpy.run_module(sys.argv.pop(1), run_name="__main__")


if __name__ == "__main__":
    main()
