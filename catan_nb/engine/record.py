"""A game's past, and the saved-game format that holds it."""

from dataclasses import replace
from typing import Any

from .chance import read_seed
from .errors import N_, FormatError, IllegalMove
from .events import Bought, Event, Rolled, Stole
from .moves import Move
from .notation import read_move
from .position_reader import read_position
from .position_writer import write_position
from .reading import between, fields, inside, integer, items, one_of, pairs
from .state import State
from .turn import apply

Step = tuple[State, Move, tuple[Event, ...]]  # the state before a move, the move, what it did

FORMAT, VERSION = "catan-nb game", 1
_KEYS = ("format", "version", "seed", "start", "moves")


def _with_outcome(step: Step) -> Move:
    before, move, events = step
    move = replace(move, color=move.color or before.colors[before.actor])
    for event in events:
        match event:
            case Rolled():
                return replace(move, dice=event.dice)
            case Bought():
                return replace(move, card=event.card)
            case Stole():
                return replace(move, resource=event.resource)
    return move


def write_record(state: State, steps: list[Step]) -> dict[str, Any]:
    return {
        "format": FORMAT,
        "version": VERSION,
        "seed": state.seed,
        "start": write_position(steps[0][0] if steps else state),
        "moves": [str(_with_outcome(step)) for step in steps],
    }


def require_version(data: object, newest: int) -> None:
    """Look at the version first: a newer file's unknown keys are not the fault to report."""
    with inside("version"):
        version = integer(dict(pairs(data)).get("version", newest))
        if version > newest:
            raise FormatError(N_("This file is from a newer catan_nb. Update catan_nb to open it."))
        between(version, 1, newest)


def read_record(data: object) -> tuple[State, list[Step]]:
    """Replay a saved game, checking every move."""
    if "format" not in dict(pairs(data)):
        raise FormatError(N_("This is not a saved game."))
    require_version(data, VERSION)
    given = fields(data, _KEYS, required=("format", "version", "start", "moves"))
    with inside("format"):
        one_of(given["format"], [FORMAT])
    seed = read_seed(given.get("seed"))
    with inside("start"):
        state = read_position(given["start"], seed)
    steps: list[Step] = []
    with inside("moves"):
        for number, notation in enumerate(items(given["moves"]), start=1):
            with inside(str(number)):
                move = read_move(notation)
                try:
                    after, events = apply(state, move)
                except IllegalMove as refusal:
                    raise unplayable(move, refusal) from refusal
            steps.append((state, move, events))
            state = after
    return state, steps


def unplayable(move: Move, refusal: IllegalMove) -> FormatError:
    return FormatError(N_("'{move}' cannot be played here. {reason}"), move=move, reason=refusal)
