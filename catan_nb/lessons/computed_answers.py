"""Answers that the engine works out, so that a lesson cannot disagree with the game."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal, get_args

from catan_nb.bots.counting import held_by_others
from catan_nb.engine import (
    COSTS,
    HARBOR_KINDS,
    NOTHING,
    PIECES,
    RESOURCES,
    YIELDS,
    Cards,
    Color,
    Game,
    Player,
    View,
    corners_of,
    hexes_at,
    read_place,
    starting_cards,
    touching_reds,
)
from catan_nb.engine.events import Award, Event, MustDiscard, Produced
from catan_nb.formats.errors import N_, FormatError
from catan_nb.formats.fields import one_of, quoted, text
from catan_nb.odds import income as expected_income
from catan_nb.odds import ways
from catan_nb.text.narration import income

from .reckoning import dots_by_resource, kept_from_rivals, lacking, possible_points

FactKind = Literal["places", "players", "cards", "number"]
Value = frozenset[str] | Cards | int


@dataclass(frozen=True)
class Outcome:
    """A step's game as the question is asked, and what the moves after the answer make of it."""

    game: Game
    learner: Color
    events: tuple[Event, ...]
    final: Game

    @property
    def view(self) -> View:
        return self.game.view(self.learner)

    @property
    def later(self) -> View:
        return self.final.view(self.learner)

    def color(self, word: str) -> Color:
        return one_of(word, self.game.colors)

    def player(self, word: str) -> Player:
        """As they end up, and as they know themselves."""
        return self.final.view(word).players[self.color(word)]

    def discards(self) -> dict[Color, int]:
        return {event.color: event.count for event in self.events if isinstance(event, MustDiscard)}

    def dots(self, corner: str) -> int:
        return expected_income(self.view.board, [read_place(corner, "corner")]).total


def discards_owed(game: Game) -> tuple[Event, ...]:
    """What a 7 that lies on the table still asks for."""
    owing = (player for player in game.view(None).players.values() if player.discards)
    return tuple(MustDiscard(player.color, player.discards, player.hand_size) for player in owing)


def _terrain(outcome: Outcome, word: str) -> Value:
    terrain = one_of(word, YIELDS)
    return frozenset(tile.name for tile in outcome.view.board.tiles if tile.terrain == terrain)


def _harbor(outcome: Outcome, word: str) -> Value:
    kind = one_of(word, HARBOR_KINDS)
    sides = (harbor.side for harbor in outcome.view.board.harbors if harbor.kind == kind)
    return frozenset(corner for side in sides for corner in corners_of(side))


def _highest(scores: dict[str, int]) -> Value:
    return frozenset(place for place, score in scores.items() if score == max(scores.values()))


def _likeliest(outcome: Outcome, word: str) -> Value:
    corners = outcome.view.players[outcome.color(word)].buildings
    return _highest(
        {tile.name: ways(tile.number) for at in corners for tile in outcome.view.board.tiles_at(at)}
    )


def _only(color: Color | None) -> Value:
    return frozenset([color] if color else [])


def _holder(outcome: Outcome, word: str) -> Value:
    is_road = one_of(word, get_args(Award)) == "longest-road"
    return _only(outcome.later.longest_road if is_road else outcome.later.largest_army)


# By kind and name: how a fact is written, and how it is worked out from the word after its name.
_FACTS: dict[FactKind, dict[str, Callable[[Outcome, str], Value]]] = {
    "places": {
        "terrain TERRAIN": _terrain,
        "harbor KIND": _harbor,
        "likeliest-hexes COLOR": _likeliest,
        "buildings COLOR": lambda o, color: frozenset(o.view.players[o.color(color)].buildings),
        "hexes-at CORNER": lambda o, corner: frozenset(hexes_at(read_place(corner, "corner"))),
        "paying-hexes": lambda o, _: frozenset(e.hex for e in o.events if isinstance(e, Produced)),
        "room-for PIECE": lambda o, piece: frozenset(o.view.places_for(o.learner, one_of(piece, PIECES))),
        "richest-corners": lambda o, _: _highest(
            {corner: o.dots(corner) for corner in o.view.open_corners()}
        ),
        "touching-reds": lambda o, _: frozenset(touching_reds(o.view.board.tiles)),
    },
    "players": {
        "collectors": lambda o, _: frozenset(income(o.events)),
        "discarders": lambda o, _: frozenset(o.discards()),
        "turn": lambda o, _: _only(o.later.turn),
        "winner": lambda o, _: _only(o.later.winner),
        "holder AWARD": _holder,
    },
    "cards": {
        "income COLOR": lambda o, color: income(o.events).get(o.color(color), NOTHING),
        "starting-cards CORNER": lambda o, corner: starting_cards(o.view.board, read_place(corner, "corner")),
        "cost ITEM": lambda o, item: COSTS[one_of(item, COSTS)],
        "missing ITEM": lambda o, item: o.view.hand.lacks(COSTS[one_of(item, COSTS)]),
        "lacking COLOR": lambda o, color: lacking(o.later, o.color(color)),
        "hand COLOR": lambda o, color: o.final.view(o.color(color)).hand,
    },
    "number": {
        "discards COLOR": lambda o, color: o.discards().get(o.color(color), 0),
        "points COLOR": lambda o, color: o.player(color).points,
        "road-length COLOR": lambda o, color: o.player(color).road_length,
        "knights COLOR": lambda o, color: o.player(color).knights,
        "hand-size COLOR": lambda o, color: o.player(color).hand_size,
        "pieces-left PIECE": lambda o, piece: o.player(o.learner).pieces_left[one_of(piece, PIECES)],
        "bank RESOURCE": lambda o, resource: o.later.bank.amount(one_of(resource, RESOURCES)),
        "rate RESOURCE": lambda o, resource: o.later.rates(o.learner)[one_of(resource, RESOURCES)],
        "dots CORNER": Outcome.dots,
        "dots-of RESOURCE": lambda o, word: dots_by_resource(o.later, o.learner)[one_of(word, RESOURCES)],
        "blocked HEX": lambda o, name: kept_from_rivals(o.later, read_place(name, "hex")),
        "held-by-others RESOURCE": lambda o, word: held_by_others(o.later)[one_of(word, RESOURCES)],
        "possible-points COLOR": lambda o, color: possible_points(o.later, o.color(color)),
    },
}
FACTS_OF_A_ROLL = ("paying-hexes", "collectors", "discarders", "income", "discards")


def work_out(kind: FactKind, fact: object, outcome: Outcome) -> Value:
    name, *words = text(fact).split()
    usages = {usage.split()[0]: usage for usage in _FACTS[kind]}
    usage = usages[one_of(name, usages)]
    if len(words) != usage.count(" "):
        raise FormatError(N_("Write this like so: {usage}."), usage=quoted(usage))
    return _FACTS[kind][usage](outcome, "".join(words))
