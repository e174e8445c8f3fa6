"""Places in words, for those who choose from a list rather than from the picture."""

from catan_nb.engine import Board, HarborKind, Tile, View, corners_of, hexes_at, kind_of

from .catalog import N_, _, listing
from .names import Names, player_name, resource_name, terrain_name

# Which way a corner or side lies from its hex, by clock hour.
_DIRECTIONS = {
    12: N_("top corner"), 2: N_("upper right corner"), 4: N_("lower right corner"),
    6: N_("bottom corner"), 8: N_("lower left corner"), 10: N_("upper left corner"),
    1: N_("upper right side"), 3: N_("right side"), 5: N_("lower right side"),
    7: N_("lower left side"), 9: N_("left side"), 11: N_("upper left side"),
}  # fmt: skip


def tile_in_words(tile: Tile) -> str:
    terrain = terrain_name(tile.terrain)
    return f"{terrain} {tile.number}" if tile.number else terrain


def tile_with_row(tile: Tile) -> str:
    return _("{tile}, row {row}", tile=tile_in_words(tile), row="ABCDE".index(tile.name[0]) + 1)


def direction_in_words(place: str) -> str:
    """Which corner or side it is of the first hex that it touches."""
    return _(_DIRECTIONS[int(place.partition("@")[2])])


def harbor_in_words(kind: HarborKind) -> str:
    return _("3:1 harbor") if kind == "any" else _("2:1 {resource} harbor", resource=resource_name(kind))


def _surroundings(board: Board, corner: str) -> str:
    things = [tile_in_words(tile) for tile in board.tiles_at(corner)]
    if harbor := board.harbor_at(corner):
        things.append(harbor_in_words(harbor.kind))
    return listing(things)


def place_in_brief(board: Board, place: str) -> str:
    """For a place that is also marked on the board."""
    kind = kind_of(place)
    if kind == "corner":
        return _surroundings(board, place)
    return listing(map(tile_in_words, [board.tile(place)] if kind == "hex" else board.tiles_at(place)))


def place_in_words(view: View, place: str, names: Names | None = None) -> str:
    """What is around a place, where it lies, and whose pieces are there."""
    kind, board = kind_of(place), view.board
    if kind == "hex":
        parts = [tile_with_row(board.tile(place))]
    else:
        direction = direction_in_words(place)
        first = tile_in_words(board.tile(hexes_at(place)[0]))
        around = (
            _surroundings(board, place)
            if kind == "corner"
            else listing(map(tile_in_words, board.tiles_at(place)))
        )
        parts = [_("{around} ({direction} of {tile})", around=around, direction=direction, tile=first)]
    if kind == "side" and (ends := [end for end in corners_of(place) if end in view.open_corners()]):
        parts.append(_("room to settle at {corner}", corner=_surroundings(board, ends[0])))
    return "; ".join([*parts, *_occupants(view, place, names)])


def _occupants(view: View, place: str, names: Names | None) -> list[str]:
    found = [_("the robber is here")] if place == view.robber else []
    corners = corners_of(place) if kind_of(place) == "hex" else (place,)
    for color, player in view.players.items():
        name = player_name(color, names)
        found += [
            _("{player}'s settlement", player=name) for corner in corners if corner in player.settlements
        ]
        found += [_("{player}'s city", player=name) for corner in corners if corner in player.cities]
        if place in player.roads:
            found.append(_("{player}'s road", player=name))
    return found
