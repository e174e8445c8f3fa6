"""The board on an ipycanvas, and the workarounds that keep it painted.

ipycanvas's module-wide manager remembers which canvas is current and never tells a new page, so boards
come up blank in Voila and after a reload. Each board therefore has its own manager, which forgets the
current canvas before every batch, and the board is painted in full whenever a page says it is ready.
"""

from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from itertools import chain
from math import radians, tau

from ipycanvas import Canvas
from ipycanvas.canvas import _CanvasManager

from catan_nb.engine import Board
from catan_nb.picture.font import FONT
from catan_nb.picture.island import island
from catan_nb.picture.layout import HEIGHT, WIDTH
from catan_nb.picture.shapes import XY, Drawing, Group, Label, Oval, Path, Rect, Shape, Sprite

from .packing import Packer, Recording, spelled_out

SCALE = 2  # canvas pixels per unit, for sharp screens and projectors


_RECORDED: dict[Drawing, Recording] = {}
_MOST_RECORDED = 2000  # our own drawings are a few hundred, but there is no end to users' labels
_PATH_METHODS = {
    "M": "move_to",
    "L": "line_to",
    "Q": "quadratic_curve_to",
    "C": "bezier_curve_to",
    "Z": "close_path",
}


def _segments(d: str) -> list[tuple[str, list[float]]]:
    segments: list[tuple[str, list[float]]] = []
    for word in d.split():
        if word in _PATH_METHODS:
            segments.append((_PATH_METHODS[word], []))
        else:
            segments[-1][1].append(float(word))
    return segments


def _fill_and_stroke(canvas: Canvas, shape: Path | Oval) -> None:
    if shape.fill:
        canvas.fill_style = shape.fill
        canvas.fill()
    if shape.stroke:
        canvas.stroke_style, canvas.line_width = shape.stroke, shape.width
        canvas.stroke()


def _paint(canvas: Canvas, shapes: Iterable[Shape]) -> None:
    traced = None  # outlines are often painted twice, in two widths
    for shape in shapes:
        retrace = not isinstance(shape, Path) or shape.d != traced
        traced = shape.d if isinstance(shape, Path) else None
        match shape:
            case Path():
                if retrace:
                    canvas.begin_path()
                    for method, numbers in _segments(shape.d):
                        getattr(canvas, method)(*numbers)
                _fill_and_stroke(canvas, shape)
            case Oval():
                canvas.begin_path()
                canvas.ellipse(shape.x, shape.y, shape.rx, shape.ry, 0, 0, tau)
                _fill_and_stroke(canvas, shape)
            case Label():
                canvas.font, canvas.fill_style = f"bold {shape.size}px {FONT}", shape.fill
                canvas.fill_text(shape.text, shape.x, shape.y)
            case Group():
                canvas.save()
                canvas.translate(shape.x, shape.y)
                if shape.angle:
                    canvas.rotate(radians(shape.angle))
                if shape.scale != 1:
                    canvas.scale(shape.scale)
                _replay(canvas, shape.shapes)
                canvas.restore()


def _replay(canvas: Canvas, drawing: Drawing) -> None:
    """Paint a drawing from the commands that it made last time: ipycanvas is slow to check each color."""
    batch = canvas._canvas_manager._commands_cache
    if (recording := _RECORDED.get(drawing)) is None:
        start = len(batch)
        _paint(canvas, drawing)
        if len(_RECORDED) >= _MOST_RECORDED:
            _RECORDED.clear()
        recording = _RECORDED[drawing] = Recording(batch[start:])
        del batch[start:]
    batch.append(recording)


@contextmanager
def _in_board_units(canvas: Canvas) -> Iterator[None]:
    canvas.save()
    canvas.scale(SCALE)
    canvas.line_join, canvas.line_cap, canvas.text_align = "round", "round", "center"
    yield
    canvas.restore()


def _overlap(one: Rect, other: Rect) -> bool:
    return one[0] < other[2] and other[0] < one[2] and one[1] < other[3] and other[1] < one[3]


def _clusters(rects: list[Rect]) -> list[list[Rect]]:
    """Rectangles that overlap, together. The browser clips to a few near ones faster than to all."""
    clusters: list[list[Rect]] = []
    for rect in rects:
        touching = [cluster for cluster in clusters if any(_overlap(rect, other) for other in cluster)]
        clusters = [cluster for cluster in clusters if cluster not in touching]
        clusters.append([rect, *chain(*touching)])
    return clusters


class BoardCanvas:
    """Repaints only where the picture changed, so a crowded board is as quick as an empty one."""

    def __init__(self, on_click: Callable[[XY], None], on_ready: Callable[[], None]) -> None:
        self._manager = _CanvasManager(caching=True)
        size = {"width": WIDTH * SCALE, "height": HEIGHT * SCALE, "_canvas_manager": self._manager}
        self._island = Canvas(**size, _send_client_ready_event=False)  # never shown, only copied from
        self.widget = Canvas(**size, layout=self._island.layout)
        self.widget.on_mouse_down(lambda x, y: on_click((x / SCALE, y / SCALE)))
        self.widget.on_client_ready(on_ready)
        self._watched = self._has_font = False
        self._board: Board | None = None
        self._shown: set[Sprite] = set()
        self._packer = Packer()
        self.manager_id: str = self._manager.model_id

    def page_ready(self) -> None:
        """A page has an empty canvas, so the next `draw` paints everything."""
        self._watched, self._board = True, None
        self._packer = Packer()

    def font_ready(self) -> None:
        """A page has loaded the font. What it was sent earlier may show another, so all is painted again."""
        self._has_font, self._board = True, None
        self._packer = Packer()

    @property
    def is_seen(self) -> bool:
        return self._watched and self._has_font

    def draw(self, board: Board, sprites: list[Sprite]) -> None:
        """Prepare one batch for `send` or `packed`."""
        if not self.is_seen:
            return
        wanted, new_island = set(sprites), board != self._board
        changed = (
            [(0, 0, WIDTH, HEIGHT)] if new_island else [sprite.bounds for sprite in wanted ^ self._shown]
        )
        if not changed:
            return
        with self._batch():
            if new_island:
                with _in_board_units(self._island):
                    _paint(self._island, island(board))
            with _in_board_units(self.widget):
                for cluster in _clusters(changed):
                    self._repaint(cluster, sprites)
        self._board, self._shown = board, wanted

    def _repaint(self, rects: list[Rect], sprites: list[Sprite]) -> None:
        canvas = self.widget
        canvas.save()
        canvas.begin_path()
        for left, top, right, bottom in rects:
            canvas.rect(left, top, right - left, bottom - top)
        canvas.clip()
        canvas.draw_image(self._island, 0, 0, WIDTH, HEIGHT)
        for sprite in sprites:
            if any(_overlap(sprite.bounds, rect) for rect in rects):
                _replay(canvas, (sprite.group,))
        canvas.restore()

    @contextmanager
    def _batch(self) -> Iterator[None]:
        """All of it, or none: half a batch would leave the browser's canvas clipped for good."""
        self._manager._current_canvas = None
        try:
            yield
        except Exception:
            self._manager._commands_cache = []
            raise

    def send(self) -> None:
        self._manager._commands_cache = list(spelled_out(self._manager._commands_cache))
        self._manager.flush()

    def packed(self) -> str:
        """The batch, for a host to send along with its own message."""
        batch, self._manager._commands_cache = self._manager._commands_cache, []
        return self._packer.pack(batch) if batch else ""

    def close(self) -> None:
        for widget in (self.widget.layout, self.widget, self._island, self._manager):
            widget.close()
