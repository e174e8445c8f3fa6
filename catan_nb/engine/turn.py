"""Whose move it is, and which moves each phase takes."""

from collections.abc import Callable

from . import building, development, production, robber, setup, trade
from .dead_end import end_by_points, nobody_can_score
from .errors import IllegalMove
from .events import Event, TurnStarted
from .moves import Kind, Move, ready_made
from .pieces import COLORS, Color, affordable
from .points import declare_winner
from .state import Phase, State

Handler = Callable[[State, int, Move, list[Event]], None]
Lister = Callable[[State, int], list[Move]]

_ROLL, _END = ready_made(Move("roll")), ready_made(Move("end"))
_TURN_STARTED = {color: TurnStarted(color) for color in COLORS}
# These change neither anyone's points nor whose turn it is, so nobody wins by them.
_NEVER_WINNING: set[Kind] = {"roll", "discard", "robber", "bank", "trade"}
# These change no column in place but the hands, so a game's past states can share all the others.
_HANDS_ONLY: set[Kind] = {"roll", "end", "robber", "bank", "trade"}


def _end_turn(state: State, seat: int, move: Move, events: list[Event]) -> None:
    if bought := state.new_cards[seat]:
        state.cards, state.new_cards = state.cards[:], state.new_cards[:]  # they may be shared
        state.cards[seat] += bought
        state.new_cards[seat] = ()
    if not (state.deck or move.plays_on) and nobody_can_score(state):
        end_by_points(state, events)
        return
    state.turn = (seat + 1) % len(state.colors)
    state.phase, state.card_played = "roll", False
    events.append(_TURN_STARTED[state.colors[state.turn]])


_CARDS: dict[Kind, Handler] = {
    "knight": development.knight,
    "road-building": development.road_building,
    "year-of-plenty": development.year_of_plenty,
    "monopoly": development.monopoly,
}
_BUILDING: dict[Kind, Handler] = {
    "road": building.build_connected,
    "settlement": building.build_connected,
    "city": building.build_connected,
    "buy": development.buy,
    "end": _end_turn,
    **_CARDS,
}
_TRADING: dict[Kind, Handler] = {"bank": trade.trade_with_bank, "trade": trade.trade_with_player}
_HANDLERS: dict[Phase, dict[Kind, Handler]] = {
    "setup": {"settlement": setup.place, "road": setup.place},
    "roll": {"roll": production.roll, **_CARDS},
    "discard": {"discard": robber.discard},
    "robber": {"robber": robber.move_robber},
    "trade": _TRADING | _BUILDING,
    "build": _BUILDING,
    "free-roads": {"road": development.free_road},
    "closing": {"end": _end_turn},
}


def _roll_phase_moves(state: State, seat: int) -> list[Move]:
    return [_ROLL, *development.card_moves(state, seat)] if state.cards[seat] else [_ROLL]


def _spending_moves(state: State, seat: int) -> list[Move]:
    moves = trade.bank_moves(state, seat) if state.phase == "trade" else []
    for item in affordable(state.hands[seat]):
        if item == "buy":
            moves += development.buying_moves(state, seat)
        else:
            moves += building.piece_moves(state, seat, item)
    if state.cards[seat]:
        moves += development.card_moves(state, seat)
    moves.append(_END)
    return moves


_LISTERS: dict[Phase, Lister] = {
    "setup": setup.setup_moves,
    "roll": _roll_phase_moves,
    "discard": robber.discard_moves,
    "robber": robber.robber_moves,
    "trade": _spending_moves,
    "build": _spending_moves,
    "free-roads": development.free_road_moves,
    "closing": lambda state, seat: [_END],
    "over": lambda state, seat: [],
}


def legal_moves(state: State, seat: int) -> list[Move]:
    return _LISTERS[state.phase](state, seat) if seat == state.turn or state.phase == "discard" else []


def admit(state: State, color: Color | None, kind: Kind) -> int:
    """The seat that moves, if it may make this kind of move now."""
    if state.phase == "over":
        raise IllegalMove("game-over", winner=state.color_of(state.winner))
    seat = state.actor if color is None else state.colors.index(color) if color in state.colors else None
    if seat is None or (seat != state.turn and kind != "discard"):
        raise IllegalMove("not-your-turn", turn=state.colors[state.turn], kind=kind)
    if kind not in _HANDLERS[state.phase]:
        if state.phase == "build" and kind in _TRADING:
            raise IllegalMove("trading-closed")
        raise IllegalMove("wrong-phase", phase=state.phase, kind=kind)
    return seat


def apply(before: State, move: Move, share: bool = False) -> tuple[State, tuple[Event, ...]]:
    """The state after a move, and what happened. `before` is never changed.

    It is quicker to let the two states `share` columns, but then neither may be changed by hand.
    """
    kind = move.kind
    seat = admit(before, move.color, kind)
    state = before.copy_hands() if share and kind in _HANDS_ONLY else before.copy()
    events: list[Event] = []
    _HANDLERS[state.phase][kind](state, seat, move, events)
    if kind not in _NEVER_WINNING:
        declare_winner(state, events)
    return state, tuple(events)
