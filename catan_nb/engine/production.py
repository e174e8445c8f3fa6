"""The roll, and who collects."""

from dataclasses import replace
from functools import lru_cache

from .chance import dice_card, throw
from .events import BankShort, Event, Produced, RobberBlocked, Rolled, reused
from .geometry import CORNERS, bits
from .moves import Move
from .pieces import RESOURCES, Cards, Color, Resource
from .robber import start_seven
from .state import State

_Claim = tuple[int, int, tuple[Produced, ...]]  # a seat, how many cards it is due, and for which buildings

_rolled, _blocked = reused(Rolled), reused(RobberBlocked)


def roll(state: State, seat: int, move: Move, events: list[Event]) -> None:
    dice = state.dice = move.dice or (
        dice_card(state.seed, state.rolls)
        if state.rules.dice == "deck"
        else throw(state.seed, "dice", state.rolls)
    )
    state.rolls += 1
    events.append(_rolled(state.colors[seat], dice))
    number = dice[0] + dice[1]
    if number == 7:
        start_seven(state, events)
    else:
        state.phase = "trade"
        _produce(state, number, events)


@lru_cache(maxsize=8192)
def _claim(seat: int, color: Color, resource: Resource, name: str, buildings: int, cities: int) -> _Claim:
    """What one player's buildings around a hex would draw from it."""
    draws = [
        Produced(color, resource, 2 if cities >> corner & 1 else 1, name, CORNERS[corner])
        for corner in bits(buildings)
    ]
    return seat, sum(draw.count for draw in draws), tuple(draws)


def _produce(state: State, number: int, events: list[Event]) -> None:
    claims: dict[Resource, list[_Claim]] = {}
    settlements, cities = state.settlements, state.cities
    for name, resource, corners in state.board.producers[number]:
        if not corners & state.all_buildings:
            continue
        for seat, color in enumerate(state.colors):
            if own := corners & (settlements[seat] | cities[seat]):
                claim = _claim(seat, color, resource, name, own, own & cities[seat])
                if name == state.robber:
                    for draw in claim[2]:
                        events.append(_blocked(color, resource, draw.count, name, draw.corner))
                else:
                    claims.setdefault(resource, []).append(claim)
    for resource, claimed in claims.items():
        _pay(state, resource, claimed, events)


def _pay(state: State, resource: Resource, claims: list[_Claim], events: list[Event]) -> None:
    index, claimed = RESOURCES.index(resource), 0
    for claim in claims:
        claimed += claim[1]
    bank = [*state.bank]  # quicker to index than `Cards`, which also takes names
    if claimed > bank[index]:
        claims, claimed = _rationed(claims, resource, bank[index], claimed, events)
    bank[index] -= claimed
    state.bank = Cards(bank)
    for seat, count, draws in claims:
        state.hands[seat] = state.hands[seat].adding(index, count)
        events += draws


def _rationed(
    claims: list[_Claim], resource: Resource, left: int, claimed: int, events: list[Event]
) -> tuple[list[_Claim], int]:
    """What a short bank pays, and its sum: a sole claimant gets what is left, several get none."""
    draws = [draw for claim in claims for draw in claim[2]]
    claimants = tuple(dict.fromkeys(draw.color for draw in draws))
    events.append(BankShort(resource, left, claimed, claimants))
    if len(claimants) > 1:
        return [], 0
    paid, unpaid = [], left
    for draw in draws:
        if count := min(draw.count, unpaid):
            paid.append(replace(draw, count=count))
            unpaid -= count
    return [(claims[0][0], left, tuple(paid))], left
