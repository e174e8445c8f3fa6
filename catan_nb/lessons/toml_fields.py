"""Reading the kinds of value that lesson and reference files share."""

import re
import tomllib
from collections.abc import Callable, Iterable
from contextlib import suppress
from typing import Any, TypeVar

from catan_nb.engine import (
    COLORS,
    KINDS,
    RESOURCES,
    Game,
    IllegalMove,
    Move,
    plain_words,
    read_move,
    read_place,
    unplayable,
)
from catan_nb.engine.events import Event
from catan_nb.formats.errors import N_, FormatError
from catan_nb.formats.fields import fold, inside, items, one_of, quoted, text
from catan_nb.formats.syntax import (
    CURLY_QUOTES,
    looks_like_json,
    require_shallow,
    tidy,
    too_deep,
    too_many_digits,
    with_small_constants,
)
from catan_nb.picture.icons import icons

Item = TypeVar("Item")
Fields = dict[str, object]

# Far above real use, and low enough that no file holds a kernel up.
_MOST_KILOBYTES = 250
_MOST_DOTS = 100  # on one line: tomllib's time and memory grow with the square of a dotted key's parts
_MOST_ITEMS = 100
_MOST_LETTERS = 1000

_TEXTS_AND_COMMENTS = (
    r'"""(?:\\.|.)*?(?:"{3,5}|\Z)|"(?:[^"\\\n]|\\.)*+"?|'  # in double quotes
    r"'{3}.*?(?:'{3,5}|\Z)|'[^'\n]*'?|#[^\n]*"
)
_PATTERN_WORDS = (*RESOURCES, *COLORS, "for", "nothing")


def _syntax_fault(source: str, error: tomllib.TOMLDecodeError) -> FormatError:
    """tomllib speaks English alone, so the slips that people make most have sentences of our own."""
    found = re.search(r"at line (\d+), column (\d+)\)$", str(error))
    lines = source.split("\n")
    number, column = map(int, found.groups()) if found else (len(lines), len(lines[-1]) + 1)
    line = lines[number - 1]
    if re.match("Cannot (overwrite|declare)|Duplicate", str(error)):
        return FormatError(N_("Line {line} gives a key that was given before."), line=number)
    if line[column - 1 :].startswith(tuple(CURLY_QUOTES)) or (column > len(line) and set(line) & set("“”")):
        return FormatError(N_("Line {line} has curly quotes. Put straight quotes around texts."), line=number)
    if not found:
        return FormatError(N_("The file is cut short, or a quote or a bracket is never closed."))
    return FormatError(N_("This is not valid TOML: {reason}."), reason=error)


def read_toml(source: str) -> dict[str, Any]:
    if len(source) > _MOST_KILOBYTES * 1000:
        raise FormatError(N_("A lesson can be at most {size} kB."), size=_MOST_KILOBYTES)
    source = tidy(source)
    if looks_like_json(source):
        raise FormatError(N_("This is JSON, as a position or a saved game is. A lesson is a TOML file."))
    for number, line in enumerate(source.split("\n"), start=1):
        if line.count(".") > _MOST_DOTS:
            raise FormatError(N_("Line {line} is too long. Break it into several."), line=number)
    try:
        data = tomllib.loads(with_small_constants(source, _TEXTS_AND_COMMENTS))
    except tomllib.TOMLDecodeError as error:
        raise _syntax_fault(source, error) from None
    except RecursionError:
        raise too_deep() from None
    except ValueError:
        raise too_many_digits() from None
    require_shallow(data)
    return data


def one(given: Fields, key: str, read: Callable[[object], Item], default: object = None) -> Item:
    with inside(key):
        return read(given.get(key, default))


def optional(given: Fields, key: str, read: Callable[[object], Item]) -> Item | None:
    return one(given, key, read) if key in given else None


def many(given: Fields, key: str, read: Callable[[object], Item]) -> tuple[Item, ...]:
    """A list, or a single item standing for a list of one."""
    value = given.get(key, [])
    with inside(key):
        return tuple(map(read, items(value, _MOST_ITEMS) if isinstance(value, list) else [value]))


def some(given: Fields, key: str, read: Callable[[object], Item]) -> tuple[Item, ...]:
    if not (found := many(given, key, read)):
        raise FormatError(N_("{name} is missing."), name=quoted(key))
    return found


def prose(value: object) -> str:
    if isinstance(value, str) and len(value) > _MOST_LETTERS:
        raise FormatError(N_("This text is too long: the limit in letters is {most}."), most=_MOST_LETTERS)
    return "" if value is None else " ".join(text(value).split())


def passage(value: object) -> str:
    """Like `prose`, but a blank line stays, and so does the break before what may be an item of a list."""
    if not prose(value):
        return ""
    blocks = re.split(r"\n\s*\n", text(value))
    lines = (re.split(r"\n(?=[ \t]*(?:-|[0-9]{1,3}\.)[ \t]+\S)", block) for block in blocks)
    return "\n\n".join("\n".join(map(prose, block)) for block in lines)


def slug(value: object) -> str:
    if not re.fullmatch(r"[a-z0-9-]{1,40}", folded := fold(text(value))):
        raise FormatError(
            N_("{value} is not an id. Use up to 40 letters, digits and hyphens."), value=quoted(value)
        )
    return folded


def icon_name(value: object) -> str:
    return one_of(value, icons())


def _pattern_word(word: str) -> str:
    if word.isdecimal():
        return word
    return read_place(word) if re.search(r"\d", word) else one_of(word, _PATTERN_WORDS)


def pattern(value: object) -> str:
    """The first words of a move, spelled as `str(move)` spells them."""
    with suppress(FormatError):
        move = read_move(value)
        if not (move.color or move.fixes_chance):
            return str(move)
    kind, *words = plain_words(prose(text(value))).split()
    return " ".join([one_of(kind, KINDS), *map(_pattern_word, words)])


def play_script(game: Game, moves: Iterable[Move]) -> list[tuple[Event, ...]]:
    happened = []
    for move in moves:
        try:
            happened.append(game.play(move))
        except IllegalMove as refusal:
            raise unplayable(move, refusal) from refusal
    return happened
