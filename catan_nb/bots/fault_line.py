"""An error in somebody's own bot, in one line for its author."""

import linecache
import traceback
from pathlib import Path
from types import FrameType

from catan_nb.text.catalog import _

# A bot's file keeps its text in this global: on disk it may have changed since, or be on another machine.
SOURCE = "__source__"
_LONGEST_ERROR, _LONGEST_LINE = 300, 120


def _source_line(frame: FrameType, number: int) -> str:
    file = frame.f_code.co_filename
    if isinstance(kept := frame.f_globals.get(SOURCE), str) and frame.f_globals.get("__file__") == file:
        return "".join(kept.split("\n")[number - 1 : number])
    linecache.checkcache(file)
    return linecache.getline(file, number)


def described(error: BaseException) -> str:
    """The error, and the deepest line of the bot's own file that led to it."""
    words = " ".join(f"{type(error).__name__}: {error}".split()).rstrip(":")[:_LONGEST_ERROR]
    frames = [
        (frame, number)
        for frame, number in traceback.walk_tb(error.__traceback__)
        if not str(frame.f_globals.get("__name__")).startswith("catan_nb.")
    ]
    if not frames:
        return words
    file = frames[0][0].f_code.co_filename
    frame, number = [step for step in frames if step[0].f_code.co_filename == file][-1]
    source = _source_line(frame, number).strip()[:_LONGEST_LINE]
    line = f"{number}: {source}" if source else number
    if "__file__" not in frame.f_globals:  # a notebook's cell, whose made-up file name would only puzzle
        return _("{error} (line {line})", error=words, line=line)
    return _("{error} ({file}, line {line})", error=words, file=Path(file).name, line=line)
