"""A game in play."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from htpy import Node, div, p, span

from catan_nb.engine import Color, IllegalMove, Kind, Move, View, untimely
from catan_nb.engine.events import Event
from catan_nb.picture.scene import Marks, scene_of
from catan_nb.picture.shapes import XY
from catan_nb.table.bot_runner import BotRunner
from catan_nb.table.local_seats import LocalSeats
from catan_nb.table.saved import seat_bot
from catan_nb.table.stored_table import StoredTable
from catan_nb.table.timer_moves import enforce_timer, timer_moves
from catan_nb.text.catalog import _
from catan_nb.text.errors import explain
from catan_nb.text.names import player_name
from catan_nb.text.narration import headline, since_last_turn
from catan_nb.text.prompts import prompt

from ..kit.cards import supply
from ..kit.controls import Controls
from ..kit.game_list import time_left
from ..kit.headings import task_line
from ..kit.log import changed_by_others, dice, game_log, illustrated, latest
from ..kit.notices import refusal_note
from ..kit.player_cards import player_cards
from ..kit.players import all_cards, scores
from ..kit.rules_in_force import rules_in_force
from ..motion.story import Story
from ..screen.page import Frame
from ..screen.ui import Ui
from ..session import Navigator, OpenGame
from .countdown import nearly_out, seat_line, timer_news, timer_tally
from .final_score import result
from .game_menu import GameMenu
from .grade_panel import Grades
from .hint_panel import Hints
from .interruptions import bot_trouble, curtain, standing_in, store_trouble, table_news, table_tip, tip
from .offers import offer_in_words
from .seat_claims import seat_claims
from .trade_panel import Trading

if TYPE_CHECKING:
    from catan_nb.lessons.reference import Rule

_POLL_SECONDS = 1.0  # for another tab of the same browser, or for a signal that was lost


class GamePage(OpenGame):
    def __init__(self, navigator: Navigator, stored: StoredTable) -> None:
        self.stored, self.table, self._navigator = stored, stored.table, navigator
        self.local = LocalSeats(stored, lambda: navigator.session.visitor)
        self._controls = Controls(self, offer=self._begin_offer)
        self._trading = Trading(self.table, self._act)
        self._hints = Hints(self.table, self._act, self.submit, navigator.in_background)
        self._grades = Grades(self.table, navigator.in_background)
        self._menu = GameMenu(navigator, self.local)
        self._bots = BotRunner(stored, navigator.in_background)
        self._refusal: IllegalMove | None = None
        self._refused_at: tuple[IllegalMove | None, object] = None, None  # and how the screen stood then
        self._events: tuple[Event, ...] = ()
        self._news_from = 0
        self.followed, self._guide = self.table.game, None
        if self.table.guided:
            from catan_nb.lessons.guide import Guide

            self._guide = Guide(self._view, navigator.session.progress, self.mark)
        self._table_guide = None
        if stored.class_id and navigator.session.membership:
            from catan_nb.lessons.guide import TableGuide

            self._table_guide = TableGuide(self._view, navigator.session.progress)

    @property
    def _view(self) -> View:
        return self.table.game.view(self.local.viewer)

    def update(self) -> None:
        self._catch_up()
        self.local.update()
        view = self._view
        self._controls.follow(view)
        self._trading.follow(view)
        self._hints.follow(view, moving=self._has_controls(view), answering=self._is_playing(view))
        self._grades.follow(view.color if self._navigator.session.progress.wants_grades else None)
        self._drop_old_refusal()

    def left(self) -> None:
        self._grades.stop()

    def _drop_old_refusal(self) -> None:
        """It is for one player at one moment, and must not hide the next instruction."""
        local, offers = self.local, list(self.table.market.offers)
        stage = (
            local.viewer,
            local.wanted,
            offers,
            self._controls.begun,
            self._trading.stage,
            self._menu.is_open,
        )
        refusal, then = self._refused_at
        if refusal is self._refusal and then != stage:
            self._refusal = None
        self._refused_at = self._refusal, stage

    def hide_hands(self) -> None:
        self.local.hide_hands()

    def _catch_up(self) -> None:
        """Notice moves, whether made here, elsewhere or in a notebook's cell, and moves taken back."""
        events, known = self.table.game.view(None).events, self._events
        if events == known:
            return
        if known and not self.table.superseded:
            self.stored.save()
            events = self.table.game.view(None).events
        same = (
            at
            for at, (old, new) in enumerate(zip(known, events, strict=False))
            if old is not new and old != new
        )
        self._news_from, self._events = next(same, min(len(known), len(events))), events
        self._refusal = None
        if self._guide:
            view = self._view
            self._guide.notice(view, view.events[self._news_from :])
        if self._table_guide:
            view = self._view
            self._table_guide.notice(view, view.events[self._news_from :])
        if not known and (step := self.table.game.last_step):  # just opened: the log has the rest
            self._news_from = len(events) - len(step.events)

    # What the player does

    def _act(self, color: Color, action: Callable[[], object], *, whenever: bool = False) -> bool:
        self._refusal = None
        try:
            self.local.act(color, action, whenever=whenever)
        except IllegalMove as refusal:
            self._refusal = refusal
        return self._refusal is None

    def submit(self, move: Move) -> None:
        viewer = self.local.viewer
        assert viewer
        if self._act(viewer, partial(self.table.play, viewer, move), whenever=move.kind == "discard"):
            self._controls.reset()

    def allows(self, kind: Kind) -> bool:
        assert self.local.viewer
        self._refusal = untimely(self.table.game, self.local.viewer, kind)
        return self._refusal is None

    def _begin_offer(self) -> None:
        viewer = self.local.viewer
        assert viewer
        if viewer != self.table.active or self.allows("trade"):
            self._controls.reset()
            self._trading.begin(viewer)

    def _is_playing(self, view: View) -> bool:
        seated = view.color is not None and view.color not in self.table.bots and not self.stored.gone
        return seated and not (self.table.halted or self._menu.is_open)

    def _has_controls(self, view: View) -> bool:
        return self._is_playing(view) and not self._trading.busy(view)

    def click(self, point: XY) -> None:
        if self._has_controls(view := self._view):
            self._refusal = None
            self._controls.click(view, point)

    def _replace_bot(self, color: Color) -> None:
        def replace() -> None:
            if color in self.table.bots:  # or its player has just come back
                self.table.bots[color] = seat_bot(self.table.game, color, "steady")

        self.local.arrange(replace)
        self._bots.try_again()

    # What happens by itself

    @property
    def _tip(self) -> "Rule | None":
        return self._guide.tip if self._guide and not self.table.over else None

    @property
    def _minutes_left(self) -> int | None:
        return None if self.table.over else self.table.clock.minutes_left

    def delay(self) -> float | None:
        reading = self._tip or (self._menu.is_open and not self.table.shared)
        return None if reading else self._bots.delay()

    def tick(self) -> None:
        self._bots.run(one_move=self._guide is not None)

    def poll_interval(self) -> float | None:
        if not (self.stored.revision or self.stored.trouble) or self.stored.gone:
            return None
        return _POLL_SECONDS

    def poll(self) -> None:
        self.stored.keep_up()
        enforce_timer(self.stored)  # here, because a page polls only while its browser is heard from

    def pulse(self) -> None:
        self.local.be_seen()

    def standing(self) -> object:
        stored, times = self.stored, (self._minutes_left, nearly_out(self.local))
        return stored.revision, stored.gone, bool(stored.trouble), times, [*self.local.away]

    # What it looks like

    def frame(self, ui: Ui) -> Frame:
        table, view = self.table, self._view
        news = latest(view.events[self._news_from :])
        marks = Marks(
            legal=self._controls.glowing(view) if self._has_controls(view) else (),
            chosen=self._controls.chosen,
            blame=self._refusal.places if self._refusal else (),
            events=news,
            changed=() if table.over else changed_by_others(view),
        )
        grading = not (self._hints.is_open or self._menu.is_open)
        side = [
            store_trouble(self.stored.trouble, shared=table.shared),
            seat_claims(ui, self.local),
            tip(ui, self._tip, view.rules, self._guide.dismiss, self._navigator.show_rule)
            if self._guide and self._tip
            else None,
            self._hints.render(ui, view),
            seat_line(self.local, view.color),
            self._main_part(ui, view),
            grading and self._grades.render(ui),
            self._table_tip(ui, view),
            not table.over and self._players(view),
            not (self._trading.busy(view) or self._hints.is_open)  # they need its room
            and rules_in_force(ui, view.rules, self._navigator.show_rule),
            game_log(ui, view, table.names, timer_moves(table)),
        ]
        tools = [
            self._clock(),
            not table.over
            and ui.button("menu", self._menu.toggle, "cn-quiet", expanded=self._menu.is_open)[_("Menu")],
        ]
        placing = self._controls.instruction(view) or (marks.legal and view.phase not in ("trade", "build"))
        head = [self._prompt(view), not table.over and self._note(ui, view, news)]
        scene = scene_of(view, self._grades.mark(marks) if grading else self._hints.mark(view, marks))
        story = Story(self, view, tuple(table.winners))
        return Frame(scene, head, side, tools, str(bool(placing)), story=story)

    def _table_tip(self, ui: Ui, view: View) -> Node:
        guide = self._table_guide
        if not (guide and self._is_playing(view) and (rule := guide.tip)):
            return None
        dismiss = partial(guide.dismiss, rule.id)
        return table_tip(ui, rule, view.rules, dismiss, self._navigator.show_rule)

    def _players(self, view: View) -> Node:
        """They give way to what is above them, so that the log keeps its room."""
        table, goal = self.table, view.rules.points_to_win
        points = {color: player.points for color, player in view.players.items()}
        dealing = view.phase != "robber" and (self._controls.busy or self._trading.busy(view))
        tip = self._tip or (self._table_guide and self._table_guide.tip)
        brief = (
            dealing
            or self._grades.explains
            or self._menu.is_open
            or self._hints.is_open
            or table.open_hands
            or table.free_seats
        )
        return div(
            class_=["cn-table", {"cn-brief": bool(brief)}], data_key="table", data_small_board=dealing
        )[
            scores(points, table.names)
            if tip or self._hints.crowds_out_scores(view)
            else player_cards(view, table.names, table.bots, self.local.away),
            table.open_hands and all_cards(table.game, table.names, but=view.color),
            supply(view.bank, view.deck_size, goal),
        ]

    def _clock(self) -> Node:
        if (minutes := self._minutes_left) is None:
            return None
        words = time_left(minutes)
        return span(class_=["cn-clock", {"cn-late": not minutes}], role="timer", data_key="clock")[words]

    def _sentence(self, view: View) -> str:
        table, wanted = self.table, self.local.wanted
        if self.stored.gone:
            return str(self.stored.deletion or _("This game has been deleted."))
        if news := table_news(table):
            return news
        if table.bot_to_move and self._tip:
            return _("The game waits while you read the tip.")
        if wanted and view.color != wanted:
            return _("Pass the screen to {player}.", player=player_name(wanted, table.names))
        if view.color in table.bots:
            view = table.game.view(None)
        return self._trading.sentence(view) or self._controls.instruction(view) or prompt(view, table.names)

    def _prompt(self, view: View) -> Node:
        subject = next(iter(self.table.winners), None) or self.local.wanted or view.actor
        rolled, moves = dice(view.dice_this_turn, view.turn), str(self.table.game.move_count)
        return task_line(self._sentence(view), subject, rolled, data_moves=moves)

    def _note(self, ui: Ui, view: View, news: tuple[Event, ...]) -> Node:
        table = self.table
        if self._refusal and view.color:  # behind the curtain it could tell of a hidden hand
            words, hint = explain(self._refusal, table.names), self._hints.button(ui, view)
            return refusal_note(ui, words, self._refusal, self._navigator.show_rule, hint)
        if told := timer_news(ui, self.local, view.color):
            return told
        story = headline(news, table.names, view.color)
        live = (offer for offer in table.market.offers.values() if not offer.refused)
        offers = " ".join(offer_in_words(offer, table.names) for offer in live)
        # Behind the curtain, whoever has just ended their turn by mistake still has the screen.
        movers = [view.color] if view.color else self.local.seats
        mover = next((color for color in movers if table.can_take_back(color)), None)
        undo = mover and partial(self._act, mover, partial(table.take_back, mover))
        return div(".cn-note.cn-news", data_key="news")[
            p[span(aria_live="polite")[offers], not offers and illustrated(story or since_last_turn(view))],
            ui.button("undo", undo, "cn-quiet cn-why")[_("Undo")] if undo else None,
            self._hints.button(ui, view),
        ]

    def _main_part(self, ui: Ui, view: View) -> Node:
        table, color, wanted, broken = self.table, view.color, self.local.wanted, self._bots.broken
        if self.stored.gone:
            return None
        if table.over:
            return [
                result(table.game, table.winners, table.names),
                timer_tally(table),
                self._menu.afterwards(ui),
            ]
        if self._menu.is_open:
            return self._menu.render(ui)
        if self.stored.invitation and not self.local.seats:
            sit = partial(self._navigator.go, "take seat", self.stored)
            return ui.button("sit down", sit, "cn-main cn-big", focus=True)[_("Take a seat")]
        if table.free_seats:
            return div(".cn-dialog", data_key="lobby")[self._menu.seats(ui)]
        if stood_in := next((seat for seat in self.local.seats if seat in table.bots), None):
            return standing_in(ui, partial(self.local.take_seat_back, stood_in))
        if broken and not self.local.looks_on:
            return bot_trouble(
                ui,
                player_name(broken, table.names),
                self._bots.own_error,
                self._bots.try_again,
                partial(self._replace_bot, broken),
            )
        voices = self._trading.other_voices(ui, view, self.local.seats)
        if color is None:
            if not wanted:
                return voices
            offer = next(iter(table.market.asking(wanted)), None)
            decline = partial(self._trading.answer, wanted, offer, False) if offer else None
            return curtain(ui, wanted, table.names, partial(self.local.show_hand, wanted), offer, decline)
        if self._has_controls(view):
            return [self._controls.by_importance(ui, view, table.names), not self._controls.busy and voices]
        return [
            self._controls.hand(ui, view, usable=False),
            not table.paused and self._trading.render(ui, view),
        ]
