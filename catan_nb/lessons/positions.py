"""Writing a step's position as changes to the lesson's, and comparing a game with such a part."""

from collections.abc import Iterator, Mapping
from typing import Any

from catan_nb.engine.errors import N_, FormatError
from catan_nb.engine.game import Game
from catan_nb.engine.geometry import read_place
from catan_nb.engine.pieces import COLORS, DECK, RESOURCES
from catan_nb.engine.position_writer import Position
from catan_nb.engine.reading import fields, fold, inside, integer, items, one_of, pairs, quoted

SEED = 0  # a lesson plays the same for everyone


def read_base(value: object) -> Position:
    """A position, or `"beginner"` for the start of a four-player game on that map."""
    if isinstance(value, str):
        one_of(value, ["beginner"])
        return {"players": Game.new(seed=SEED).position()["players"]}
    given = {fold(str(key)).replace("-", "_"): item for key, item in pairs(value)}
    # Read once, for its faults and for whole players; the keys left out stay so, to be worked out per step.
    return given | {"players": Game.from_position(given, SEED).position()["players"]}


def _entries(position: Position, part: object) -> Iterator[tuple[dict[str, Any], str, object]]:
    """For each value in `part`: the table of `position` that it belongs to, its key, and the value."""
    players = {player["color"]: player for player in position["players"]}
    for key, value in pairs(part):
        name = fold(str(key))
        if name not in COLORS:
            yield position, name.replace("-", "_"), value
            continue
        player = players[one_of(name, players)]
        with inside(name):
            values = fields(value, player)
        yield from ((player, field, item) for field, item in values.items())


def changed(base: Position, changes: object) -> Game:
    position = base | {"players": [dict(player) for player in base["players"]]}
    for table, key, value in _entries(position, changes):
        table[key] = value
    return Game.from_position(position, SEED)


def _comparable(key: str, value: object, like: object) -> object:
    if key in ("hand", "bank", "discards"):
        counts = fields(value, COLORS if key == "discards" else RESOURCES)
        return {name: integer(count) for name, count in counts.items() if count}
    if key in ("settlements", "cities", "roads"):
        return sorted(map(read_place, items(value)))
    if key in ("cards", "new_cards", "played_cards", "deck"):
        return sorted(one_of(card, DECK) for card in items(value))
    if isinstance(like, Mapping | list):
        raise FormatError(N_("{name} cannot be a goal."), name=quoted(key))
    return fold(str(value or "none")) if isinstance(like, str | None) else value


def matches(game: Game, part: object) -> bool:
    """Whether the game's position agrees with every value in `part`."""
    agreements = []
    for table, name, wanted in _entries(game.position(), part):
        key = one_of(name, table)
        with inside(key):
            agreements.append(
                _comparable(key, wanted, table[key]) == _comparable(key, table[key], table[key])
            )
    return all(agreements)
