"""Playing one game, in a process that may be killed at any moment."""

import random
import sys
from collections.abc import Callable, Mapping
from contextlib import nullcontext
from dataclasses import dataclass
from typing import Any

from catan_nb.bots import bot
from catan_nb.bots.entrants import NO_BOT, NOT_LOADED, Entrant, NoBot
from catan_nb.bots.fault_line import described
from catan_nb.bots.own_modules import OwnModules
from catan_nb.engine import Game, IllegalMove, Move, View
from catan_nb.formats.errors import FormatError
from catan_nb.formats.fields import quoted
from catan_nb.table.bot_turns import BotFault
from catan_nb.table.table import Table
from catan_nb.text.catalog import _

from .schedule import Fixture

LOADING = 0  # the number of the call that makes a bot; its decisions count from 1

Call = tuple[int, int]  # a seat, and the number of a call to its bot
Announce = Callable[[Call | None], None]
Rulings = Mapping[Call, str]  # calls that are not to be made, with the reason for the forfeit


@dataclass(frozen=True)
class Outcome:
    winner: int | None  # a seat
    colors: list[str]
    points: list[int]
    forfeits: list[tuple[int, int, str]]  # a seat, the moves made until then, and why
    turns: int
    moves: str  # one on each line


class _Seat:
    """Stands between the table and a bot. After a forfeit it only passes, so that the others can finish."""

    def __init__(
        self, index: int, entrant: Entrant, game: Game, announce: Announce, rulings: Rulings
    ) -> None:
        self._index, self._entrant, self._game = index, entrant, game
        self._announce, self._rulings = announce, rulings
        self._imports = nullcontext() if entrant.kind == "level" else OwnModules(entrant.folder)
        self._calls = LOADING
        self._bot: Any = None
        self._answer: object = None
        self._stand_in = bot("steady", index)
        self.forfeit: tuple[int, int, str] | None = None

    def _give_up(self, reason: str) -> None:
        self.forfeit = self._index, self._game.move_count, reason

    def _ask(self, question: Callable[[], object]) -> Any:
        call = self._index, self._calls
        self._calls += 1
        if not self.forfeit and call in self._rulings:
            self._give_up(self._rulings[call])
        self._announce(None if self.forfeit or self._entrant.kind == "level" else call)
        if self.forfeit:
            return None
        try:
            with self._imports:
                self._answer = question()
        except NoBot:
            self._give_up(_(NO_BOT))
        except BaseException as error:  # sys.exit too
            if call[1] == LOADING:
                self._give_up(_(NOT_LOADED, error=described(error)))
            else:
                self._give_up(_("It raised an error: {error}", error=described(error)))
        return None if self.forfeit else self._answer

    def load(self, seed: int) -> None:
        self._bot = self._ask(lambda: self._entrant.make(seed))

    def refuse(self, error: BaseException) -> None:
        """The table would not take its last answer."""
        answer = quoted(self._answer)
        if isinstance(error, IllegalMove):
            self._give_up(_("It chose {move}, which is not allowed. {reason}", move=answer, reason=error))
        elif isinstance(error, FormatError):
            self._give_up(_("It returned {value}, which is not a move.", value=answer))
        else:
            self._give_up(_("It raised an error: {error}", error=described(error)))

    def choose(self, view: View) -> Any:
        move = self._ask(lambda: self._bot.choose(view))
        if not self.forfeit:
            return move
        passing = (move for move in view.legal_moves() if move.kind in ("roll", "end"))
        return next(passing, None) or self._stand_in.choose(view)

    def offer(self, view: View) -> Any:
        return self._ask(lambda: self._bot.offer(view)) if hasattr(self._bot, "offer") else None

    def respond(self, view: View, offer: Move) -> Any:
        return hasattr(self._bot, "respond") and (self._ask(lambda: self._bot.respond(view, offer)) or False)


def _seed_chance(seed: int) -> None:
    random.seed(seed)
    if numpy := sys.modules.get("numpy"):
        numpy.random.seed(seed)


def play(fixture: Fixture, rulings: Rulings, announce: Announce) -> Outcome:
    """`announce` hears of each call to somebody's own code before it is made, and `None` for ours."""
    game = fixture.new_game()
    seats = [_Seat(index, entrant, game, announce, rulings) for index, entrant in enumerate(fixture.seats)]
    for index, seat in enumerate(seats):
        _seed_chance(fixture.seed)
        seat.load(fixture.seed + index)
    _seed_chance(fixture.seed)  # again, as a bot may have imported numpy
    table = Table(game, dict(zip(game.colors, seats, strict=True)))
    while table.bot_to_move and not all(seat.forfeit for seat in seats):
        try:
            table.step_bot()
        except BotFault as fault:
            seat = seats[game.colors.index(fault.color)]
            if seat.forfeit:
                raise
            seat.refuse(fault.__cause__ or fault)
    announce(None)
    forfeits = {index: seat.forfeit for index, seat in enumerate(seats) if seat.forfeit}
    for (index, _call), reason in rulings.items():  # a bot that goes by the clock may not get that far again
        forfeits.setdefault(index, (index, game.move_count, reason))
    winner = game.colors.index(game.winner) if game.winner else None
    moves = game.as_data()["moves"]
    return Outcome(
        None if winner in forfeits else winner,
        list(game.colors),
        [player["points"] for player in game.position()["players"]],
        list(forfeits.values()),
        sum(move.endswith(": end") for move in moves) + bool(game.winner and not game.view(None).dead_end),
        "\n".join(moves),
    )
