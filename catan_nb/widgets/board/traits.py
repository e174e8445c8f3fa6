"""The board widget's traits, which take what `catan.draw` takes."""

from collections.abc import Callable, Iterator
from copy import copy
from typing import Any, Generic, TypeVar

from traitlets import TraitType

from catan_nb.engine import PLACES, Game, PlaceKind, View, read_place
from catan_nb.formats.errors import N_, FormatError
from catan_nb.formats.fields import inside, one_of, quoted
from catan_nb.picture.annotations import Named, read_annotations, read_words

Value = TypeVar("Value")

KINDS: dict[str | None, tuple[PlaceKind, ...]] = {
    "hex": ("hex",),
    "corner": ("corner",),
    "side": ("side",),
    "any": ("hex", "corner", "side"),
    None: (),
}


class Read(TraitType[Value, Any], Generic[Value]):
    """Holds what its reader makes of a value. The owner hears if that, or an observer, fails."""

    def __init__(self, read: Callable[[Any], Value], default: object, about: str) -> None:
        super().__init__(read(default), help=about)
        self._read = read

    def validate(self, owner: Any, value: object) -> Value:
        return self._read(value)

    def get(self, obj: Any, cls: Any = None) -> Any:
        """A copy, or `board.highlight += [...]` would change the old value too, and look like no change."""
        value = super().get(obj, cls)
        return copy(value) if isinstance(value, list | dict) else value

    def set(self, obj: Any, value: object) -> None:
        try:
            super().set(obj, value)
        except Exception as error:
            obj._setting_failed(error)
            raise


def can_pick(pick: str | None, place: str) -> bool:
    return any(place in PLACES[kind] for kind in KINDS[pick])


def read_game(value: object) -> Game | View | None:
    with inside("game"):
        if value is None or isinstance(value, Game | View):
            return value
        raise FormatError(N_("Expected a Game or a View, but found {value}."), value=quoted(value))


def read_pick(value: object) -> str | None:
    with inside("pick"):
        return None if value is None else one_of(value, [name for name in KINDS if name])


def read_selected(value: object) -> str | None:
    with inside("selected"):
        return None if value is None else read_place(value)


def read_highlight(value: Any) -> list[str]:
    """In the order given."""
    given = list(value) if isinstance(value, Iterator) else value
    places = read_annotations(highlight=given).highlight
    return list(dict.fromkeys(map(read_place, given)) if len(places) > 1 else places)


def read_arrows(value: object) -> list[tuple[str, str]]:
    """In the order given, if that is a list."""
    pairs = isinstance(value, list | tuple) and all(isinstance(pair, list | tuple) for pair in value)
    parts = [[pair] for pair in value] if pairs and isinstance(value, list | tuple) else [value]
    return list(dict.fromkeys(arrow for part in parts for arrow in read_annotations(arrows=part).arrows))


def read_heat(value: object) -> dict[str, float]:
    return dict(read_annotations(heat=value).heat)


def read_labels(value: object) -> dict[str, str]:
    return dict(read_annotations(labels=value).labels)


def read_names(value: object) -> Named | None:
    return read_annotations(names=value).names


def read_caption(value: object) -> str:
    with inside("caption"):
        return "" if value is None else read_words(value)
