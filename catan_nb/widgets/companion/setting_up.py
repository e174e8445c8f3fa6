"""The companion before the game: the board, the players, and the sheets to print."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from htpy import Node, div, p, span

from catan_nb.companion.scorebook import Scorebook
from catan_nb.companion.start import Layout, Start, lettered_hexes
from catan_nb.engine import COLORS, HEXES, Color
from catan_nb.formats.errors import FormatError
from catan_nb.formats.fields import without_address
from catan_nb.picture.scene import Marks, scene_of
from catan_nb.picture.shapes import XY
from catan_nb.text.catalog import N_, _
from catan_nb.text.names import player_name

from ..kit.button_groups import color_buttons, group, tabs
from ..kit.headings import task_line
from ..kit.inputs import submit
from ..kit.seat_inputs import name_field
from ..screen.page import Frame
from ..screen.ui import Fields, Ui, icon, paragraphs
from ..session import Navigator
from .board_sheet import starred
from .copier import Copier, spot_at
from .desk import BOARDS_KEPT, Desk
from .laying_out import PLAYERS_STEP, stages
from .panels import print_buttons
from .player_fields import filled_in, rule_fields

_TABS = {"board": N_("Board"), "players": N_("Players"), "print": N_("Print")}
_LAYOUTS: dict[Layout, str] = {
    "beginner": N_("Beginners' map"),
    "shuffled": N_("Shuffled map"),
    "copied": N_("Copy my board"),
}
_TASKS = {
    "board": N_("Choose a board, and lay it out on your table."),
    "players": N_("Who is playing? List them clockwise, from the one who starts."),
    "print": N_("Print the board and a player aid, if you like."),
}


class SettingUp:
    def __init__(
        self, navigator: Navigator, start: Start, desk: Desk, begin: Callable[[Start], None]
    ) -> None:
        self._navigator, self._desk, self._begin = navigator, desk, begin
        self.start = start
        self._copier = Copier(desk)
        self._problem: FormatError | None = None

    @property
    def _tab(self) -> str:
        return self._desk.tab if self._desk.tab in _TABS else "board"

    @property
    def _walking(self) -> bool:
        return self._desk.teaching and self.start.layout == "beginner"

    @property
    def _copying(self) -> bool:
        return self._tab == "board" and self.start.layout == "copied"

    def _do(self, work: Callable[..., object], *args: object) -> None:
        self._problem = None
        try:
            with without_address():
                work(*args)
        except FormatError as problem:
            self._problem = problem

    def _guard(self, work: Callable[..., object], *args: object) -> Callable[[], None]:
        return partial(self._do, work, *args)

    def click(self, point: XY) -> None:
        if self._copying:
            self._do(self._copier.go_to, spot_at(point))

    def _show(self, tab: str) -> None:
        self._desk.tab = tab

    def _change_board(self, changed: Start) -> None:
        if changed != self.start:
            self._desk.boards = (*self._desk.boards, (self.start.layout, self.start.board))[-BOARDS_KEPT:]
            self.start = changed

    def _lay_out(self, layout: Layout) -> None:
        self._change_board(self.start.laid_out(layout))

    def _balance(self) -> None:
        self._change_board(self.start.laid_out("shuffled", balanced=True))

    def _choose(self, layout: Layout) -> None:
        if layout != self.start.layout:
            self._lay_out(layout)
            self._copier.go_to(HEXES[0])

    def _copy(self, action: str) -> None:
        self._change_board(replace(self.start, board=self._copier.use(self.start.board, action)))

    def _undo(self) -> None:
        if self._desk.boards:
            (layout, board), self._desk.boards = self._desk.boards[-1], self._desk.boards[:-1]
            self._copier.return_to(self.start.board, board)
            self.start = replace(self.start, layout=layout, board=board)

    def _toggle(self, color: Color) -> None:
        self.start = self.start.toggled(color)

    def _move_up(self, color: Color) -> None:
        self.start = self.start.moved_up(color)

    def _fill_in(self, fields: Fields) -> None:
        before, self.start = self.start, filled_in(self.start, fields)
        if self.start.rules != before.rules:
            self._navigator.session.browser_progress.rules = self.start.rules

    def _submit(self, fields: Fields) -> None:
        self._fill_in(fields)
        if self._walking:
            self._walk_to(PLAYERS_STEP + 1)
        else:
            self._start_game()

    def _start_game(self) -> None:
        self.start.require_playable()
        self._begin(self.start)

    def _teach(self) -> None:
        self._desk.teaching, self._desk.walk = True, 0

    def _walk_to(self, step: int) -> None:
        if step > PLAYERS_STEP:
            self.start.require_playable()
        self._desk.teaching, self._desk.walk = step >= 0, max(step, 0)

    def _head(self, task: str, beside: Node, color: Color | None = None) -> Node:
        problem = self._problem is not None and p(".cn-note.cn-wrong")[str(self._problem)]
        return [task_line(task, color, beside), div(role="status", data_key="status")[problem]]

    def _walk_frame(self, ui: Ui) -> Frame:
        walk = stages(self.start)
        step = min(self._desk.walk, len(walk) - 1)
        stage = walk[step]
        back = ui.button("back", self._guard(self._walk_to, step - 1))[_("Back")]
        if step == PLAYERS_STEP:
            onward = self._players(ui, _("Next"))
        elif stage is walk[-1]:
            onward = self._footer(ui, "begin", self._guard(self._start_game), _("Start the game"))
        else:
            onward = self._footer(ui, "next", self._guard(self._walk_to, step + 1), _("Next"))
        side = div(".cn-host-body", data_key="walk")[
            p(".cn-small", data_key="count")[_("Step {number} of {count}", number=step + 1, count=len(walk))],
            div(data_key="how")[paragraphs(stage.how)],
            stage.details,
            onward,
        ]
        return Frame(stage.scene, self._head(stage.task, back, stage.color), side, moment=f"walk {step}")

    def frame(self, ui: Ui) -> Frame:
        if self._walking:
            return self._walk_frame(ui)
        view = Scorebook(self.start).view
        lettering = self._desk.letters and self._tab == "board" and self.start.layout == "shuffled"
        marks = Marks(
            focus=(self._copier.place,) if self._copying and self._copier.place else (),
            stars=starred(view),
            letters=lettered_hexes(view.board) if lettering else None,
        )
        task = self._copier.task() if self._copying else _(_TASKS[self._tab])
        back = self._guard(self._undo)
        undo = self._tab == "board" and ui.button("undo", back, dimmed=not self._desk.boards)[_("Undo")]
        if self._tab == "board":
            copier = self._copying and self._copier.render(ui, view, partial(self._do, self._copy))
            body = [self._board(ui), copier, self._next(ui)]
        elif self._tab == "players":
            body = [self._players(ui, _("Start the game"))]
        else:
            body = [print_buttons(ui, self._navigator, view, self.start.names), self._next(ui)]
        side = [
            tabs(ui, _("Table companion"), _TABS, self._tab, partial(self._do, self._show)),
            div(".cn-host-body", data_key=f"body {self._tab}")[body],
        ]
        return Frame(scene_of(view, marks), self._head(task, undo), side, moment="setting up")

    def _footer(self, ui: Ui, action: str, on_press: Callable[[], None], words: str) -> Node:
        return div(".cn-footer.cn-stack", data_key="footer")[
            ui.button(action, on_press, "cn-main cn-big", focus=self._walking)[words]
        ]

    def _next(self, ui: Ui) -> Node:
        return self._footer(ui, "next", self._guard(self._show, "players"), _("Next: the players"))

    def _board(self, ui: Ui) -> Node:
        chosen, letters = self.start.layout, self._desk.letters
        layouts = div(".cn-row.cn-host-even", role="group", aria_label=_("Map"), data_key="layouts")[
            [
                ui.button(f"layout {layout}", self._guard(self._choose, layout), pressed=layout == chosen)[
                    _(words)
                ]
                for layout, words in _LAYOUTS.items()
            ]
        ]
        if chosen == "copied":
            return layouts
        about = p(".cn-small", data_key="about")[
            _(
                "The companion follows a game that you play with a real box. Enter each roll and each build, "
                "and it tells you who collects and keeps the score."
            )
        ]
        if chosen == "beginner":
            how = _(
                "Lay out the hexes, numbers, harbors and pieces as shown. "
                "The starred settlements pay the starting cards."
            )
            teach = ui.button("teach", self._guard(self._teach), "cn-ready")[
                icon("cost-card"), _("Our first game: teach us, step by step")
            ]
            return [layouts, teach, p(data_key="how")[how], about]
        in_a_spiral = lettered_hexes(self.start.board) is not None
        how = (
            _(
                "Lay out the hexes and harbors as shown. "
                "The numbers follow the letters on their backs, in a spiral."
            )
            if in_a_spiral
            else _("Lay out the hexes, numbers and harbors as shown. A balanced map ignores the letters.")
        )
        return [
            layouts,
            p(data_key="how")[how],
            div(".cn-row", data_key="shuffled")[
                ui.button("shuffle", self._guard(self._lay_out, "shuffled"))[_("Shuffle again")],
                ui.button("balance", self._guard(self._balance))[_("Balanced map")],
                in_a_spiral
                and ui.button(
                    "letters", partial(setattr, self._desk, "letters", not letters), pressed=letters
                )[_("Show the letters")],
            ],
            about,
        ]

    def _seat(self, ui: Ui, color: Color) -> Node:
        seat = self.start.colors.index(color)
        earlier = _("Move up: {player}", player=player_name(color, self.start.names))
        return div(".cn-seat", data_key=f"seat {color}")[
            name_field(color, self.start.names.get(color, ""), live=True),
            ui.button(f"up {color}", self._guard(self._move_up, color), "cn-host-order", label=earlier)[
                _("Move up")
            ]
            if seat
            else span(".cn-host-order")[_("Starts")],
        ]

    def _players(self, ui: Ui, onward: str) -> Node:
        start = self.start
        colors = color_buttons(ui, "player", COLORS, start.colors, partial(self._do, self._toggle))
        form = ui.form(
            "start", "cn-host-body", partial(self._do, self._submit), partial(self._do, self._fill_in)
        )
        return form[
            group("players", _("Who takes part"), colors),
            [self._seat(ui, color) for color in start.colors],
            rule_fields(start),
            div(".cn-footer.cn-stack", data_key="footer")[submit(onward, "cn-main cn-big")],
        ]
