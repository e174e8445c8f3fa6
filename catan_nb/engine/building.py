"""Where roads, settlements and cities may go, and building them."""

from .errors import IllegalMove
from .events import Built, Event, reused
from .geometry import (
    ALL_CORNERS,
    CORNER_NEIGHBORS,
    CORNER_SIDES,
    CORNERS,
    INDEX,
    SIDE_ENDS,
    SIDES,
    bits,
    names_in,
    spread,
)
from .moves import Move, ready_made
from .pieces import NOTHING, PIECES, Piece
from .points import count_new_road, recount_roads
from .state import State

_MOVES = {
    piece: [ready_made(Move(piece, name)) for name in (SIDES if piece == "road" else CORNERS)]
    for piece in PIECES
}
_built = reused(Built)


def open_corners(state: State) -> int:
    """The corners that the distance rule leaves free."""
    return ALL_CORNERS & ~state.crowded


def places_for(state: State, seat: int, piece: Piece) -> int:
    """Where the board has room for this piece, cost and stock aside."""
    if piece == "city":
        return state.settlements[seat]
    if piece == "settlement":
        return state.road_ends[seat] & open_corners(state)
    starts = state.buildings(seat) | state.road_ends[seat] & ~state.all_buildings
    return spread(starts, CORNER_SIDES) & ~state.all_roads


def require_place(state: State, seat: int, piece: Piece, place: str, allowed: int) -> None:
    """Refuse a place outside `allowed`, with the reason that helps most."""
    index = INDEX[place]
    if allowed >> index & 1:
        return
    if piece == "city":
        raise IllegalMove("no-settlement", [place], already_city=bool(state.cities[seat] >> index & 1))
    if (state.all_roads if piece == "road" else state.all_buildings) >> index & 1:
        raise IllegalMove("occupied", [place], piece=piece)
    if piece == "settlement":
        if too_close := CORNER_NEIGHBORS[index] & state.all_buildings:
            raise IllegalMove("distance", names_in(too_close, "corner"))
    elif state.phase != "setup" and (in_the_way := SIDE_ENDS[index] & state.road_ends[seat]):
        raise IllegalMove("blocked", names_in(in_the_way, "corner"))
    raise IllegalMove("not-connected", [place], piece=piece, setup=state.phase == "setup")


def require_piece(state: State, seat: int, piece: Piece) -> None:
    if not state.pieces_left(seat, piece):
        used = names_in(state.placed(piece)[seat], "side" if piece == "road" else "corner")
        raise IllegalMove("no-pieces", used, piece=piece)


def put(state: State, seat: int, piece: Piece, place: str) -> None:
    """Stand a piece on the board, with no questions asked."""
    index = INDEX[place]
    bit = 1 << index
    state.placed(piece)[seat] |= bit
    if piece == "road":
        state.all_roads |= bit
        state.road_ends[seat] |= SIDE_ENDS[index]
        return
    state.all_buildings |= bit
    state.crowded |= bit | CORNER_NEIGHBORS[index]
    if piece == "city":
        state.settlements[seat] &= ~bit


def build(state: State, seat: int, piece: Piece, place: str, events: list[Event], allowed: int) -> None:
    require_piece(state, seat, piece)
    require_place(state, seat, piece, place, allowed)
    paid = NOTHING if state.phase in ("setup", "free-roads") else state.pay_for(seat, piece)
    reached = state.road_ends[seat]
    put(state, seat, piece, place)
    events.append(_built(state.colors[seat], piece, place, paid))
    if piece == "settlement":
        touched = [other for other, ends in enumerate(state.road_ends) if ends >> INDEX[place] & 1]
        recount_roads(state, [other for other in touched if other != seat], events)
    elif piece == "road" and (tips := state.road_ends[seat] & ~reached):
        count_new_road(state, seat, tips.bit_length() - 1, events)
    elif piece == "road":
        recount_roads(state, [seat], events)


def build_connected(state: State, seat: int, move: Move, events: list[Event]) -> None:
    piece = piece_of(move)
    build(state, seat, piece, move.place, events, places_for(state, seat, piece))


def piece_of(move: Move) -> Piece:
    return "road" if move.kind == "road" else "city" if move.kind == "city" else "settlement"


def placements(piece: Piece, places: int) -> list[Move]:
    moves, found = _MOVES[piece], []
    for index in bits(places):
        found.append(moves[index])
    return found


def piece_moves(state: State, seat: int, piece: Piece) -> list[Move]:
    """The ways to build a piece, cost aside."""
    return placements(piece, places_for(state, seat, piece)) if state.pieces_left(seat, piece) else []
