"""On Windows, Jupyter's event loop waits with `select()`, which raises when given more than 512 sockets.

A visitor holds about twelve, so the forty-third would end the server.
"""

import asyncio
import selectors
from collections.abc import Collection
from typing import Any

_AT_ONCE = 500
_GLANCE_SECONDS = 0.005

Ready = tuple[list[int], list[int], list[int]]


class _InBatches(selectors.SelectSelector):
    def _select(self, read: Collection[int], write: Collection[int], _: Any, timeout: float | None) -> Ready:
        select = super()._select  # type: ignore[misc]
        if max(len(read), len(write)) <= _AT_ONCE:
            return select(read, write, [], timeout)  # type: ignore[no-any-return]
        readers, writers = list(read), list(write)
        ready: Ready = ([], [], [])
        for start in reversed(range(0, max(len(readers), len(writers)), _AT_ONCE)):
            # Only the last batch waits, and briefly. The loop takes an empty answer calmly, and asks again.
            hurry = start or any(ready)
            wait = 0 if hurry else _GLANCE_SECONDS if timeout is None else min(timeout, _GLANCE_SECONDS)
            found = select(readers[start : start + _AT_ONCE], writers[start : start + _AT_ONCE], [], wait)
            ready[0].extend(found[0])
            ready[1].extend(found[1])
        return ready


def new_event_loop() -> asyncio.AbstractEventLoop:
    has_only_select = selectors.DefaultSelector.__name__ == "SelectSelector"
    return asyncio.SelectorEventLoop(_InBatches() if has_only_select else None)
