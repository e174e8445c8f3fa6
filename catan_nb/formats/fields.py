"""Checks for data that people wrote. Each raises a `FormatError` that says where and why."""

import re
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from contextlib import contextmanager
from numbers import Integral
from typing import TypeVar

from .errors import N_, FormatError, Refused

Item = TypeVar("Item")
Word = TypeVar("Word", bound=str)

_MOST_DIGITS = 200  # room for any seed, and short of where Python refuses to print a number
_TOO_LARGE = 10**_MOST_DIGITS

# Other editions' names and other spellings.
_SYNONYMS = {
    "lumber": "wood",
    "wool": "sheep",
    "grain": "wheat",
    "soldier": "knight",
    "soldiers": "knights",
    "invention": "year-of-plenty",
    "longest-route": "longest-road",
    "colour": "color",
    "colours": "colors",
    "harbour": "harbor",
    "harbours": "harbors",
    "counterclockwise": "anticlockwise",
    "counter-clockwise": "anticlockwise",
    "anti-clockwise": "anticlockwise",
}


class inside:
    """Add `where` to the address of any error for users from the block."""

    def __init__(self, where: str) -> None:
        self._where = where

    def __enter__(self) -> None:
        pass

    def __exit__(self, kind: object, error: BaseException | None, trace: object) -> None:
        if isinstance(error, FormatError | Refused):
            error.where = (self._where, *error.where)


@contextmanager
def without_address() -> Iterator[None]:
    """For what a screen hands to a file's reader: its user wrote no file, so the address would puzzle."""
    try:
        yield
    except FormatError as error:
        error.where = ()
        raise


def _raw(template: str, /, **values: object) -> FormatError:
    error = FormatError(template, **values)
    error.raw = True
    return error


@contextmanager
def typed(advice: str) -> Iterator[None]:
    """For a form's field: whatever is wrong with it, say what to type."""
    try:
        yield
    except FormatError:
        raise FormatError(advice) from None


def quoted(value: object) -> str:
    try:
        text = repr(value)
    except (ValueError, RecursionError):  # thousands of digits, or of levels
        return "…"
    return text if len(text) <= 60 else text[:59] + "…"


def fold(word: str) -> str:
    """The spelling under which a word is looked up."""
    word = re.sub(r"[\s_-]+", "-", word.strip().lower())
    return _SYNONYMS.get(word, word)


def one_of(value: object, options: Collection[Word]) -> Word:
    if isinstance(value, str):
        for option in options:
            if value == option:
                return option
    folded = fold(value) if isinstance(value, str) else ""
    by_spelling = {fold(option): option for option in options}
    if folded in by_spelling:
        return by_spelling[folded]
    from difflib import get_close_matches

    by_spelling |= {other: by_spelling[ours] for other, ours in _SYNONYMS.items() if ours in by_spelling}
    if near := get_close_matches(folded[:60], by_spelling, n=1, cutoff=0.7):
        raise FormatError(
            N_("{value} is not known here. Did you mean {guess}?"),
            value=quoted(value),
            guess=quoted(by_spelling[near[0]]),
        )
    raise _raw(
        N_("{value} is not known here. Use one of these: {options}."),
        value=quoted(value),
        options=", ".join(options),
    )


def pairs(value: object) -> list[tuple[object, object]]:
    if not isinstance(value, Mapping):
        raise _raw(N_("Expected names with values, but found {value}."), value=quoted(value))
    return list(value.items())


def keyed(value: object, read_key: Callable[[object], Word]) -> dict[Word, object]:
    """A mapping under its keys as read, of which no two may turn out to be the same."""
    found: dict[Word, object] = {}
    for key, item in pairs(value):
        name = read_key(key)
        if name in found:
            raise given_twice(key)
        found[name] = item
    return found


def entries(value: object, known: Collection[Word], read: Callable[[object], Item]) -> dict[Word, Item]:
    """A mapping with only `known` keys, and values of one kind."""
    found = {}
    for name, item in keyed(value, lambda key: one_of(key, known)).items():
        with inside(name):
            found[name] = read(item)
    return found


def peek(value: object, name: str) -> object:
    """One value of a mapping, however its key is spelled, before the rest is read."""
    wanted = fold(name)
    return next((item for key, item in pairs(value) if isinstance(key, str) and fold(key) == wanted), None)


def fields(value: object, known: Collection[str], required: Collection[str] = ()) -> dict[str, object]:
    """A mapping with only `known` keys. A null counts as absent."""
    found = keyed(value, lambda key: one_of(key, known))
    for name in required:
        if found.get(name) is None:
            raise _raw(N_("{name} is missing."), name=quoted(name))
    return {name: item for name, item in found.items() if item is not None}


def given_twice(name: object) -> FormatError:
    return _raw(N_("{name} is given twice."), name=quoted(name))


def items(value: object, most: int | None = None) -> Sequence[object]:
    if not isinstance(value, list | tuple):
        raise _raw(N_("Expected a list, but found {value}."), value=quoted(value))
    if most is not None and len(value) > most:
        raise FormatError(N_("This list is too long: the limit is {most}."), most=most)
    return value


def text(value: object) -> str:
    if not isinstance(value, str) or not value.strip():
        raise _raw(N_("Expected some text, but found {value}."), value=quoted(value))
    return value.strip()


def flag(value: object) -> bool:
    from_numpy = getattr(value, "shape", None) == () and str(getattr(value, "dtype", "")) == "bool"
    if not (isinstance(value, bool) or from_numpy):
        raise _raw(N_("Expected true or false, but found {value}."), value=quoted(value))
    return bool(value)


def integer(value: object) -> int:
    if isinstance(value, str) and re.fullmatch(r"-?[0-9]{1,40}", value.strip()):
        return int(value.strip())
    if isinstance(value, bool) or not isinstance(value, Integral):
        raise _raw(N_("Expected a whole number, but found {value}."), value=quoted(value))
    if abs(number := int(value)) >= _TOO_LARGE:
        raise FormatError(N_("A number can have at most {most} digits."), most=_MOST_DIGITS)
    return number


def between(value: object, low: int, high: int) -> int:
    number = integer(value)
    if not low <= number <= high:
        raise _raw(
            N_("Expected a number from {low} to {high}, but found {value}."),
            low=low,
            high=high,
            value=quoted(number),
        )
    return number


def require_version(data: object, newest: int) -> None:
    """Look at the version first: a newer file's unknown keys are not the fault to report."""
    given = peek(data, "version")
    with inside("version"):
        version = newest if given is None else integer(given)
        if version > newest:
            raise FormatError(N_("This is from a newer catan_nb. Update catan_nb to open it."))
        between(version, 1, newest)
