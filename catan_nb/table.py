"""A game with people and bots in its seats. The engine takes any legal move; a table adds consent."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from weakref import WeakKeyDictionary

from catan_nb.bots import Bot
from catan_nb.engine.errors import N_, FormatError, IllegalMove
from catan_nb.engine.game import Game, last_step, require_offer, watch
from catan_nb.engine.moves import Move
from catan_nb.engine.notation import read_move
from catan_nb.engine.pieces import Color
from catan_nb.engine.reading import text

LONGEST_NAME = 16
# With a high target, the room and the deck can run out before anyone wins, and the rules know no draw.
_MOST_BOT_MOVES = 4000
_NEWEST: WeakKeyDictionary[Game, int] = WeakKeyDictionary()


def read_name(value: object) -> str:
    name = " ".join(text(value).split())
    if len(name) > LONGEST_NAME:
        raise FormatError(N_("A name can have at most {most} letters."), most=LONGEST_NAME)
    return name


class BotFault(Exception):
    """A bot raised an error, or chose a move that it may not make."""

    def __init__(self, color: Color) -> None:
        super().__init__(color)
        self.color = color


class Table:
    def __init__(
        self, game: Game, bots: Mapping[Color, Bot], names: Mapping[Color, str] | None = None
    ) -> None:
        self.game = game
        self.bots = dict(bots)
        self.names = dict(names or {})
        self.offer: Move | None = None  # the deal that waits for an answer
        self._stop_watching: Callable[[], None] | None = None
        self._number = _NEWEST[game] = _NEWEST.get(game, 0) + 1

    @property
    def humans(self) -> list[Color]:
        return [color for color in self.game.colors if color not in self.bots]

    @property
    def superseded(self) -> bool:
        """Whether a newer table has this game, as when a notebook's cell is run again. Its bots take over."""
        return _NEWEST[self.game] != self._number

    @property
    def bot_to_move(self) -> bool:
        return self.awaited in self.bots and not self.stalled and not self.superseded

    @property
    def awaited(self) -> Color | None:
        """Whose move or answer the table waits for."""
        if self.game.winner:
            return None
        return self.offer.other if self.offer else self.game.actor

    @property
    def stalled(self) -> bool:
        """Whether bots alone have played for so long that none of them is going to win."""
        return not self.humans and not self.game.winner and self.game.move_count >= _MOST_BOT_MOVES

    def play(self, color: Color, move: Move | str) -> None:
        move = read_move(move)
        if move.fixes_chance or move.kind == "trade" or move.color not in (None, color):
            raise IllegalMove("needs-consent")
        self.game.play(replace(move, color=color))

    def can_take_back(self, color: Color) -> bool:
        """Whether the last move was this player's own piece or bank trade, which told them nothing new."""
        last = last_step(self.game)
        return (
            last is not None
            and last[1].kind in ("road", "settlement", "city", "bank")
            and last[0].colors[last[0].turn] == color == self.awaited
            and not self.offer
        )

    def propose(self, color: Color, deal: Move) -> None:
        deal = replace(deal, color=color)
        require_offer(self.game, deal)
        self.withdraw()
        self.offer = deal
        self._stop_watching = watch(self.game, self.withdraw)  # it dies if the game moves on

    def withdraw(self) -> None:
        if self._stop_watching:
            self._stop_watching()
        self.offer = self._stop_watching = None

    def can_accept(self) -> bool:
        return self.offer is not None and self.game.view(self.offer.other).hand.covers(self.offer.take)

    def answer(self, color: Color, accept: bool) -> None:
        if self.offer is None or self.offer.other != color:
            raise IllegalMove("needs-consent")
        if accept:
            self.game.play(self.offer)
        self.withdraw()

    def step_bot(self) -> None:
        """Let the awaited bot move, or answer the offer. One with no `respond` declines."""
        color = self.awaited
        assert color in self.bots
        bot, view = self.bots[color], self.game.view(color)
        try:
            if self.offer:
                respond = getattr(bot, "respond", None)
                answer = respond and self.can_accept() and respond(view, self.offer)
                self.answer(color, bool(answer) and not isinstance(answer, Move))
            else:
                self.play(color, bot.choose(view))
        except Exception as error:
            raise BotFault(color) from error
