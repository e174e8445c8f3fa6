"""A still picture of each widget that is shown, for exports and for viewers that have no kernel.

The picture is in the widget's own output, where any viewer finds it. But nbconvert passes over it when the
notebook has saved widget state, and it cannot be updated without rebuilding the widget. So a second copy
goes into an output of its own, which shows only in an exported page and is updated after each cell.
"""

from base64 import b64encode
from collections.abc import Iterator, Sequence
from html import escape
from typing import Any, NamedTuple

from ipywidgets import Box, Widget

from catan_nb.picture.figure import caption_drawing
from catan_nb.picture.island import island
from catan_nb.picture.layout import HEIGHT, WIDTH
from catan_nb.picture.scene import Scene
from catan_nb.picture.shapes import Group, Path, Shape, box
from catan_nb.picture.svg import to_svg, with_font
from catan_nb.text.catalog import _, speaking

from .kernel import kernel_shell, served_by_voila

_GAP, _MOST_BOARDS = 24, 4
_MOST_UPDATED = 30  # `interact` may make a new board at each step of a slider
# Only in an export is the body itself the notebook. There the copy stands in for the output after it.
_IN_EXPORTS = (
    "body.jp-Notebook img.cn-still{display:block!important;width:auto;height:auto;max-width:100%}"
    "body.jp-Notebook .jp-OutputArea-child:has(.cn-still)+.jp-OutputArea-child "
    ":is(.jp-OutputPrompt,.jp-RenderedSVG,.cn-app,.cn-board){display:none!important}"
)


class Still(NamedTuple):
    scene: Scene
    lang: str
    caption: str = ""


_copied: dict[Widget, list[Still]] = {}  # the open widgets that have a second copy, and what it shows


class StillBox(Box):  # type: ignore[misc]  # ipywidgets has no types
    """A widget with a still picture, which a box that holds it shows too."""

    def __init__(self, children: Sequence[Widget], **values: Any) -> None:
        super().__init__(children, **values)
        if (shell := kernel_shell()) and not served_by_voila():
            formatter = shell.display_formatter.mimebundle_formatter
            if Box not in formatter:
                formatter.for_type(Box, _show)
                shell.events.register("post_run_cell", _update_copies)

    def _still(self) -> Still | None:
        raise NotImplementedError

    def _repr_mimebundle_(self, **options: Any) -> dict[str, object]:
        bundle: dict[str, object] = super()._repr_mimebundle_(**options)
        stills = [] if served_by_voila() else list(_stills_in(self))
        return bundle | {"image/svg+xml": _svg(stills)} if stills else bundle


def _stills_in(widget: Widget) -> Iterator[Still]:
    if isinstance(widget, StillBox):
        if widget.comm is not None and (still := widget._still()):
            yield still
    elif isinstance(widget, Box):
        for child in widget.children:
            yield from _stills_in(child)


def _title(stills: list[Still]) -> str:
    with speaking(stills[0].lang):
        return " ".join(word for still in stills for word in still.caption.split()) or _("The game board")


def _svg(stills: list[Still]) -> str:
    """Side by side."""
    shapes: list[Shape] = []
    height = HEIGHT
    for index, (scene, _lang, caption) in enumerate(stills[:_MOST_BOARDS]):
        words, bottom = caption_drawing(caption, HEIGHT)
        paper = Path(box(0, 0, WIDTH, bottom, 0), "#ffffff")
        drawing = paper, *island(scene.board), *(sprite.group for sprite in scene.sprites), *words
        shapes.append(Group(drawing, index * (WIDTH + _GAP)))
        height = max(height, bottom)
    width = len(shapes) * (WIDTH + _GAP) - _GAP
    pixels = min(width * 3 // 4, 900)
    svg = to_svg(shapes, (0, 0, width, height), _title(stills), pixels, round(pixels * height / width))
    return with_font(svg)


def _show(widget: Box) -> object:
    """IPython's formatter for boxes. One that holds none of our widgets is shown as ever."""
    if widget._repr_mimebundle_ is None:  # closed
        return None
    bundle = widget._repr_mimebundle_(include=None, exclude=None)
    if isinstance(bundle, dict) and (stills := list(_stills_in(widget))):
        svg = bundle.get("image/svg+xml") or bundle.setdefault("image/svg+xml", _svg(stills))
        _publish_copy(widget, stills, svg, update=False)
    return bundle


def _publish_copy(widget: Widget, stills: list[Still], svg: str, *, update: bool) -> None:
    _copied[widget] = stills
    if len(_copied) > _MOST_UPDATED:
        del _copied[next(iter(_copied))]
    image = (
        f'<img class="cn-still" hidden width="0" height="0" alt="{escape(_title(stills))}" '
        f'src="data:image/svg+xml;base64,{b64encode(svg.encode()).decode()}">'
    )
    kernel_shell().display_pub.publish(
        {"text/html": f"<style>{_IN_EXPORTS}</style>{image}", "text/plain": ""},
        transient={"display_id": f"still-{widget.model_id}"},
        update=update,
    )


def _update_copies(result: object) -> None:
    for widget, shown in list(_copied.items()):
        stills = [] if widget.comm is None else list(_stills_in(widget))
        if not stills:
            _copied.pop(widget, None)
        elif stills != shown:
            _publish_copy(widget, stills, _svg(stills), update=True)
