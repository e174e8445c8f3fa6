"""A game in play."""

from functools import partial
from time import monotonic

from htpy import Node, div, h2, p

from catan_nb.bots import bot
from catan_nb.engine.errors import IllegalMove
from catan_nb.engine.events import Event, Rolled
from catan_nb.engine.game import require_timely
from catan_nb.engine.moves import Kind, Move
from catan_nb.engine.pieces import Color
from catan_nb.engine.view import View
from catan_nb.lessons.guide import GUIDED_GAME, Guide
from catan_nb.lessons.progress import MOST_STARS
from catan_nb.picture.scene import Marks, scene_of
from catan_nb.picture.shapes import XY
from catan_nb.table import BotFault, Table
from catan_nb.text.catalog import _
from catan_nb.text.errors import explain
from catan_nb.text.names import player_name
from catan_nb.text.narration import narrate, since_last_turn
from catan_nb.text.prompts import prompt

from ..faults import log_fault
from ..page import Frame, Navigator, Page
from ..parts.controls import Controls
from ..parts.fields import PACES, pace_field
from ..parts.interruptions import bot_trouble, curtain, offer_to_answer, offer_waiting, tip
from ..parts.log import dice, game_log, latest
from ..parts.players import scoreboard
from ..parts.result import result
from ..parts.why import why_button
from ..ui import Fields, Ui, icon

_LONGEST_TICK = 0.05  # seconds of instant bot moves before the screen gets a turn


class GamePage(Page):
    name = "game"

    def __init__(self, navigator: Navigator, table: Table, pause: float, guide: Guide | None = None) -> None:
        self.table, self.guide = table, guide
        self._navigator, self._pause = navigator, pause
        self._controls = Controls(self)
        self._refusal: IllegalMove | None = None
        self._declined_by: Color | None = None
        self._broken_bot: Color | None = None
        self._at_screen: Color | None = None  # who last said that they have the screen
        self._events: tuple[Event, ...] = ()
        self._news_from = 0

    # Who sees what

    @property
    def _viewer(self) -> Color | None:
        """With several people at one screen, a hand shows only once its owner has asked for it."""
        humans, awaited = self.table.humans, self.table.awaited
        if len(humans) == 1:
            return humans[0]
        waiting_for_a_bot = awaited in self.table.bots and self._at_screen == self.table.game.view(None).turn
        if awaited != self._at_screen and not waiting_for_a_bot:
            self.hide_hands()
        return self._at_screen

    def hide_hands(self) -> None:
        self._at_screen = None

    def _name(self, color: Color) -> str:
        return player_name(color, self.table.names)

    def _catch_up(self) -> None:
        """Notice moves, whether made here, by a bot or in a notebook cell, and moves taken back."""
        events, known = self.table.game.view(None).events, self._events
        if events == known:
            return
        same = (
            at
            for at, (old, new) in enumerate(zip(known, events, strict=False))
            if old is not new and old != new
        )
        self._news_from, self._events = next(same, min(len(known), len(events))), events
        self._refusal = self._declined_by = self._broken_bot = None
        if self.guide:
            view = self.table.game.view(self._viewer)
            self.guide.notice(view, view.events[self._news_from :])
            if view.winner:
                self._navigator.progress.award(GUIDED_GAME, MOST_STARS)

    # What the player does

    def submit(self, move: Move) -> None:
        self._refusal = self._declined_by = None
        viewer = self._viewer
        assert viewer
        try:
            if move.kind == "trade":
                self.table.propose(viewer, move)
            else:
                self.table.play(viewer, move)
                self._controls.reset()
        except IllegalMove as refusal:
            self._refusal = refusal

    def allows(self, kind: Kind) -> bool:
        assert self._viewer
        self._refusal = None
        try:
            require_timely(self.table.game, self._viewer, kind)
        except IllegalMove as refusal:
            self._refusal = refusal
        return self._refusal is None

    def click(self, point: XY) -> None:
        if self._viewer and not self.table.offer and not self.table.game.winner:
            self._refusal = None
            self._controls.click(self.table.game.view(self._viewer), point)

    def _answer(self, color: Color, accept: bool) -> None:
        try:
            self.table.answer(color, accept)
        except IllegalMove as refusal:
            self._refusal = refusal
        else:
            self._refusal, self._declined_by = None, None if accept else color

    def _set_pace(self, fields: Fields) -> None:
        self._pause = PACES[fields["pace"]]

    def _replace_bot(self, color: Color) -> None:
        self.table.bots[color] = bot("steady")
        self._broken_bot = None

    # What the bots do

    @property
    def _tip(self) -> str | None:
        return self.guide.tip if self.guide and not self.table.game.winner else None

    def delay(self) -> float | None:
        if not self.table.bot_to_move or self._broken_bot or self._tip:
            return None
        just_rolled = any(isinstance(event, Rolled) for event in self._events[self._news_from :])
        return self._pause * (1.6 if just_rolled else 1)

    def tick(self) -> None:
        deadline = monotonic() + _LONGEST_TICK
        while self.delay() is not None:
            offer, moves = self.table.offer, self.table.game.move_count
            try:
                self.table.step_bot()
            except BotFault as fault:
                log_fault(fault)
                self._catch_up()
                self._broken_bot = fault.color
                return
            if offer and self.table.game.move_count == moves:
                self._declined_by = offer.other
            if self._pause or self.guide or monotonic() > deadline:
                return

    # What it looks like

    def frame(self, ui: Ui) -> Frame:
        self._catch_up()
        table, view = self.table, self.table.game.view(self._viewer)
        self._controls.follow(view)
        if view.color == view.turn and not self._controls.busy:
            self._declined_by = None
        news = latest(view.events[self._news_from :])
        playing = view.color is not None and not table.offer and not view.winner
        marks = Marks(
            legal=self._controls.glowing(view) if playing else (),
            chosen=self._controls.chosen,
            blame=self._refusal.places if self._refusal else (),
            events=news,
        )
        side = [
            tip(ui, self._tip, self.guide.dismiss, self._navigator.show_rule)
            if self.guide and self._tip
            else None,
            self._main_part(ui, view),
            not view.winner and scoreboard(view, table.names, table.bots),
            game_log(ui, view.events, table.names),
        ]
        pace = ui.form("pace", "cn-tools", self._set_pace, self._set_pace)[
            pace_field(self._pause, titled=False)
        ]
        placing = self._controls.instruction(view) or (marks.legal and view.phase not in ("trade", "build"))
        head = [self._prompt(view), self._note(ui, view, news)]
        return Frame(scene_of(view, marks), head, side, pace if table.bots else None, str(bool(placing)))

    def _sentence(self, view: View) -> str:
        table, awaited, offer = self.table, self.table.awaited, self.table.offer
        if table.stalled:
            return _("The bots have run out of ways to score, so this game stops without a winner.")
        if awaited in table.bots and table.superseded:
            return _("This game goes on in a newer board.")
        if awaited in table.bots and self._tip:
            return _("The game waits while you read the tip.")
        if awaited in table.humans and awaited and view.color != awaited:
            return _("Pass the screen to {player}.", player=self._name(awaited))
        if offer and offer.other and offer.color:
            partner, proposer = self._name(offer.other), self._name(offer.color)
            if offer.other == view.color:
                return _("{player}, will you trade with {other}?", player=partner, other=proposer)
            return _("{player} is thinking about the offer…", player=partner)
        return self._controls.instruction(view) or prompt(view, table.names)

    def _prompt(self, view: View) -> Node:
        subject = view.winner or self.table.awaited
        sentence = h2(
            aria_live="polite", aria_atomic="true", data_key="sentence", data_resting=True, tabindex="-1"
        )
        return div(
            class_=f"cn-prompt cn-{subject}", data_key="prompt", data_moves=self.table.game.move_count
        )[
            icon(f"settlement-{subject}"),
            sentence[self._sentence(view)],
            dice(view.dice if view.phase != "roll" else None, view.turn),
        ]

    def _note(self, ui: Ui, view: View, news: tuple[Event, ...]) -> Node:
        if self._refusal:
            return div(".cn-note.cn-wrong", role="alert", data_key="refusal")[
                p[explain(self._refusal, self.table.names)],
                why_button(ui, self._refusal, self._navigator.show_rule),
            ]
        if self._declined_by:
            return p(".cn-note.cn-hint", role="alert", data_key="declined")[
                _(
                    "{player} says no. Try another offer, or another player.",
                    player=self._name(self._declined_by),
                )
            ]
        story = " ".join(line.text for line in narrate(news, self.table.names))
        mendable = view.color is not None and self.table.can_take_back(view.color)
        return div(".cn-note.cn-news", data_key="news")[
            p[story or since_last_turn(view)],
            mendable and ui.button("undo", self.table.game.undo, "cn-quiet cn-why")[_("Undo")],
        ]

    def _main_part(self, ui: Ui, view: View) -> Node:
        table, awaited, offer, broken = self.table, self.table.awaited, self.table.offer, self._broken_bot
        if view.winner:
            again = ui.button("new game", partial(self._navigator.go, "new-game"), "cn-main cn-big")
            return [result(view, table.names), div(".cn-row", data_key="again")[again[_("Play again")]]]
        if broken:
            retry = partial(setattr, self, "_broken_bot", None)
            return bot_trouble(ui, self._name(broken), retry, partial(self._replace_bot, broken))
        if view.color is None:
            if awaited is None or awaited in table.bots:
                return None
            return curtain(ui, awaited, self._name(awaited), partial(setattr, self, "_at_screen", awaited))
        hand = self._controls.hand(ui, view, usable=not offer)
        if offer and offer.other == view.color:
            return [hand, offer_to_answer(ui, offer, partial(self._answer, view.color), table.can_accept())]
        if offer:
            return [hand, offer_waiting(ui, offer, table.withdraw)]
        return [hand, self._controls.render(ui, view, table.names)]
