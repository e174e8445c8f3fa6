"""A game's past, and the saved-game format that holds it."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from catan_nb.formats.errors import N_, FormatError
from catan_nb.formats.fields import between, fields, inside, items, one_of, peek, require_version

from .chance import read_seed
from .errors import IllegalMove
from .events import Bought, Event, Rolled, RolledForStart, StartingCards, Stole, TurnStarted
from .geometry import read_place
from .moves import Move, ready_made
from .notation import read_move
from .pieces import COLORS
from .position_reader import read_position
from .position_writer import write_position
from .setup import starting_cards
from .state import State
from .turn import apply

FORMAT, VERSION = "catan-nb game", 1
MOST_MOVES = 50_000  # a usual game takes a few hundred
_MOST_OPENING_EVENTS = 500
_KEYS = ("format", "version", "table", "seed", "start", "opening", "moves")  # `table` is not the engine's
_PLAYING_ON = {color: ready_made(Move("end", color=color, plays_on=True)) for color in (None, *COLORS)}


class Step(NamedTuple):
    """One move of a game's past."""

    before: State
    move: Move
    events: tuple[Event, ...]


def with_outcome(step: Step) -> Move:
    """The step's move, saying whose it was and how chance fell."""
    before, move, events = step
    move = move if move.color else replace(move, color=before.colors[before.actor])
    for event in events:
        match event:
            case Rolled():
                return replace(move, dice=event.dice)
            case Bought():
                return replace(move, card=event.card)
            case Stole():
                return replace(move, resource=event.resource)
    return move


def as_played(notation: object, *, last: bool) -> Move:
    """A stored move. Earlier releases played on past a dead end, so only a game's last move can end it."""
    move = read_move(notation)
    return _PLAYING_ON[move.color] if move.kind == "end" and not last else move


def _write_opening(opening: tuple[Event, ...]) -> Iterator[dict[str, Any]]:
    for event in opening:
        if isinstance(event, RolledForStart):
            yield {"color": event.color, "dice": list(event.dice)}
        elif isinstance(event, StartingCards):
            yield {"color": event.color, "corner": event.corner}


def _read_opening_event(entry: object, start: State) -> Event:
    given = fields(entry, ("color", "dice", "corner"), required=("color",))
    color = one_of(given["color"], start.colors)
    if "corner" in given and "dice" not in given:
        corner = read_place(given["corner"], "corner")
        return StartingCards(color, corner, starting_cards(start.board, corner))
    if "corner" not in given and len(dice := items(given.get("dice", ()))) == 2:
        return RolledForStart(color, (between(dice[0], 1, 6), between(dice[1], 1, 6)))
    raise FormatError(N_("Give either two dice or a corner here."))


def _read_opening(value: object, start: State) -> tuple[Event, ...]:
    events = [_read_opening_event(entry, start) for entry in items(value, _MOST_OPENING_EVENTS)]
    if events and start.phase == "roll":
        events.append(TurnStarted(start.colors[start.turn]))
    return tuple(events)


def write_record(state: State, steps: Sequence[Step], opening: tuple[Event, ...]) -> dict[str, Any]:
    return {
        "format": FORMAT,
        "version": VERSION,
        "seed": state.seed,
        "start": write_position(steps[0].before if steps else state),
        "opening": list(_write_opening(opening)),
        "moves": [str(with_outcome(step)) for step in steps],
    }


def is_record(data: object) -> bool:
    """Whether this is meant as a saved game, be it a faulty one."""
    return peek(data, "players") is None and any(peek(data, key) for key in ("format", "start", "moves"))


def require_length(moves: int) -> None:
    if moves > MOST_MOVES:
        raise FormatError(
            N_("A saved game can have at most {most} moves, not {count}."), most=MOST_MOVES, count=moves
        )


def read_record(data: object) -> tuple[State, list[Step], tuple[Event, ...]]:
    """Replay a saved game, checking every move."""
    if not is_record(data):
        if peek(data, "players") is not None:
            raise FormatError(N_("This is a position, not a saved game. Open it with Game.from_position."))
        raise FormatError(N_("This is not a saved game."))
    if (name := peek(data, "format")) is not None:  # before the version, which may be another program's
        with inside("format"):
            one_of(name, [FORMAT])
    require_version(data, VERSION)
    given = fields(data, _KEYS, required=("format", "version", "start", "moves"))
    with inside("moves"):
        moves = items(given["moves"])
        require_length(len(moves))
    seed = read_seed(given.get("seed"))
    with inside("start"):
        state = read_position(given["start"], seed)
    with inside("opening"):
        opening = _read_opening(given.get("opening", ()), state)
    steps: list[Step] = []
    with inside("moves"):
        for number, notation in enumerate(moves, start=1):
            with inside(str(number)):
                move = as_played(notation, last=number == len(moves))
                try:
                    after, events = apply(state, move)
                except IllegalMove as refusal:
                    raise unplayable(move, refusal) from refusal
            steps.append(Step(state, move, events))
            state = after
    return state, steps, opening


def unplayable(move: Move, refusal: IllegalMove) -> FormatError:
    return FormatError(N_("'{move}' cannot be played here. {reason}"), move=move, reason=refusal)
