"""A game: the present state, the way it came, and the moves that lead on."""

from collections.abc import Callable, Mapping, Sequence
from contextlib import AbstractContextManager
from typing import TYPE_CHECKING, Any, Self

from catan_nb.formats.errors import N_, FormatError
from catan_nb.formats.fields import between, inside, one_of, quoted
from catan_nb.formats.files import FilePath, read_text, write_json
from catan_nb.formats.syntax import parse_json

from . import turn
from .board import Board
from .chance import read_seed
from .errors import IllegalMove
from .events import Event
from .listeners import Callback, Listener, Listeners
from .moves import Move
from .new_game import new_state
from .notation import read_move
from .past import Past
from .pieces import Color
from .position_reader import read_position
from .position_writer import Position, write_position
from .record import Step, is_record, read_record, require_length, with_outcome, write_record
from .state import Phase, State
from .view import View

if TYPE_CHECKING:  # loaded on first use, since playing needs none of it
    from .open_player import OpenPlayer

_FOR_THE_PACKAGE = {"state", "steps", "last_step", "from_data", "as_data", "watch", "callbacks_held"}


class Game:
    """A game of CATAN, with all its hidden cards. As a cell's value it is a picture.

    Make one with `Game.new`, `Game.from_position` or `Game.load`.

    >>> game = catan.Game.new(seed=1)
    >>> events = game.play("roll 3 5")
    >>> game
    <Game of red, blue, white, orange: red to move, phase trade>
    """

    def __init__(self, state: State, steps: Sequence[Step] = (), opening: tuple[Event, ...] = ()) -> None:
        self._state = state
        self._past = Past(steps, state)
        self._opening = opening
        self._seen: dict[Color | None, tuple[int, tuple[Event, ...]]] = {}
        self._listeners: Listeners | None = None  # most games never have any

    @classmethod
    def new(
        cls,
        players: int | Sequence[str] = 4,
        board: str = "beginner",
        rules: str | Mapping[str, Any] = "standard",
        seed: int | None = None,
        *,
        tokens: str | None = None,
        harbors: str | None = None,
        first: str | None = None,
    ) -> Self:
        """A game on the `"beginner"`, a `"variable"` or a `"balanced"` board, for some players or colors.

        `rules` is a rule set's name or a dict of switches. One `seed` always gives the same board and dice.
        `tokens` and `harbors` say how a variable board is laid out, and `first` is the color that starts.

        >>> catan.Game.new(players=3, board="variable", seed=7, first="white")
        <Game of white, orange, blue: white to move, phase setup>
        """
        state, opening = new_state(players, board, rules, read_seed(seed), tokens, harbors, first)
        return cls(state, opening=opening)

    @classmethod
    def from_position(cls, position: Mapping[str, Any], seed: int | None = None) -> Self:
        """A game that goes on from a position, such as `position()` gives. Only the colors are required.

        >>> red = {"color": "red", "hand": {"ore": 4}}
        >>> game = catan.Game.from_position({"phase": "trade", "players": [red, {"color": "blue"}]})
        >>> game.legal_moves()[0]
        <bank 4 ore for 1 brick>
        """
        if is_record(position):
            raise FormatError(N_("This is a saved game, not a position. Open it with Game.load."))
        return cls(read_position(position, read_seed(seed)))

    @classmethod
    def load(cls, path: FilePath) -> Self:
        """Open a saved game. Every move is replayed and checked.

        >>> catan.Game.new(players=2).save("game.json")
        >>> catan.Game.load("game.json").colors
        ('blue', 'orange')
        """
        with inside(str(path)):
            return cls(*read_record(parse_json(read_text(path))))

    def save(self, path: FilePath) -> None:
        """Write the start and every move, with all hidden cards, as JSON.

        >>> game = catan.Game.new(seed=1)
        >>> events = game.play("roll 3 5")
        >>> game.save("game.json")
        >>> catan.Game.load("game.json").moves
        [<red: roll 3 5>]
        """
        require_length(self.move_count)  # or a file that opens might give way to one that does not
        write_json(path, self.as_data())

    @property
    def colors(self) -> tuple[Color, ...]:
        """The players, in turn order.

        >>> catan.Game.new(players=3).colors
        ('blue', 'white', 'orange')
        """
        return self._state.colors

    @property
    def actor(self) -> Color:
        """Who must move: the active player, or the next one who owes a discard.

        >>> catan.Game.new().actor
        'red'
        """
        return self._state.colors[self._state.actor]

    @property
    def phase(self) -> Phase:
        """The part of the turn: setup, roll, discard, robber, trade, build, free-roads, closing or over.

        >>> catan.Game.new().phase
        'roll'
        """
        return self._state.phase

    @property
    def winner(self) -> Color | None:
        """The color that has won, or `None`.

        >>> catan.Game.new().winner is None
        True
        """
        seat = self._state.winner
        return None if seat is None else self._state.colors[seat]

    @property
    def move_count(self) -> int:
        """How many moves have been made.

        >>> game = catan.Game.new(seed=1)
        >>> events = game.play("roll 3 5")
        >>> game.move_count
        1
        """
        return len(self._past)

    @property
    def board(self) -> Board:
        """The island: its `hexes`, `corners` and `sides`, and the `dots` of each.

        >>> catan.Game.new().board.dots("C3@12")
        8
        """
        return self._state.board

    @property
    def players(self) -> dict[Color, "OpenPlayer"]:
        """Each color's pieces, points and cards, in turn order. Unlike a view's `players`, it hides nothing.

        >>> red = catan.Game.new().players["red"]
        >>> red.points, red.settlements, red.hand
        (2, ('A1@4', 'C1@4'), <2 wood 1 wheat>)
        """
        from .open_player import open_player

        return {color: open_player(self._state, seat) for seat, color in enumerate(self.colors)}

    @property
    def moves(self) -> list[Move]:
        """The moves so far, each with its color and with the dice, card or theft that it met.

        >>> game = catan.Game.new(seed=1)
        >>> events = game.play("roll 3 5")
        >>> game.moves
        [<red: roll 3 5>]
        """
        return list(map(with_outcome, self.steps))

    @property
    def events(self) -> tuple[Event, ...]:
        """All that has happened, oldest first, with nothing hidden. Each event has a `kind`.

        >>> event = catan.Game.new().events[-1]
        >>> event, event.kind
        (TurnStarted(color='red'), 'turn-started')
        """
        return (*self._opening, *self._past.events)

    def legal_moves(self) -> list[Move]:
        """The actor's moves, deals with other players aside.

        >>> catan.Game.new().legal_moves()
        [<roll>]
        """
        state = self._state
        return turn.legal_moves(state, state.actor)

    def play(self, move: Move | str) -> tuple[Event, ...]:
        """Make a move and return what happened. If it is refused, the game is unchanged.

        A move is a `Move` or its text. One that breaks a rule raises `IllegalMove`.

        >>> catan.Game.new().play("roll 3 5")[0]
        Rolled(color='red', dice=(3, 5))
        """
        move = read_move(move)
        before = self._state
        self._state, events = turn.apply(before, move, share=True)
        self._past.add(before, move, events)
        if self._listeners:
            self._listeners.announce(events)
        return events

    def undo(self) -> Move:
        """Take back the last move and return it. Played again, it meets the same chance.

        >>> game = catan.Game.new(seed=1)
        >>> events = game.play("roll 3 5")
        >>> game.undo(), game.move_count
        (<roll 3 5>, 0)
        """
        if not self._past:
            raise IllegalMove("wrong-phase", phase=self.phase, kind="undo")
        self._state, move, _ = self._past.take_back()
        self._seen.clear()
        if self._listeners:
            self._listeners.announce(None)
        return move

    def copy(self) -> Self:
        """An independent game with the same past and the same dice to come.

        >>> game = catan.Game.new(seed=1)
        >>> game.copy().play("roll") == game.play("roll")
        True
        """
        twin = type(self)(self._state, opening=self._opening)
        twin._past = self._past.copy()
        return twin

    def position(self) -> Position:
        """The whole truth as plain JSON data, hidden cards included.

        >>> catan.Game.new().position()["robber"]
        'C3'
        """
        return write_position(self._state)

    def view(self, color: str | None) -> View:
        """Only what this player may know; with `None`, what an onlooker may.

        >>> catan.Game.new().view("red")
        <View of red, holding 2 wood 1 wheat: red to move, phase roll>
        """
        viewer = None if color is None else one_of(color, self.colors)
        told, events = self._seen.get(viewer, (0, self._opening))
        if news := [event.seen_by(viewer) for event in self._past.events[told:]]:
            events += tuple(news)
        self._seen[viewer] = len(self._past.events), events
        return View(self._state, None if viewer is None else self.colors.index(viewer), events)

    def at(self, moves: int) -> Self:
        """A copy of the game as it stood after so many moves.

        >>> game = catan.Game.new(seed=1)
        >>> events = game.play("roll 3 5")
        >>> game.at(0).phase, game.at(1).phase
        ('roll', 'trade')
        """
        with inside("moves"):
            moves = between(moves, 0, self.move_count)
        steps = self.steps
        return type(self)(
            steps[moves].before if moves < len(steps) else self._state, steps[:moves], self._opening
        )

    def records(self) -> list[dict[str, Any]]:
        """A flat dict for each event, ready for `pandas.DataFrame`. All have the same keys.

        `move`, `turn` and `event` say when and what. `count` is the cards that a roll paid, and `blocked`
        those that the robber held back. A column that does not apply is `None`.

        >>> game = catan.Game.new(seed=1)
        >>> events = game.play("roll 3 5")
        >>> [(row["color"], row["resource"], row["count"]) for row in game.records() if row["count"]]
        [('white', 'ore', 1), ('red', 'wood', 1), ('blue', 'wood', 1)]
        """
        from .rows import event_rows

        return event_rows(self.at(0).state, self._opening, self.steps)

    def ledger(self) -> list[dict[str, Any]]:
        """A flat dict for each change of a hand. Summed by color and resource, the changes are the hands.

        >>> catan.Game.new().ledger()[0]
        {'move': 0, 'turn': 0, 'color': 'red', 'resource': 'wood', 'change': 2, 'cause': 'starting-cards'}
        """
        from .rows import ledger_rows

        return ledger_rows(self.at(0).state, self._opening, self.steps)

    def on_move(self, callback: Callback, *, undo: bool = False) -> Callable[[], None]:
        """Call `callback(events)` after each move, by a cell, a click or a bot. Returns the way to stop.

        With `undo=True` it is also called, with no events, when a move is taken back. It may play moves.
        If it raises an error, that is printed and the game goes on. A copy of the game has no callbacks.

        >>> game = catan.Game.new(seed=1)
        >>> stop = game.on_move(lambda events: print(events[0]))
        >>> events = game.play("roll 3 5")
        Rolled(color='red', dice=(3, 5))
        >>> stop()
        """
        if not callable(callback):
            raise FormatError(N_("Expected a function, but found {value}."), value=quoted(callback))
        return self._audience().add(Listener(callback, hears_undo=undo, ours=False))

    # For the rest of the package. They may change between releases.

    @property
    def state(self) -> State:
        return self._state

    @property
    def steps(self) -> Sequence[Step]:
        """The game's own list, in which a step stays the same object until it is undone."""
        return self._past.steps()

    @property
    def last_step(self) -> Step | None:
        return self.steps[-1] if self._past else None

    @classmethod
    def from_data(cls, data: object, seed: int | None = None) -> Self:
        """From a saved game or a position, whichever it is."""
        return cls(*read_record(data)) if is_record(data) else cls(read_position(data, read_seed(seed)))

    def as_data(self) -> dict[str, Any]:
        return write_record(self._state, self.steps, self._opening)

    def watch(self, watcher: Callable[[], None]) -> Callable[[], None]:
        """Call `watcher` after every move and undo, ahead of users' callbacks. Returns the way to stop."""
        return self._audience().add(Listener(lambda events: watcher(), hears_undo=True, ours=True))

    def callbacks_held(self) -> AbstractContextManager[None]:
        """For a change of several steps, into which a user's callback must not put a move of its own."""
        return self._audience()

    def _audience(self) -> Listeners:
        self._listeners = self._listeners or Listeners()
        return self._listeners

    def __dir__(self) -> set[str]:
        return set(super().__dir__()) - _FOR_THE_PACKAGE

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (self._state, self.steps, self._opening)  # listeners stay behind

    def __repr__(self) -> str:
        status = f"won by {self.winner}" if self.winner else f"{self.actor} to move, phase {self.phase}"
        return f"<Game of {', '.join(self.colors)}: {status}>"

    def _repr_svg_(self) -> str:
        from catan_nb.picture.figure import draw

        return str(draw(self))
