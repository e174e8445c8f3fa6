"""The widget: one canvas and one panel that show one page at a time.

Every click, timer and change from a cell passes through `_run`, on the kernel's own event loop.
"""

import asyncio
import json
from collections.abc import Callable
from typing import Any

from htpy import Node, div, fragment, header, p, section, span
from ipywidgets import Box

from catan_nb.picture.scene import sprites
from catan_nb.text.catalog import _, speaking, spoken_language

from .canvas import BoardCanvas
from .faults import log_fault
from .page import Frame, Page
from .panel import Panel
from .ui import Ui, icon


def _running_loop() -> asyncio.AbstractEventLoop | None:
    try:
        return asyncio.get_running_loop()
    except RuntimeError:
        return None


class Screen(Box):  # type: ignore[misc]  # ipywidgets has no types
    def __init__(self, lang: str, *, owns_address: bool = False) -> None:
        self._lang = lang
        self._owns_address = owns_address
        self._loop = _running_loop()
        self._timer: asyncio.TimerHandle | None = None
        self._ui = Ui()
        self._page: Page | None = None
        self._frame: Frame | None = None
        self._revision = 0
        self._stale = self._busy = self._faulty = False

        self._panel = Panel()
        self._panel.on_msg(self._on_message)
        self._canvas = BoardCanvas(
            on_click=lambda point: self._dispatch(lambda: self._page.click(point) if self._page else None),
            on_ready=lambda: self._dispatch(self._canvas.page_ready),
        )
        self._board_box = Box([self._canvas.widget]).add_class("cn-board")
        self._grid = Box([self._panel, self._board_box]).add_class("cn-grid")
        super().__init__([self._grid])
        self.add_class("cn-app")

    def _open(self, page: Page) -> None:
        self._page = page
        self._changed()

    def _navigation(self, ui: Ui) -> Node:
        """The ways out of the current page, for the top bar."""
        return None

    def _changed(self) -> None:
        """Repaint soon. A cell that makes a thousand moves causes one repaint."""
        if self._busy or self._stale:
            return
        self._stale = True
        if self._loop and self._frame:
            self._loop.call_soon_threadsafe(lambda: self._run(lambda: None) if self._stale else None)
        else:
            self._run(lambda: None)

    def _on_message(self, widget: Panel, content: Any, buffers: object) -> None:
        def press() -> None:
            if handler := self._ui.handlers.get(content["action"]):
                handler({str(name): str(value) for name, value in content["fields"].items()})

        self._dispatch(press)

    def _dispatch(self, work: Callable[[], object]) -> None:
        # JupyterLab may deliver widget messages on another thread than the one that runs cells.
        if self._loop and self._loop is not _running_loop():
            self._loop.call_soon_threadsafe(self._run, work)
        else:
            self._run(work)

    def _run(self, work: Callable[[], object]) -> None:
        if self.comm is None:  # closed
            return
        self._busy = True
        with speaking(self._lang):
            try:
                for stage in (work, self._paint):
                    try:
                        stage()
                    except Exception as error:
                        log_fault(error)
                        self._faulty = True
                self._write()
                self._canvas.send()  # right behind the markup, so that the browser paints both in one frame
            finally:
                self._busy = self._stale = False
        self._schedule()

    def _paint(self) -> None:
        assert self._page
        ui = Ui()
        frame = self._page.frame(ui)
        self._canvas.draw(frame.view.board, sprites(frame.view, frame.marks))
        self._ui, self._frame = ui, frame

    def _write(self) -> None:
        """If the page could not be drawn, this shows its last good frame under the fault's notice."""
        assert self._page
        self._revision += 1
        frame, lang = self._frame, spoken_language()
        address = {"lesson": "", **(frame.address if frame else {})}
        bar = header(
            ".cn-bar",
            lang=lang,
            data_key="bar",
            data_revision=self._revision,
            data_reveal=f"{self._page.name} {frame.scene if frame else ''}",
            data_board=_("The game board. Each place you can pick is also in a list beside it."),
            data_address=json.dumps(address) if self._owns_address else None,
        )[
            span(".cn-brand")[icon("settlement-orange"), _("Learn CATAN")],
            frame.tools if frame else None,
            self._navigation(self._ui),
        ]
        head = section(".cn-head", lang=lang, data_key="head", data_page=self._page.name)[
            self._fault_notice(), frame.head if frame else None
        ]
        side = section(".cn-side", lang=lang, data_key="side", data_page=self._page.name)[
            frame.side if frame else None
        ]
        self._panel.html = str(fragment[bar, head, side])

    def _fault_notice(self) -> Node:
        if not self._faulty:
            return None

        def carry_on() -> None:
            self._faulty = False

        return div(".cn-note.cn-wrong.cn-fault", role="alert", data_key="fault")[
            p[
                _(
                    "Sorry, something went wrong on our side. "
                    "Your game is safe, and the details are in the fault log."
                )
            ],
            self._ui.button("carry on", carry_on)[_("Carry on")],
        ]

    def _schedule(self) -> None:
        if self._timer:
            self._timer.cancel()
        page = self._page
        delay = page.delay() if page and not self._faulty else None
        if self._loop and page and delay is not None:
            self._timer = self._loop.call_later(delay, self._run, page.tick)

    def close(self) -> None:
        if getattr(self, "comm", None) is not None:
            if self._timer:
                self._timer.cancel()
            self._canvas.close()
            for widget in (self._panel, self._board_box, self._grid):
                widget.layout.close()
                widget.close()
            self.layout.close()
        super().close()

    def __repr__(self) -> str:
        return "<catan_nb screen: run this cell in Jupyter to see it>"
