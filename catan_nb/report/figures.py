"""Counting what happened in a game. Hidden point cards are counted too, so this is for after it."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass

from catan_nb.engine import Color, Game
from catan_nb.engine.events import Discarded, Event, Produced, RobberBlocked, Rolled, Stole
from catan_nb.engine.lowlevel import State, names_in, points
from catan_nb.odds import ROLLS, ways


@dataclass
class Account:
    """One player's cards."""

    expected: float = 0  # what their buildings at each roll draw on average, the robber aside
    due: int = 0  # what the dice that fell called for
    collected: int = 0
    blocked: int = 0
    stolen: int = 0  # from them
    discarded: int = 0
    stole: int = 0  # from others

    @property
    def luck(self) -> float:
        return self.due - self.expected

    @property
    def unpaid(self) -> int:
        """What the bank had run out of."""
        return self.due - self.collected - self.blocked

    @property
    def robber_cost(self) -> int:
        return self.blocked + self.stolen + self.discarded


@dataclass(frozen=True)
class Report:
    points: dict[Color, list[int]]  # before the first roll, then at the end of each turn
    dice: Counter[int]
    accounts: dict[Color, Account]


def _numbers(state: State, seat: int) -> list[int]:
    """The number on a hex, once for each card that it pays this player."""
    corners = names_in(state.buildings(seat), "corner") + names_in(state.cities[seat], "corner")
    tiles = (tile for corner in corners for tile in state.board.tiles_at(corner))
    return [tile.number for tile in tiles if tile.resource and tile.number]


def _enter(before: State, events: Iterable[Event], report: Report) -> None:
    accounts = report.accounts
    for event in events:
        match event:
            case Rolled():
                report.dice[sum(event.dice)] += 1
                for seat, color in enumerate(before.colors):
                    numbers = _numbers(before, seat)
                    accounts[color].expected += sum(map(ways, numbers)) / ROLLS
                    accounts[color].due += numbers.count(sum(event.dice))
            case Produced():
                accounts[event.color].collected += event.count
            case RobberBlocked():
                accounts[event.color].blocked += event.count
            case Discarded():
                accounts[event.color].discarded += event.cards.total
            case Stole():
                accounts[event.color].stole += 1
                accounts[event.victim].stolen += 1


def report_of(game: Game) -> Report:
    colors, steps = game.colors, game.steps
    report = Report({color: [] for color in colors}, Counter(), {color: Account() for color in colors})
    played = [(before, move) for before, move, _ in steps if before.phase != "setup"]
    for before, _, events in steps:
        _enter(before, events, report)
    turn_ends = [before for before, move in played[:-1] if move.kind == "end"]
    for state in [played[0][0], *turn_ends] if played else []:
        for seat, color in enumerate(colors):
            report.points[color].append(points(state, seat))
    for player in game.position()["players"]:
        report.points[player["color"]].append(player["points"])
    return report
