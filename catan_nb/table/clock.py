"""A time limit."""

from dataclasses import dataclass
from math import ceil
from time import time

_LONGEST_GAP = 300  # seconds without a move, after which the game counts as put aside


@dataclass
class Clock:
    limit: int | None = None  # seconds
    used: float = 0
    since: float | None = None  # when `used` was last brought up to date; None while it stands still

    def _used_now(self) -> float:
        return self.used + (0 if self.since is None else min(max(time() - self.since, 0), _LONGEST_GAP))

    @property
    def left(self) -> float | None:
        return None if self.limit is None else max(self.limit - self._used_now(), 0)

    @property
    def minutes_left(self) -> int | None:
        return None if self.left is None else ceil(self.left / 60)

    def run(self) -> None:
        if self.limit:
            self.used, self.since = self._used_now(), time()

    def stop(self) -> None:
        self.used, self.since = self._used_now(), None
