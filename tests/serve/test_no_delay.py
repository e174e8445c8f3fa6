import asyncio
import json
import socket
import subprocess
import sys
from unittest.mock import AsyncMock, Mock

from tornado.httpserver import HTTPServer
from tornado.testing import bind_unused_port
from tornado.web import Application
from tornado.websocket import websocket_connect
from traitlets.config import Config
from voila.tornado.kernel_websocket_handler import VoilaKernelWebsocketHandler

from catan_nb.serve.settings import configure


class WithoutKernel(VoilaKernelWebsocketHandler):
    """It answers with the socket's setting, and whether Jupyter has got to connect the kernel."""

    def prepare(self):
        self.current_user = "visitor"

    async def pre_get(self):
        self.connection = Mock(connect=AsyncMock(), kernel_ws_protocol="")

    def on_message(self, message):
        option = self.ws_connection.stream.socket.getsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY)
        answer = {"no delay": bool(option), "connections": self.connection.connect.await_count}
        self.ws_connection.write_message(json.dumps(answer))


async def ask():
    listener, port = bind_unused_port()
    server = HTTPServer(Application([(r"/(\w+)", WithoutKernel)]))
    server.add_socket(listener)
    try:
        client = await websocket_connect(f"ws://127.0.0.1:{port}/kernel")
        await client.write_message("?")
        answer = await client.read_message()
        client.close()
        return answer
    finally:
        server.stop()


def test_a_kernel_s_messages_do_not_wait_for_an_acknowledgement():
    said = subprocess.run([sys.executable, "-P", __file__], capture_output=True, check=True)
    assert json.loads(said.stdout) == {"no delay": True, "connections": 1}


if __name__ == "__main__":  # `configure` changes the whole process
    configure(Config())
    print(asyncio.run(ask()))
