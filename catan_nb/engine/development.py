"""Buying and playing development cards."""

from functools import cache

from .building import build_connected, placements, places_for, require_piece
from .errors import IllegalMove
from .events import Bought, CardPlayed, Event, Monopolized, TookPlenty
from .moves import Move, ready_made
from .pieces import RESOURCES, Card, Cards, affordable, pile
from .points import recount_armies
from .robber import selections
from .state import State

FREE_ROADS = 2
PLENTY = 2

_BUY, _KNIGHT, _ROAD_BUILDING = map(ready_made, (Move("buy"), Move("knight"), Move("road-building")))
_MONOPOLIES = [ready_made(Move("monopoly", resource=resource)) for resource in RESOURCES]


def _without(cards: tuple[Card, ...], card: Card) -> tuple[Card, ...]:
    index = cards.index(card)
    return cards[:index] + cards[index + 1 :]


def buy(state: State, seat: int, move: Move, events: list[Event]) -> None:
    if not state.deck:
        raise IllegalMove("deck-empty")
    card = move.card or state.deck[0]
    if card not in state.deck:
        raise IllegalMove("impossible-outcome", card=card)
    state.pay_for(seat, "buy")
    state.deck = _without(state.deck, card)
    state.new_cards[seat] += (card,)
    events.append(Bought(state.colors[seat], card))


def buying_moves(state: State, seat: int) -> list[Move]:
    return [_BUY] if state.deck and "buy" in affordable(state.hands[seat]) else []


def _too_early_for_cards(state: State) -> bool:
    return state.phase == "roll" and state.rules.card_timing == "last"


def _spend(state: State, seat: int, card: Card, events: list[Event]) -> None:
    """The checks and the effects that every card shares."""
    if _too_early_for_cards(state):
        raise IllegalMove("wrong-phase", phase="roll", kind=card, card_last=True)
    if state.card_played:
        raise IllegalMove("one-card")
    if card not in state.cards[seat]:
        if card in state.new_cards[seat]:
            raise IllegalMove("card-new")
        raise IllegalMove("not-held", color=state.colors[seat], card=card)
    state.cards[seat] = _without(state.cards[seat], card)
    state.card_played = True
    if card != "knight":
        state.played_cards += (card,)
    if state.rules.card_timing == "last":
        state.phase = "closing"
    events.append(CardPlayed(state.colors[seat], card))


def knight(state: State, seat: int, move: Move, events: list[Event]) -> None:
    _spend(state, seat, "knight", events)
    state.knights[seat] += 1
    recount_armies(state, events)
    state.resume, state.phase = state.phase, "robber"


def can_lay_road(state: State, seat: int) -> bool:
    return bool(state.pieces_left(seat, "road") and places_for(state, seat, "road"))


def road_building(state: State, seat: int, move: Move, events: list[Event]) -> None:
    _spend(state, seat, "road-building", events)
    require_piece(state, seat, "road")
    if not can_lay_road(state, seat):
        raise IllegalMove("no-place")
    state.resume, state.phase, state.free_roads = state.phase, "free-roads", FREE_ROADS


def free_road(state: State, seat: int, move: Move, events: list[Event]) -> None:
    build_connected(state, seat, move, events)
    state.free_roads -= 1
    if not (state.free_roads and can_lay_road(state, seat)):
        state.phase, state.free_roads = state.resume, 0


def free_road_moves(state: State, seat: int) -> list[Move]:
    return placements("road", places_for(state, seat, "road"))


def _plenty_counts(state: State) -> tuple[int, ...]:
    return (PLENTY,) if state.bank.total >= PLENTY else (1, PLENTY)


def year_of_plenty(state: State, seat: int, move: Move, events: list[Event]) -> None:
    _spend(state, seat, "year-of-plenty", events)
    if move.take.total not in _plenty_counts(state):
        raise IllegalMove("card-count")
    state.require_in_bank(move.take)
    state.from_bank(seat, move.take)
    events.append(TookPlenty(state.colors[seat], move.take))


def monopoly(state: State, seat: int, move: Move, events: list[Event]) -> None:
    assert move.resource, "the notation requires a resource"
    _spend(state, seat, "monopoly", events)
    for victim in state.seats_from_turn()[1:]:
        count = state.hands[victim].amount(move.resource)
        state.hand_over(victim, seat, pile(move.resource, count))
        events.append(Monopolized(state.colors[seat], state.colors[victim], move.resource, count))


@cache
def _taking(choice: tuple[int, ...]) -> Move:
    return ready_made(Move("year-of-plenty", take=Cards(choice)))


def card_moves(state: State, seat: int) -> list[Move]:
    held = state.cards[seat]
    if not held or state.card_played or _too_early_for_cards(state):
        return []
    moves = [_KNIGHT] if "knight" in held else []
    if "road-building" in held and can_lay_road(state, seat):
        moves.append(_ROAD_BUILDING)
    if "year-of-plenty" in held:
        for count in _plenty_counts(state):
            moves += map(_taking, selections(state.bank, count))
    if "monopoly" in held:
        moves += _MONOPOLIES
    return moves
