"""The roll, and who collects."""

from functools import lru_cache

from .chance import throw
from .events import BankShort, Event, Produced, RobberBlocked, Rolled
from .geometry import CORNERS, bits
from .moves import Move
from .pieces import Color, Resource, pile
from .robber import start_seven
from .state import State

# Events cannot change, and looking one up is quicker than making it.
_rolled = lru_cache(maxsize=256)(Rolled)


def roll(state: State, seat: int, move: Move, events: list[Event]) -> None:
    dice = state.dice = move.dice or throw(state.seed, "dice", state.rolls)
    state.rolls += 1
    events.append(_rolled(state.colors[seat], dice))
    number = dice[0] + dice[1]
    if number == 7:
        start_seven(state, events)
    else:
        state.phase = "trade"
        _produce(state, number, events)


@lru_cache(maxsize=8192)
def _claims(color: Color, resource: Resource, name: str, buildings: int, cities: int) -> tuple[Produced, ...]:
    """What one player's buildings around a hex would draw from it."""
    return tuple(
        [
            Produced(color, resource, 2 if cities >> corner & 1 else 1, name, CORNERS[corner])
            for corner in bits(buildings)
        ]
    )


def _produce(state: State, number: int, events: list[Event]) -> None:
    claims: dict[Resource, tuple[Produced, ...]] = {}
    settlements, cities = state.settlements, state.cities
    for name, resource, corners in state.board.producers[number]:
        built, seat = corners & state.all_buildings, 0
        while built:
            if own := built & (settlements[seat] | cities[seat]):
                built ^= own
                drawn = _claims(state.colors[seat], resource, name, own, own & cities[seat])
                if name == state.robber:
                    events += [RobberBlocked(c.color, resource, c.count, name, c.corner) for c in drawn]
                else:
                    claims[resource] = claims.get(resource, ()) + drawn
            seat += 1
    for resource, claimed in claims.items():
        _pay(state, resource, claimed, events)


def _pay(state: State, resource: Resource, claims: tuple[Produced, ...], events: list[Event]) -> None:
    left, claimed = state.bank.amount(resource), 0
    for claim in claims:
        claimed += claim.count
    if claimed > left:
        claimants = tuple(dict.fromkeys(claim.color for claim in claims))
        events.append(BankShort(resource, left, claimed, claimants))
        if len(claimants) > 1:
            return
    for claim in claims:
        if not left:
            return
        paid = (
            claim if claim.count <= left else Produced(claim.color, resource, left, claim.hex, claim.corner)
        )
        left -= paid.count
        state.from_bank(state.colors.index(paid.color), pile(resource, paid.count))
        events.append(paid)
