"""What can be done with a game besides playing it."""

import json
from functools import partial

from htpy import Node, div, h3, li, p, span, ul

from catan_nb.engine import Color
from catan_nb.table.local_seats import LocalSeats
from catan_nb.table.saved import saved_game, seat_stand_in
from catan_nb.text.catalog import _
from catan_nb.text.names import player_name

from ..kit.inputs import segments
from ..kit.invitation import invitation
from ..kit.players import player_tag
from ..kit.seat_inputs import PACES, pace_field
from ..screen.ui import Fields, Ui, icon
from ..session import Navigator


class GameMenu:
    def __init__(self, navigator: Navigator, local: LocalSeats) -> None:
        self._navigator, self._local, self._table = navigator, local, local.table
        self.is_open = self._warning = False

    def toggle(self) -> None:
        self.is_open, self._warning = not self.is_open, False

    def _set_options(self, fields: Fields) -> None:
        def set_options() -> None:
            self._table.pause = PACES.get(fields.get("pace", ""), self._table.pause)
            for color in self._local.seats if "offers" in fields else ():
                self._table.mute_bots(color, fields["offers"] == "no")

        self._local.arrange(set_options)
        if "grades" in fields:
            self._navigator.session.progress.wants_grades = fields["grades"] == "yes"

    def _seat_bot(self, color: Color) -> None:
        table, owner = self._table, self._table.owners[color]

        def seat() -> None:
            if table.owners.get(color) == owner:  # or somebody has just sat down
                seat_stand_in(table, color)

        self._local.arrange(seat)

    def _download(self) -> None:
        """The file is built only now: until the click, no hidden card is on its way to the browser."""
        if not self._local.sealed:
            text = json.dumps(saved_game(self._table), indent=1, ensure_ascii=False) + "\n"
            name = f"catan-game-move-{self._table.game.move_count}.json"
            self._navigator.download(name, "application/json", text)
        self._warning = False

    def _visit(self, route: str) -> None:
        self.is_open = False
        self._navigator.go(route)

    def _play_again(self) -> None:
        """By the same rules, even if they came from a file, a notebook or a friend's form."""
        self._navigator.session.browser_progress.rules = self._table.game.state.rules
        if self._table.guided:
            self._navigator.go("new-game")
        else:
            self._navigator.go("new-game", self._local)

    def afterwards(self, ui: Ui) -> Node:
        return [
            div(".cn-row.cn-tiles", data_key="afterwards")[
                ui.button("report", partial(self._visit, "report"), "cn-tall", focus=True)[
                    icon("die-5"), _("Charts")
                ],
                bool(self._local.seats or not self._local.sealed)
                and ui.button("review", partial(self._visit, "review"), "cn-tall")[
                    icon("victory-point"), _("Coach")
                ],
                ui.button("replay", partial(self._visit, "replay"), "cn-tall")[
                    icon("road-building"), _("Replay")
                ],
                not self._local.sealed
                and ui.button("download", self._download, "cn-tall")[icon("buy"), _("Download")],
            ],
            not self._local.stored.class_id
            and div(".cn-row", data_key="again")[
                ui.button("new game", self._play_again, "cn-main cn-big")[_("Play again")]
            ],
        ]

    def seats(self, ui: Ui) -> Node:
        """Across devices: who is here, and a bot for whoever is not."""
        table, local, code = self._table, self._local, self._local.stored.invitation

        def row(color: Color) -> Node:
            free, away = color in table.free_seats, color in local.away
            state = (
                (_("A bot is standing in") if table.owners[color] else _("bot"))
                if color in table.bots
                else _("Free seat")
                if free
                else _("Away")
                if away
                else _("Here")
            )
            vacant = (free or away) and color not in table.bots and bool(local.seats)
            label = _("Seat a bot for {player}", player=player_name(color, table.names))
            return li(".cn-row.cn-title-row", data_key=color)[
                span[player_tag(color, table.names), " ", span(".cn-small")[state]],
                vacant
                and ui.button(f"seat bot {color}", partial(self._seat_bot, color), label=label)[
                    _("Seat a bot")
                ],
            ]

        inviting = code and local.seats and table.free_seats
        return [
            invitation(code, self._navigator.session.visitor.address) if code and inviting else None,
            ul(".cn-stack", data_key="seats")[[row(color) for color in table.owners]],
        ]

    def _downloading(self, ui: Ui) -> Node:
        if self._table.shared:
            return p(".cn-small")[_("A game across devices can be downloaded once it is over.")]
        if not self._warning:
            return ui.button("download", partial(setattr, self, "_warning", True))[_("Download the game")]
        return div(".cn-note.cn-hint.cn-stack", role="alert", data_key="warning")[
            p[_("The file shows every hand and the order of the deck. Reading it spoils this game.")],
            ui.button("download anyway", self._download, focus=True)[_("Download it anyway")],
        ]

    def render(self, ui: Ui) -> Node:
        table, seats = self._table, self._local.seats
        offers = "no" if set(seats) <= set(table.offer_limits.muted) else "yes"
        grades = "yes" if self._navigator.session.progress.wants_grades else "no"
        options = ui.form("options", "cn-options", self._set_options, self._set_options)[
            pace_field(table.pause),
            bool(seats)
            and segments("offers", _("Offers from bots"), {"yes": _("Yes"), "no": _("No")}, offers),
            bool(seats and table.coached)
            and segments("grades", _("Grade my moves"), {"yes": _("Yes"), "no": _("No")}, grades),
        ]
        kept = self._local.stored.revision and not self._local.stored.trouble
        return div(
            ".cn-dialog", role="group", aria_label=_("Game menu"), data_key="menu", data_reveal="menu"
        )[
            div(".cn-row.cn-title-row")[
                h3[_("Game menu")], ui.button("cancel", self.toggle, "cn-main", focus=True)[_("Close")]
            ],
            bool(table.bots and not self._local.looks_on) and options,
            table.shared and self.seats(ui),
            ui.button("replay", partial(self._visit, "replay"))[_("Replay the game so far")],
            self._downloading(ui),
            bool(kept)
            and p(".cn-small")[_("Every move is saved. You find this game again on the home page.")],
        ]
