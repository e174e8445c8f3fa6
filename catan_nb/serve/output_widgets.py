"""Keeps a page with an `Output` widget, such as `interact`'s, from loading for ever on a busy server.

While the cells run, nbclient stands in for the browser and sends each such widget its outputs. It sends past
asyncio, on the socket where it awaits the cell's reply. If that reply has just arrived, the send uses up
ZeroMQ's one signal of it, and the wait never ends.
"""

from typing import Any

import zmq
from nbclient.output_widget import OutputWidget

_plain_send = OutputWidget.send


def install() -> None:
    """Mend nbclient for the whole process."""
    OutputWidget.send = _send_and_look_again  # type: ignore[method-assign,assignment]


def _send_and_look_again(widget: Any, *args: Any, **kwargs: Any) -> None:
    _plain_send(widget, *args, **kwargs)
    widget.kernel_client.shell_channel.socket.get(zmq.EVENTS)  # asking wakes whoever waits
