"""The new-game form. Its defaults start a game in one click."""

from htpy import Node, button, div, h2, input, label, p, span

from catan_nb.bots import bot
from catan_nb.engine.chance import draw, read_seed
from catan_nb.engine.errors import FormatError
from catan_nb.engine.game import Game
from catan_nb.engine.new_game import SEATS
from catan_nb.engine.pieces import COLORS, Color
from catan_nb.engine.reading import between, inside, integer
from catan_nb.engine.rules import FEWEST_POINTS, MOST_POINTS
from catan_nb.picture.scene import scene_of
from catan_nb.table import LONGEST_NAME, Table, read_name
from catan_nb.text.catalog import N_, _
from catan_nb.text.names import color_name, player_name

from ..page import Frame, Navigator, Page
from ..parts.fields import PACES, dropdown, pace_field, segments
from ..ui import Fields, Ui, icon, unseen

_DEFAULTS = {
    "players": "4",
    "board": "beginner",
    "rules": "standard",
    "oldest": "blue",
    "points": "10",
    "phases": "trade-then-build",
    "pace": "normal",
    "seed": "",
    # Blue plays in a game of any size, and is the learner in the lessons.
    **{f"seat {color}": "human" if color == "blue" else "bot" for color in COLORS},
    **{f"name {color}": "" for color in COLORS},
}
_NOTES = {
    "beginner": N_("Beginners' map: a fair island with everyone's pieces already in place."),
    "variable": N_("Shuffled map: a new island, and you choose where to start."),
    "standard": N_("Standard rules: as most boxes teach them."),
    "family": N_(
        "Family rules: gifts are allowed, stealing is optional, and a development card comes last in a turn."
    ),
}


class NewGamePage(Page):
    name = "new-game"

    def __init__(self, navigator: Navigator) -> None:
        self._navigator = navigator
        self._values = dict(_DEFAULTS)
        self._drawn_seed = read_seed(None)  # stands in for a blank seed, so the preview is the real map
        self._problem: FormatError | None = None

    @property
    def _colors(self) -> tuple[Color, ...]:
        return SEATS[between(self._values["players"], 2, 4)]

    @property
    def _oldest(self) -> str:
        return self._values["oldest"] if self._values["oldest"] in self._colors else _DEFAULTS["oldest"]

    @property
    def _oldest_starts(self) -> bool:
        return self._values["board"] == "beginner" or self._values["rules"] == "family"

    def _seed(self) -> int:
        with inside(_("Seed")):
            return integer(self._values["seed"]) if self._values["seed"].strip() else self._drawn_seed

    def _game(self, seed: int) -> Game:
        values, colors = self._values, self._colors
        rules = {"preset": values["rules"], "phases": values["phases"], "points_to_win": values["points"]}
        return Game.new(
            len(colors), values["board"], rules, seed, first=self._oldest if self._oldest_starts else None
        )

    def _change(self, fields: Fields) -> None:
        self._values |= {name: value for name, value in fields.items() if name in _DEFAULTS}
        self._problem = None

    def _names(self) -> dict[Color, str]:
        typed = {color: self._values[f"name {color}"] for color in self._colors}
        return {color: name for color, name in typed.items() if name.strip()}

    def _submit(self, fields: Fields) -> None:
        self._change(fields)
        try:
            seed = self._seed()
            names = {color: read_name(name) for color, name in self._names().items()}
            shown = [player_name(color, names).casefold() for color in self._colors]
            if len(set(shown)) < len(shown):
                raise FormatError(
                    N_("Two players have the same name. Change one, so that the log can tell them apart.")
                )
        except FormatError as problem:
            self._problem = problem
            return
        bots = {
            color: bot("steady", draw(seed, "bot", COLORS.index(color), 2**32))
            for color in self._colors
            if self._values[f"seat {color}"] == "bot"
        }
        self._navigator.start_game(Table(self._game(seed), bots, names), PACES[self._values["pace"]])
        self._drawn_seed = read_seed(None)

    def frame(self, ui: Ui) -> Frame:
        try:
            preview = self._game(self._seed())
        except FormatError:
            preview = self._game(self._drawn_seed)
        head = h2(".cn-heading", data_key="new game", data_resting=True, tabindex="-1")[_("New game")]
        return Frame(scene_of(preview.view(None)), head, self._form(ui), address={"page": self.name})

    def _seat(self, color: Color) -> Node:
        name, kinds = color_name(color), {"human": _("Person"), "bot": _("Bot")}
        return div(".cn-seat", data_key=f"seat {color}")[
            icon(f"settlement-{color}"),
            label(".cn-field")[
                unseen(_("Name of {color}", color=name)),
                input(
                    type="text",
                    name=f"name {color}",
                    value=self._values[f"name {color}"],
                    placeholder=name,
                    maxlength=LONGEST_NAME,
                    autocomplete="off",
                ),
            ],
            segments(
                f"seat {color}", _("Who plays {color}", color=name), kinds, self._values[f"seat {color}"]
            ),
        ]

    def _form(self, ui: Ui) -> Node:
        values, names = self._values, self._names()
        seats: dict[str, str] = {color: player_name(color, names) for color in self._colors}
        orders = {"trade-then-build": _("Trade, then build"), "combined": _("In any order")}
        points = {str(points): str(points) for points in range(FEWEST_POINTS, MOST_POINTS + 1)}
        return ui.form("start", "cn-form", self._submit, self._change)[
            div(".cn-row", data_key="start")[
                button(".cn-button.cn-main.cn-big", type="submit", data_autofocus=True)[_("Start the game")]
            ],
            p(".cn-small", data_key="replace")[_("This ends the game that you have going.")]
            if self._navigator.game_in_progress
            else None,
            self._problem is not None
            and p(".cn-note.cn-wrong", role="alert", data_key="problem", data_reveal="problem")[
                str(self._problem)
            ],
            div(".cn-options", data_key="options")[
                segments(
                    "players", _("Players"), {str(count): str(count) for count in SEATS}, values["players"]
                ),
                segments(
                    "board",
                    _("Map"),
                    {"beginner": _("Beginners'"), "variable": _("Shuffled")},
                    values["board"],
                ),
                segments(
                    "rules", _("Rules"), {"standard": _("Standard"), "family": _("Family")}, values["rules"]
                ),
            ],
            p(".cn-small", data_key="notes")[
                span[_(_NOTES[values["board"]])], " ", span[_(_NOTES[values["rules"]])]
            ],
            [self._seat(color) for color in self._colors],
            p(".cn-note.cn-hint", data_key="crowded")[
                _("Four players may run out of room before anyone has this many points.")
            ]
            if len(self._colors) == 4 and int(values["points"]) > 13
            else None,
            div(".cn-options", data_key="more")[
                dropdown("oldest", _("Who is oldest? They start"), seats, self._oldest)
                if self._oldest_starts
                else None,
                dropdown("points", _("Points to win"), points, values["points"]),
                dropdown("phases", _("Trading and building"), orders, values["phases"]),
                pace_field(PACES[values["pace"]]),
                label(".cn-field", data_key="seed")[
                    span[_("Seed: same number, same dice")],
                    input(
                        type="text",
                        inputmode="numeric",
                        name="seed",
                        value=values["seed"],
                        placeholder=_("random"),
                        maxlength=18,
                        autocomplete="off",
                    ),
                ],
            ],
        ]
