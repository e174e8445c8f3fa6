"""Sends a kernel's messages to the browser at once.

Tornado leaves Nagle's algorithm on, so a frame that follows another message, as each answer follows "busy",
waits until the browser has acknowledged that one. That is a round trip, and often 40 to 200 ms more.
"""

from jupyter_server.services.kernels.websocket import KernelWebsocketHandler

_open = KernelWebsocketHandler.open


def install() -> None:
    """Mend Jupyter's handler, which Voila's inherits from, for the whole process."""
    KernelWebsocketHandler.open = _open_without_delay  # type: ignore[method-assign]


async def _open_without_delay(handler: KernelWebsocketHandler, kernel_id: str) -> None:
    handler.set_nodelay(True)
    await _open(handler, kernel_id)  # type: ignore[no-untyped-call]
