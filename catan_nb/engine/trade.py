"""Trading with the bank, through harbors, and between players."""

from functools import lru_cache

from .board import Harbor
from .errors import IllegalMove
from .events import BankTraded, Event, Traded, reused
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
_bank_traded = reused(BankTraded)


def harbor_rate(harbor: Harbor) -> int:
    return ANY_HARBOR_RATE if harbor.kind == "any" else OWN_HARBOR_RATE


def harbors_of(state: State, seat: int) -> tuple[Harbor, ...]:
    return _terms(state, seat).harbors


@lru_cache(maxsize=1024)
def rates_through(harbors: tuple[Harbor, ...], paid: Resource) -> dict[int, str | None]:
    """Each rate open for paying this resource, with the side of the harbor that gives it."""
    return {BANK_RATE: None} | {
        harbor_rate(harbor): harbor.side for harbor in harbors if harbor.kind in ("any", paid)
    }


class _Terms:
    """What the bank offers to the owner of some harbors."""

    def __init__(self, harbors: tuple[Harbor, ...]) -> None:
        self.harbors = harbors
        self.lots: dict[Cards, str | None] = {}  # what may be paid, and the harbor that allows it
        self.moves: list[list[list[Move]]] = []  # by resource, and by how many of it are held
        for paid in RESOURCES:
            by_held: list[list[Move]] = [[] for _ in range(BANK_RATE + 1)]
            for rate, side in rates_through(harbors, paid).items():
                self.lots[pile(paid, rate)] = side
                for moves in by_held[rate:]:
                    moves += _MOVES[paid, rate]
            self.moves.append(by_held)


_NO_HARBOR = _Terms(())
_terms_through = lru_cache(maxsize=512)(_Terms)


@lru_cache(maxsize=256)
def _terms_at(harbors: tuple[Harbor, ...], corners: int) -> _Terms:
    return _terms_through(tuple([harbor for harbor in harbors if SIDE_ENDS[INDEX[harbor.side]] & corners]))


def _terms(state: State, seat: int) -> _Terms:
    corners = (state.settlements[seat] | state.cities[seat]) & state.board.all_harbor_corners
    return _terms_at(state.board.harbors, corners) if corners else _NO_HARBOR


def bank_moves(state: State, seat: int) -> list[Move]:
    offers, moves = _terms(state, seat).moves, []
    for resource, held in enumerate(state.hands[seat]):
        if held >= OWN_HARBOR_RATE:
            moves += offers[resource][held if held < BANK_RATE else BANK_RATE]
    return _in_stock(moves, state.bank) if moves and state.bank.count(0) else moves


def _in_stock(moves: list[Move], bank: Cards) -> list[Move]:
    return [move for move in moves if bank.covers(move.take)]


def _bad_rate(harbors: tuple[Harbor, ...], move: Move) -> IllegalMove:
    lot = list(move.give.as_dict())
    if len(lot) != 1 or move.take.total != 1:
        return IllegalMove("bad-rate", mixed=len(lot) > 1)
    best = min(rates_through(harbors, lot[0]))
    return IllegalMove("bad-rate", [harbor.side for harbor in harbors], resource=lot[0], rate=best)


def trade_with_bank(state: State, seat: int, move: Move, events: list[Event]) -> None:
    terms, give, take = _terms(state, seat), move.give, move.take
    if give not in terms.lots or sum(take) != 1:
        raise _bad_rate(terms.harbors, move)
    if [*give][take.index(1)]:
        raise IllegalMove("same-resource")
    state.require_held(seat, give)
    state.require_in_bank(take)
    state.from_bank(seat, take.minus(give))
    events.append(_bank_traded(state.colors[seat], give, take, terms.lots[give]))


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
