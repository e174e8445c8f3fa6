"""The markup around the board, as one widget: Python writes HTML, and the page reports what was pressed.

One widget instead of dozens keeps a click to one message each way, keeps the widget count constant,
and lets the markup be real buttons, forms and live regions.
"""

import re
from pathlib import Path
from typing import Any
from urllib.parse import quote

from anywidget import AnyWidget
from traitlets import Dict, Tuple, Unicode

from catan_nb.engine import COLORS
from catan_nb.picture.font import font_faces
from catan_nb.picture.icons import icons
from catan_nb.picture.pieces import PAINTS
from catan_nb.picture.resources import TINTS
from catan_nb.picture.svg import to_svg

from ..board.assets import PICTURE_VARIABLES, inline_imports
from .patch import patch_between, pieces_of

_WIDGETS = Path(__file__).parents[1]
_SHARED = ("screen", "kit")  # their style sheets come first, so that a feature's rules win a tie


def _script() -> str:
    """screen/panel.js, with each feature's script: the one that is named after its folder."""
    names = sorted({js.stem for js in _WIDGETS.glob("*/*.js") if js.stem == js.parent.name} - {"board"})
    lines = [f'import {name} from "./{name}/{name}.js";' for name in names]
    lines += ['import { render } from "./screen/panel.js";', "const widget = {};"]
    lines += [f"export default {{ render: (view) => render(view, widget, [{', '.join(names)}]) }};"]
    return inline_imports("\n".join(lines), _WIDGETS)


def _style_sheets() -> str:
    """The board's sheet, all in the shared folders, then each feature's: the one named after its folder."""
    sheets = [_WIDGETS / "board" / "board.css"]
    sheets += [css for name in _SHARED for css in sorted(_WIDGETS.glob(f"{name}/*.css"))]
    sheets += sorted({css for css in _WIDGETS.glob("*/*.css") if css.stem == css.parent.name} - {*sheets})
    return re.sub(r"/\*.*?\*/", "", "".join(css.read_text(encoding="utf-8") for css in sheets))


def _picture_css() -> str:
    """The picture's own colors and drawings, so that the page cannot drift from the board."""
    rules = [font_faces(), PICTURE_VARIABLES]
    rules += [f".cn-{resource}{{--cn-tint:{tint}}}" for resource, tint in TINTS.items()]
    rules += [f".cn-{color}{{--cn-paint:{PAINTS[color][0]}}}" for color in COLORS]
    for name, drawing in icons().items():
        svg = quote(to_svg(drawing, (-24, -24, 48, 48)), safe=" =/:,()")
        rules.append(f'.cn-i-{name}{{background-image:url("data:image/svg+xml,{svg}")}}')
    return "\n".join(rules)


class Panel(AnyWidget):
    _esm = _script()
    _css = _style_sheets() + _picture_css()

    frame = Dict().tag(sync=True)  # the latest, as frames.js reads it
    beat = Tuple().tag(sync=True)  # a sign of life: the latest frame's number, and a count
    canvas = Unicode().tag(sync=True)  # the model that takes the board's commands
    progress = Unicode().tag(sync=True)  # for the browser to keep

    def __init__(self, canvas: str) -> None:
        self.html, self._number, self._beats = "", 0, 0
        self._pieces: list[str] | None = None  # of the markup that a page has
        self._watched = False
        super().__init__(canvas=canvas)

    def start_over(self) -> None:
        """A page needs the next frame whole. Until one has said so, all are whole, as exports need them."""
        self._watched, self._pieces = True, None

    def show(self, number: int, html: str, **rest: object) -> None:
        old, self._pieces = self._pieces, pieces_of(html) if self._watched else None
        markup = {"patch": patch_between(old, self._pieces)} if old and self._pieces else {"markup": html}
        self.html, self._number = html, number
        self.frame = {"number": number, **markup} | {name: value for name, value in rest.items() if value}

    def send_beat(self) -> None:
        self._beats += 1
        self.beat = self._number, self._beats

    def get_state(self, key: Any = None, drop_defaults: bool = False) -> dict[str, Any]:
        """Whoever asks for all of the state is a new page, and has nothing to patch."""
        state: dict[str, Any] = super().get_state(key, drop_defaults)
        whole = {"number": self._number, "markup": self.html, "fetched": True}
        return state | {"frame": whole} if key is None else state
