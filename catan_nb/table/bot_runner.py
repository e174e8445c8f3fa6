"""Moves a table's bots at a pace that people can follow, with slow thinking kept off the kernel's loop."""

from collections.abc import Callable
from contextlib import suppress
from contextvars import copy_context
from functools import partial
from time import monotonic

from catan_nb.bots import level_of
from catan_nb.codes import new_secret
from catan_nb.engine import Color
from catan_nb.faults import log_fault

from .bot_turns import BotFault, BotTurn
from .stored_table import StoredTable
from .table import Outdated
from .turn_timer import PATIENCE

# Does the first function, which must not raise, while the screen goes on answering; then the second.
InBackground = Callable[[Callable[[], None], Callable[[], None]], None]

_LONGEST_RUN = 0.05  # seconds of instant bot moves before the screen gets a turn
_TAKE_OVER_AFTER = 1.5  # seconds more, so that the kernel that moved a bot last goes on if it lives
_RETRY_AFTER = 3  # seconds, while the store fails
_LONG_TO_WATCH = ("roll", "robber")
_QUICK = ("casual", "steady")


class BotRunner:
    def __init__(self, stored: StoredTable, in_background: InBackground) -> None:
        self._stored, self._table, self._in_background = stored, stored.table, in_background
        self._name = new_secret()[:8]
        self._thinking = False
        # What a bot prints belongs under the board's cell. After a click, Jupyter would send it to its log.
        self._cell = copy_context()
        self._failed_at: object = None  # the moment
        self.own_error: BaseException | None = None  # why, if the broken bot is not a built-in one

    @property
    def broken(self) -> Color | None:
        """The bot that could not move, until the table goes on some other way."""
        return self._table.next_bot if self._failed_at and self._failed_at == self._moment() else None

    def try_again(self) -> None:
        self._failed_at = None

    @property
    def _kept_waiting(self) -> bool:
        table = self._table
        return (
            table.shared and table.active in table.bots and table.game.phase == "trade" and not table.halted
        )

    def delay(self) -> float | None:
        table, stored = self._table, self._stored
        if self.broken or self._thinking or stored.gone:
            return None
        if not table.bot_to_move:
            return PATIENCE if self._kept_waiting and not table.timer.running else None
        if stored.trouble and table.shared:
            return _RETRY_AFTER
        last = table.game.last_step
        pace = 0.7 if table.market.offers else 1.6 if last and last.move.kind in _LONG_TO_WATCH else 1
        return table.pause * pace + (0 if table.runner in ("", self._name) else _TAKE_OVER_AFTER)

    def run(self, *, one_move: bool) -> None:
        if not self._table.bot_to_move:
            self._change(self._moment(), self._stop_waiting)
            return
        deadline = monotonic() + _LONGEST_RUN
        self._step()
        while not one_move and self.delay() == 0 and monotonic() < deadline:
            self._step()

    def _stop_waiting(self) -> None:
        for color in self._table.humans:
            self._table.pass_for(color)

    def _moment(self) -> object:
        table = self._table
        return table.game.last_step, repr(table.market), table.next_bot

    def _change(self, moment: object, action: Callable[[], None]) -> None:
        def in_time() -> None:
            if self._moment() != moment:
                raise Outdated
            action()
            self._table.runner = self._name

        with suppress(Outdated):
            self._stored.change(in_time)

    def _step(self) -> None:
        turn, moment = BotTurn(self._table), self._moment()
        level = level_of(self._table.bots[turn.color])

        def act() -> None:
            self._thinking = False
            try:
                self._change(moment, turn.act)
            except BotFault as fault:
                log_fault(fault)
                self._failed_at, self.own_error = self._moment(), None if level else fault.__cause__

        if level in _QUICK:
            turn.think()
            act()
        else:
            self._thinking = True
            self._in_background(turn.think if level else partial(self._cell.copy().run, turn.think), act)
