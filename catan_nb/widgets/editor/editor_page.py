"""The position editor: click a position together, then play it or save it."""

from collections.abc import Callable
from contextlib import nullcontext
from functools import partial

from htpy import Node, div, p, span

from catan_nb.editing.edited_position import EditedPosition, Start
from catan_nb.engine import COLORS, Color, Game, IllegalMove, Rules, read_place
from catan_nb.formats.errors import FormatError
from catan_nb.formats.fields import entries, inside, items, one_of, without_address
from catan_nb.picture.layout import place_at
from catan_nb.picture.scene import Marks, scene_of
from catan_nb.picture.shapes import XY
from catan_nb.picture.svg import board_svg, with_font
from catan_nb.text.catalog import N_, _
from catan_nb.text.names import color_name
from catan_nb.text.table_rules import RULE_SETS

from ..kit.button_groups import color_buttons, group, tabs
from ..kit.edit_tools import Tool, harbor_tools, number_tools, palette, piece_tools, terrain_tools
from ..kit.headings import task_line
from ..kit.notices import in_plain_words
from ..kit.place_list import place_list
from ..kit.players import scoreboard
from ..kit.rule_inputs import chosen_rules, table_options
from ..screen.page import Bookmark, Frame, Page, State
from ..screen.ui import Fields, Ui, emphasized
from ..session import Navigator, new_work
from .panels import holdings

_TABS = {
    "start": N_("Start"),
    "map": N_("Map"),
    "pieces": N_("Pieces"),
    "cards": N_("Cards"),
    "turn": N_("Turn"),
    "save": N_("Save"),
}
_TASKS = {
    "start": N_("Choose what to start from, and who takes part."),
    "cards": N_("Click a card to give it to {player}."),
    "turn": N_("Choose whose turn it is, and who plays each color."),
    "save": N_("Save this position as a file or as a picture."),
}
_STARTS: dict[Start, str] = {
    "beginner": N_("Beginners' game"),
    "empty": N_("Empty beginners' map"),
    "shuffled": N_("Shuffled map"),
    "balanced": N_("Balanced map"),
}


def reopen(navigator: Navigator, draft: str, state: State) -> Page:
    return EditorPage(navigator, draft=draft)


class EditorPage(Page):
    """The app has one position in the editor. Each notebook's cell has a `draft` of its own."""

    name = "editor"

    def __init__(self, navigator: Navigator, game: Game | None = None, *, draft: str = "") -> None:
        self._navigator = navigator
        in_the_app = navigator.session.has_address and not draft
        self._address = {"page": self.name} if in_the_app else {"draft": draft or new_work()}
        self.edited = EditedPosition(game)
        self._tab = "pieces"
        self._held = {"map": "hills", "pieces": "settlement"}  # each tab's tool
        self._chosen_color = self.edited.view.turn
        self._chosen_people: set[Color] | None = None
        self._clicked: str | None = None
        self._refusal: FormatError | IllegalMove | None = None
        self._news = ""  # not yet translated, since the language may change

    def bookmark(self) -> Bookmark:
        state: State = {
            "history": self.edited.history(),
            "tab": self._tab,
            "tools": dict(self._held),
            "color": self._chosen_color,
            "people": None if self._chosen_people is None else sorted(self._chosen_people),
            "clicked": self._clicked,
        }
        return Bookmark(self._address, state, under_way=self.edited.can_undo)

    def resume(self, state: State) -> None:
        """The position comes first, so that it is there even if the rest cannot be read."""
        self.edited.resume(state.get("history"))
        self._refusal, self._news = None, ""
        self._tab, self._chosen_color = one_of(state.get("tab"), _TABS), one_of(state.get("color"), COLORS)
        actions = [tool.action for tool in self._every_tool()]
        self._held |= entries(state.get("tools"), self._held, lambda action: one_of(action, actions))
        people, clicked = state.get("people"), state.get("clicked")
        self._chosen_people = None if people is None else {one_of(color, COLORS) for color in items(people)}
        self._clicked = None if clicked is None else read_place(clicked)

    @property
    def _color(self) -> Color:
        return self._chosen_color if self._chosen_color in self.edited.game.colors else self.edited.view.turn

    @property
    def _people(self) -> set[Color]:
        return {self.edited.view.turn} if self._chosen_people is None else self._chosen_people

    def _every_tool(self) -> list[Tool]:
        edited = self.edited
        return (
            terrain_tools(edited)
            + number_tools(edited)
            + harbor_tools(edited)
            + piece_tools(edited, self._color)
        )

    def _tool(self) -> Tool | None:
        return next((tool for tool in self._every_tool() if tool.action == self._held.get(self._tab)), None)

    def _do(self, work: Callable[..., object], *args: object) -> None:
        self._refusal, self._news = None, ""
        try:
            with nullcontext() if work == self._open else without_address():
                work(*args)
        except (FormatError, IllegalMove) as refusal:
            self._refusal = refusal

    def _guard(self, work: Callable[..., object], *args: object) -> Callable[[], None]:
        return partial(self._do, work, *args)

    def click(self, point: XY) -> None:
        tool = self._tool()
        if place := tool.place_at(point) if tool else place_at(point, ("hex", "corner", "side")):
            self._pick(place)

    def _pick(self, place: str) -> None:
        self._clicked, tool = place, self._tool()
        self._do(tool.use if tool else lambda place: None, place)

    def _show(self, tab: str) -> None:
        self._tab = tab

    def _hold(self, action: str) -> None:
        self._held[self._tab] = action

    def _choose_color(self, color: Color) -> None:
        self._chosen_color = color

    def _toggle_person(self, color: Color) -> None:
        self._chosen_people = self._people ^ {color}

    def _open(self, name: str, read: Callable[[], str]) -> None:
        with inside(name):
            game = self.edited.open(read())
        self._news = (
            N_("The file is open.")
            if game.phase == self.edited.game.phase
            else N_("The file is open. The step that was under way is left out: see the Turn tab.")
        )

    def _play(self) -> None:
        self._navigator.go("play position", Game.from_position(self.edited.position()), self._people)

    def _present(self) -> None:
        self._navigator.go("present position", Game.from_position(self.edited.position()))

    @property
    def rules(self) -> Rules:
        return self.edited.view.rules

    def frame(self, ui: Ui) -> Frame:
        tool = self._tool()
        marks = Marks(
            legal=tool.glowing if tool else (),
            blame=self._refusal.places if isinstance(self._refusal, IllegalMove) else (),
        )
        tab_row = tabs(ui, _("Position editor"), _TABS, self._tab, partial(self._do, self._show))
        panels = {"start": self._start, "cards": self._cards, "turn": self._turn, "save": self._save}
        body = self._tools(ui, tool) if tool else panels[self._tab](ui)
        side = [tab_row, div(".cn-edit-body", data_key=f"body {self._tab}")[body], self._footer(ui)]
        return Frame(scene_of(self.edited.view, marks), self._head(ui, tool), side, address=self._address)

    def _head(self, ui: Ui, tool: Tool | None) -> Node:
        task = tool.task if tool else _(_TASKS[self._tab], player=color_name(self._color))
        undo = ui.button("undo", self._guard(self.edited.undo), dimmed=not self.edited.can_undo)[_("Undo")]
        prompt = task_line(task, None, undo, picture=tool.icon if tool else "")
        return [prompt, div(".cn-edit-status", role="status", data_key="status")[self._status()]]

    def _status(self) -> Node:
        if self._refusal:
            sentence = N_("That file cannot be opened. {reason}") if self._refusal.where else ""
            return div(".cn-note.cn-wrong", data_key="refusal")[in_plain_words(self._refusal, sentence)]
        if self._news:
            return p(".cn-note.cn-right", data_key="news")[_(self._news)]
        if winner := self.edited.game.winner:
            won = _("{player} has enough points to win, so this game is over.", player=color_name(winner))
            return p(".cn-note.cn-hint", data_key="won")[won]
        if self._clicked:
            return p(".cn-small", data_key="clicked")[
                emphasized(_("Last place clicked: **{place}**", place=self._clicked))
            ]
        return p(".cn-small", data_key="unclicked")[
            _("The name of the last place clicked shows here, for lesson files.")
        ]

    def _footer(self, ui: Ui) -> Node:
        return div(".cn-footer.cn-row", data_key="footer")[
            ui.button("play", self._guard(self._play), "cn-main cn-big")[_("Play from here")],
            ui.button("present", self._guard(self._present))[_("Present")],
        ]

    def _colors(self, ui: Ui, title: str) -> Node:
        choose = partial(self._do, self._choose_color)
        return group(
            "color", title, color_buttons(ui, "color", self.edited.game.colors, [self._color], choose)
        )

    def _tools(self, ui: Ui, held: Tool) -> Node:
        row = partial(palette, ui, chosen=[held.action], on_press=partial(self._do, self._hold))
        edited = self.edited
        places = place_list(ui, edited.view, held.places, self._pick, prefix=str)
        if self._tab == "map":
            return [
                row("terrain", _("Terrain"), terrain_tools(edited)),
                row("numbers", _("Numbers"), number_tools(edited)),
                row("harbors", _("Harbors"), harbor_tools(edited)),
                places,
            ]
        pieces = row("pieces", _("Piece"), piece_tools(edited, self._color))
        return [self._colors(ui, _("Whose pieces")), pieces, places, scoreboard(edited.view, {}, ())]

    def _cards(self, ui: Ui) -> Node:
        return [self._colors(ui, _("Whose cards")), holdings(ui, self.edited, self._color, self._guard)]

    def _set_rules(self, fields: Fields) -> None:
        self.edited.set_rules(chosen_rules(self.edited.view.rules, fields))

    def _start(self, ui: Ui) -> Node:
        edited, set_options = self.edited, partial(self._do, self._set_rules)
        starts = [
            ui.button(f"start {start}", self._guard(edited.start_from, start))[_(words)]
            for start, words in _STARTS.items()
        ]
        upload = ui.upload(
            "open", partial(self._do, self._open), _("Open a position or a saved game"), ".json"
        )
        players = color_buttons(
            ui, "player", COLORS, edited.game.colors, partial(self._do, edited.toggle_player)
        )
        rules = [
            ui.button(
                f"rules {name}",
                self._guard(self._set_rules, {"rules": name}),
                pressed=name == edited.view.rules.preset,
            )[_(words)]
            for name, words in RULE_SETS.items()
        ]
        return [
            group("starts", _("Start from"), starts),
            div(".cn-row", data_key="open")[upload],
            group("players", _("Who takes part"), players),
            group("rules", _("Rules"), rules),
            ui.form("options", "cn-form", set_options, set_options)[table_options(edited.view.rules)],
        ]

    def _turn(self, ui: Ui) -> Node:
        edited, colors = self.edited, self.edited.game.colors
        turns = color_buttons(ui, "turn", colors, [edited.view.turn], partial(self._do, edited.set_turn))
        phases = [
            ui.button(action, self._guard(edited.set_rolled, rolled), pressed=rolled == edited.rolled)[words]
            for action, rolled, words in (
                ("before roll", False, _("Before the roll")),
                ("after roll", True, _("After the roll")),
            )
        ]
        people = color_buttons(ui, "person", colors, self._people, partial(self._do, self._toggle_person))
        return [
            group("turn", _("Whose turn"), turns),
            group("phase", _("Where in the turn"), phases),
            group("people", _("Played by people. Bots play the rest."), people),
            scoreboard(edited.view, {}, set(colors) - self._people),
        ]

    def _save(self, ui: Ui) -> Node:
        edited, navigator = self.edited, self._navigator

        def export(action: str, title: str, about: str, save: Callable[[], object]) -> Node:
            return ui.button(f"save {action}", self._guard(save), "cn-edit-export")[
                span[title], span(".cn-small")[about]
            ]

        return [
            export(
                "position",
                _("Position (.json)"),
                _("To open here again, or to use in a notebook."),
                lambda: navigator.download("position.json", "application/json", edited.as_json()),
            ),
            export(
                "lesson",
                _("Lesson (.toml)"),
                _("This position and a sample step, ready for a text editor."),
                lambda: navigator.download("my-lesson.toml", "application/toml", edited.as_lesson()),
            ),
            export(
                "svg",
                _("Drawing (.svg)"),
                _("The board, sharp at any size. Best for printing."),
                lambda: navigator.download(
                    "position.svg", "image/svg+xml", with_font(board_svg(edited.view))
                ),
            ),
            export(
                "png",
                _("Picture (.png)"),
                _("The board, for slides and messages."),
                lambda: navigator.download("position.png", "image/png", None),
            ),
        ]
