"""Copying a real board in. A marker walks over the hexes and then the harbors, so each takes a tap or two."""

from collections.abc import Callable
from functools import partial
from math import dist

from htpy import Node, div, p

from catan_nb.companion.start import BoxPart, against_the_box
from catan_nb.editing.edited_position import EditedPosition
from catan_nb.engine import BEGINNER, HEXES, YIELDS, Board, Game, View, kind_of
from catan_nb.picture.island import harbor_center
from catan_nb.picture.layout import center, heading
from catan_nb.picture.shapes import XY
from catan_nb.text.catalog import _, listing
from catan_nb.text.names import terrain_name
from catan_nb.text.places import harbor_in_words, place_in_words

from ..kit.edit_tools import COAST, harbor_tools, number_tools, palette, terrain_tools
from ..kit.place_list import place_list
from ..screen.ui import Ui
from .desk import Desk


def _bearing(side: str) -> float:
    return heading(center("C3"), center(side))


# Clockwise, from the top left corner of the island.
_SHORE = sorted(COAST, key=lambda side: (_bearing(side) - _bearing(BEGINNER.harbors[0].side)) % 360)
SPOTS = (*HEXES, *_SHORE)


def _editing(board: Board) -> EditedPosition:
    players = [{"color": "red"}, {"color": "blue"}]
    return EditedPosition(
        Game.from_position({"board": board.as_dict(), "robber": "C3", "players": players}, seed=0)
    )


def _lying_at(board: Board, place: str) -> set[str]:
    """The actions of the tools that would change nothing here."""
    if kind_of(place) == "hex":
        return {board.tile(place).terrain, f"number {board.tile(place).number}"}
    return {f"harbor {dict(board.harbors).get(place, 'none')}"}


def _in_words(part: BoxPart) -> str:
    if part[0] == "terrain":
        return _("{terrain} hex", terrain=terrain_name(part[1]))
    if part[0] == "number":
        return _("number token {number}", number=part[1])
    return harbor_in_words(part[1])


def _spot(place: str) -> XY:
    return center(place) if place in HEXES else harbor_center(place)


def spot_at(point: XY) -> str:
    """The hex or the spot of coast that a tap means."""
    return min(SPOTS, key=lambda place: dist(point, _spot(place)))


def with_tool(board: Board, place: str, action: str) -> Board:
    """The board with one of the editor's tools used on a place."""
    edited = _editing(board)
    if action not in _lying_at(board, place):
        tools = terrain_tools(edited) + number_tools(edited) + harbor_tools(edited)
        next(tool for tool in tools if tool.action == action).use(place)
    return edited.view.board


def palettes(ui: Ui, view: View, place: str, on_tool: Callable[[str], None]) -> Node:
    edited = _editing(view.board)
    row = partial(palette, ui, chosen=_lying_at(view.board, place), on_press=on_tool)
    if kind_of(place) == "hex":
        rows = [
            row("terrain", _("Terrain"), terrain_tools(edited)),
            row("numbers", _("Numbers"), number_tools(edited)),
        ]
    else:
        rows = [row("harbors", _("Harbors"), harbor_tools(edited))]
    return [rows, p(".cn-unseen", role="status", data_key="marked")[place_in_words(view, place)]]


class Copier:
    """Its marker is the desk's. Past the last harbor there is none."""

    def __init__(self, desk: Desk) -> None:
        self._desk = desk

    @property
    def place(self) -> str:
        return self._desk.marked if self._desk.marked in SPOTS else ""

    def task(self) -> str:
        if not self.place:
            return _("The board is copied. Tap any hex or harbor to change it, or go on to the players.")
        if kind_of(self.place) == "hex":
            return _(
                "Hex {number} of {count}: tap its terrain, then its number.",
                number=HEXES.index(self.place) + 1,
                count=len(HEXES),
            )
        return _("Which harbor is at the marked spot? Tap the coast to mark another spot.")

    def go_to(self, place: str) -> None:
        self._desk.marked = place

    def use(self, board: Board, action: str) -> Board:
        changed = with_tool(board, self.place, action)
        if action == "desert" or action not in YIELDS:  # any other terrain waits for its number
            stops = {*HEXES, *dict(changed.harbors)}
            self.go_to(next((place for place in SPOTS[SPOTS.index(self.place) + 1 :] if place in stops), ""))
        return changed

    def return_to(self, board: Board, earlier: Board) -> None:
        """Mark the place whose change is being taken back."""
        changed = [place for place in SPOTS if _lying_at(board, place) != _lying_at(earlier, place)]
        if len(changed) == 1:
            self.go_to(changed[0])

    def render(self, ui: Ui, view: View, on_tool: Callable[[str], None]) -> Node:
        return [
            self.place and palettes(ui, view, self.place, on_tool),
            place_list(ui, view, SPOTS, self.go_to),
            box_check(view.board),
        ]


def box_check(board: Board) -> Node:
    extra, missing = (listing(map(_in_words, parts)) for parts in against_the_box(board))
    if not extra and not missing:
        return p(".cn-note.cn-right", data_key="box")[_("This board uses exactly what is in the box.")]
    return div(".cn-note.cn-hint", data_key="box")[
        extra and p[_("Used more often than the box allows: {things}.", things=extra)],
        missing and p[_("Still in the box: {things}.", things=missing)],
    ]
