"""Listens for the moves that others make at the table in sight."""

from asyncio import AbstractEventLoop
from collections.abc import Callable
from typing import TYPE_CHECKING

if TYPE_CHECKING:  # a lesson on its own loads no table
    from catan_nb.table.stored_table import Listener, StoredTable

_POLL_WHILE_DEAF = 0.1  # seconds


class TableWatch:
    def __init__(self, on_change: Callable[[], None]) -> None:
        self._on_change = on_change
        self._stored: StoredTable | None = None
        self._listener: Listener | None = None

    def follow(self, stored: "StoredTable | None", loop: AbstractEventLoop | None) -> None:
        """To be called after every event and poll."""
        if stored and (not stored.table.shared or stored.gone or stored.trouble):
            stored = None
        if stored is not self._stored:
            if self._listener:
                self._listener.close()
            self._stored = stored
            self._listener = stored.listener(loop, self._on_change) if stored and loop else None
        if self._listener:
            self._listener.keep()

    @property
    def poll_interval(self) -> float | None:
        """Where a machine allows no listening, the game is still played at a good pace."""
        return _POLL_WHILE_DEAF if self._listener and not self._listener.listening else None
