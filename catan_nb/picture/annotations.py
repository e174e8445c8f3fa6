"""What an author adds to a board, and the reading of it. Figures, the board widget and lessons share both."""

import re
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from math import isfinite
from numbers import Complex, Number, Real
from typing import Literal, Protocol, SupportsFloat, TypeVar, runtime_checkable
from unicodedata import normalize

from catan_nb.engine import PlaceKind, read_place
from catan_nb.formats.errors import N_, FormatError
from catan_nb.formats.fields import inside, one_of, quoted

Value = TypeVar("Value")
Named = Literal["hexes", "corners", "sides"]

NAMED_KINDS: dict[Named, PlaceKind] = {"hexes": "hex", "corners": "corner", "sides": "side"}
LONGEST_LABEL = 300

_UNPRINTABLE = re.compile("[\x00-\x08\x0e-\x1b\x7f-\x84\x86-\x9f\ud800-\udfff\ufffe\uffff]")


@runtime_checkable
class _Keyed(Protocol):
    """A dict, or a pandas Series, which is no Mapping."""

    def items(self) -> Iterable[object]: ...


@dataclass(frozen=True)
class Annotations:
    """Places are under their printed names. `read_annotations` makes one from what a user gives."""

    highlight: tuple[str, ...] = ()
    arrows: tuple[tuple[str, str], ...] = ()
    heat: tuple[tuple[str, float], ...] = ()
    labels: tuple[tuple[str, str], ...] = ()
    names: Named | None = None


def read_annotations(
    *,
    highlight: object = None,
    arrows: object = None,
    heat: object = None,
    labels: object = None,
    names: object = None,
) -> Annotations:
    """The order in which places are given makes no difference. Each field can be read again as it is."""
    with inside("highlight"):
        places = {read_place(place) for place in _each([highlight] if _is_name(highlight) else highlight)}
    with inside("arrows"):
        ends = _read_arrows(arrows)
    with inside("heat"):
        numbers = _by_place(heat, _read_number)
    with inside("labels"):
        texts = tuple((place, label) for place, label in _by_place(labels, _read_label) if label)
    with inside("names"):
        named = None if names is None else one_of(names, NAMED_KINDS)
    return Annotations(tuple(sorted(places)), ends, numbers, texts, named)


def read_words(value: object) -> str:
    """Text that any XML file can hold, with its line breaks. A number counts as text."""
    if isinstance(value, Number):
        _read_number(value)
    elif not isinstance(value, str):
        raise FormatError(N_("Expected some text, but found {value}."), value=quoted(value))
    words = f"{value:.12g}" if isinstance(value, float) else str(value)
    lines = normalize("NFC", _UNPRINTABLE.sub("", words)).splitlines()
    return "\n".join(" ".join(line.split()) for line in lines).strip()


def _is_name(value: object) -> bool:
    return isinstance(value, str)


def _each(value: object) -> list[object]:
    if value is None:
        return []
    # A numpy array without dimensions claims to be iterable, and is not.
    if isinstance(value, str | bytes) or not isinstance(value, Iterable) or getattr(value, "ndim", 1) == 0:
        raise FormatError(N_("Expected a list, but found {value}."), value=quoted(value))
    return list(value)


def _pair(value: object) -> tuple[object, object] | None:
    if isinstance(value, str | bytes | set | frozenset | Mapping) or not isinstance(value, Iterable):
        return None
    parts = _each(value)
    return (parts[0], parts[1]) if len(parts) == 2 else None


def _read_arrows(value: object) -> tuple[tuple[str, str], ...]:
    given = _each(value.items() if isinstance(value, Mapping) else value)
    if _pair(value if isinstance(value, list | tuple) else None) and all(map(_is_name, given)):
        given = [value]
    arrows = set()
    for arrow in given:
        if (pair := _pair(arrow)) is None:
            raise FormatError(
                N_("An arrow is a pair of places, like ('C3', 'B2'), but found {value}."), value=quoted(arrow)
            )
        start, end = map(read_place, pair)
        if start == end:
            raise FormatError(N_("The arrow {value} starts and ends at the same place."), value=quoted(pair))
        arrows.add((start, end))
    return tuple(sorted(arrows))


def _by_place(value: object, read: Callable[[object], Value]) -> tuple[tuple[str, Value], ...]:
    """From a dict, a pandas Series or pairs."""
    unreadable = FormatError(
        N_("Expected places with a value for each, but found {value}."), value=quoted(value)
    )
    if value is not None and (isinstance(value, str) or not isinstance(value, Iterable)):
        raise unreadable
    found: dict[str, tuple[object, Value]] = {}
    for entry in _each(value.items() if isinstance(value, _Keyed) else value):
        if (pair := _pair(entry)) is None:
            raise unreadable
        name, place = pair[0], read_place(pair[0])
        with inside(str(name)):
            item = read(pair[1])
        first_name, first_item = found.setdefault(place, (name, item))
        if first_item != item:
            raise FormatError(
                N_("{first} and {second} are the same place, but have different values."),
                first=quoted(first_name),
                second=quoted(name),
            )
    return tuple((place, found[place][1]) for place in sorted(found))


def _read_number(value: object) -> float:
    imaginary = isinstance(value, Complex) and not isinstance(value, Real)
    if imaginary or isinstance(value, Iterable) or not isinstance(value, SupportsFloat):
        raise FormatError(N_("Expected a number, but found {value}."), value=quoted(value))
    try:
        number = float(value)
    except OverflowError:
        raise FormatError(N_("The number {value} is too large to draw."), value=quoted(value)) from None
    except (TypeError, ValueError):
        raise FormatError(N_("Expected a number, but found {value}."), value=quoted(value)) from None
    if not isfinite(number):
        raise FormatError(
            N_("{value} is not a finite number. Leave out a place that has no value."), value=number
        )
    return number + 0.0  # no minus zero


def _read_label(value: object) -> str:
    label = "" if value is None else read_words(value)
    if len(label) > LONGEST_LABEL:
        raise FormatError(
            N_("A label can have at most {most} characters. Put longer text in the caption."),
            most=LONGEST_LABEL,
        )
    return label
