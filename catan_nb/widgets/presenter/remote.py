"""What a presenter always has at hand: back, forward, and a pointer."""

from collections.abc import Callable

from htpy import Node, div

from catan_nb.engine import read_place
from catan_nb.formats.fields import flag, items
from catan_nb.picture.layout import place_at
from catan_nb.picture.shapes import XY
from catan_nb.text.catalog import _

from ..screen.page import State
from ..screen.ui import Ui


class Remote:
    def __init__(self) -> None:
        self.pointing = False
        self.rings: tuple[str, ...] = ()

    def point(self, point: XY) -> None:
        """Ring a place, or take its ring away."""
        if place := place_at(point, ("corner", "side", "hex")):
            self.rings = tuple(sorted(set(self.rings) ^ {place}))

    def clear(self) -> None:
        self.pointing, self.rings = False, ()

    def bookmark(self) -> State:
        return {"pointing": self.pointing, "rings": [*self.rings]}

    def resume(self, state: State) -> None:
        self.pointing, self.rings = (
            flag(state.get("pointing")),
            tuple(map(read_place, items(state.get("rings")))),
        )

    def _toggle(self) -> None:
        self.pointing, self.rings = not self.pointing, ()

    def render(
        self, ui: Ui, back: Callable[[], None] | None, forward: Callable[[], None] | None, words: str
    ) -> Node:
        """The page presses `backward` and `forward` for the arrow keys and a clicker."""
        return div(".cn-row.cn-remote", data_key="remote", data_presenting=True, data_repeats=True)[
            ui.button("backward", back or self.clear, dimmed=not back)["‹ ", _("Back")],
            ui.button("point", self._toggle, pressed=self.pointing)[_("Point")],
            ui.button(
                "forward", forward or self.clear, "cn-main" if forward else "", dimmed=not forward, focus=True
            )[words, " ›"],
        ]
