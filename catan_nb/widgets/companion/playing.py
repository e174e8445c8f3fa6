"""The companion during the game: rolls and builds go in, and who collects and the score come out."""

from collections.abc import Callable
from functools import partial

from htpy import Node, div, p

from catan_nb.companion.entries import Entry, EntryKind
from catan_nb.companion.narration import news
from catan_nb.companion.scorebook import Scorebook
from catan_nb.companion.start import Start
from catan_nb.engine import FULL_BANK, Color, IllegalMove, PlaceKind, kind_of
from catan_nb.engine.events import AwardMoved
from catan_nb.picture.layout import place_at
from catan_nb.picture.scene import Marks, scene_of
from catan_nb.picture.shapes import XY
from catan_nb.text.catalog import N_, _, ngettext
from catan_nb.text.errors import explain
from catan_nb.text.names import player_name, purchase_name

from ..kit.button_groups import tabs
from ..kit.headings import task_line
from ..kit.notices import why_button
from ..kit.place_list import place_list
from ..motion.story import Story
from ..screen.page import Frame
from ..screen.ui import Ui, icon
from ..session import Navigator
from . import panels as panels

_TABS = {"dice": N_("Dice"), "entries": N_("Entries"), "print": N_("Print"), "new": N_("New game")}
_ENTRIES_AT_ONCE = 12


class Playing:
    def __init__(self, navigator: Navigator, book: Scorebook, set_up: Callable[[Start], None]) -> None:
        self._navigator, self._set_up = navigator, set_up
        self.book = book
        self._tab = "dice"
        self._entries_shown = _ENTRIES_AT_ONCE
        self._refusal: IllegalMove | None = None
        self._removal_refused = self._mending_robber = False
        self._route_shown = self._road_is_news()

    @property
    def _robbing(self) -> bool:
        return self._mending_robber or self.book.view.phase == "robber"

    def _road_is_news(self) -> bool:
        events = self.book.steps[-1].events if self.book.steps else ()
        return any(isinstance(event, AwardMoved) and event.award == "longest-road" for event in events)

    def _do(self, work: Callable[..., object], *args: object) -> None:
        self._refusal, self._removal_refused = None, False
        try:
            work(*args)
        except IllegalMove as refusal:
            self._refusal, self._removal_refused = refusal, work == self.book.remove
        else:
            self._mending_robber, self._route_shown = False, self._road_is_news()

    def _enter(self, kind: EntryKind, place: str = "") -> None:
        self._do(self.book.enter, Entry(self.book.view.turn, kind, place))

    def _give_turn(self, color: Color) -> None:
        if color != self.book.view.turn:
            self._do(self.book.enter, Entry(color, "turn"))

    def _set_hand(self, color: Color, size: int) -> None:
        self._do(self.book.set_hand, color, min(size, FULL_BANK.total))

    def _toggle_robber(self) -> None:
        self._refusal, self._mending_robber = None, not self._mending_robber

    def _toggle_route(self) -> None:
        self._route_shown = not self._route_shown

    def _show(self, tab: str) -> None:
        self._tab, self._entries_shown = tab, _ENTRIES_AT_ONCE

    def _show_earlier(self) -> None:
        self._entries_shown += 2 * _ENTRIES_AT_ONCE

    def _places(self) -> tuple[str, ...]:
        if self.book.view.winner:
            return ()
        return self.book.robber_places() if self._robbing else self.book.building_places()

    def click(self, point: XY) -> None:
        places = self._places()
        placing = self._robbing or self.book.view.phase == "setup"
        kinds: list[PlaceKind] = [kind_of(places[0])] if placing else ["corner", "side"]
        if place := place_at(point, kinds, places):
            self._pick(place)

    def _pick(self, place: str) -> None:
        if kind_of(place) == "hex":
            self._enter("robber", place)
        else:
            self._do(self.book.build, place)

    def _marks(self, places: tuple[str, ...]) -> Marks:
        book, view = self.book, self.book.view
        # In play, glowing places would bury the payments. They come on when a tap has gone wrong.
        glow = self._robbing or view.phase == "setup" or (self._refusal and not self._removal_refused)
        routed = view.longest_road if self._route_shown else None
        return Marks(
            legal=places if glow else (),
            blame=self._refusal.places if self._refusal else (),
            route=view.longest_route(routed) if routed else (),
            events=book.steps[-1].events if book.steps else book.events,
        )

    def _task(self, places: tuple[str, ...]) -> str:
        book, view = self.book, self.book.view
        player = player_name(view.winner or view.turn, book.start.names)
        if view.winner:
            return ngettext(
                "{player} wins with {count} point!",
                "{player} wins with {count} points!",
                book.points(view.winner),
                player=player,
            )
        if book.asks_hand_sizes:
            return _("Count the hands, then tap the hex where {player} puts the robber.", player=player)
        if self._robbing:
            return _("Tap the hex where {player} puts the robber.", player=player)
        if view.phase == "setup" and kind_of(places[0]) == "corner":
            return _("Tap the corner where {player} places a settlement.", player=player)
        if view.phase == "setup":
            return _("Tap the side where {player} places a road.", player=player)
        if book.roller == view.turn:
            return _("{player}'s turn: tap the sum of the dice.", player=player)
        return _("Tap the board where {player} builds, or tap the next roll.", player=player)

    def _status(self, ui: Ui) -> Node:
        if not self._refusal:
            return p(data_key="news")[" ".join(news(self.book))]
        reason = explain(self._refusal, self.book.start.names)
        if self._removal_refused:
            reason = _("A later entry needs this one. {reason}", reason=reason)
        return div(".cn-note.cn-wrong", data_key="refusal")[
            p[reason], why_button(ui, self._refusal, self._navigator.show_rule)
        ]

    def frame(self, ui: Ui) -> Frame:
        book, view, places = self.book, self.book.view, self._places()
        undo = ui.button("undo", partial(self._do, book.undo), dimmed=not book.can_undo)[_("Undo")]
        head = [
            task_line(self._task(places), view.winner or view.turn, undo),
            div(".cn-host-status", role="status", data_key="status")[self._status(ui)],
        ]
        playing = view.phase not in ("setup", "robber", "over")
        side = [
            playing and panels.dice_pad(ui, book, partial(self._do, book.roll)),
            book.asks_hand_sizes and panels.hand_sizes(ui, book, self._set_hand),
            panels.scores(ui, book, self._give_turn),
            panels.awards(ui, book, self._route_shown, self._toggle_route),
            playing and self._cards(ui),
            self._place_list(ui, places),
            not book.asks_hand_sizes and self._drawer(ui),
        ]
        scene, story = scene_of(view, self._marks(places)), Story(self, view, sums_only=True)
        return Frame(scene, head, side, moment=f"playing {self._robbing}", story=story)

    def _cards(self, ui: Ui) -> Node:
        player = player_name(self.book.view.turn, self.book.start.names)
        whose = _("These count for {player}. For someone else, tap their name first.", player=player)
        return div(".cn-row.cn-host-even.cn-host-cards", role="group", aria_label=whose, data_key="cards")[
            p(".cn-small", aria_hidden="true")[whose],
            ui.button("knight", partial(self._enter, "knight"))[icon("knight"), _("Knight played")],
            ui.button("point", partial(self._enter, "point"))[icon("victory-point"), _("Point card shown")],
            ui.button("robber", self._toggle_robber, pressed=self._mending_robber)[
                icon("robber"), _("Move the robber")
            ],
        ]

    def _place_list(self, ui: Ui, places: tuple[str, ...]) -> Node:
        def piece(place: str) -> str:
            return purchase_name(self.book.building_at(place).kind)

        prefix = None if self._robbing else piece
        return place_list(
            ui, self.book.view, places, self._pick, self.book.start.names, prefix=prefix, focus=True
        )

    def _drawer(self, ui: Ui) -> Node:
        book = self.book
        if self._tab == "dice":
            body = panels.tally(book.tally())
        elif self._tab == "entries":
            remove = partial(self._do, book.remove)
            body = panels.entry_list(ui, book, self._entries_shown, remove, self._show_earlier)
        elif self._tab == "print":
            body = panels.print_buttons(ui, self._navigator, book.view, book.start.names)
        else:
            body = [
                p[_("This drops every entry of this game. The board and the names stay.")],
                ui.button("new game", partial(self._set_up, book.start))[_("Set up a new game")],
            ]
        return [
            tabs(ui, _("Table companion"), _TABS, self._tab, self._show),
            div(".cn-host-drawer", data_key=f"drawer {self._tab}")[body],
        ]
