"""The board on paper, with its hexes also in words for a printer that has no color."""

from itertools import groupby

from htpy import div, li, ol, p, span
from markupsafe import Markup

from catan_nb.engine import View
from catan_nb.engine.events import Rolled, StartingCards
from catan_nb.picture.island import paper_island
from catan_nb.picture.scene import Marks
from catan_nb.picture.svg import board_svg
from catan_nb.text.catalog import _
from catan_nb.text.names import Names, full_name
from catan_nb.text.places import tile_in_words

from .sheet import picture, sheet


def starred(view: View) -> tuple[str, ...]:
    """The settlements that pay the starting cards, until the first roll."""
    if any(isinstance(event, Rolled) for event in view.events):
        return ()
    return tuple(event.corner for event in view.events if isinstance(event, StartingCards))


def board_sheet(view: View, names: Names) -> str:
    stars = starred(view)
    rows = groupby(view.board.tiles, lambda tile: tile.name[0])
    players = [span[picture(f"settlement-{color}"), span[full_name(color, names)]] for color in view.players]
    return sheet(
        _("The game board"),
        [
            div(".board")[Markup(board_svg(view, Marks(stars=stars), ground=paper_island))],
            p(".players")[players],
            ol(".rows")[[li[[span[tile_in_words(tile)] for tile in tiles]] for _row, tiles in rows]],
            bool(stars) and p(".note")[_("The starred settlements pay the starting cards.")],
        ],
    )
