"""`BoardWidget`: a live board for a notebook, and the board of every screen."""

import sys
from collections.abc import Callable
from contextlib import suppress
from functools import cache, partial
from threading import RLock
from typing import Any

from ipywidgets import CallbackDispatcher, Layout

from catan_nb.engine import Game, View
from catan_nb.formats.errors import N_, FormatError
from catan_nb.formats.fields import one_of, quoted
from catan_nb.picture.annotations import Annotations, read_annotations
from catan_nb.picture.layout import place_at
from catan_nb.picture.scene import Marks, Scene, scene_of
from catan_nb.picture.shapes import XY
from catan_nb.text.catalog import language_or_default, speaking

from . import traits
from .canvas import BoardCanvas
from .kernel import answering_a_widget, running_loop
from .still import Still, StillBox
from .surround import Surround


@cache
def _bare_island() -> View:
    return Game.from_position({"players": [{"color": "red"}, {"color": "blue"}]}, seed=0).view(None)


class BoardWidget(StillBox):
    """A live board that follows its game, takes clicks, and draws what `catan.draw` does.

    >>> import catan_nb as catan
    >>> game = catan.Game.new(seed=1)
    >>> board = catan.BoardWidget(game, pick="corner", caption="Where would you settle?")
    >>> board.highlight = ["B2", "C3"]
    >>> board.on_click(lambda place: print(game.board.dots(place), "dots"))
    >>> board
    <BoardWidget: Where would you settle?>

    These are traits, so they work with `observe`, `link` and `interact`:

    - `game`: a `Game`, which the board follows move by move, or a `View`. With `None`, the beginners' island.
    - `pick`: what a click selects: "hex", "corner", "side", "any", or `None` for nothing.
    - `selected`: the place last clicked, or `None`.
    - `highlight`, `arrows`, `heat`, `labels`, `names` and `caption`: as in `catan.draw`.

    Places read back under their printed names. A value that cannot be read raises a `FormatError`, and the
    trait stays as it was. To change a list or a dict, assign a new one.

    >>> board.heat = {"c3": 2, "B2": 0.5}
    >>> board.heat
    {'B2': 0.5, 'C3': 2.0}

    `lang` is "en", "id" or "ro". `layout={"width": "400px"}` sets the size.
    """

    game = traits.Read(traits.read_game, None, "A Game, which the board follows, or a View.")
    pick = traits.Read(traits.read_pick, "any", 'What a click selects: "hex", "corner", "side" or "any".')
    selected = traits.Read(traits.read_selected, None, "The place last clicked, or None.")
    highlight = traits.Read(traits.read_highlight, [], "Places to outline.")
    arrows = traits.Read(traits.read_arrows, [], "Pairs of places, each from the first to the second.")
    heat = traits.Read(traits.read_heat, {}, "A number for each of some places, drawn with a legend.")
    labels = traits.Read(traits.read_labels, {}, "A text for each of some places.")
    names = traits.Read(traits.read_names, None, 'Write the names of all "hexes", "corners" or "sides".')
    caption = traits.Read(traits.read_caption, "", "Text under the board.")

    def __init__(self, game: Game | View | None = None, *, lang: str | None = None, **values: Any) -> None:
        tell_host: Callable[[], None] | None = values.pop("_on_ready", None)
        self._surround: Surround | None = None
        self._lang = language_or_default(lang)
        self._loop, self._painting = running_loop(), RLock()
        self._stale = self._picking = False
        self._unwatch: Callable[[], None] = lambda: None
        self._click_handlers = CallbackDispatcher()
        self._own_layout = not isinstance(values.get("layout"), Layout)  # another widget may share that
        known = [name for name in self.trait_names() if not name.startswith("_")]
        for name, value in {"game": game, **values}.items():  # before there is any widget to leave behind
            if isinstance(self.traits()[one_of(name, known)], traits.Read):
                setattr(self, one_of(name, known), value)
                values.pop(name, None)

        self._canvas = BoardCanvas(on_click=self._on_point, on_ready=tell_host or self._on_ready)
        surround = None if tell_host else Surround(self._on_hello, self._pick, self._canvas.widget.layout)
        classes = ["cn-board", "cn-lone-board"] if surround else ["cn-board"]
        parts = [self._canvas.widget, *([surround, surround.printed] if surround else [])]
        super().__init__(parts, _dom_classes=classes, **values)
        self._surround = surround
        if surround:
            self._follow()
            self._repaint()

    def on_click(self, callback: Callable[[str], object], remove: bool = False) -> None:
        """Call `callback(place)` at each click on a place, after `selected` is set. `remove=True` stops it.

        What it prints shows under the board, and so does an error.

        >>> board = catan.BoardWidget(pick="hex")
        >>> board.on_click(print)
        >>> board.on_click(print, remove=True)
        """
        if not callable(callback):
            raise FormatError(N_("Expected a function, but found {value}."), value=quoted(callback))
        self._click_handlers.register_callback(callback, remove=remove)

    # For a host, which says itself when and what to paint. Its own script runs board.js, takes the clicks,
    # brings the font, and hands the `packed` commands to the model with the `canvas_id`.

    @classmethod
    def held(cls, on_ready: Callable[[], None]) -> "BoardWidget":
        return cls(_on_ready=on_ready)

    @property
    def canvas_id(self) -> str:
        return self._canvas.manager_id

    def page_ready(self) -> None:
        self._canvas.page_ready()

    def font_ready(self) -> None:
        self._canvas.font_ready()

    def prepare(self, scene: Scene) -> None:
        self._canvas.draw(*scene)

    def packed(self) -> str:
        return self._canvas.packed()

    # From the traits to the picture

    def notify_change(self, change: Any) -> None:
        """Our own part comes first, so that no observer can get in its way."""
        if self._surround and isinstance(self.traits().get(change["name"]), traits.Read):
            if change["name"] == "game":
                self._follow()
            if not self._picking:
                self._surround.error = ""
            self._changed()
        super().notify_change(change)

    def _follow(self) -> None:
        self._unwatch()
        self._unwatch = self.game.watch(self._changed) if isinstance(self.game, Game) else lambda: None

    def _changed(self) -> None:
        """Repaint when the cell or callback that is running has ended, however much more it changes."""
        was_stale, self._stale = self._stale, True
        if was_stale or self._picking:
            return
        if loop := running_loop() or self._loop:
            with suppress(RuntimeError):  # the loop has closed
                loop.call_soon_threadsafe(self._repaint_if_stale)
                return
        self._repaint()

    def _repaint_if_stale(self) -> None:
        if self._stale:
            self._repaint()

    def _repaint(self) -> None:
        with self._painting, speaking(self._lang):
            self._stale = False
            if not self._surround:
                return
            view, notes = self._view(), self._notes()
            self._surround.describe(view, notes, self.pick, self.selected, self.caption)
            if self._canvas.is_seen:
                self.prepare(self._scene(view, notes))
                self._canvas.send()

    def _view(self) -> View:
        game: Game | View | None = self.game
        return game.view(None) if isinstance(game, Game) else _bare_island() if game is None else game

    def _notes(self) -> Annotations:
        return read_annotations(
            highlight=self.highlight, arrows=self.arrows, heat=self.heat, labels=self.labels, names=self.names
        )

    def _scene(self, view: View, notes: Annotations) -> Scene:
        step = self.game.last_step if isinstance(self.game, Game) else None
        chosen = (self.selected,) if self.selected else ()
        return scene_of(view, Marks(chosen=chosen, events=step.events if step else (), annotations=notes))

    def _still(self) -> Still | None:
        with speaking(self._lang):
            return Still(self._scene(self._view(), self._notes()), self._lang, self.caption)

    # From the browser

    def _on_ready(self) -> None:
        """After a reload, the painting waits for the new page's hello, as the font does."""
        reloaded = self._canvas.is_seen
        self.page_ready()
        if not reloaded:
            self._repaint()

    def _on_hello(self) -> None:
        self.font_ready()
        self._repaint()

    def _on_point(self, point: XY) -> None:
        self._pick(place_at(point, traits.KINDS[self.pick]))

    def _pick(self, place: str | None) -> None:
        if not (self._surround and place and traits.can_pick(self.pick, place)):
            return
        calls = [partial(setattr, self, "selected"), *self._click_handlers.callbacks]
        self._picking = True
        try:
            self._surround.run([partial(call, place) for call in calls], self._lang)
        finally:
            self._picking = False
            self._repaint_if_stale()

    def _setting_failed(self, error: Exception) -> None:
        """In another widget's callback, Voila would show the error nowhere. One that is caught is no news."""

        def show_if_uncaught() -> None:
            if self._surround and getattr(sys, "last_value", None) is error:  # IPython sets that
                self._surround.show_error(error, self._lang)

        loop = running_loop()
        if loop and answering_a_widget():
            loop.call_soon(show_if_uncaught)

    def close(self) -> None:
        if getattr(self, "comm", None) is not None:
            self._unwatch()
            with self._painting:
                surround, self._surround = self._surround, None
            if surround:
                surround.close()
            self._canvas.close()
            if self._own_layout:
                self.layout.close()
        super().close()

    def __repr__(self) -> str:
        return f"<BoardWidget: {' '.join(self.caption.split())}>" if self.caption else "<BoardWidget>"
