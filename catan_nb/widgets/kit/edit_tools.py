"""The editor's tools: what each is called, where it may be used, and what a click with it does."""

from collections.abc import Callable, Collection
from dataclasses import dataclass
from functools import partial
from math import dist

from htpy import Node, span

from catan_nb.editing.edited_position import EditedPosition
from catan_nb.engine import (
    BEGINNER,
    HARBOR_KINDS,
    HEXES,
    PIECES,
    PLACES,
    SIDES,
    YIELDS,
    Color,
    HarborKind,
    Piece,
    PlaceKind,
    Terrain,
    hexes_at,
)
from catan_nb.picture.island import harbor_center
from catan_nb.picture.layout import REACH, center, place_at
from catan_nb.picture.shapes import XY
from catan_nb.text.catalog import N_, _
from catan_nb.text.names import color_name, purchase_name, resource_name, terrain_name
from catan_nb.text.places import harbor_in_words

from ..screen.ui import Ui, icon
from .button_groups import group

COAST = tuple(side for side in SIDES if len(hexes_at(side)) == 1)
_NUMBERS = sorted({tile.number for tile in BEGINNER.tiles if tile.number})
_PIECE_TASKS: dict[Piece, str] = {
    "road": N_("Click a side to give {player} a road. Click the road to remove it."),
    "settlement": N_("Click a corner to give {player} a settlement. Click it again to remove it."),
    "city": N_("Click a corner to give {player} a city. Click it again to remove it."),
}


@dataclass(frozen=True)
class Tool:
    action: str
    name: str
    icon: str
    task: str
    use: Callable[[str], None]
    kinds: tuple[PlaceKind, ...] = ("hex",)
    places: tuple[str, ...] = HEXES  # for the list
    glowing: tuple[str, ...] = ()

    def place_at(self, point: XY) -> str | None:
        if self.places == COAST:  # a harbor's sign is out at sea, and people click the sign
            distance, side = min(
                (dist(point, at(side)), side) for side in COAST for at in (center, harbor_center)
            )
            if distance <= REACH["side"]:
                return side
        return place_at(point, self.kinds)


def terrain_tools(edited: EditedPosition) -> list[Tool]:
    def tool(terrain: Terrain) -> Tool:
        name = terrain_name(terrain)
        task = _("Click a hex to give it this terrain: {terrain}.", terrain=name)
        return Tool(terrain, name, terrain, task, lambda place: edited.set_terrain(place, terrain))

    return [tool(terrain) for terrain in YIELDS]


def number_tools(edited: EditedPosition) -> list[Tool]:
    def tool(number: int) -> Tool:
        task = _("Click a hex to give it the number {number}.", number=number)
        return Tool(f"number {number}", str(number), "", task, lambda place: edited.set_number(place, number))

    return [tool(number) for number in _NUMBERS]


def harbor_tools(edited: EditedPosition) -> list[Tool]:
    def tool(kind: HarborKind | None) -> Tool:
        if kind is None:
            name, icon, task = _("remove"), "eraser", _("Click a harbor to remove it.")
        else:
            name, icon = (_("any"), "harbor") if kind == "any" else (resource_name(kind), kind)
            task = _("Click the coast to put this harbor there: {harbor}.", harbor=harbor_in_words(kind))
        glowing = COAST if kind else tuple(harbor.side for harbor in edited.view.board.harbors)

        def use(side: str) -> None:
            edited.toggle_harbor(side, kind)

        return Tool(f"harbor {kind or 'none'}", name, icon, task, use, ("side",), COAST, glowing)

    return [tool(kind) for kind in (*HARBOR_KINDS, None)]


def piece_tools(edited: EditedPosition, color: Color) -> list[Tool]:
    def tool(piece: Piece) -> Tool:
        kind: PlaceKind = "side" if piece == "road" else "corner"
        return Tool(
            piece,
            purchase_name(piece),
            f"{piece}-{color}",
            _(_PIECE_TASKS[piece], player=color_name(color)),
            lambda place: edited.toggle_piece(color, piece, place),
            (kind,),
            PLACES[kind],
            () if piece == "road" else edited.view.open_corners(),
        )

    taken = tuple(
        place for player in edited.view.players.values() for place in player.buildings + player.roads
    )
    erase = _("Click a road, a settlement or a city to remove it.")
    return [
        *map(tool, PIECES),
        Tool("robber", _("Robber"), "robber", _("Click a hex to put the robber there."), edited.move_robber),
        Tool("eraser", _("Eraser"), "eraser", erase, edited.erase, ("corner", "side"), taken),
    ]


def palette(
    ui: Ui,
    key: str,
    title: str,
    tools: list[Tool],
    chosen: Collection[str],
    on_press: Callable[[str], object],
) -> Node:
    buttons = [
        ui.button(f"tool {tool.action}", partial(on_press, tool.action), pressed=tool.action in chosen)[
            icon(tool.icon) if tool.icon else None, span[tool.name]
        ]
        for tool in tools
    ]
    return group(key, title, buttons, f"cn-edit-palette cn-edit-{key}")
