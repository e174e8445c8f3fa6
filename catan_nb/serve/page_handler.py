"""Answers a request for the app: with the app, or with a page that waits until there is room."""

import asyncio
from http import HTTPStatus

from tornado.web import authenticated
from voila.tornado.handler import TornadoVoilaHandler

from catan_nb.serve.settings import language_of
from catan_nb.serve.visits import Visits

_COOKIE = "catan_browser"
_RETRY_SECONDS = 5
_GATHER_SECONDS = 0.02  # the page comes in over a hundred scraps, and each would be a packet


class PageHandler(TornadoVoilaHandler):  # type: ignore[misc]
    kernel_manager: Visits
    _abandoned = False
    _flush: asyncio.TimerHandle | None = None

    @authenticated
    async def get(self, path: str | None = None) -> None:
        if path:
            await super().get(path)  # a file beside the notebook
        elif self._has_room():
            await self._start_app()
        else:
            self.write(self.render_template("full.html", lang=language_of(self), retry=_RETRY_SECONDS))

    @authenticated
    def head(self, path: str | None = None) -> None:
        """How a waiting page asks, which starts no kernel."""
        self._has_room()

    def on_connection_close(self) -> None:
        self._abandoned = True

    def _has_room(self) -> bool:
        self.set_header("Cache-Control", "no-store")
        if self.kernel_manager.has_room_for(self.get_cookie(_COOKIE, "")):
            return True
        self.set_status(HTTPStatus.SERVICE_UNAVAILABLE)
        self.set_header("Retry-After", _RETRY_SECONDS)
        return False

    async def _start_app(self) -> None:
        visits = self.kernel_manager
        with visits.arrival(self.get_cookie(_COOKIE, "")) as visit:
            self.set_cookie(_COOKIE, visit.browser, path=self.base_url, httponly=True, samesite="Lax")
            try:
                async for html in self.get_generator():
                    if visits.has_ended(visit):
                        break  # Voila would wait for a dead kernel for ever
                    self.write(html)
                    self._flush = self._flush or asyncio.get_running_loop().call_later(
                        _GATHER_SECONDS, self._send
                    )
            finally:
                if self._flush:
                    self._flush.cancel()
        if self._abandoned:
            visits.end(visit)

    def _send(self) -> None:
        self._flush = None
        self.flush()
