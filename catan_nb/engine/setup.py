"""The opening: who starts, and two settlements with two roads each, in snake order.

Its progress is read from the pieces on the board, so a position needs no extra keys for it.
"""

from itertools import count

from .board import Board
from .building import build, open_corners, placements
from .chance import throw
from .errors import IllegalMove
from .events import Event, RolledForStart, StartingCards, TurnStarted
from .geometry import CORNER_SIDES, names_in, spread
from .moves import Move
from .pieces import Cards, Color, Piece
from .state import State


def roll_for_start(colors: list[Color], seed: int, events: list[Event]) -> Color:
    """The highest roll starts; those who tie for it roll again."""
    throws = count()
    while len(colors) > 1:
        rolls = [RolledForStart(color, throw(seed, "start", next(throws))) for color in colors]
        events += rolls
        highest = max(sum(roll.dice) for roll in rolls)
        colors = [roll.color for roll in rolls if sum(roll.dice) == highest]
    return colors[0]


def snake_order(players: int) -> list[int]:
    return [*range(players), *reversed(range(players))]


def starting_cards(board: Board, corner: str) -> Cards:
    return Cards.tally(tile.resource for tile in board.tiles_at(corner) if tile.resource)


def awaiting_road(state: State, seat: int) -> int:
    """The settlement just placed: the only one that has no road yet."""
    return state.settlements[seat] & ~state.road_ends[seat]


def _next_placement(state: State, seat: int) -> tuple[Piece, int]:
    if corner := awaiting_road(state, seat):
        return "road", spread(corner, CORNER_SIDES) & ~state.all_roads
    return "settlement", open_corners(state)


def setup_moves(state: State, seat: int) -> list[Move]:
    return placements(*_next_placement(state, seat))


def place(state: State, seat: int, move: Move, events: list[Event]) -> None:
    piece, allowed = _next_placement(state, seat)
    just_placed = names_in(awaiting_road(state, seat), "corner")
    if move.kind != piece:
        raise IllegalMove("wrong-phase", just_placed, phase="setup", kind=move.kind, expected=piece)
    try:
        build(state, seat, piece, move.place, events, allowed)
    except IllegalMove as refusal:
        if refusal.rule == "not-connected":
            refusal.places = just_placed
        raise
    if piece == "road":
        _pass_on(state, events)
    elif state.settlements[seat].bit_count() == 2:
        earned = starting_cards(state.board, move.place)
        earned = earned.minus(state.bank.lacks(earned))
        state.from_bank(seat, earned)
        events.append(StartingCards(state.colors[seat], move.place, earned))


def _pass_on(state: State, events: list[Event]) -> None:
    if waiting := snake_order(len(state.colors))[state.all_roads.bit_count() :]:
        state.turn = waiting[0]
    else:
        state.phase = "roll"
        events.append(TurnStarted(state.colors[state.turn]))
