"""Correcting any slip: the host picks a piece, a hex, a harbor or an entry, and says what is true."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from math import dist

from htpy import Node, div, p

from catan_nb.companion import corrections
from catan_nb.companion.changes import Change
from catan_nb.companion.narration import episode_in_words
from catan_nb.companion.scorebook import Episode, Scorebook
from catan_nb.engine import PLACES, Color, PlaceKind, kind_of, sides_at
from catan_nb.picture.layout import center, place_at
from catan_nb.picture.scene import Marks
from catan_nb.picture.shapes import XY
from catan_nb.text.catalog import _
from catan_nb.text.names import player_name

from ..kit.button_groups import group
from ..kit.inputs import submit
from ..kit.place_list import place_list
from ..kit.players import player_tag
from ..kit.seat_inputs import name_field
from ..screen.ui import Fields, Ui
from . import panels
from .copier import SPOTS, box_check, palettes, spot_at, with_tool
from .desk import Desk
from .player_fields import filled_in, rule_fields

_ON_A_PIECE = 26  # a tap this near means the piece, and one farther off the hex beside it


class Correcting:
    """`do` runs its first argument on the others, and shows a refusal if one comes of it."""

    def __init__(self, book: Scorebook, desk: Desk, do: Callable[..., None]) -> None:
        self._book, self._desk, self._do = book, desk, do

    @property
    def _picked(self) -> Episode:
        return self._book.episode(self._desk.picked)

    @property
    def _marked(self) -> str:
        return self._desk.marked if self._desk.marked in SPOTS else ""

    @property
    def _wanted(self) -> PlaceKind | None:
        """The kind of place to which the picked entry can move."""
        if not self._picked or self._desk.missed:
            return None
        last = self._picked[-1]
        if self._desk.corner:
            return "side"
        if last.entry.place:
            return kind_of(last.entry.place)
        return "hex" if last.state.phase == "robber" else None

    def pick(self, key: str = "", marked: str = "") -> None:
        desk = self._desk
        desk.mode, desk.picked, desk.marked, desk.corner = "correcting", key, marked, ""
        desk.missed = False

    def pick_entry(self, episode: Episode) -> None:
        self.pick(episode[0].id)

    def finish(self) -> None:
        self.pick()
        self._desk.mode, self._desk.last_change = "entering", ""

    def make(self, change: Change) -> None:
        book = self._book
        follows = (
            bool(book.changes) and book.changes[-1].id == self._desk.last_change and book.changes[-1].corrects
        )
        book.make(replace(change, continues=follows))
        if self._desk.mode != "entering":
            self._desk.last_change = book.changes[-1].id

    def remove(self, episode: Episode) -> None:
        self.make(corrections.removed(self._book, episode))

    def _amend(self, change: Change) -> None:
        """The entry stays picked, even if it has gone to another turn."""
        self.make(change)
        if self._book.latest:
            self.pick(self._book.latest.id)

    def _give_to(self, color: Color) -> None:
        if color != self._picked[0].entry.color:
            self._amend(corrections.given_to(self._book, self._picked, color))

    def _roll(self, total: int) -> None:
        if total != self._picked[0].entry.number:
            self._amend(corrections.rolled(self._picked, total))

    def _add_roll(self, total: int) -> None:
        self._amend(corrections.missed_roll(self._book, self._picked, total))

    def _use_tool(self, action: str) -> None:
        change = corrections.relaid(self._book, with_tool(self._book.start.board, self._marked, action))
        if change.board:
            self.make(change)

    def _save_players(self, fields: Fields) -> None:
        start = filled_in(self._book.start, fields)
        start.require_distinct_names()
        if start != self._book.start:
            self.make(Change(names=start.names, rules=start.rules))
        self.pick()

    def _pieces(self) -> list[str]:
        return [
            place for player in self._book.view.players.values() for place in player.buildings + player.roads
        ]

    def places(self) -> tuple[str, ...]:
        if self._wanted and self._desk.corner:
            return sides_at(self._desk.corner)
        return PLACES[self._wanted] if self._wanted else (*self._pieces(), *SPOTS)

    def click(self, point: XY) -> None:
        if self._wanted:
            if place := place_at(point, [self._wanted]):
                self._do(self._move, place)
            return
        away, piece = min(((dist(point, center(at)), at) for at in self._pieces()), default=(_ON_A_PIECE, ""))
        if away < _ON_A_PIECE:
            self._do(self._choose, piece)
        else:
            self._do(self.pick, "", spot_at(point))

    def _choose(self, place: str) -> None:
        step = self._book.piece_at(place) if kind_of(place) != "hex" else None
        if step:
            self.pick(step.id)
        else:
            self.pick(marked=place)

    def _move(self, place: str) -> None:
        book, episode = self._book, self._picked
        if self._desk.corner:
            self.make(corrections.moved(book, episode, self._desk.corner, place))
        elif place != episode[-1].entry.place:
            if kind_of(place) == "corner" and corrections.needs_new_road(book, episode, place):
                refusals = [
                    book.refusal_of(corrections.moved(book, episode, place, side)) for side in sides_at(place)
                ]
                if refusals[0] and all(refusals):
                    raise refusals[0]
                self._desk.corner = place
                return
            self.make(corrections.moved(book, episode, place))
        self.pick()

    def marks(self) -> Marks:
        picked = self._picked
        focus = (
            self._desk.corner if picked and self._desk.corner else picked[-1].entry.place if picked else ""
        )
        placing_road = picked and self._desk.corner
        return Marks(
            legal=self.places() if placing_road else (), focus=tuple(filter(None, [focus or self._marked]))
        )

    def task(self) -> str:
        if self._desk.mode == "players":
            return _("Correct the names or the rules.")
        if self._marked:
            return _("What really lies at the marked place?")
        if not self._picked:
            return _("Tap the piece, hex or harbor that is wrong, or change an entry.")
        if self._desk.missed:
            return _("Tap the sum of the missed roll. Each later roll then goes to the next player.")
        if self._desk.corner:
            return _("Now tap the side where this settlement's road lies.")
        if self._wanted == "hex":
            return _("Tap the hex where the robber really went, or change the entry below.")
        if self._picked[0].opens:
            return _("Tap where this piece really stands.")
        if self._wanted:
            return _("Tap where this piece really stands, or change the entry below.")
        return _("Change the entry below.")

    def side(self, ui: Ui, findings: Node) -> Node:
        """The `findings` come under any buttons, which then stay where they are."""
        book, idle = self._book, self._desk.mode == "correcting" and not (self._picked or self._marked)
        if self._desk.mode == "players":
            body = self._players(ui)
        elif self._marked:
            body = [
                palettes(ui, book.view, self._marked, partial(self._do, self._use_tool)),
                box_check(book.view.board),
            ]
        elif self._picked:
            body = self._editor(ui, self._picked)
        else:
            pick, remove = partial(self._do, self.pick_entry), partial(self._do, self.remove)
            body = div(".cn-host-drawer", data_key="drawer")[
                panels.entry_list(ui, book, self._desk, pick, remove)
            ]
        aside = (
            ui.button("players", partial(self._do, setattr, self._desk, "mode", "players"))[
                _("Names and rules")
            ]
            if idle
            else ui.button("cancel", partial(self._do, self.pick))[_("Something else")]
        )
        on_pick = partial(self._do, self._move if self._wanted else self._choose)
        return [
            div(".cn-row.cn-host-even", data_key="leave")[
                aside, ui.button("done", partial(self._do, self.finish), "cn-main")[_("Back to the game")]
            ],
            [findings, body] if idle else [body, findings],
            place_list(ui, book.view, tuple(dict.fromkeys(self.places())), on_pick, book.start.names),
        ]

    def _players(self, ui: Ui) -> Node:
        start = self._book.start
        return ui.form("save players", "cn-form", partial(self._do, self._save_players))[
            [
                div(".cn-seat", data_key=f"seat {color}")[name_field(color, start.names.get(color, ""))]
                for color in start.colors
            ],
            rule_fields(start),
            submit(_("Save"), "cn-main"),
        ]

    def _editor(self, ui: Ui, episode: Episode) -> Node:
        book, first = self._book, episode[0]
        color, names = first.entry.color, book.start.names
        words = p(".cn-note", data_key="picked")[episode_in_words(book, episode)]
        rolled, is_roll = _("{player} rolled", player=player_name(color, names)), first.entry.kind == "roll"
        if first.opens:
            return words
        if is_roll and self._desk.missed:
            return panels.dice_pad(ui, rolled, color, partial(self._do, self._add_roll))
        owners = [
            ui.button(f"owner {other}", partial(self._do, self._give_to, other), pressed=other == color)[
                player_tag(other, names)
            ]
            for other in book.start.colors
        ]
        shifts = [
            ui.button(action, partial(self._do, self._amend, change))[title]
            for action, turns, title in (
                ("sooner", -1, _("A round earlier")),
                ("later", 1, _("A round later")),
            )
            if (change := corrections.in_another_turn(book, episode, turns))
        ]
        when = _(
            "It came after roll {number} of {count}", number=first.before.rolls, count=book.tally().total()
        )
        missed = partial(self._do, setattr, self._desk, "missed", True)
        return [
            words,
            is_roll and panels.dice_pad(ui, rolled, color, partial(self._do, self._roll), first.entry.number),
            group("owners", _("Whose it is"), owners, "cn-host-owners"),
            bool(shifts) and group("when", when, shifts),
            div(".cn-row.cn-host-even", data_key="more or fewer")[
                is_roll and ui.button("missed", missed)[_("A roll before it is missing")],
                ui.button("remove", partial(self._do, self.remove, episode))[_("Remove this entry")],
            ],
        ]
