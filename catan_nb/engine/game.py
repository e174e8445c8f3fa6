"""A game: the present state, the way it came, and the moves that lead on."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, Self

from catan_nb.formats.errors import N_, FormatError
from catan_nb.formats.fields import inside, one_of
from catan_nb.formats.files import FilePath, read_text, write_json
from catan_nb.formats.syntax import parse_json

from . import turn
from .chance import read_seed
from .errors import IllegalMove
from .events import Event
from .moves import Move
from .new_game import new_state
from .notation import read_move
from .past import Past
from .pieces import Color
from .position_reader import read_position
from .position_writer import Position, write_position
from .record import Step, is_record, read_record, require_length, write_record
from .state import Phase, State
from .view import View


class Game:
    """Make one with `Game.new`, `Game.from_position` or `Game.load`."""

    def __init__(self, state: State, steps: Sequence[Step] = (), opening: tuple[Event, ...] = ()) -> None:
        self._state = state
        self._past = Past(steps, state)
        self._opening = opening
        self._seen: dict[Color | None, tuple[int, tuple[Event, ...]]] = {}
        self._watchers: list[Callable[[], None]] = []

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
        """A game on the `"beginner"` or a `"variable"` board, for a number of players or a list of colors."""
        state, opening = new_state(players, board, rules, read_seed(seed), tokens, harbors, first)
        return cls(state, opening=opening)

    @classmethod
    def from_position(cls, position: Mapping[str, Any], seed: int | None = None) -> Self:
        if is_record(position):
            raise FormatError(N_("This is a saved game, not a position. Open it with Game.load."))
        return cls(read_position(position, read_seed(seed)))

    @classmethod
    def load(cls, path: FilePath) -> Self:
        with inside(str(path)):
            return cls(*read_record(parse_json(read_text(path))))

    def save(self, path: FilePath) -> None:
        """Write the start and every move, with all hidden cards, as JSON."""
        require_length(self.move_count)  # or a file that opens might give way to one that does not
        write_json(path, self.as_data())

    @property
    def colors(self) -> tuple[Color, ...]:
        """The players, in turn order."""
        return self._state.colors

    @property
    def actor(self) -> Color:
        """Who must move: the active player, or the next one who owes a discard."""
        return self._state.colors[self._state.actor]

    @property
    def phase(self) -> Phase:
        return self._state.phase

    @property
    def winner(self) -> Color | None:
        seat = self._state.winner
        return None if seat is None else self._state.colors[seat]

    @property
    def move_count(self) -> int:
        return len(self._past)

    def legal_moves(self) -> list[Move]:
        """The actor's moves, deals with other players aside."""
        state = self._state
        return turn.legal_moves(state, state.actor)

    def play(self, move: Move | str) -> tuple[Event, ...]:
        """Make a move and return what happened. If it is refused, the game is unchanged."""
        move = read_move(move)
        before = self._state
        self._state, events = turn.apply(before, move, share=True)
        self._past.add(before, move, events)
        if self._watchers:
            self._announce()
        return events

    def undo(self) -> Move:
        """Take back the last move and return it. Played again, it meets the same chance."""
        if not self._past:
            raise IllegalMove("wrong-phase", phase=self.phase, kind="undo")
        self._state, move, _ = self._past.take_back()
        self._seen.clear()
        self._announce()
        return move

    def copy(self) -> Self:
        """An independent game with the same past and the same dice to come."""
        twin = type(self)(self._state, opening=self._opening)
        twin._past = self._past.copy()
        return twin

    def position(self) -> Position:
        """The whole truth as plain JSON data, hidden cards included."""
        return write_position(self._state)

    def view(self, color: str | None) -> View:
        """Only what this player may know; with `None`, what an onlooker may."""
        viewer = None if color is None else one_of(color, self.colors)
        told, events = self._seen.get(viewer, (0, self._opening))
        if news := [event.seen_by(viewer) for event in self._past.events[told:]]:
            events += tuple(news)
        self._seen[viewer] = len(self._past.events), events
        return View(self._state, None if viewer is None else self.colors.index(viewer), events)

    def at(self, moves: int) -> Self:
        """A copy of the game as it stood after so many moves."""
        steps = self.steps
        return type(self)(
            steps[moves].before if moves < len(steps) else self._state, steps[:moves], self._opening
        )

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
        """Call `watcher` after every move and undo. Returns the way to stop."""
        self._watchers.append(watcher)
        return lambda: self._watchers.remove(watcher)

    def _announce(self) -> None:
        for watcher in tuple(self._watchers):  # one may stop watching when it is called
            watcher()

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (self._state, self.steps, self._opening)  # watchers stay behind

    def __repr__(self) -> str:
        status = f"won by {self.winner}" if self.winner else f"{self.actor} to move, phase {self.phase}"
        return f"<Game of {', '.join(self.colors)}: {status}>"

    def _repr_svg_(self) -> str:
        from catan_nb.picture.figure import draw

        return str(draw(self))
