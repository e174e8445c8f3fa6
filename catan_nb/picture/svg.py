"""Painting shapes as SVG."""

from collections.abc import Callable, Iterable
from html import escape
from zlib import crc32

from catan_nb.engine import Board, View
from catan_nb.text.catalog import _

from .font import FONT, font_faces
from .island import island
from .layout import HEIGHT, WIDTH
from .scene import Marks, scene_of
from .shapes import Drawing, Group, Label, Oval, Path, Shape


def _paint(shape: Path | Oval) -> str:
    fill = f'fill="{shape.fill or "none"}"'
    return f'{fill} stroke="{shape.stroke}" stroke-width="{shape.width:g}"' if shape.stroke else fill


def _element(shape: Shape, defined: dict[Drawing, str]) -> str:
    """`defined` names the drawings written so far, so that each is written once and then reused."""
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
            if shape.shapes in defined:
                return f'<use href="#{defined[shape.shapes]}" transform="{transform}"/>'
            # Named by content, so that two pictures in one page cannot disagree about a name.
            name = defined[shape.shapes] = f"cn{crc32(repr(shape.shapes).encode()):x}"
            inner = "".join(_element(part, defined) for part in shape.shapes)
            return f'<g transform="{transform}"><g id="{name}">{inner}</g></g>'


def to_svg(
    shapes: Iterable[Shape],
    view_box: tuple[float, float, float, float],
    title: str = "",
    width: int = 0,
    height: int = 0,
) -> str:
    defined: dict[Drawing, str] = {}
    bounds = " ".join(f"{edge:g}" for edge in view_box)
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="{bounds}" role="img" '
        + (f'width="{width}" ' if width else "")
        + (f'height="{height}" ' if height else "")
        + f'font-family="{FONT}" font-weight="bold" text-anchor="middle" '
        + 'stroke-linejoin="round" stroke-linecap="round">'
        + (f"<title>{escape(title)}</title>" if title else "")
        + "".join(_element(shape, defined) for shape in shapes)
        + "</svg>"
    )


def board_svg(
    view: View, marks: Marks | None = None, width: int = 520, ground: Callable[[Board], Drawing] = island
) -> str:
    board, sprites = scene_of(view, marks)
    shapes = (*ground(board), *(sprite.group for sprite in sprites))
    return to_svg(shapes, (0, 0, WIDTH, HEIGHT), _("The game board"), width)


def with_font(svg: str) -> str:
    """For a picture that is saved as a file, where no page supplies the font."""
    return f"{svg.removesuffix('</svg>')}<style>{font_faces('bold')}</style></svg>"
