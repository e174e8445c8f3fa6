"""A game in play."""

from functools import partial
from time import monotonic

from htpy import Node, div, h2, h3, p

from catan_nb.bots import bot
from catan_nb.engine.errors import IllegalMove
from catan_nb.engine.events import Event, Rolled
from catan_nb.engine.game import require_timely
from catan_nb.engine.moves import Kind, Move
from catan_nb.engine.pieces import Color
from catan_nb.engine.view import View
from catan_nb.picture.scene import Marks
from catan_nb.picture.shapes import XY
from catan_nb.table import BotFault, Table
from catan_nb.text.catalog import _
from catan_nb.text.errors import explain
from catan_nb.text.names import cards_in_words, player_name
from catan_nb.text.narration import narrate, since_last_turn
from catan_nb.text.prompts import prompt

from ..faults import log_fault
from ..page import Frame, Navigator, Page
from ..parts.cards import resource_hand, small_cards
from ..parts.controls import Controls
from ..parts.fields import PACES, pace_field
from ..parts.log import dice, game_log, latest
from ..parts.players import scoreboard
from ..parts.result import result
from ..ui import Fields, Ui, icon

_LONGEST_TICK = 0.05  # seconds of instant bot moves before the screen gets a turn


class GamePage(Page):
    name = "game"

    def __init__(self, navigator: Navigator, table: Table, pause: float) -> None:
        self.table = table
        self._navigator, self._pause = navigator, pause
        self._controls = Controls(self)
        self._refusal: IllegalMove | None = None
        self._declined_by: Color | None = None
        self._broken_bot: Color | None = None
        self._at_screen: Color | None = None  # who last said that they have the screen
        self._events: tuple[Event, ...] | None = None
        self._news = slice(0, 0)

    # Who sees what

    @property
    def _viewer(self) -> Color | None:
        """With several people at one screen, a hand shows only once its owner has asked for it."""
        humans, awaited = self.table.humans, self.table.awaited
        if len(humans) == 1:
            return humans[0]
        if awaited in humans:
            return awaited if awaited == self._at_screen else None
        return self._at_screen if self._at_screen == self.table.game.view(None).turn and awaited else None

    def _name(self, color: Color) -> str:
        return player_name(color, self.table.names)

    def _catch_up(self) -> None:
        """Notice moves, whether made here, by a bot or in a notebook cell."""
        events = self.table.game.view(None).events
        if events == self._events:
            return
        known = len(self._events or ())
        self._news = slice(min(known, len(events)), len(events))
        self._events = events
        self._refusal = self._declined_by = None
        self._controls.reset()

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

    def delay(self) -> float | None:
        if self.table.awaited not in self.table.bots or self._broken_bot or self.table.stalled:
            return None
        just_rolled = any(isinstance(event, Rolled) for event in (self._events or ())[self._news])
        return self._pause * (1.6 if just_rolled else 1)

    def tick(self) -> None:
        deadline = monotonic() + _LONGEST_TICK
        while self.delay() is not None:
            offer, moves = self.table.offer, self.table.game.move_count
            try:
                self.table.step_bot()
            except BotFault as fault:
                log_fault(fault)
                self._broken_bot = fault.color
                return
            if offer and self.table.game.move_count == moves:
                self._declined_by = offer.other
            if self._pause or monotonic() > deadline:
                return

    # What it looks like

    def frame(self, ui: Ui) -> Frame:
        self._catch_up()
        table, view = self.table, self.table.game.view(self._viewer)
        news = latest(view.events[self._news])
        playing = view.color is not None and not table.offer and not view.winner
        marks = Marks(
            legal=self._controls.glowing(view) if playing else (),
            chosen=self._controls.chosen,
            blame=self._refusal.places if self._refusal else (),
            events=news,
        )
        side = [
            self._main_part(ui, view),
            not view.winner and scoreboard(view, table.names, table.bots),
            game_log(view.events, table.names),
        ]
        pace = ui.form("pace", "cn-tools", self._set_pace, self._set_pace)[pace_field(self._pause)]
        placing = view.phase if marks.legal and view.phase not in ("trade", "build") else ""
        return Frame(view, marks, self._head(view, news), side, pace if table.bots else None, placing)

    def _sentence(self, view: View) -> str:
        awaited, offer = self.table.awaited, self.table.offer
        if self.table.stalled:
            return _("The bots have run out of ways to score, so this game stops without a winner.")
        if awaited in self.table.humans and awaited and view.color != awaited:
            return _("Pass the screen to {player}.", player=self._name(awaited))
        if offer and offer.other and offer.color:
            if offer.other == view.color:
                return _(
                    "{player}, will you trade with {other}?",
                    player=self._name(offer.other),
                    other=self._name(offer.color),
                )
            return _("{player} is thinking about the offer…", player=self._name(offer.other))
        return self._controls.instruction(view) or prompt(view, self.table.names)

    def _head(self, view: View, news: tuple[Event, ...]) -> Node:
        subject = view.winner or self.table.awaited
        if self._refusal:
            note = p(".cn-note.cn-wrong", role="alert", data_key="refusal")[
                explain(self._refusal, self.table.names)
            ]
        elif self._declined_by:
            declined = _(
                "{player} says no. Try another offer, or another player.",
                player=self._name(self._declined_by),
            )
            note = p(".cn-note.cn-hint", role="alert", data_key="declined")[declined]
        else:
            note = p(".cn-note.cn-news", data_key="news")[
                " ".join(line.text for line in narrate(news, self.table.names)) or since_last_turn(view)
            ]
        return [
            div(class_=f"cn-prompt cn-{subject}", data_key="prompt", data_moves=self.table.game.move_count)[
                icon(f"settlement-{subject}"),
                h2(
                    aria_live="polite",
                    aria_atomic="true",
                    data_key="sentence",
                    data_resting=True,
                    tabindex="-1",
                )[self._sentence(view)],
                dice(view.dice if view.phase != "roll" else None, view.turn),
            ],
            note,
        ]

    def _main_part(self, ui: Ui, view: View) -> Node:
        awaited, offer = self.table.awaited, self.table.offer
        if view.winner:
            again = ui.button("new game", self._navigator.go_new_game, "cn-main cn-big")[_("Play again")]
            return [result(view, self.table.names), div(".cn-row", data_key="again")[again]]
        if self._broken_bot:
            return self._bot_trouble(ui, self._broken_bot)
        if view.color is None:
            return self._curtain(ui, awaited) if awaited and awaited in self.table.humans else None
        if offer and offer.other == view.color:
            return [
                div(".cn-hand", data_key="hand")[resource_hand(view.hand)],
                self._offer(ui, view.color, offer),
            ]
        return [self._controls.hand(ui, view), self._controls.render(ui, view, self.table.names)]

    def _curtain(self, ui: Ui, color: Color) -> Node:
        return div(".cn-dialog.cn-curtain", data_key="curtain")[
            icon(f"city-{color}"),
            p[_("The cards are hidden while the screen changes hands.")],
            ui.button("reveal", partial(setattr, self, "_at_screen", color), "cn-main cn-big", focus=True)[
                _("I am {player}: show my cards", player=self._name(color))
            ],
        ]

    def _offer(self, ui: Ui, color: Color, offer: Move) -> Node:
        return div(".cn-dialog", data_key="offer", data_reveal="offer")[
            h3[_("An offer for you")],
            p(".cn-effect")[small_cards(offer.give), _("You get {cards}.", cards=cards_in_words(offer.give))],
            p(".cn-effect")[
                small_cards(offer.take), _("You give {cards}.", cards=cards_in_words(offer.take))
            ],
            div(".cn-row")[
                ui.button(
                    "accept",
                    partial(self._answer, color, True),
                    "cn-main",
                    dimmed=not self.table.can_accept(),
                )[_("Accept")],
                ui.button("decline", partial(self._answer, color, False), focus=True)[_("Decline")],
            ],
        ]

    def _bot_trouble(self, ui: Ui, color: Color) -> Node:
        return div(".cn-dialog", role="alert", data_key="trouble")[
            p[
                _(
                    "The bot that plays {player} could not move. "
                    "The game is safe, and the details are in the fault log.",
                    player=self._name(color),
                )
            ],
            div(".cn-row")[
                ui.button("retry bot", partial(setattr, self, "_broken_bot", None), focus=True)[
                    _("Let it try again")
                ],
                ui.button("replace bot", partial(self._replace_bot, color))[_("Use the built-in bot")],
            ],
        ]
