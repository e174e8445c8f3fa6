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


def _bearing(side: str) -> float:
    return heading(center("C3"), center(side))


# Clockwise, from the top left corner of the island.
_SHORE = sorted(COAST, key=lambda side: (_bearing(side) - _bearing(BEGINNER.harbors[0].side)) % 360)
_WALK = (*HEXES, *_SHORE)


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
        return terrain_name(part[1])
    return harbor_in_words(part[1]) if part[0] == "harbor" else str(part[1])


class Copier:
    def __init__(self) -> None:
        self.place = _WALK[0]

    def task(self) -> str:
        if kind_of(self.place) == "hex":
            return _(
                "Hex {number} of {count}: tap its terrain, then its number.",
                number=HEXES.index(self.place) + 1,
                count=len(HEXES),
            )
        return _("Which harbor is at the marked spot? Tap the coast to mark another spot.")

    def click(self, point: XY) -> None:
        self.place = min(
            _WALK, key=lambda place: dist(point, center(place) if place in HEXES else harbor_center(place))
        )

    def _go_to(self, place: str) -> None:
        self.place = place

    def use(self, board: Board, action: str) -> Board:
        """The board with one of the editor's tools used on the marked place."""
        edited = _editing(board)
        if action not in _lying_at(board, self.place):
            tools = terrain_tools(edited) + number_tools(edited) + harbor_tools(edited)
            next(tool for tool in tools if tool.action == action).use(self.place)
        changed = edited.view.board
        if action == "desert" or action not in YIELDS:  # any other terrain waits for its number
            stops = {*HEXES, *dict(changed.harbors)}
            onward = _WALK[_WALK.index(self.place) + 1 :]
            self.place = next((place for place in onward if place in stops), self.place)
        return changed

    def return_to(self, board: Board, earlier: Board) -> None:
        """Mark the place whose change is being taken back."""
        changed = [place for place in _WALK if _lying_at(board, place) != _lying_at(earlier, place)]
        if len(changed) == 1:
            self.place = changed[0]

    def render(self, ui: Ui, view: View, on_tool: Callable[[str], None]) -> Node:
        edited, lying = _editing(view.board), _lying_at(view.board, self.place)

        row = partial(palette, ui, chosen=lying, on_press=on_tool)
        if kind_of(self.place) == "hex":
            palettes = [
                row("terrain", _("Terrain"), terrain_tools(edited)),
                row("numbers", _("Numbers"), number_tools(edited)),
            ]
        else:
            palettes = [row("harbors", _("Harbors"), harbor_tools(edited))]
        return [
            palettes,
            p(".cn-unseen", role="status", data_key="marked")[place_in_words(view, self.place)],
            place_list(ui, view, _WALK, self._go_to),
            _box_check(view.board),
        ]


def _box_check(board: Board) -> Node:
    extra, missing = (listing(map(_in_words, parts)) for parts in against_the_box(board))
    if not extra and not missing:
        return p(".cn-note.cn-right", data_key="box")[_("This board uses exactly what is in the box.")]
    return div(".cn-note.cn-hint", data_key="box")[
        extra and p[_("More than the box holds: {things}.", things=extra)],
        missing and p[_("Still in the box: {things}.", things=missing)],
    ]
