import json

import pytest
from jupyter_client.session import Session
from jupyter_server.services.kernels.connection.base import serialize_binary_message, serialize_msg_to_ws_v1
from jupyter_server.services.kernels.websocket import KernelWebsocketHandler
from voila.tornado.kernel_websocket_handler import VoilaKernelWebsocketHandler

from catan_nb.serve import guard

V1 = "v1.kernel.websocket.jupyter.org"


class Rationed(bytes):
    """A frame that stops a runaway reader before it can use up the memory."""

    reads = 0

    def __getitem__(self, index):
        self.reads += 1
        if self.reads > 100:
            pytest.fail("The frame is being read without end")
        return super().__getitem__(index)


def v1(message):
    return V1, Rationed(serialize_msg_to_ws_v1(message, "iopub", Session().pack))


def legacy_binary(message):
    return None, Rationed(serialize_binary_message(message | {"buffers": [b"drawing"]}))


def legacy_text(message):
    return None, json.dumps(message, default=str)


def legacy_unserialized(message):
    return None, message


@pytest.mark.parametrize("framing", [v1, legacy_binary, legacy_text, legacy_unserialized])
@pytest.mark.parametrize(("kind", "passes"), [("comm_msg", True), ("execute_input", False)])
def test_every_frame_reaches_the_browser_except_a_cells_source(monkeypatch, framing, kind, passes):
    protocol, frame = framing(Session().msg(kind, {"text": "execute_input"}))
    sent = []
    monkeypatch.setattr(KernelWebsocketHandler, "write_message", lambda _, frame, binary: sent.append(frame))
    monkeypatch.setattr(KernelWebsocketHandler, "selected_subprotocol", protocol)
    guard.install()

    object.__new__(VoilaKernelWebsocketHandler).write_message(frame, isinstance(frame, bytes))

    assert sent == ([frame] if passes else [])
