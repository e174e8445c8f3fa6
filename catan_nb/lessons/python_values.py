"""Turning what a notebook has at hand into the plain data of a lesson file."""

from collections.abc import Collection, Iterator, Set
from typing import Any

from catan_nb.engine import Cards, Game, Move
from catan_nb.formats.errors import N_, FormatError
from catan_nb.formats.fields import fold, given_twice
from catan_nb.formats.syntax import MOST_DEPTH


def _undotted(table: dict[Any, Any]) -> dict[Any, Any]:
    """`{"blue.hand": ...}` means what `blue.hand = ...` does in a file."""
    nested = {key: value for key, value in table.items() if "." not in str(key)}
    for key, value in table.items():
        if "." in str(key):
            color, _, name = str(key).partition(".")
            if not isinstance(player := nested.setdefault(color, {}), dict) or name in player:
                raise given_twice(key)
            player[name] = value
    return nested


def _has_names(value: Any) -> bool:
    """A dict, or a pandas Series by name. One whose rows are only numbered, like a column, is a list."""
    if not hasattr(value, "items"):
        return False
    return not hasattr(value, "tolist") or any(isinstance(name, str) for name, _item in value.items())


def plain(value: Any, key: str = "", depth: int = 0) -> Any:
    """A copy made of dicts, lists, texts and numbers. Anything else is left for the reader to refuse."""
    if depth > MOST_DEPTH:
        raise FormatError(N_("This is nested too deeply: the limit is {most} levels."), most=MOST_DEPTH)
    if isinstance(value, Game):
        return value.position()
    if isinstance(value, Cards) and key == "hand":
        return value.as_dict()
    if isinstance(value, Cards | Move):
        return str(value)
    if isinstance(value, type | bytes):
        return value
    if _has_names(value):
        table = {name: plain(item, fold(str(name)).split(".")[-1], depth + 1) for name, item in value.items()}
        return _undotted(table) if key in ("change", "reach") else table
    if hasattr(value, "tolist"):  # numpy's arrays and numbers
        return plain(value.tolist(), key, depth + 1)
    if isinstance(value, Collection | Iterator) and not isinstance(value, str):
        ordered = sorted(value, key=str) if isinstance(value, Set) else value
        return [plain(item, key, depth + 1) for item in ordered]
    return value
