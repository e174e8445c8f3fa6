"""A state as plain JSON data."""

from typing import Any

from .geometry import names_in
from .pieces import RESOURCES
from .points import points, public_points
from .state import State

Position = dict[str, Any]


def _public_part(state: State) -> Position:
    return {
        "rules": state.rules.as_dict(),
        "board": state.board.as_dict(),
        "robber": state.robber,
        "turn": state.colors[state.turn],
        "phase": state.phase,
        "resume": state.resume if state.phase in ("discard", "robber", "free-roads") else None,
        "free_roads": state.free_roads,
        "discards": {color: due for color, due in zip(state.colors, state.discards, strict=True) if due},
        "dice": list(state.dice) if state.dice else None,
        "card_played": state.card_played,
        "played_cards": list(state.played_cards),
        "bank": dict(zip(RESOURCES, state.bank, strict=True)),
        "longest_road": state.color_of(state.longest_road),
        "largest_army": state.color_of(state.largest_army),
        "winner": state.color_of(state.winner),
    }


def _public_player(state: State, seat: int) -> Position:
    return {
        "color": state.colors[seat],
        "settlements": list(names_in(state.settlements[seat], "corner")),
        "cities": list(names_in(state.cities[seat], "corner")),
        "roads": list(names_in(state.roads[seat], "side")),
        "knights": state.knights[seat],
        "road_length": state.road_lengths[seat],
        "points": public_points(state, seat),
    }


def _whole_player(state: State, seat: int) -> Position:
    return _public_player(state, seat) | {
        "points": points(state, seat),
        "hand": state.hands[seat].as_dict(),
        "cards": list(state.cards[seat]),
        "new_cards": list(state.new_cards[seat]),
    }


def write_position(state: State) -> Position:
    players = [_whole_player(state, seat) for seat in range(len(state.colors))]
    chance = {"deck": list(state.deck), "rolls": state.rolls, "thefts": state.thefts}
    return _public_part(state) | chance | {"players": players}


def write_seen_position(state: State, viewer: int | None) -> Position:
    """A position with only the viewer's own cards in it."""
    players = [
        _whole_player(state, seat) if seat == viewer else _public_player(state, seat)
        for seat in range(len(state.colors))
    ]
    return _public_part(state) | {"players": players}
