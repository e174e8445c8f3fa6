"""The roll, and who collects."""

from .chance import throw
from .events import BankShort, Event, Produced, RobberBlocked, Rolled
from .geometry import CORNERS, bits
from .moves import Move
from .pieces import Cards, Resource
from .robber import start_seven
from .state import State


def roll(state: State, seat: int, move: Move, events: list[Event]) -> None:
    dice = state.dice = move.dice or throw(state.seed, "dice", state.rolls)
    state.rolls += 1
    events.append(Rolled(state.colors[seat], dice))
    if sum(dice) == 7:
        start_seven(state, events)
    else:
        state.phase = "trade"
        _produce(state, sum(dice), events)


def _produce(state: State, number: int, events: list[Event]) -> None:
    claims: dict[Resource, list[Produced]] = {}
    for name, resource, corners in state.board.producers[number]:
        for seat, color in enumerate(state.colors):
            for corner in bits(corners & state.buildings(seat)):
                count = 2 if state.cities[seat] >> corner & 1 else 1
                if name == state.robber:
                    events.append(RobberBlocked(color, resource, count, name, CORNERS[corner]))
                else:
                    claims.setdefault(resource, []).append(
                        Produced(color, resource, count, name, CORNERS[corner])
                    )
    for resource, claimed in claims.items():
        _pay(state, resource, claimed, events)


def _pay(state: State, resource: Resource, claims: list[Produced], events: list[Event]) -> None:
    left = state.bank.amount(resource)
    claimed = sum(claim.count for claim in claims)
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
        state.from_bank(state.colors.index(paid.color), Cards.of({resource: paid.count}))
        events.append(paid)
