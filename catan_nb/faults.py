"""Recording faults. Under Voila, an exception in a callback would otherwise appear nowhere."""

import logging
import sys
from contextlib import suppress
from logging.handlers import RotatingFileHandler
from pathlib import Path

from catan_nb.data_folder import data_folder

LOG = logging.getLogger("catan_nb")


def log_fault(error: BaseException) -> None:
    """Write the traceback to the log file, and to the server's terminal rather than into the page."""
    handlers: list[logging.Handler] = [logging.StreamHandler(sys.__stderr__)]
    with suppress(OSError):
        path = log_path()
        path.parent.mkdir(parents=True, exist_ok=True)
        handlers.append(RotatingFileHandler(path, maxBytes=2**20, backupCount=1, encoding="utf-8"))
    for handler in handlers:
        handler.setFormatter(logging.Formatter("%(asctime)s %(message)s"))
        LOG.addHandler(handler)
    try:
        LOG.error("A fault in catan_nb", exc_info=error)
    finally:
        for handler in handlers:
            LOG.removeHandler(handler)
            handler.close()


def log_path() -> Path:
    return data_folder() / "faults.log"
