"""Keeps whatever would let a reader into a game or a class out of every log line of this process."""

import logging
import re
from contextlib import suppress
from typing import Any

_SECRET = re.compile(
    r"""
      (?P<name> (?:game|class|join|teacher|carry) (?:=|%3D|%253D) | /api/(?:kernels|shutdown)/ ) [^&\s'"]+
    | \b [0-9a-f]{32} \b
    """,
    re.IGNORECASE | re.VERBOSE,
)
_plain_record = logging.getLogRecordFactory()


def hide_secrets() -> None:
    logging.setLogRecordFactory(_discreet_record)


def _discreet_record(*args: Any, **kwargs: Any) -> logging.LogRecord:
    record = _plain_record(*args, **kwargs)
    with suppress(TypeError, ValueError, KeyError):  # a malformed call is for logging itself to report
        # Jupyter's events are records with a dictionary for a message, which has to stay one.
        if not isinstance(record.msg, dict) and _SECRET.search(message := record.getMessage()):
            record.msg, record.args = _without_secrets(message), ()
    if record.exc_info:
        record.exc_text = _without_secrets(logging.Formatter().formatException(record.exc_info))
    return record


def _without_secrets(text: str) -> str:
    return _SECRET.sub(r"\g<name>[hidden]", text)
