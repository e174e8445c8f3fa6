"""Keeps one failed websocket connection from freezing Voila for everybody.

A browser whose connection fails retries with Jupyter's legacy protocol. Voila 0.5 reads every outgoing
binary frame as the v1 protocol, to hold back the ones that show a cell's source. It takes the start of a
legacy frame (ipycanvas sends one per drawing) for a count of some 10**17 offsets and sets out to list them.
It also lets the legacy protocol's text frames through unread, source and all.
"""

import json
import struct
from typing import Any

from jupyter_server.services.kernels.websocket import KernelWebsocketHandler
from voila.tornado.kernel_websocket_handler import VoilaKernelWebsocketHandler

Frame = bytes | str | dict[str, Any]


def install() -> None:
    """Mend Voila's handler for the whole process."""
    VoilaKernelWebsocketHandler.write_message = _write_unless_source


def _write_unless_source(handler: KernelWebsocketHandler, message: Frame, binary: bool = False) -> object:
    if _header(message, legacy=not handler.selected_subprotocol).get("msg_type") == "execute_input":
        return None
    return KernelWebsocketHandler.write_message(handler, message, binary)


def _header(frame: Frame, *, legacy: bool) -> Any:
    if isinstance(frame, dict):
        return frame["header"]
    if isinstance(frame, str):
        return json.loads(frame)["header"]
    if legacy:
        # A count of parts, then their offsets. The first part is the message, and a buffer always follows.
        start, end = struct.unpack_from("!II", frame, 4)
        return json.loads(frame[start:end])["header"]
    # A count of offsets, then the offsets. The first part is the channel and the second the header.
    start, end = struct.unpack_from("<QQ", frame, 16)
    return json.loads(frame[start:end])
