"""Painting shapes as SVG."""

from collections.abc import Iterable
from html import escape

from catan_nb.engine.view import View
from catan_nb.text.catalog import _

from .island import island
from .layout import HEIGHT, WIDTH
from .scene import Marks, sprites
from .shapes import FONT, Group, Label, Oval, Path, Shape


def _paint(shape: Path | Oval) -> str:
    fill = f'fill="{shape.fill or "none"}"'
    return f'{fill} stroke="{shape.stroke}" stroke-width="{shape.width:g}"' if shape.stroke else fill


def _element(shape: Shape) -> str:
    match shape:
        case Path():
            return f'<path d="{shape.d}" {_paint(shape)}/>'
        case Oval():
            where = f'cx="{shape.x:g}" cy="{shape.y:g}" rx="{shape.rx:g}" ry="{shape.ry:g}"'
            return f"<ellipse {where} {_paint(shape)}/>"
        case Label():
            where = f'x="{shape.x:g}" y="{shape.y:g}"'
            return f'<text {where} font-size="{shape.size:g}" fill="{shape.fill}">{escape(shape.text)}</text>'
        case Group():
            transform = f"translate({shape.x:g} {shape.y:g})"
            transform += f" rotate({shape.angle:g})" if shape.angle else ""
            transform += f" scale({shape.scale:g})" if shape.scale != 1 else ""
            return f'<g transform="{transform}">{"".join(map(_element, shape.shapes))}</g>'


def to_svg(
    shapes: Iterable[Shape], view_box: tuple[float, float, float, float], title: str = "", width: int = 0
) -> str:
    bounds = " ".join(f"{edge:g}" for edge in view_box)
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="{bounds}" role="img" '
        + (f'width="{width}" ' if width else "")
        + f'font-family="{FONT}" font-weight="bold" text-anchor="middle" '
        + 'stroke-linejoin="round" stroke-linecap="round">'
        + (f"<title>{escape(title)}</title>" if title else "")
        + "".join(map(_element, shapes))
        + "</svg>"
    )


def board_svg(view: View, marks: Marks | None = None, width: int = 520) -> str:
    shapes = (*island(view.board), *(sprite.group for sprite in sprites(view, marks or Marks())))
    return to_svg(shapes, (0, 0, WIDTH, HEIGHT), _("The game board"), width)
