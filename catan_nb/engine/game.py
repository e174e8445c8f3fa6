"""A game: the present state, the way it came, and the moves that lead on."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, Self

from . import trade, turn
from .chance import read_seed
from .errors import N_, FormatError, IllegalMove
from .events import Event
from .files import FilePath, read_text, write_json
from .moves import Kind, Move
from .new_game import new_state
from .notation import read_move
from .past import Past
from .pieces import Color
from .position_reader import read_position
from .position_writer import Position, write_position
from .reading import inside, one_of
from .record import Step, is_record, read_record, require_length, write_record
from .state import Phase, State
from .syntax import parse_json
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
        write_json(path, record_of(self))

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

    @property
    def _steps(self) -> list[Step]:
        return self._past.steps()

    def _announce(self) -> None:
        for watcher in tuple(self._watchers):  # one may stop watching when it is called
            watcher()

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (self._state, self._steps, self._opening)  # watchers stay behind

    def __repr__(self) -> str:
        status = f"won by {self.winner}" if self.winner else f"{self.actor} to move, phase {self.phase}"
        return f"<Game of {', '.join(self.colors)}: {status}>"

    def _repr_svg_(self) -> str:
        from catan_nb.picture.svg import board_svg

        return board_svg(self.view(None))


# For the table and the lessons, not for users: functions, so that a game's own names stay few.


def watch(game: Game, watcher: Callable[[], None]) -> Callable[[], None]:
    """Call `watcher` after every move and undo. Returns the way to stop."""
    game._watchers.append(watcher)
    return lambda: game._watchers.remove(watcher)


def game_in(data: object, seed: int | None = None) -> Game:
    """A saved game or a position."""
    return Game(*read_record(data)) if is_record(data) else Game(read_position(data, read_seed(seed)))


def read_game(source: str, seed: int | None = None) -> Game:
    return game_in(parse_json(source), seed)


def record_of(game: Game) -> dict[str, Any]:
    return write_record(game._state, game._steps, game._opening)


def state_of(game: Game) -> State:
    return game._state


def steps_of(game: Game) -> Sequence[Step]:
    """The game's own list, in which a step stays the same object until it is undone."""
    return game._steps


def game_at(game: Game, moves: int) -> Game:
    """A copy of the game as it stood after so many moves."""
    state = game._steps[moves][0] if moves < len(game._steps) else game._state
    return Game(state, game._steps[:moves], game._opening)


def last_step(game: Game) -> Step | None:
    return game._steps[-1] if game._steps else None


def refusal_of(game: Game, move: Move | str) -> IllegalMove | None:
    """Why the move would be refused, if it would."""
    try:
        turn.apply(game._state, read_move(move))
    except IllegalMove as refusal:
        return refusal
    return None


def untimely(game: Game, color: Color, kind: Kind) -> IllegalMove | None:
    """Why this player cannot make this kind of move now, whatever its details."""
    try:
        turn.admit(game._state, color, kind)
    except IllegalMove as refusal:
        return refusal
    return None


def require_offer(game: Game, deal: Move) -> None:
    """Refuse an offer for any reason but the partner's cards, which its maker must not learn.

    A waiting player may make one, to the active player alone.
    """
    state = game._state
    active = state.colors[state.turn]
    turn.admit(state, active if deal.other == active else deal.color, deal.kind)
    trade.require_offer(state, state.colors.index(deal.color or active), deal.other, deal.give, deal.take)
