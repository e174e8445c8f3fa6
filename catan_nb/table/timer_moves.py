"""What is done for a person whose time has run out."""

from contextlib import suppress
from typing import NamedTuple

from catan_nb.engine import Color, Move, with_outcome

from .saved import seat_bot
from .stored_table import StoredTable
from .table import Outdated, Table
from .turn_timer import Wait

_ROLL, _END = Move("roll"), Move("end")


class TimerMove(NamedTuple):
    number: int
    move: Move
    first_event: int  # its place among the game's events, which is the same in every view


def modest_move(table: Table, color: Color) -> Move:
    """Only what the rules demand. No card is spent or played, and a bot chooses where a choice is forced."""
    view = table.game.view(color)
    if view.phase == "roll":
        return _ROLL
    if view.phase in ("trade", "build", "closing"):
        return _END
    move = seat_bot(table.game, color, "steady").choose(view)
    assert isinstance(move, Move)
    return move


def _move_for(table: Table, wait: Wait) -> None:
    timer, color, in_setup = table.timer, wait.color, table.game.phase == "setup"
    timer.settle()
    if wait.task == "answer":
        table.pass_for(color)
        return
    move = modest_move(table, color)
    table.play(color, move)
    timer.moves.append(table.game.move_count - 1)
    if move == _ROLL:  # a 7 must not make the table wait for them all over again
        timer.used |= {Wait(wait.turn, color, task): timer.seconds for task in ("discard", "robber")}
    elif (move == _END or (in_setup and move.kind == "road")) and color not in timer.idle:
        timer.idle.append(color)


def enforce_timer(stored: StoredTable) -> None:
    """Make one move that is due. Any kernel may, and of several that try at once only the first does."""
    table = stored.table

    def enforce() -> None:
        if table.timer.ran_unwatched:
            table.timer.start_over()
        elif (wait := table.timer.due) and wait in table.timed_waits:
            _move_for(table, wait)

    if table.timer.due:
        with suppress(Outdated):
            stored.change(enforce, whenever=True)


def timer_moves(table: Table) -> list[TimerMove]:
    if not table.timer.moves:
        return []
    steps, numbers, found = table.game.steps, set(table.timer.moves), []
    event = len(table.game.events)
    for number in range(len(steps) - 1, table.timer.moves[0] - 1, -1):
        event -= len(steps[number].events)
        if number in numbers:
            found.append(TimerMove(number, with_outcome(steps[number]), event))
    return found[::-1]


def moves_to_tell(table: Table, color: Color) -> list[Move]:
    """Those made for this player since they last did anything."""
    told = table.timer.told.get(color, 0)
    return [made.move for made in timer_moves(table) if made.number >= told and made.move.color == color]
