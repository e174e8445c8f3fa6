"""Writing a step's position as changes to the lesson's, and comparing a game with such a part."""

from collections.abc import Iterator
from typing import Any

from catan_nb.engine import (
    COLORS,
    DECK,
    PHASES,
    POSITION_KEYS,
    RESOURCES,
    Game,
    Position,
    find_stale_values,
    read_place,
)
from catan_nb.formats.errors import N_, FormatError
from catan_nb.formats.fields import entries, fields, flag, fold, inside, integer, items, keyed, one_of, quoted

SEED = 0  # a lesson plays the same for everyone
_WORKED_OUT = ("bank", "winner", "points", "road_length")


def _key(key: object) -> str:
    return fold(str(key)).replace("-", "_")


def _worked_out(*where: str) -> FormatError:
    return FormatError(
        N_("{name} is worked out from the pieces and the cards. Change those instead."),
        name=quoted(".".join(where)),
    )


def read_base(value: object) -> Position:
    """A position, or `"beginner"` for the start of a four-player game on that map."""
    if isinstance(value, str):
        one_of(value, ["beginner"])
        return {"players": Game.new(seed=SEED).position()["players"]}
    given = keyed(value, _key)
    # Read once, for its faults and for whole players; the keys left out stay so, to be worked out per step.
    whole = Game.from_position(given, SEED).position()
    for claim in find_stale_values(given, whole):
        if set(claim.where) & set(_WORKED_OUT):
            raise _worked_out(*claim.where)
    return given | {"players": whole["players"]}


def _entries(position: Position, part: object) -> Iterator[tuple[dict[str, Any], str, object]]:
    """For each value in `part`: the table of `position` that it belongs to, its key, and the value."""
    players = {player["color"]: player for player in position["players"]}
    for name, value in keyed(part, _key).items():
        if name not in COLORS:
            yield position, one_of(name, (*POSITION_KEYS, *players)), value
            continue
        player = players[one_of(name, players)]
        with inside(name):
            values = fields(value, player)
        yield from ((player, field, item) for field, item in values.items())


def changed(base: Position, changes: object) -> Game:
    position = base | {"players": [dict(player) for player in base["players"]]}
    edits = list(_entries(position, changes))
    for table, key, value in edits:
        if key in _WORKED_OUT:
            raise _worked_out(key)
        if key == "players" and any(other is not position for other, _, _ in edits):
            raise FormatError(N_("Change either 'players' or single colors, not both."))
        table[key] = value
    return Game.from_position(position, SEED)


def _comparable(key: str, value: object) -> object:
    match key:
        case "hand" | "bank" | "discards":
            counts = entries(value, COLORS if key == "discards" else RESOURCES, integer)
            return {name: count for name, count in counts.items() if count}
        case "settlements" | "cities" | "roads":
            return sorted(read_place(place, "side" if key == "roads" else "corner") for place in items(value))
        case "cards" | "new_cards" | "played_cards" | "deck":
            return sorted(one_of(card, DECK) for card in items(value))
        case "knights" | "points" | "road_length" | "free_roads" | "rolls" | "thefts":
            return integer(value)
        case "color" | "turn" | "winner" | "longest_road" | "largest_army":
            return one_of(value or "none", (*COLORS, "none"))
        case "phase" | "resume":
            return one_of(value or "none", (*PHASES, "none"))
        case "robber":
            return read_place(value, "hex")
        case "card_played":
            return flag(value)
    raise FormatError(N_("{name} cannot be a goal."), name=quoted(key))


def matches(game: Game, part: object) -> bool:
    """Whether the game's position agrees with every value in `part`."""
    agreements = []
    for table, key, wanted in _entries(game.position(), part):
        with inside(key):
            agreements.append(_comparable(key, wanted) == _comparable(key, table[key]))
    return all(agreements)
