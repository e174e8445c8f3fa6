"""What an experiment counts in a finished game."""

from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple

from catan_nb.engine import BANK_RATE, Color, Game
from catan_nb.engine.events import (
    BankTraded,
    Monopolized,
    RobberBlocked,
    RobberMoved,
    Stole,
)
from catan_nb.text.catalog import N_


class Measure(NamedTuple):
    name: str
    label: str
    counted: Callable[[Game], Iterable[Color]]  # gives a player's color once for each thing that is counted


def _points(game: Game) -> Iterator[Color]:
    for color, player in game.players.items():
        yield from [color] * player.points


def _cards_saved(game: Game) -> Iterator[Color]:
    for event in game.events:
        if isinstance(event, BankTraded):
            yield from [event.color] * (BANK_RATE * event.take.total - event.give.total)


def _blocked(game: Game) -> Iterator[tuple[Color, Color]]:
    """For each card that was not collected: who had moved the robber there, and whose card it was."""
    mover = None
    for event in game.events:
        if isinstance(event, RobberMoved):
            mover = event.color
        elif isinstance(event, RobberBlocked) and mover:
            yield from [(mover, event.color)] * event.count


def _cards_monopolized(game: Game) -> Iterator[Color]:
    for event in game.events:
        if isinstance(event, Monopolized):
            yield from [event.color] * event.count


def _ore_and_wheat_stolen(game: Game) -> Iterator[Color]:
    return (e.color for e in game.events if isinstance(e, Stole) and e.resource in ("ore", "wheat"))


WINS = Measure("wins", N_("Games won"), lambda game: [game.winner] if game.winner else [])
POINTS = Measure("points", N_("Points at the end"), _points)
CARDS_SAVED = Measure("cards-saved", N_("Cards saved at harbors"), _cards_saved)
CARDS_BLOCKED = Measure(
    "cards-blocked",
    N_("Cards kept from rivals"),
    lambda game: (mover for mover, loser in _blocked(game) if loser != mover),
)
CARDS_MONOPOLIZED = Measure("cards-monopolized", N_("Cards taken with Monopoly"), _cards_monopolized)
WANTED_STOLEN = Measure("wanted-stolen", N_("Ore and wheat stolen"), _ore_and_wheat_stolen)
