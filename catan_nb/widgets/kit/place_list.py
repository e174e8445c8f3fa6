"""The places on offer as a list in words: the keyboard's and the screen reader's way onto the board."""

from collections.abc import Callable, Sequence

from htpy import Node, button, label, option, select, span

from catan_nb.engine import View, kind_of
from catan_nb.picture.layout import BULLSEYE, HEIGHT, REACH, WIDTH, center
from catan_nb.text.catalog import _
from catan_nb.text.names import Names
from catan_nb.text.places import place_in_words

from ..screen.ui import BOARD, Fields, Ui


def place_list(
    ui: Ui,
    view: View,
    places: Sequence[str],
    on_pick: Callable[[str], None],
    names: Names | None = None,
    *,
    prefix: Callable[[str], str] | None = None,
    focus: bool = False,
) -> Node:
    if not places:
        return None

    def pick(fields: Fields) -> None:
        if fields.get("place") in places:
            on_pick(fields["place"])

    def entry(place: str) -> Node:
        (x, y), words, kind = center(place), place_in_words(view, place, names), kind_of(place)
        reach = min(REACH[kind], BULLSEYE[kind] * 1.4)
        # The page reads these to ring the place on the board, for this list and for the mouse.
        where = {
            "data-x": f"{x / WIDTH:.4f}",
            "data-y": f"{y / HEIGHT:.4f}",
            "data-reach": f"{reach / WIDTH:.3f}",
        }
        return option(where, value=place, data_key=place)[f"{prefix(place)}: {words}" if prefix else words]

    ui.meanings[BOARD] = ui.meanings["place"] = frozenset(places)
    return ui.form("place", "cn-places", pick)[
        label[
            span[_("Pick from a list instead of the board")],
            select(name="place", data_autofocus=focus)[[entry(place) for place in places]],
        ],
        button(".cn-button", type="submit")[_("Pick")],
    ]
