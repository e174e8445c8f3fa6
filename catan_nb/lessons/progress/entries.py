"""How progress is stored, in a browser and in a class: flat entries with the time they were written.

Two copies merge by taking the later of each entry. Every version keeps the entries that it does not know.
"""

import json
import time
from collections.abc import Iterator

from catan_nb.formats.errors import FormatError
from catan_nb.formats.syntax import require_shallow

VERSION = 1
_END_OF_TIME = 2**52  # up to here one more second is always a later time, even as a float

Entry = tuple[float, object]


def _can_be_written(value: object) -> bool:
    try:
        require_shallow(value)
    except FormatError:
        return False
    return True


class Entries:
    def __init__(self) -> None:
        self.all: dict[str, Entry] = {}
        self._newer = ""  # what a later version has stored, which this one must not write over
        self._dumped = ""  # every paint and poll asks for it, and few change it

    def merge(self, stored: str) -> None:
        """Whatever cannot be read is passed over."""
        self._newer = ""
        try:
            data = json.loads(stored)
        except (ValueError, RecursionError):
            return
        match data:
            case {"version": 1, "entries": dict(entries)}:
                for key, entry in entries.items():
                    self.take(key, entry)
            case {"version": int(version)} if version > VERSION:
                self._newer = stored

    def take(self, key: str, entry: object) -> bool:
        """Returns whether it was news."""
        match entry:
            case [int() | float() as written, value] if (written, value) != self.all.get(key):
                sound = 0 < written < _END_OF_TIME and _can_be_written(value)
                if sound and self._gives_way(key, written, value):
                    self.all[key], self._dumped = (written, value), ""
                    return True
        return False

    def _gives_way(self, key: str, written: float, value: object) -> bool:
        """A tie is settled alike in every tab, or they would write over each other for ever."""
        if written != self.written(key):
            return written > self.written(key)
        return json.dumps(value, sort_keys=True) > json.dumps(self.get(key), sort_keys=True)

    def dumps(self) -> str:
        self._dumped = self._dumped or json.dumps(
            {"version": VERSION, "entries": self.all}, sort_keys=True, separators=(",", ":")
        )
        return self._newer or self._dumped

    def written(self, key: str) -> float:
        return self.all.get(key, (0, None))[0]

    def get(self, key: str) -> object:
        return self.all.get(key, (0, None))[1]

    def set(self, key: str, value: object) -> None:
        if value != self.get(key):
            # Later than the entry that it replaces, even if that came from a clock that runs ahead.
            self.all[key], self._dumped = (max(round(time.time()), self.written(key) + 1), value), ""

    def drop(self, key: str) -> None:
        """It comes back with any copy that still has it. To take it from those too, set it to None."""
        del self.all[key]
        self._dumped = ""

    def under(self, prefix: str) -> Iterator[tuple[str, object]]:
        for key, (_, value) in list(self.all.items()):
            if key.startswith(prefix) and value is not None:
                yield key.removeprefix(prefix), value
