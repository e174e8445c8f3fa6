"""The new-game form. Its defaults start a game in one click."""

from htpy import Node, button, div, p

from catan_nb.bots import LEVELS, level_of
from catan_nb.engine import COLORS, SEATS, Color, Game, Rules, kind_of_board, read_seed
from catan_nb.formats.errors import FormatError
from catan_nb.formats.fields import between, integer, one_of, typed
from catan_nb.picture.scene import scene_of
from catan_nb.table.local_seats import LocalSeats
from catan_nb.table.player_names import read_name, require_distinct
from catan_nb.table.saved import seat_bot
from catan_nb.table.table import Table
from catan_nb.table.turn_timer import read_seconds
from catan_nb.text.catalog import N_, _
from catan_nb.text.names import bare_name, color_name, player_name

from ..kit.headings import heading
from ..kit.inputs import dropdown, segments, text_field
from ..kit.problem import Problem
from ..kit.rule_inputs import chosen_rules, rules_field, table_options
from ..kit.seat_inputs import (
    MINUTES,
    PACES,
    map_field,
    minutes_field,
    name_field,
    pace_field,
    pace_name,
    points_field,
    timer_field,
    timer_in_brief,
)
from ..screen.page import Bookmark, Frame, Page, State
from ..screen.ui import Fields, Ui
from ..session import Navigator

_DEFAULTS = {
    "players": "4",
    "board": "beginner",
    "oldest": "blue",
    "points": "10",
    "pace": "normal",
    "minutes": "0",
    "timer": "0",
    "hands": "hidden",
    "seed": "",
    # Blue plays in a game of any size, and is the learner in the lessons.
    **{f"seat {color}": "human" if color == "blue" else "steady" for color in COLORS},
    **{f"name {color}": "" for color in COLORS},
}
_SEAT_KINDS = {
    "human": N_("Person, on this screen"),
    "friend": N_("Person, on their own device"),
    "casual": N_("Casual bot"),
    "steady": N_("Steady bot"),
    "expert": N_("Expert bot"),
}
_NOTES = {
    "beginner": N_("Beginners' map: a fair island with everyone's pieces already in place."),
    "variable": N_("Shuffled map: a new island, and you choose where to start."),
    "balanced": N_("Balanced map: a new island with no corner that is far too good or all of one kind."),
}


def _values_like(last: LocalSeats) -> dict[str, str]:
    """Friends give their names themselves when they sit down, perhaps in another order."""
    table, state = last.table, last.table.game.state
    minutes = (table.clock.limit or 0) // 60
    values = {
        "players": str(len(state.colors)),
        "board": kind_of_board(state.board),
        "oldest": state.colors[0],
        "points": str(state.rules.points_to_win),
        "pace": pace_name(table.pause),
        "minutes": str(minutes if minutes in MINUTES else 0),
        "timer": str(table.timer.seconds),
        "hands": "open" if table.open_hands else "hidden",
    }
    if last.looks_on or set(state.colors) != set(SEATS[len(state.colors)]):  # the form could not seat them so
        return values
    for color in state.colors:
        if color in last.seats:
            kind = "human"
        elif color in table.bots and not table.owners.get(color):
            kind = level_of(table.bots[color]) or "steady"
        else:
            kind = "friend"
        values[f"seat {color}"] = kind
        values[f"name {color}"] = "" if kind == "friend" else table.names.get(color, "")
    return values


class NewGamePage(Page):
    name = "new-game"

    def __init__(self, navigator: Navigator, last: LocalSeats | None = None) -> None:
        """It is filled in like the `last` game, if that is to be played again."""
        self._navigator = navigator
        self._values: dict[str, str] = _DEFAULTS | (self._values_for(last) if last else {})
        self._started: int | None = None  # the seed of the game that it started last
        self._drawn_seed = read_seed(None)  # stands in for a blank seed, so the preview is the real map
        self._problem = Problem()

    def _values_for(self, last: LocalSeats) -> dict[str, str]:
        """The form that started it knows best, but a friend has none, and nor has a reloaded page."""
        form = self._navigator.session.kept_pages.get(self.name)
        if isinstance(form, NewGamePage) and form._started == last.table.game.state.seed:
            return form._values
        return _values_like(last)

    @property
    def _colors(self) -> tuple[Color, ...]:
        return SEATS[between(self._values["players"], 2, 4)]

    @property
    def _oldest(self) -> str:
        return self._values["oldest"] if self._values["oldest"] in self._colors else _DEFAULTS["oldest"]

    @property
    def _rules(self) -> Rules:
        return self._navigator.session.browser_progress.rules

    @property
    def _oldest_starts(self) -> bool:
        return self._rules.oldest_starts(shuffled=self._values["board"] != "beginner")

    def _seed(self) -> int:
        with typed(N_("Type the seed in digits, such as 42, or leave it empty.")):
            return integer(self._values["seed"]) if self._values["seed"].strip() else self._drawn_seed

    def _game(self, seed: int) -> Game:
        values, colors = self._values, self._colors
        rules = self._rules.as_dict() | {"points_to_win": values["points"]}
        return Game.new(
            len(colors), values["board"], rules, seed, first=self._oldest if self._oldest_starts else None
        )

    def _change(self, fields: Fields) -> None:
        self._values |= {name: value for name, value in fields.items() if name in _DEFAULTS}
        self._navigator.session.browser_progress.rules = chosen_rules(self._rules, fields)
        self._problem.set(None)

    def bookmark(self) -> Bookmark:
        """Without the drawn seed: whoever knows that knows the dice."""
        changed = {name: value for name, value in self._values.items() if value != _DEFAULTS[name]}
        return Bookmark({"page": self.name}, {**changed})

    def resume(self, state: State) -> None:
        self._values = _DEFAULTS | {name: str(state[name]) for name in _DEFAULTS if name in state}
        progress = self._navigator.session.browser_progress
        try:  # the form cannot be drawn with just any values
            if not progress.has_chosen_rules:  # a bookmark used to hold them
                progress.rules = chosen_rules(progress.rules, {name: str(state[name]) for name in state})
            self._game(self._drawn_seed)
            self._values["pace"] = one_of(self._values["pace"], PACES)
            between(self._values["minutes"], 0, 600)
            read_seconds(self._values["timer"])
        except FormatError:
            self._values = dict(_DEFAULTS)
            raise

    def _names(self) -> dict[Color, str]:
        given = {color: self._values[f"name {color}"] for color in self._colors}
        return {color: name for color, name in given.items() if name.strip()}

    def _table(self) -> Table:
        values, game = self._values, self._game(self._seed())
        names = {color: read_name(name) for color, name in self._names().items()}
        require_distinct(bare_name(color, names) for color in game.colors)
        kinds = {color: one_of(values[f"seat {color}"], _SEAT_KINDS) for color in game.colors}
        table = Table(
            game, {c: seat_bot(game, c, kind) for c, kind in kinds.items() if kind in LEVELS}, names
        )
        table.pause, table.open_hands = PACES[one_of(values["pace"], PACES)], values["hands"] == "open"
        table.clock.limit = 60 * between(values["minutes"], 0, 600) or None
        if "friend" in kinds.values():
            if "human" not in kinds.values():
                raise FormatError(N_("Take one seat yourself: choose 'Person, on this screen' for it."))
            if values["seed"].strip():
                raise FormatError(
                    N_("Leave the seed empty for a game across devices: whoever knows it knows the dice.")
                )
            device = self._navigator.session.visitor.device
            table.owners = {color: device if kinds[color] == "human" else "" for color in table.humans}
            table.timer.seconds = read_seconds(values["timer"])
        return table

    def _submit(self, fields: Fields) -> None:
        self._change(fields)
        with self._problem.catching():
            table = self._table()
            self._navigator.go("play table", table)
            self._started, self._drawn_seed = table.game.state.seed, read_seed(None)

    def frame(self, ui: Ui) -> Frame:
        try:
            preview = self._game(self._seed())
        except FormatError:
            preview = self._game(self._drawn_seed)
        head = heading(_("New game"))
        return Frame(scene_of(preview.view(None)), head, self._form(ui))

    def _seat(self, color: Color) -> Node:
        name, kinds = color_name(color), {kind: _(words) for kind, words in _SEAT_KINDS.items()}
        key = f"seat {color}"
        return div(".cn-seat", data_key=key)[
            name_field(color, self._values[f"name {color}"]),
            dropdown(key, _("Who plays {color}", color=name), kinds, self._values[key], titled=False),
        ]

    def _form(self, ui: Ui) -> Node:
        values, names = self._values, self._names()
        seats: dict[str, str] = {color: player_name(color, names) for color in self._colors}
        hands = {"hidden": _("Hidden"), "open": _("Open, for teaching")}
        digits = {"inputmode": "numeric", "placeholder": _("random"), "maxlength": "18"}
        return ui.form("start", "cn-form", self._submit, self._change)[
            div(".cn-row", data_key="start")[
                button(".cn-button.cn-main.cn-big", type="submit", data_autofocus=True)[_("Start the game")]
            ],
            self._problem.note(),
            div(".cn-options", data_key="options")[
                segments(
                    "players", _("Players"), {str(count): str(count) for count in SEATS}, values["players"]
                ),
                map_field(values["board"]),
            ],
            p(".cn-small", data_key="notes")[_(_NOTES[values["board"]])],
            rules_field(self._rules),
            [self._seat(color) for color in self._colors],
            p(".cn-note.cn-hint", data_key="crowded")[
                _("Room and cards may run out before anyone has this many points. Then the most points win.")
            ]
            if int(values["points"]) > 13
            else None,
            div(".cn-options", data_key="more")[
                dropdown("oldest", _("Who is oldest? They start"), seats, self._oldest)
                if self._oldest_starts
                else None,
                points_field(values["points"]),
                minutes_field(values["minutes"]),
                dropdown("hands", _("Hands"), hands, values["hands"]),
                pace_field(PACES[values["pace"]]),
                text_field("seed", _("Seed: same number, same dice"), values["seed"], **digits),
            ],
            self._table_options(),
        ]

    def _table_options(self) -> Node:
        seconds = read_seconds(self._values["timer"])
        shared = any(self._values[f"seat {color}"] == "friend" for color in self._colors)
        return [
            table_options(
                self._rules, timer_field(seconds), also_on=timer_in_brief(seconds if shared else 0)
            ),
            bool(seconds and not shared)
            and p(".cn-small", data_key="no timer")[
                _("The timer runs only if somebody plays on their own device.")
            ],
        ]
