"""The markup around the board, as one widget: Python writes HTML, and the page reports what was pressed.

One widget instead of dozens keeps a click to one message each way, keeps the widget count constant,
and lets the markup be real buttons, forms and live regions.
"""

from functools import cache
from pathlib import Path
from urllib.parse import quote

from anywidget import AnyWidget
from traitlets import Unicode

from catan_nb.engine import COLORS
from catan_nb.picture.font import FONT, font_faces
from catan_nb.picture.icons import icons
from catan_nb.picture.island import SEA
from catan_nb.picture.layout import HEIGHT, WIDTH
from catan_nb.picture.pieces import PAINTS
from catan_nb.picture.resources import TINTS
from catan_nb.picture.svg import to_svg

_STATIC = Path(__file__).parent.with_name("static")


def _read(pattern: str) -> str:
    return "\n".join(path.read_text(encoding="utf-8") for path in sorted(_STATIC.glob(pattern)))


@cache
def _picture_css() -> str:
    """The picture's own colors and drawings, so that the page cannot drift from the board."""
    rules = [font_faces(), f".cn-app{{--cn-sea:{SEA};--cn-aspect:{WIDTH / HEIGHT};--cn-font:{FONT}}}"]
    rules += [f".cn-{resource}{{--cn-tint:{tint}}}" for resource, tint in TINTS.items()]
    rules += [f".cn-{color}{{--cn-paint:{PAINTS[color][0]}}}" for color in COLORS]
    for name, drawing in icons().items():
        svg = quote(to_svg(drawing, (-24, -24, 48, 48)), safe=" =/:,()")
        rules.append(f'.cn-i-{name}{{background-image:url("data:image/svg+xml,{svg}")}}')
    return "\n".join(rules)


class Panel(AnyWidget):
    _esm = _read("*.js")
    _css = _read("*.css") + _picture_css()

    html = Unicode().tag(sync=True)
    progress = Unicode().tag(sync=True)  # for the browser to keep
