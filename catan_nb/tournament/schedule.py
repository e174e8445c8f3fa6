"""Which bots meet in which game, and in which seats."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Any

from catan_nb.bots.entrants import Entrant, read_entrants, told_apart
from catan_nb.engine import Game, draw, read_seed, shuffled
from catan_nb.formats.errors import N_, FormatError
from catan_nb.formats.fields import between, inside, quoted
from catan_nb.text.catalog import spoken_language

MOST_GAMES = 1_000_000
_ROUNDS = 25  # by default; at tables of four, that is 100 games for each bot
_LONGEST_THOUGHT = 3600


@dataclass(frozen=True)
class Fixture:
    """One game to be played."""

    number: int
    seed: int
    seats: tuple[Entrant, ...]  # in turn order
    board: str
    rules: str | Mapping[str, Any]

    def new_game(self) -> Game:
        return Game.new(len(self.seats), self.board, self.rules, self.seed)


@dataclass(frozen=True)
class Plan:
    entrants: tuple[Entrant, ...]
    fixtures: tuple[Fixture, ...]
    seed: int
    seconds: float
    lang: str


def _seats(entrants: tuple[Entrant, ...], players: int, seed: int, index: int) -> tuple[Entrant, ...]:
    """A round has as many games as bots, and gives each bot each seat once. Neighbors change by round."""
    round_number, shift = divmod(index, len(entrants))
    circle = shuffled(entrants, seed, f"round {round_number}")
    return tuple(circle[(shift + seat) % len(circle)] for seat in range(players))


def plan_of(
    bots: Iterable[object],
    games: object,
    players: object,
    seed: object,
    board: str,
    rules: str | Mapping[str, Any],
    seconds: object,
) -> Plan:
    given = read_entrants(bots)
    if not given:
        raise FormatError(N_("Name at least one bot."))
    with inside("players"):
        size = (len(given) if 2 <= len(given) <= 4 else 4) if players is None else between(players, 2, 4)
    entrants = told_apart([*given, *read_entrants(["steady"] * (size - len(given)))])
    with inside("games"):
        total = _ROUNDS * len(entrants) if games is None else between(games, 1, MOST_GAMES)
    if not (isinstance(seconds, int | float) and 0 < seconds <= _LONGEST_THOUGHT):
        raise FormatError(
            N_("The time to think must be above 0 and at most {most} seconds, not {value}."),
            most=_LONGEST_THOUGHT,
            value=quoted(seconds),
        )
    start = read_seed(seed)
    fixtures = tuple(
        Fixture(
            index + 1, draw(start, "arena", index, 2**32), _seats(entrants, size, start, index), board, rules
        )
        for index in range(total)
    )
    fixtures[0].new_game()  # refuse an unknown board or rule here, not in a worker
    return Plan(entrants, fixtures, start, seconds, spoken_language())
