"""Where the host is on the screen. It is kept beside the game, for a reload to come back to."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from typing import Any, Literal, get_args

from catan_nb.companion.start import Layout
from catan_nb.engine import COLORS, Board, Color, read_board, read_place
from catan_nb.formats.errors import FormatError
from catan_nb.formats.fields import between, fields, flag, items, one_of, pairs, text

Mode = Literal["entering", "robber", "correcting", "players"]
ENTRIES_AT_ONCE = 12
BOARDS_KEPT = 20


@dataclass
class Desk:
    teaching: bool = False
    tab: str = ""
    marked: str = ""  # the hex or the spot of coast that is being copied or corrected

    # Before the game
    walk: int = 0  # the step of laying out, when teaching
    letters: bool = False
    boards: tuple[tuple[Layout, Board], ...] = ()  # for Undo

    # In the game
    mode: Mode = "entering"
    acting: Color | None = None  # the next entry is this player's, although it is not their turn
    asked: str = ""  # the place of "may I build here?"
    route: bool = False
    told: tuple[str, ...] = ()  # the rules that this table has read
    topic: str = ""  # a piece or a card that the table has asked about
    entries_shown: int = ENTRIES_AT_ONCE

    # In a correction
    picked: str = ""  # an entry's id
    corner: str = ""  # where an opening settlement goes, once its road is known
    missed: bool = False  # a roll before the picked one is being entered
    last_change: str = ""  # the id of this correction's latest change

    def written(self) -> dict[str, Any]:
        """Only what differs from a new desk."""
        boards = [{"layout": layout, "board": board.as_dict()} for layout, board in self.boards]
        plain = vars(self) | {"boards": boards, "told": list(self.told)}
        return {key: plain[key] for key, usual in vars(Desk()).items() if getattr(self, key) != usual}


def _read_board(value: object) -> tuple[Layout, Board]:
    given = fields(value, ("layout", "board"), required=("layout", "board"))
    return one_of(given["layout"], get_args(Layout)), read_board(given["board"])


_READERS: dict[object, Callable[[object], object]] = {
    **dict.fromkeys(("teaching", "letters", "route", "missed"), flag),
    **dict.fromkeys(("tab", "topic", "picked", "last_change"), text),
    **dict.fromkeys(("walk", "entries_shown"), lambda value: between(value, 0, 10_000)),
    **dict.fromkeys(("marked", "asked"), read_place),
    "corner": lambda value: read_place(value, "corner"),
    "boards": lambda value: tuple(map(_read_board, items(value, BOARDS_KEPT))),
    "mode": lambda value: one_of(value, get_args(Mode)),
    "acting": lambda value: one_of(value, COLORS),
    "told": lambda value: tuple(map(text, items(value))),
}


def read_desk(value: object) -> Desk:
    """No entry of the game is in it, so what cannot be read is passed over."""
    desk = Desk()
    with suppress(FormatError):
        for key, item in pairs(value):
            if key in _READERS:
                setattr(desk, str(key), _READERS[key](item))
    return desk
