"""The widget: one board and one panel that show one page at a time.

Every click, timer and change from a cell passes through `_run`, on the kernel's own event loop.
"""

import asyncio
from base64 import b64encode
from collections.abc import Callable
from contextlib import suppress
from contextvars import copy_context
from dataclasses import replace
from threading import Thread
from time import monotonic
from typing import Any

from htpy import Node, div, fragment, p, section
from ipywidgets import Box

from catan_nb.faults import log_fault
from catan_nb.picture.layout import HEIGHT, WIDTH
from catan_nb.picture.scene import without_offers
from catan_nb.text.catalog import _, speaking, spoken_language

from ..board.board_widget import BoardWidget
from ..board.kernel import running_loop
from ..board.still import Still, StillBox
from ..motion.story import Story, cues_between
from .page import Frame, Page
from .panel import Panel
from .presses import Presses
from .ui import BOARD, Fields, Handler, Ui

_SILENCE = 30  # seconds; a browser that shows a polling page sends a pulse every five
_BEAT = 1.8  # seconds between signs of life to such a browser; line.js expects them


class Screen(StillBox):
    """A subclass supplies the top bar, and opens the first page."""

    _page: Page

    def __init__(self, lang: str) -> None:
        self._lang = lang
        self._loop = running_loop()
        self._timer: asyncio.TimerHandle | None = None
        self._timed: object = None
        self._painted: object = None
        self._poller: asyncio.TimerHandle | None = None
        self._beater: asyncio.TimerHandle | None = None
        self._presses = Presses()
        self._ticket: object = None  # of the browser's message that the next frame answers
        self._heard: float | None = None  # when a browser last said anything
        self._ui = Ui()
        self._frame: Frame | None = None
        self._told: Story | None = None  # as far as the browser has seen it happen
        self._unwatch: Callable[[], None] = lambda: None
        self._downloads: list[dict[str, str]] = []
        self._revision = 0
        self._stale = self._busy = self._faulty = False

        self._board = BoardWidget.held(on_ready=lambda: self._dispatch(self._board.page_ready))
        self._panel = Panel(self._board.canvas_id)
        self._panel.on_msg(self._on_message)
        self._grid = Box([self._panel, self._board]).add_class("cn-grid")
        super().__init__([self._grid])
        self.add_class("cn-app")

    def _bar(self, ui: Ui, frame: Frame | None) -> Node:
        raise NotImplementedError

    def _greet(self, fields: Fields) -> None:
        """A browser has said what languages it prefers and what it has kept."""

    def follow_link(self, query: Fields) -> None:
        """The browser has gone back, or forward, to an address with this query."""

    @property
    def _front(self) -> Page:
        """What is drawn and clicked: the open page, or something that lies over it."""
        return self._page

    def _update(self) -> None:
        self._page.update()

    def show(self, page: Page) -> None:
        if self._frame and page is not self._page:
            self._page.left()
        self._unwatch()
        self._page = page
        self._unwatch = page.followed.watch(self._changed) if page.followed else lambda: None
        self._heard = self._heard and monotonic()
        self._changed()

    def download(self, name: str, mime: str, content: str | bytes | None) -> None:
        held = (
            {"base64": b64encode(content).decode()} if isinstance(content, bytes) else {"text": content or ""}
        )
        self._downloads.append({"name": name, "mime": mime, **held})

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
        always: dict[str, Handler] = {"hello": self._greet, "follow": self.follow_link}
        action = content["action"]

        def wake() -> None:
            self._ticket = content.get("ticket")
            self._wake()

        def press() -> None:
            if action == "hello":
                self._forget_page()
                self._board.font_ready()
            if self._stale:  # a cell has moved the game on, and the button may be gone
                self._update()
                self._paint()
            self._ticket = content.get("ticket")
            kind, seen = content.get("kind", ""), content.get("seen", self._revision)
            if action in always or self._presses.admit(action, kind, seen):
                handler = (self._ui.handlers | always)[action]
                handler({str(name): str(value) for name, value in content["fields"].items()})

        was_asleep, self._heard = self._asleep, monotonic()
        if action not in ("pulse", "listening", "reconnected"):
            self._dispatch(press)
        elif was_asleep or action == "reconnected":
            self._dispatch(wake)
        elif action == "pulse":  # a tab in the background only listens, and its player counts as away
            self._dispatch(self._pulse, quietly=True)

    def _click(self, fields: Fields) -> None:
        self._front.click((float(fields["x"]) * WIDTH, float(fields["y"]) * HEIGHT))

    def _forget_page(self) -> None:
        self._ui.forget_page()
        self._panel.start_over()
        self._told = None

    @property
    def _asleep(self) -> bool:
        """A page that polls stops when its browser falls silent: nobody would see what its bots do."""
        silent = self._heard is not None and monotonic() - self._heard > _SILENCE
        return silent and self._poll_interval() is not None

    def _wake(self) -> None:
        """Whatever was sent to a sleeping or cut-off tablet may be lost, so all is sent again."""
        self._panel.progress = ""
        self._forget_page()
        self._board.page_ready()
        self._poll()
        self._pulse()

    def _pulse(self) -> None:
        self._page.pulse()

    def _poll(self) -> None:
        self._page.poll()

    def _poll_interval(self) -> float | None:
        return self._page.poll_interval()

    def in_background(self, work: Callable[[], None], then: Callable[[], None]) -> None:
        if not self._loop:
            work()
            then()
            return
        context = copy_context()

        def run() -> None:
            context.run(work)
            self._dispatch(then)

        Thread(target=run, daemon=True).start()  # a bot that never returns must not keep the kernel alive

    def _dispatch(self, work: Callable[[], object], *, quietly: bool = False) -> None:
        # JupyterLab may deliver widget messages on another thread than the one that runs cells.
        run = self._run_quietly if quietly else self._run
        if self._loop and self._loop is not running_loop():
            with suppress(RuntimeError):  # the kernel is shutting down
                self._loop.call_soon_threadsafe(run, work)
        else:
            run(work)

    def _run_quietly(self, work: Callable[[], object]) -> None:
        """Like `_run`, but with no painting unless something has come of it."""
        if self.comm is None:
            return
        self._busy = True
        unchanged = self._try(work) and self._painted == self._standing()
        self._busy = False
        if unchanged:
            self._schedule_poll()
        else:
            self._run(lambda: None)

    def _run(self, work: Callable[[], object]) -> None:
        if self.comm is None:  # closed
            return
        self._busy = True
        try:
            self._try(work)
            if not (self._try(self._update) and self._try(self._paint)):
                self._try(self._paint_notice_alone)
            self._try(self._schedule)
        finally:
            self._busy = self._stale = False

    def _try(self, stage: Callable[[], object]) -> bool:
        try:
            with speaking(self._lang):
                stage()
        except Exception as error:
            log_fault(error)
            self._faulty = True
            return False
        return True

    def _paint(self) -> None:
        ui = Ui(self._ui)
        frame = self._front.frame(ui)
        self._board.prepare(frame.scene)
        self._write(ui, frame)
        self._painted = self._standing()

    def _standing(self) -> object:
        return self._page, self._page.standing()

    def _paint_notice_alone(self) -> None:
        """The last good frame may show a hand that is not for the next player's eyes."""
        bare = self._frame and replace(self._frame, head=None, side=None, tools=None, stage=None, story=None)
        self._write(Ui(), bare)

    def _write(self, ui: Ui, frame: Frame | None) -> None:
        self._revision += 1
        silence = _("No answer yet. The connection is slow or lost, or the computer is busy.")
        marks = {"lang": spoken_language(), "data-page": self._page.name}
        head = section(".cn-head", marks, data_key="head")[self._notices(ui), frame.head if frame else None]
        side = section(".cn-side", marks, data_key="side", data_silence=silence)[
            frame.side if frame else None
        ]
        staged = frame.stage if frame else None
        stage = section(".cn-stage", marks, data_key="stage", tabindex="0")[staged] if staged else None
        markup = str(fragment[self._bar(ui, frame), head, stage, side])
        ui.handlers[BOARD] = self._click
        renewed = self._presses.offer(self._revision, self._front, ui)
        ticket, self._ticket = self._ticket, None
        story = frame.story if frame else None
        cues, self._told = cues_between(self._told, story), story
        board = self._board.packed()
        self._panel.show(self._revision, markup, board=board, cues=cues, renewed=renewed, answers=ticket)
        self._schedule_beat()
        while self._downloads:  # after the painting, of which a PNG is a copy
            self._panel.send(self._downloads.pop(0))
        self._ui, self._frame = ui, frame

    def _notices(self, ui: Ui) -> Node:
        """What stands above every page."""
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
            ui.button("carry on", carry_on)[_("Carry on")],
        ]

    def _schedule(self) -> None:
        """A wait that is under way goes on, or a restless mouse would hold the bots up."""
        self._schedule_poll()
        delay = None if self._faulty or self._asleep else self._front.delay()
        wanted = None if delay is None else (self._page, delay, self._page.standing())
        if wanted == self._timed:
            return
        if self._timer:
            self._timer.cancel()
        self._timed = wanted
        if self._loop and delay is not None:
            self._timer = self._loop.call_later(delay, self._tick)

    def _schedule_poll(self) -> None:
        interval = None if self._poller or self._faulty or self._asleep else self._poll_interval()
        if self._loop and interval is not None:
            self._poller = self._loop.call_later(interval, self._on_poll)

    def _schedule_beat(self) -> None:
        """Where things happen without a press, only this tells a quiet table from a lost connection."""
        if self._beater:
            self._beater.cancel()
        if self._loop and self._heard and not self._asleep and self._poll_interval() is not None:
            self._beater = self._loop.call_later(_BEAT, self._beat)

    def _beat(self) -> None:
        self._panel.send_beat()
        self._schedule_beat()

    def _on_poll(self) -> None:
        self._poller = None
        self._run_quietly(self._poll)

    def _tick(self) -> None:
        self._timed = None
        self._run(self._page.tick)

    def _still(self) -> Still | None:
        if self._stale and not self._busy:
            self._dispatch(lambda: None)
        return Still(without_offers(self._frame.scene), self._lang) if self._frame else None

    def close(self) -> None:
        if getattr(self, "comm", None) is not None:
            self._unwatch()
            for timer in filter(None, (self._timer, self._poller, self._beater)):
                timer.cancel()
            self._board.close()
            for widget in (self._panel, self._grid):
                widget.layout.close()
                widget.close()
            self.layout.close()
        super().close()

    def __repr__(self) -> str:
        return "<catan_nb screen: run this cell in Jupyter to see it>"
