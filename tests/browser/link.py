"""A network between a browser and a server, both on loopback. It counts, and can be slow or cut."""

import asyncio
import re
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from urllib.parse import urlsplit

_REQUEST = re.compile(rb"(?:GET|HEAD|POST|PUT|DELETE) (\S+) HTTP/1\.1\r\n")
_PACKET = 4096


class Link:
    """All connections share `bits` a second each way, and a new one costs a round trip, as in TCP."""

    def __init__(self, port: int, bits: float, round_trip: float) -> None:
        self._port, self._bits, self._round_trip = port, bits, round_trip
        self._busy_until = {"up": 0.0, "down": 0.0}
        self.url = ""
        self.bytes = 0  # in both directions, with headers and the websocket
        self.requests: list[str] = []
        self.cut_at = ""  # a request with this in its path cuts the link, until `is_cut` is cleared
        self.is_cut = False

    async def connect(self, from_browser, to_browser) -> None:
        with suppress(OSError, asyncio.CancelledError):
            await asyncio.sleep(self._round_trip)
            from_server, to_server = await asyncio.open_connection("127.0.0.1", self._port)
            await asyncio.gather(
                self._carry(from_browser, to_server, "up"), self._carry(from_server, to_browser, "down")
            )
        to_browser.close()

    async def _carry(self, reader, writer, way: str) -> None:
        loop = asyncio.get_running_loop()
        try:
            while data := await reader.read(_PACKET):
                if way == "up" and (request := _REQUEST.match(data)):
                    self._note(request[1].decode())
                if self.is_cut:
                    break
                self.bytes += len(data)
                sent = self._busy_until[way] = (
                    max(self._busy_until[way], time.monotonic()) + 8 * len(data) / self._bits
                )
                await asyncio.sleep(sent - time.monotonic())
                if self._round_trip:
                    loop.call_later(
                        self._round_trip / 2, lambda data=data: writer.is_closing() or writer.write(data)
                    )
                else:
                    writer.write(data)
        finally:
            loop.call_later(self._round_trip, writer.close)

    def _note(self, path: str) -> None:
        self.requests.append(path)
        if self.cut_at and self.cut_at in path:
            self.cut_at, self.is_cut = "", True


@contextmanager
def link_to(url: str, *, bits: float = float("inf"), round_trip: float = 0) -> Iterator[Link]:
    link, started, stop = Link(urlsplit(url).port, bits, round_trip), threading.Event(), threading.Event()

    async def run() -> None:
        listener = await asyncio.start_server(link.connect, "127.0.0.1", 0)
        link.url = f"http://127.0.0.1:{listener.sockets[0].getsockname()[1]}/"
        started.set()
        await asyncio.to_thread(stop.wait)
        listener.close()

    thread = threading.Thread(target=lambda: asyncio.run(run()), daemon=True)
    thread.start()
    started.wait()
    try:
        yield link
    finally:
        stop.set()
        thread.join()
