"""Answers that the engine works out, so that a lesson cannot disagree with the game."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal

from catan_nb.engine.board import HARBOR_KINDS, YIELDS
from catan_nb.engine.errors import N_, FormatError
from catan_nb.engine.events import Event, MustDiscard, Produced
from catan_nb.engine.game import Game
from catan_nb.engine.geometry import corners_of, hexes_at, read_place
from catan_nb.engine.pieces import NOTHING, RESOURCES, Cards, Color
from catan_nb.engine.reading import one_of, quoted, text
from catan_nb.engine.setup import starting_cards
from catan_nb.engine.view import Player, View
from catan_nb.odds import ways
from catan_nb.text.narration import income

FactKind = Literal["places", "players", "cards", "number"]
Value = frozenset[str] | Cards | int


@dataclass(frozen=True)
class Outcome:
    """A step's game as the question is asked, and what the moves after the answer will do."""

    game: Game
    learner: Color
    events: tuple[Event, ...]

    @property
    def view(self) -> View:
        return self.game.view(self.learner)

    def player(self, word: str) -> Player:
        return self.view.players[one_of(word, self.game.colors)]

    def discards(self) -> dict[Color, int]:
        return {event.color: event.count for event in self.events if isinstance(event, MustDiscard)}


def _terrain(outcome: Outcome, word: str) -> Value:
    terrain = one_of(word, YIELDS)
    return frozenset(tile.name for tile in outcome.view.board.tiles if tile.terrain == terrain)


def _harbor(outcome: Outcome, word: str) -> Value:
    kind = one_of(word, HARBOR_KINDS)
    sides = (harbor.side for harbor in outcome.view.board.harbors if harbor.kind == kind)
    return frozenset(corner for side in sides for corner in corners_of(side))


def _likeliest(outcome: Outcome, word: str) -> Value:
    tiles = [
        tile for corner in outcome.player(word).buildings for tile in outcome.view.board.tiles_at(corner)
    ]
    best = max((ways(tile.number) for tile in tiles), default=0)
    return frozenset(tile.name for tile in tiles if ways(tile.number) == best)


# By kind and name: how a fact is written, and how it is worked out from the word after its name.
_FACTS: dict[FactKind, dict[str, Callable[[Outcome, str], Value]]] = {
    "places": {
        "terrain TERRAIN": _terrain,
        "harbor KIND": _harbor,
        "likeliest-hexes COLOR": _likeliest,
        "buildings COLOR": lambda o, color: frozenset(o.player(color).buildings),
        "hexes-at CORNER": lambda o, corner: frozenset(hexes_at(read_place(corner, "corner"))),
        "paying-hexes": lambda o, _: frozenset(e.hex for e in o.events if isinstance(e, Produced)),
    },
    "players": {
        "collectors": lambda o, _: frozenset(income(o.events)),
        "discarders": lambda o, _: frozenset(o.discards()),
        "turn": lambda o, _: frozenset([o.view.turn]),
    },
    "cards": {
        "income COLOR": lambda o, color: income(o.events).get(o.player(color).color, NOTHING),
        "starting-cards CORNER": lambda o, corner: starting_cards(o.view.board, read_place(corner, "corner")),
    },
    "number": {
        "discards COLOR": lambda o, color: o.discards().get(o.player(color).color, 0),
        "points COLOR": lambda o, color: o.game.view(color).players[o.player(color).color].points,
        "rate RESOURCE": lambda o, resource: o.view.rates(o.learner)[one_of(resource, RESOURCES)],
    },
}


def work_out(kind: FactKind, fact: object, outcome: Outcome) -> Value:
    name, *words = text(fact).split()
    usages = {usage.split()[0]: usage for usage in _FACTS[kind]}
    usage = usages[one_of(name, usages)]
    if len(words) != usage.count(" "):
        raise FormatError(N_("Write this like so: {usage}."), usage=quoted(usage))
    return _FACTS[kind][usage](outcome, "".join(words))
