"""A game's past as flat rows, for pandas and spreadsheets. docs/data.md describes the columns."""

from collections.abc import Iterator, Sequence
from typing import Any

from . import events as ev
from .events import Event
from .pieces import COSTS, NOTHING, ONE, Cards, Color, pile
from .record import Step
from .state import State

Row = dict[str, Any]

COLUMNS = (
    "move", "turn", "event", "color", "other", "resource", "count", "blocked", "taken", "gave", "got",
    "roll", "die_1", "die_2", "hex", "corner", "side", "piece", "card", "from_hex", "due", "held",
    "left", "claimed", "claimants", "award", "award_size", "points", "point_cards", "start_roll",
)  # fmt: skip


def _numbered(
    start: State, opening: Sequence[Event], steps: Sequence[Step]
) -> Iterator[tuple[int, int, Event]]:
    """Each event with its move and its turn. A position that is past the set-up stands in turn 1."""
    turn = 0 if start.phase == "setup" or any(isinstance(event, ev.TurnStarted) for event in opening) else 1
    for move, events in enumerate([opening, *(step.events for step in steps)]):
        for event in events:
            turn += isinstance(event, ev.TurnStarted)
            yield move, turn, event


def _cells(event: Event) -> Row:
    """Each number has a column of its own, so that a sum never mixes two meanings."""
    match event:
        case ev.TurnStarted():
            return {}
        case ev.RolledForStart(_, dice):
            return {"start_roll": sum(dice)}
        case ev.StartingCards(_, corner, cards):
            return {"corner": corner, "got": str(cards)}
        case ev.Rolled(_, (first, second)):
            return {"roll": first + second, "die_1": first, "die_2": second}
        case ev.Produced(_, resource, count, name, corner):
            return {"resource": resource, "count": count, "hex": name, "corner": corner}
        case ev.RobberBlocked(_, resource, count, name, corner):
            return {"resource": resource, "blocked": count, "hex": name, "corner": corner}
        case ev.BankShort(resource, left, claimed, claimants):
            return {"resource": resource, "left": left, "claimed": claimed, "claimants": " ".join(claimants)}
        case ev.MustDiscard(_, due, held):
            return {"due": due, "held": held}
        case ev.Discarded(_, cards):
            return {"gave": str(cards)}
        case ev.RobberMoved(_, name, previous):
            return {"hex": name, "from_hex": previous}
        case ev.Stole(_, victim, stolen):
            return {"other": victim, "resource": stolen, "taken": 1}
        case ev.NothingToSteal(_, victim):
            return {"other": victim}
        case ev.BankTraded(_, give, take, harbor):
            return {"gave": str(give), "got": str(take), "side": harbor}
        case ev.Traded(_, partner, give, take):
            return {"other": partner, "gave": str(give), "got": str(take)}
        case ev.Built(_, piece, place, paid):
            return {"piece": piece, "side" if piece == "road" else "corner": place, "gave": str(paid)}
        case ev.Bought(_, card):
            return {"card": card, "gave": str(COSTS["buy"])}
        case ev.CardPlayed(_, card):
            return {"card": card}
        case ev.TookPlenty(_, cards):
            return {"got": str(cards)}
        case ev.Monopolized(_, victim, resource, count):
            return {"other": victim, "resource": resource, "taken": count}
        case ev.AwardMoved(award, _, holder, size):
            return {"award": award, "other": holder, "award_size": size}
        case ev.Won(_, points, point_cards):
            return {"points": points, "point_cards": point_cards}
    raise NotImplementedError(f"no columns for {event!r}")


def event_rows(start: State, opening: Sequence[Event], steps: Sequence[Step]) -> list[Row]:
    return [
        dict.fromkeys(COLUMNS)
        | {"move": move, "turn": turn, "event": event.kind, "color": getattr(event, "color", None)}
        | _cells(event)
        for move, turn, event in _numbered(start, opening, steps)
    ]


def _between(taker: Color, giver: Color, cards: Cards) -> dict[Color, Cards]:
    return {taker: cards, giver: NOTHING.minus(cards)}


def _changes(event: Event) -> dict[Color, Cards]:
    match event:
        case ev.StartingCards(color, _, cards) | ev.TookPlenty(color, cards):
            return {color: cards}
        case ev.Produced(color, resource, count):
            return {color: pile(resource, count)}
        case ev.Discarded(color, cards) | ev.Built(color, _, _, cards):
            return {color: NOTHING.minus(cards)}
        case ev.Bought(color):
            return {color: NOTHING.minus(COSTS["buy"])}
        case ev.BankTraded(color, give, take):
            return {color: take.minus(give)}
        case ev.Traded(color, partner, give, take):
            return _between(color, partner, take.minus(give))
        case ev.Stole(color, victim, stolen) if stolen:
            return _between(color, victim, ONE[stolen])
        case ev.Monopolized(color, victim, resource, count):
            return _between(color, victim, pile(resource, count))
    return {}


def ledger_rows(start: State, opening: Sequence[Event], steps: Sequence[Step]) -> list[Row]:
    # The first hands come from the state: a position has no opening, and a file's may have been edited.
    dealt = {event.color: event.cards for event in opening if isinstance(event, ev.StartingCards)}
    entries = [
        (0, 0, color, hand, "starting-cards" if dealt.get(color) == hand else "position")
        for color, hand in zip(start.colors, start.hands, strict=True)
    ]
    for move, turn, event in _numbered(start, opening, steps):
        if move:
            entries += [(move, turn, color, cards, event.kind) for color, cards in _changes(event).items()]
    return [
        {"move": move, "turn": turn, "color": color, "resource": resource, "change": change, "cause": cause}
        for move, turn, color, cards, cause in entries
        for resource, change in cards.items()
    ]
