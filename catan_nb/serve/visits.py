"""Who has a kernel, whether there is room for one more, and when one has been left behind."""

import asyncio
import secrets
import time
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass, field
from typing import Any

from jupyter_server.services.kernels.kernelmanager import AsyncMappingKernelManager
from traitlets import Float, Int

from catan_nb.serve.head_start import HeadStart

_REMEMBERED_SECONDS = 60 * 60  # how long a browser that has left still counts as one of the class
_SWEEP_SECONDS = 1


@dataclass(eq=False)
class Visit:
    browser: str
    kernel_id: str = ""
    loading: bool = True
    has_connected: bool = False
    seen: float = field(default_factory=time.monotonic)


_arriving: ContextVar[Visit] = ContextVar("arriving")


class Visits(AsyncMappingKernelManager):
    """A kernel for each open tab. Jupyter's own culling would spare one that plays on unwatched."""

    max_visitors = Int().tag(config=True)
    cull_seconds = Float().tag(config=True)
    head_start: HeadStart | None = None

    def __init__(self, **kwargs: Any) -> None:
        super().__init__(**kwargs)  # type: ignore[no-untyped-call]
        self._visits: set[Visit] = set()
        self._last_seen: dict[str, float] = {}
        self._endings: dict[str, asyncio.Future[None]] = {}

    def has_room_for(self, browser: str) -> bool:
        if len(self._visits) < self.max_visitors:
            return True
        # One of the class is let back in, though their last kernel may not be known to be dead yet.
        others = [visit for visit in self._visits if not self._left_by(browser, visit)]
        own = sum(visit.browser == browser for visit in others)
        return browser in self._last_seen and own < 2 and len(others) < 2 * self.max_visitors

    @contextmanager
    def arrival(self, browser: str) -> Iterator[Visit]:
        """Holds a place while a page loads. The kernel that starts meanwhile is this visit's."""
        if len(self._visits) >= self.max_visitors:
            for left in [visit for visit in self._visits if self._left_by(browser, visit)]:
                self.end(left)
        visit = Visit(browser if browser in self._last_seen else secrets.token_hex(16))
        self._visits.add(visit)
        self._last_seen[visit.browser] = visit.seen
        _arriving.set(visit)
        try:
            yield visit
        finally:
            visit.loading, visit.seen = False, time.monotonic()

    def end(self, visit: Visit) -> None:
        self._visits.discard(visit)
        if visit.kernel_id in self:
            self._ending(visit.kernel_id)

    def has_ended(self, visit: Visit) -> bool:
        return visit not in self._visits

    async def sweep_forever(self) -> None:
        while True:
            await asyncio.sleep(_SWEEP_SECONDS)
            now = time.monotonic()
            for visit in list(self._visits):
                if visit.loading or self._connected(visit):
                    visit.seen = self._last_seen[visit.browser] = now
                if now - visit.seen > self.cull_seconds or await self._died(visit):
                    self.end(visit)
            self._last_seen = {
                browser: seen for browser, seen in self._last_seen.items() if now - seen < _REMEMBERED_SECONDS
            }

    async def start_kernel(self, **kwargs: Any) -> str:  # type: ignore[override]
        visit = _arriving.get()
        visit.kernel_id = await super().start_kernel(**kwargs)
        kernel: Any = self._kernels[visit.kernel_id]
        kernel.execution_state = "idle"  # nobody watches it, and a connection waits while it is "starting"
        return visit.kernel_id

    async def shutdown_kernel(self, kernel_id: str, *args: Any, **kwargs: Any) -> None:  # type: ignore[override]
        """What a closing tab asks for."""
        self._visits -= {visit for visit in self._visits if visit.kernel_id == kernel_id}
        if kernel_id in self:
            await self._ending(kernel_id)

    async def end_all(self) -> None:
        await asyncio.gather(*map(self._ending, self.list_kernel_ids()), return_exceptions=True)

    def start_watching_activity(self, kernel_id: str) -> None:
        """Jupyter would read each message twice, on one more socket, for culling that we do not use."""

    def notify_connect(self, kernel_id: str) -> None:
        super().notify_connect(kernel_id)  # type: ignore[no-untyped-call]
        for visit in self._visits:
            visit.has_connected |= visit.kernel_id == kernel_id

    def _ending(self, kernel_id: str) -> asyncio.Future[None]:
        if kernel_id not in self._endings:
            # At once: whatever is worth keeping is in the store already.
            ending = self._endings[kernel_id] = asyncio.ensure_future(
                super().shutdown_kernel(kernel_id, now=True)  # type: ignore[no-untyped-call]
            )
            ending.add_done_callback(lambda _: self._endings.pop(kernel_id))
        return self._endings[kernel_id]

    def _connected(self, visit: Visit) -> bool:
        return bool(self._kernel_connections.get(visit.kernel_id, 0) > 0)

    def _left_by(self, browser: str, visit: Visit) -> bool:
        return visit.browser == browser and visit.has_connected and not self._connected(visit)

    async def _died(self, visit: Visit) -> bool:
        if not visit.kernel_id:
            return not visit.loading
        kernel: Any = self._kernels.get(visit.kernel_id)
        return kernel is None or not await kernel.is_alive()
