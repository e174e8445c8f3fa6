"""The table companion: set a real game up, then follow it. The browser keeps every change."""

from dataclasses import replace

from catan_nb.companion.changes import new_id
from catan_nb.companion.record import TAKEN_BACK, read_record, write_beginning, write_change, write_record
from catan_nb.companion.scorebook import Scorebook
from catan_nb.companion.start import Start
from catan_nb.engine import Rules
from catan_nb.formats.errors import FormatError
from catan_nb.lessons.progress import Progress
from catan_nb.picture.shapes import XY
from catan_nb.text.catalog import N_

from ..kit.notices import trouble_note
from ..screen.page import Bookmark, Frame, Page
from ..screen.ui import Ui
from ..session import Navigator
from .desk import Desk, read_desk
from .playing import Playing
from .setting_up import SettingUp

_UNREADABLE = N_("The game kept in this browser cannot be read. Setting up a new one replaces it. {reason}")


class CompanionPage(Page):
    name = "companion"

    def __init__(self, navigator: Navigator) -> None:
        self._navigator = navigator
        self._stored: object = None  # what the progress held when this page last read or wrote it
        self._name = ""  # of the game that was read
        self._unreadable: FormatError | None = None
        self._show(self._fresh_start(), Desk())

    @property
    def game(self) -> Start | Scorebook:
        return self._part.book if isinstance(self._part, Playing) else self._part.start

    @property
    def rules(self) -> Rules:
        return (self.game if isinstance(self.game, Start) else self.game.start).rules

    @property
    def _progress(self) -> Progress:
        return self._navigator.session.progress

    def _fresh_start(self) -> Start:
        return Start(rules=self._navigator.session.rules)

    def _show(self, game: Start | Scorebook, desk: Desk) -> None:
        self._part: SettingUp | Playing = (
            SettingUp(self._navigator, game, desk, self._begin)
            if isinstance(game, Start)
            else Playing(self._navigator, game, desk, self._set_up)
        )
        self._desk = desk
        self._note_as_written()

    def _note_as_written(self) -> None:
        game = self.game
        self._written_start = game if isinstance(game, Start) else None
        self._written_changes = set() if isinstance(game, Start) else {change.id for change in game.changes}
        self._written_desk = self._desk.written()

    def _begin(self, start: Start) -> None:
        self._write_start(start)
        games, name = self._progress.companion_game, new_id()
        games.end(self._name)
        games.keep(name, name, write_beginning(start))
        self._progress.companion_screen = Desk(teaching=self._desk.teaching).written()

    def _set_up(self, start: Start) -> None:
        self._progress.companion_game.end(self._name)
        self._write_start(start)
        self._progress.companion_screen = {}

    def _write_start(self, start: Start) -> None:
        if self._unreadable:
            self._progress.companion_game.end(self._name)
        self._progress.companion, self._unreadable = write_record(start), None

    def _held(self) -> tuple[object, dict[str, object]]:
        return self._progress.companion, self._progress.companion_game.changes

    def _write(self) -> None:
        """Only what has changed here, so that merely looking never replaces a record, even a bad one."""
        game, progress, in_step = self.game, self._progress, self._held() == self._stored
        if isinstance(game, Scorebook):
            changes = {change.id: change for change in game.changes}
            for key in changes.keys() ^ self._written_changes:
                progress.companion_game.keep(
                    self._name, key, write_change(changes[key]) if key in changes else TAKEN_BACK
                )
        elif game != self._written_start:
            self._write_start(game)
        if (desk := self._desk.written()) != self._written_desk:
            progress.companion_screen = desk
        if in_step:
            self._stored = self._held()
        self._note_as_written()

    def _read(self) -> None:
        """Take up what the browser holds, if that is news: after a reload, or from another tab."""
        progress, stored = self._progress, self._held()
        if stored[0] is None and self.game != (fresh := self._fresh_start()):
            self._show(fresh, self._desk)  # the rules were chosen on another page
        if stored == self._stored or stored[0] is progress.companion_screen is None:
            return
        first, self._stored, self._unreadable = not self._name, stored, None
        try:
            game = self._fresh_start() if stored[0] is None else read_record(stored[0], stored[1])
        except FormatError as problem:
            game, self._unreadable = self._fresh_start(), problem
        name = progress.companion_game.name
        same = not first and type(game) is type(self.game) and (name == self._name or isinstance(game, Start))
        self._name = name
        self._show(game, self._desk if same else read_desk(progress.companion_screen))

    def bookmark(self) -> Bookmark:
        """Only for Home to lead back here: the game and the desk are kept anyway."""
        game = self.game
        laying_out = self._desk.teaching or game != self._fresh_start()
        return Bookmark(
            {"page": self.name}, {}, laying_out if isinstance(game, Start) else not game.view.winner
        )

    def click(self, point: XY) -> None:
        self._part.click(point)

    def update(self) -> None:
        self._write()
        self._read()

    def frame(self, ui: Ui) -> Frame:
        frame = self._part.frame(ui)
        return replace(frame, head=[trouble_note(_UNREADABLE, self._unreadable), frame.head])
