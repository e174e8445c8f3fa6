"""Trading with the bank, through harbors, and between players."""

from functools import lru_cache

from .board import Harbor
from .errors import IllegalMove
from .events import BankTraded, Event, Traded
from .geometry import INDEX, SIDE_ENDS
from .moves import Move, ready_made
from .pieces import ONE, RESOURCES, Cards, Color, Resource, pile
from .rules import Rules
from .state import State

BANK_RATE, ANY_HARBOR_RATE, OWN_HARBOR_RATE = 4, 3, 2

_MOVES = {
    (paid, rate): [
        ready_made(Move("bank", give=pile(paid, rate), take=ONE[wanted]))
        for wanted in RESOURCES
        if wanted != paid
    ]
    for paid in RESOURCES
    for rate in (BANK_RATE, ANY_HARBOR_RATE, OWN_HARBOR_RATE)
}


def harbor_rate(harbor: Harbor) -> int:
    return ANY_HARBOR_RATE if harbor.kind == "any" else OWN_HARBOR_RATE


@lru_cache(maxsize=256)
def _harbors_at(harbors: tuple[Harbor, ...], corners: int) -> tuple[Harbor, ...]:
    return tuple([harbor for harbor in harbors if SIDE_ENDS[INDEX[harbor.side]] & corners])


def harbors_of(state: State, seat: int) -> tuple[Harbor, ...]:
    corners = (state.settlements[seat] | state.cities[seat]) & state.board.all_harbor_corners
    return _harbors_at(state.board.harbors, corners) if corners else ()


@lru_cache(maxsize=1024)
def rates_through(harbors: tuple[Harbor, ...], paid: Resource) -> dict[int, str | None]:
    """Each rate open for paying this resource, with the side of the harbor that gives it."""
    return {BANK_RATE: None} | {
        harbor_rate(harbor): harbor.side for harbor in harbors if harbor.kind in ("any", paid)
    }


@lru_cache(maxsize=8192)
def _offers(harbors: tuple[Harbor, ...], hand: Cards) -> tuple[Move, ...]:
    """The trades that a hand can pay for, whatever the bank has left."""
    moves: list[Move] = []
    for paid, held in zip(RESOURCES, hand, strict=True):
        if held >= OWN_HARBOR_RATE:
            for rate in rates_through(harbors, paid):
                if rate <= held:
                    moves += _MOVES[paid, rate]
    return tuple(moves)


def bank_moves(state: State, seat: int) -> list[Move]:
    offers = _offers(harbors_of(state, seat), state.hands[seat])
    if offers and 0 in state.bank:
        return list(filter(lambda move: state.bank.covers(move.take), offers))
    return list(offers)


def trade_with_bank(state: State, seat: int, move: Move, events: list[Event]) -> None:
    harbors = harbors_of(state, seat)
    lot = move.give.as_dict()
    if len(lot) != 1 or move.take.total != 1:
        raise IllegalMove("bad-rate", mixed=len(lot) > 1)
    [(paid, count)] = lot.items()
    rates = rates_through(harbors, paid)
    if count not in rates:
        raise IllegalMove("bad-rate", [harbor.side for harbor in harbors], resource=paid, rate=min(rates))
    if move.take.amount(paid):
        raise IllegalMove("same-resource")
    state.require_held(seat, move.give)
    state.require_in_bank(move.take)
    state.to_bank(seat, move.give)
    state.from_bank(seat, move.take)
    events.append(BankTraded(state.colors[seat], move.give, move.take, rates[count]))


def _require_fair(rules: Rules, give: Cards, take: Cards) -> None:
    restricted = rules.player_trades == "restricted"
    if not (any(give) or any(take)):
        raise IllegalMove("gift", empty=True)
    if restricted and not (any(give) and any(take)):
        raise IllegalMove("gift", empty=False)
    if restricted and any(map(min, give, take)):
        raise IllegalMove("same-resource")


def require_offer(state: State, seat: int, partner: Color | None, give: Cards, take: Cards) -> int:
    """Check all of a deal that the proposer can know, and return the partner's seat."""
    if partner is None or partner not in state.colors or partner == state.colors[seat]:
        raise IllegalMove("bad-partner")
    _require_fair(state.rules, give, take)
    state.require_held(seat, give)
    return state.colors.index(partner)


def trade_with_player(state: State, seat: int, move: Move, events: list[Event]) -> None:
    partner = require_offer(state, seat, move.other, move.give, move.take)
    state.require_held(partner, move.take)
    state.hand_over(seat, partner, move.give)
    state.hand_over(partner, seat, move.take)
    events.append(Traded(state.colors[seat], state.colors[partner], move.give, move.take))
