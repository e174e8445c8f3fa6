"""What every sheet has: a title, the style, and the notice."""

from pathlib import Path

from htpy import Node, body, footer, h1, head, html, main, meta, span, style, title
from markupsafe import Markup

from catan_nb.picture.font import FONT, font_faces
from catan_nb.picture.icons import icons
from catan_nb.picture.shapes import Drawing
from catan_nb.picture.svg import to_svg
from catan_nb.text.catalog import _, spoken_language

_CSS = Path(__file__).with_name("print.css").read_text(encoding="utf-8") + f"body {{ font-family: {FONT}; }}"


def picture(drawing: str | Drawing) -> Node:
    """An inline drawing, since browsers leave background images out of a print."""
    shapes = icons()[drawing] if isinstance(drawing, str) else drawing
    return span(".picture", aria_hidden="true")[Markup(to_svg(shapes, (-24, -24, 48, 48)))]


def sheet(heading: str, content: Node) -> str:
    return str(
        html(lang=spoken_language())[
            head[
                meta(charset="utf-8"),
                meta(name="viewport", content="width=device-width, initial-scale=1"),
                title[heading],
                style[Markup(font_faces() + _CSS)],
            ],
            body[
                main[h1[heading], content],
                footer[_("An unaffiliated teaching aid. CATAN is a trademark of CATAN GmbH.")],
            ],
        ]
    )
