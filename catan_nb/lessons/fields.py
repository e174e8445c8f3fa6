"""Reading the kinds of value that lesson and reference files share."""

import re
import tomllib
from collections.abc import Callable, Iterable
from typing import Any, TypeVar

from catan_nb.engine.errors import N_, FormatError, IllegalMove
from catan_nb.engine.events import Event
from catan_nb.engine.game import Game
from catan_nb.engine.geometry import read_place
from catan_nb.engine.moves import KINDS, Move
from catan_nb.engine.reading import fold, inside, one_of, quoted, text
from catan_nb.engine.record import unplayable
from catan_nb.picture.icons import icons

Item = TypeVar("Item")
Fields = dict[str, object]

# Far above real use, and low enough that no file holds a kernel up.
_MOST_KILOBYTES = 250
_MOST_DOTS = 100  # on one line: tomllib's time and memory grow with the square of a dotted key's parts
_MOST_ITEMS = 100
_MOST_LETTERS = 1000


def read_toml(source: str) -> dict[str, Any]:
    if len(source) > _MOST_KILOBYTES * 1000:
        raise FormatError(N_("A lesson can be at most {size} kB."), size=_MOST_KILOBYTES)
    for number, line in enumerate(source.split("\n"), start=1):
        if line.count(".") > _MOST_DOTS:
            raise FormatError(N_("Line {line} is too long. Break it into several."), line=number)
    try:
        return tomllib.loads(source)
    except (ValueError, RecursionError) as error:
        if re.search(r"=\s*[“”„‘’]", source):
            raise FormatError(
                N_("This is not valid TOML: {reason}. Put straight quotes around texts, not curly ones."),
                reason=error,
            ) from None
        raise FormatError(N_("This is not valid TOML: {reason}."), reason=error) from None


def one(given: Fields, key: str, read: Callable[[object], Item], default: object = None) -> Item:
    with inside(key):
        return read(given.get(key, default))


def optional(given: Fields, key: str, read: Callable[[object], Item]) -> Item | None:
    return one(given, key, read) if key in given else None


def many(given: Fields, key: str, read: Callable[[object], Item]) -> tuple[Item, ...]:
    """A list, or a single item standing for a list of one."""
    value = given.get(key, [])
    with inside(key):
        if isinstance(value, list) and len(value) > _MOST_ITEMS:
            raise FormatError(N_("This list is too long: the limit is {most}."), most=_MOST_ITEMS)
        return tuple(map(read, value if isinstance(value, list) else [value]))


def some(given: Fields, key: str, read: Callable[[object], Item]) -> tuple[Item, ...]:
    if not (found := many(given, key, read)):
        raise FormatError(N_("{name} is missing."), name=quoted(key))
    return found


def prose(value: object) -> str:
    if isinstance(value, str) and len(value) > _MOST_LETTERS:
        raise FormatError(N_("This text is too long: the limit in letters is {most}."), most=_MOST_LETTERS)
    return "" if value is None else " ".join(text(value).split())


def slug(value: object) -> str:
    if not re.fullmatch(r"[a-z0-9-]{1,40}", folded := fold(text(value))):
        raise FormatError(
            N_("{value} is not an id. Use up to 40 letters, digits and hyphens."), value=quoted(value)
        )
    return folded


def icon_name(value: object) -> str:
    return one_of(value, icons())


def pattern(value: object) -> str:
    """The first words of a move, spelled as `str(move)` spells them."""
    kind, *words = text(value).split()
    return " ".join(
        [one_of(kind, KINDS), *(read_place(word) if "@" in word else fold(word) for word in words)]
    )


def play_script(game: Game, moves: Iterable[Move]) -> list[tuple[Event, ...]]:
    happened = []
    for move in moves:
        try:
            happened.append(game.play(move))
        except IllegalMove as refusal:
            raise unplayable(move, refusal) from refusal
    return happened
