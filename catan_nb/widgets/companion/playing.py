"""The companion during the game: rolls and builds go in, and who collects and the score come out."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from htpy import Node, div, p

from catan_nb.companion import corrections
from catan_nb.companion.entries import Entry, EntryKind
from catan_nb.companion.narration import news
from catan_nb.companion.scorebook import Scorebook
from catan_nb.companion.start import Start
from catan_nb.engine import FULL_BANK, PIECES, Color, IllegalMove, PlaceKind, kind_of
from catan_nb.engine.events import AwardMoved
from catan_nb.formats.errors import ExplainedError, FormatError
from catan_nb.formats.fields import without_address
from catan_nb.picture.layout import place_at
from catan_nb.picture.scene import Marks, scene_of
from catan_nb.picture.shapes import XY
from catan_nb.text.catalog import N_, _, ngettext
from catan_nb.text.names import player_name, purchase_name

from ..kit.button_groups import tabs
from ..kit.headings import task_line
from ..kit.place_list import place_list
from ..kit.rules_in_force import rules_in_force
from ..motion.story import Story
from ..screen.page import Frame
from ..screen.ui import Ui, icon
from ..session import Navigator
from . import notes, panels, teaching
from .correcting import Correcting
from .desk import ENTRIES_AT_ONCE, Desk

_TABS = {
    "dice": N_("Dice"),
    "entries": N_("Entries"),
    "print": N_("Print"),
    "help": N_("Teaching"),
    "new": N_("New game"),
}


class Playing:
    def __init__(
        self, navigator: Navigator, book: Scorebook, desk: Desk, set_up: Callable[[Start], None]
    ) -> None:
        self._navigator, self._desk, self._set_up = navigator, desk, set_up
        self.book = book
        self._correcting = Correcting(book, desk, self._do)
        self._refusal: ExplainedError | None = None

    @property
    def _correction_open(self) -> bool:
        return self._desk.mode in ("correcting", "players")

    @property
    def _acting(self) -> Color:
        """Whose the next build or card is."""
        acting = self._desk.acting
        return acting if acting and acting in self.book.start.colors else self.book.view.turn

    @property
    def _late(self) -> bool:
        return self._acting != self.book.view.turn

    @property
    def _robbing(self) -> bool:
        return self._desk.mode == "robber" or (self.book.view.phase == "robber" and not self._late)

    # Presses

    def _do(self, work: Callable[..., object], *args: object) -> None:
        desk, changes = self._desk, self.book.changes
        self._refusal, desk.asked = None, ""
        try:
            with without_address():
                work(*args)
        except (FormatError, IllegalMove) as refusal:
            self._refusal = refusal
        if self.book.changes != changes:
            desk.acting, desk.topic = None, ""
            desk.mode = "entering" if desk.mode == "robber" else desk.mode
            desk.route = any(
                isinstance(event, AwardMoved) and event.award == "longest-road"
                for event in self.book.latest_events
            )

    def _press(self, work: Callable[..., object], *args: object) -> Callable[[], None]:
        return partial(self._do, work, *args)

    def _undo(self) -> None:
        changes = self.book.changes
        self.book.undo()
        continued = self._correction_open and changes[-1].continues and self.book.changes
        self._desk.corner, self._desk.last_change = "", changes[-2].id if continued else ""

    def _enter(self, entry: Entry) -> None:
        book = self.book
        book.make(corrections.entered_for(book, entry))
        if entry.kind == "knight" and book.steps[-1] is not book.latest:  # its robber is in the past too
            self._correcting.pick(book.changes[-1].added_ids[0])
            self._desk.last_change = book.changes[-1].id

    def _play(self, kind: EntryKind) -> None:
        if kind == "knight" and self._desk.teaching and not self._late:
            self.book.require_time_for_knight()
        self._enter(Entry(self._acting, kind))

    def _act_for(self, color: Color) -> None:
        if self.book.view.phase == "setup" and color != self.book.view.turn:
            self.book.enter(Entry(color, "turn"))  # the engine says why not
        self._desk.acting = None if color in (self.book.view.turn, self._desk.acting) else color
        self._desk.mode = "entering"

    def _set_hand(self, color: Color, size: int) -> None:
        self._do(self.book.set_hand, color, min(size, FULL_BANK.total))

    def _toggle_robber(self) -> None:
        self._desk.mode, self._desk.acting = "entering" if self._desk.mode == "robber" else "robber", None

    def _show(self, tab: str) -> None:
        self._desk.tab, self._desk.entries_shown = tab, ENTRIES_AT_ONCE

    def _ask_about(self, topic: str) -> None:
        """A rule that is asked for is told again."""
        desk = self._desk
        desk.topic = "" if topic == desk.topic else topic
        if desk.topic and topic not in PIECES:
            desk.told = tuple(rule for rule in desk.told if rule not in teaching.TOPICS[topic])

    def _places(self) -> tuple[str, ...]:
        if self.book.view.winner and not self._late:
            return ()
        return self.book.robber_places() if self._robbing else self.book.building_places(self._acting)

    def click(self, point: XY) -> None:
        if self._correction_open:
            self._correcting.click(point)
            return
        places = self._places()
        placing = places and (self._robbing or self.book.view.phase == "setup")
        kinds: list[PlaceKind] = [kind_of(places[0])] if placing else ["corner", "side"]
        if place := place_at(point, kinds, places):
            self._do(self._pick, place)

    def _pick(self, place: str) -> None:
        book = self.book
        if kind_of(place) == "hex" and book.view.phase == "robber":
            book.enter(Entry(book.view.turn, "robber", place))
        elif kind_of(place) == "hex":
            book.make(corrections.robber_put_right(book, place))
        elif self._desk.teaching:
            self._desk.asked, self._desk.topic = place, book.building_at(place, self._acting).kind
        else:
            self._enter(book.building_at(place, self._acting))

    # Drawing

    def _question(self) -> tuple[Entry | None, IllegalMove | None]:
        """What "may I build here?" was asked about, and why not."""
        if not self._desk.asked or kind_of(self._desk.asked) == "hex":
            return None, None
        entry = self.book.building_at(self._desk.asked, self._acting)
        return entry, self.book.refusal_of(corrections.entered_for(self.book, entry))

    def _marks(self, refusal: ExplainedError | None) -> Marks:
        book, desk, view = self.book, self._desk, self.book.view
        blame = refusal.places if isinstance(refusal, IllegalMove) else ()
        if self._correction_open:
            return replace(self._correcting.marks(), blame=blame)
        places, asked = self._places(), desk.asked and not refusal
        # In play, glowing places would bury the payments. They come on when a tap has gone wrong.
        if not (self._robbing or view.phase == "setup" or self._late or blame):
            places = tuple(at for at in places if not asked and book.building_at(at).kind == desk.topic)
        routed = view.longest_road if desk.route else None
        return Marks(
            legal=places,
            chosen=(desk.asked,) if asked else (),
            blame=blame,
            route=view.longest_route(routed) if routed else (),
            events=book.latest_events,
        )

    def _task(self) -> str:
        book, view, names = self.book, self.book.view, self.book.start.names
        player = player_name(view.winner or view.turn, names)
        if self._correction_open:
            return self._correcting.task()
        if self._late:
            return _(
                "One entry for {player}: tap the board or a card.", player=player_name(self._acting, names)
            )
        if view.winner:
            return ngettext(
                "{player} wins with {count} point!",
                "{player} wins with {count} points!",
                book.points(view.winner),
                player=player,
            )
        if book.asks_hand_sizes:
            return _("Count the hands, then tap the hex where {player} puts the robber.", player=player)
        if view.phase == "robber":
            return _("Tap the hex where {player} puts the robber.", player=player)
        if self._robbing:
            return _("Tap the hex where the robber really stands.")
        if view.phase == "setup" and kind_of(self._places()[0]) == "corner":
            return _("Tap the corner where {player} places a settlement.", player=player)
        if view.phase == "setup":
            return _("Tap the side where {player} places a road.", player=player)
        if self._desk.teaching and book.is_past_trading:
            return _("{player} may build more. Tap a place to ask whether it is allowed.", player=player)
        if self._desk.teaching and book.has_rolled:
            return _("{player} may trade and build. Tap a place to ask whether it is allowed.", player=player)
        if self._desk.teaching and view.rules.dice == "deck":
            return _("{player}'s turn: draw a dice card, and tap its sum.", player=player)
        if self._desk.teaching:
            return _("{player}'s turn: roll both dice, and tap their sum.", player=player)
        if not book.has_rolled:
            return _("{player}'s turn: tap the sum of the dice.", player=player)
        return _("Tap the board where {player} builds, or tap the next roll.", player=player)

    def frame(self, ui: Ui) -> Frame:
        book, view = self.book, self.book.view
        asked, answer = self._question()
        refusal, before = self._refusal or answer, book.before_correction()
        if refusal:
            status = notes.refusal(ui, book, refusal, self._navigator.show_rule)
        elif asked:
            words, offer = teaching.yes_you_may(book, asked), teaching.way_to_build(book, asked)
            status = notes.permission(ui, words, offer, self._press(self._enter, asked))
        elif self._late and not self._correction_open:
            status = notes.late_entry(
                ui, book, self._acting, self._press(book.enter, Entry(self._acting, "turn"))
            )
        elif before:
            status = notes.correction(before, book)
        else:
            status = p(data_key="news")[" ".join(news(book))]
        undo = ui.button("undo", self._press(self._undo), dimmed=not book.changes)[_("Undo")]
        color = None if self._correction_open else self._acting if self._late else view.winner or view.turn
        head = [
            task_line(self._task(), color, undo),
            div(".cn-host-status", role="status", data_key="status")[status],
        ]
        outcome = notes.outcome(before, book) if before else None
        findings = [outcome, notes.doubts(ui, book, partial(self._do, self._correcting.pick))]
        side = self._correcting.side(ui, findings) if self._correction_open else [findings, self._side(ui)]
        desk, story = self._desk, Story(self, view, sums_only=True)
        glowing = desk.topic if desk.topic in PIECES else ""
        moment = f"playing {self._robbing} {self._late} {desk.mode} {desk.picked} {glowing}"
        return Frame(scene_of(view, self._marks(refusal)), head, side, moment=moment, story=story)

    def _side(self, ui: Ui) -> Node:
        book, desk = self.book, self._desk
        tip = desk.teaching and teaching.tip(ui, book, desk, self._navigator.show_rule)
        playing = book.view.phase not in ("setup", "robber", "over")
        return [
            tip,
            playing and self._next_step(ui),
            book.asks_hand_sizes and panels.hand_sizes(ui, book, self._set_hand),
            panels.scores(ui, book, self._acting, partial(self._do, self._act_for)),
            not tip and panels.awards(ui, book, desk.route, partial(setattr, desk, "route", not desk.route)),
            self._tools(ui, playing),
            rules_in_force(ui, book.view.rules, self._navigator.show_rule),
            self._place_list(ui),
            not book.asks_hand_sizes and self._drawer(ui),
        ]

    def _next_step(self, ui: Ui) -> Node:
        book, desk = self.book, self._desk
        roller = player_name(book.roller, book.start.names)
        options = desk.teaching and teaching.options(ui, book, desk, partial(self._do, self._ask_about))
        if desk.teaching and book.has_rolled:
            end = self._press(book.enter, Entry(book.roller, "turn"))
            return [
                options,
                ui.button("end", end, "cn-main cn-host-end", focus=True)[
                    _("End turn: pass the dice to {player}", player=roller)
                ],
            ]
        title = _("Next roll: {player}", player=roller)
        return [panels.dice_pad(ui, title, book.roller, partial(self._do, book.roll)), options]

    def _tools(self, ui: Ui, playing: bool) -> Node:
        desk, player = self._desk, player_name(self._acting, self.book.start.names)
        whose = _("These count for {player}. For someone else, tap their name first.", player=player)
        cards = playing or self._late
        return div(".cn-row.cn-host-even.cn-host-cards", data_key="cards")[
            cards
            and [
                not desk.teaching and p(".cn-small")[whose],
                ui.button("knight", self._press(self._play, "knight"))[icon("knight"), _("Knight played")],
                ui.button("point", self._press(self._play, "point"))[
                    icon("victory-point"), _("Point card shown")
                ],
            ],
            playing
            and ui.button("robber", self._press(self._toggle_robber), pressed=desk.mode == "robber")[
                icon("robber"), _("Move the robber")
            ],
            ui.button("correct", self._press(self._correcting.pick))[icon("eraser"), _("Correct a slip")],
        ]

    def _place_list(self, ui: Ui) -> Node:
        book = self.book

        def piece(place: str) -> str:
            return purchase_name(book.building_at(place, self._acting).kind)

        prefix, pick = None if self._robbing else piece, partial(self._do, self._pick)
        return place_list(ui, book.view, self._places(), pick, book.start.names, prefix=prefix, focus=True)

    def _drawer(self, ui: Ui) -> Node:
        book, desk = self.book, self._desk
        tab = desk.tab if desk.tab in _TABS else "" if desk.teaching else "dice"
        body: Node = None
        if tab == "dice":
            body = panels.tally(book.tally())
        elif tab == "entries":
            pick, remove = (
                partial(self._do, work) for work in (self._correcting.pick_entry, self._correcting.remove)
            )
            body = panels.entry_list(ui, book, desk, pick, remove)
        elif tab == "print":
            body = panels.print_buttons(ui, self._navigator, book.view, book.start.names)
        elif tab == "help":
            body = self._teaching_tab(ui)
        elif tab == "new":
            body = [
                p[_("This drops every entry of this game. The board and the names stay.")],
                ui.button("new game", partial(self._set_up, book.start))[_("Set up a new game")],
            ]
        return [
            tabs(ui, _("Table companion"), _TABS, tab, self._show),
            body
            and div(".cn-host-drawer", data_key=f"drawer {tab}", data_reveal=tab if desk.tab else None)[body],
        ]

    def _switch_teaching(self) -> None:
        self._desk.teaching, self._desk.tab, self._desk.topic = not self._desk.teaching, "", ""

    def _teaching_tab(self, ui: Ui) -> Node:
        switch = ui.button("teach", self._press(self._switch_teaching))
        if self._desk.teaching:
            return switch[_("Stop teaching")]
        about = _(
            "For a first game: it explains each rule as it comes up, and shows costs and trading rates. "
            "A tap on the board asks whether you may build there."
        )
        return [p[about], switch[_("Start teaching")]]
