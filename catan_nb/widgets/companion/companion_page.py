"""The table companion: set a real game up, then follow it. The browser keeps every change."""

from dataclasses import replace

from catan_nb.companion.record import read_record, write_record
from catan_nb.companion.scorebook import Scorebook
from catan_nb.companion.start import Start
from catan_nb.formats.errors import FormatError
from catan_nb.picture.shapes import XY
from catan_nb.text.catalog import N_

from ..kit.notices import trouble_note
from ..screen.page import Frame, Page
from ..screen.ui import Ui
from ..session import Navigator
from .playing import Playing
from .setting_up import SettingUp

_UNREADABLE = N_("The game kept in this browser cannot be read. Setting up a new one replaces it. {reason}")


class CompanionPage(Page):
    name = "companion"

    def __init__(self, navigator: Navigator) -> None:
        self._navigator = navigator
        self._stored: object = None  # the record that this page last read or wrote
        self._unreadable: FormatError | None = None
        self._show(Start())
        self._written = write_record(self.game)

    @property
    def game(self) -> Start | Scorebook:
        return self._part.book if isinstance(self._part, Playing) else self._part.start

    def _show(self, game: Start | Scorebook) -> None:
        self._part: SettingUp | Playing = (
            SettingUp(self._navigator, game, self._show)
            if isinstance(game, Start)
            else Playing(self._navigator, game, self._show)
        )

    def greeted(self) -> None:
        self._read()

    def _read(self) -> None:
        """Take up what the browser holds, if that is news: after a reload, or from another tab."""
        stored = self._navigator.session.progress.companion
        if stored is None or stored == self._stored:
            return
        self._stored, self._unreadable = stored, None
        try:
            self._show(read_record(stored))
        except FormatError as problem:
            self._unreadable = problem
            self._show(Start())
        self._written = write_record(self.game)

    def _write(self) -> None:
        """Only after a change, so that merely looking never replaces a record, even an unreadable one."""
        record = write_record(self.game)
        if record != self._written:
            self._navigator.session.progress.companion = self._stored = self._written = record
            self._unreadable = None

    def click(self, point: XY) -> None:
        self._part.click(point)

    def update(self) -> None:
        self._read()
        self._write()

    def frame(self, ui: Ui) -> Frame:
        frame = self._part.frame(ui)
        return replace(frame, head=[trouble_note(_UNREADABLE, self._unreadable), frame.head])
