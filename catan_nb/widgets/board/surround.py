"""What a board needs when no screen holds it: its script, font, keyboard, caption, and callbacks' output."""

import sysconfig
import traceback
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Any

import traitlets
from anywidget import AnyWidget
from ipywidgets import Layout, Output

from catan_nb.engine import PLACES, View, kind_of
from catan_nb.picture.annotations import Annotations
from catan_nb.picture.font import font_faces
from catan_nb.picture.layout import BULLSEYE, HEIGHT, REACH, WIDTH, center
from catan_nb.picture.lettering import numbers_in_brief
from catan_nb.text.catalog import _, speaking, spoken_language
from catan_nb.text.places import place_in_words

from .assets import PICTURE_VARIABLES, inline_imports
from .kernel import kernel_shell
from .traits import KINDS

_FOLDER = Path(__file__).parent
_LIBRARIES = (_FOLDER.parents[1], Path(traitlets.__file__).parents[1], Path(sysconfig.get_path("stdlib")))
_LINES_SHOWN = 4


def _read(*names: str) -> str:
    return "".join((_FOLDER / name).read_text(encoding="utf-8") for name in names)


def _error_in_words(error: BaseException) -> str:
    """The error, and the user's own lines that led to it."""
    lines = [
        _("Line {line}, in {function}: {code}", line=frame.lineno, function=frame.name, code=frame.line)
        for frame in traceback.extract_tb(error.__traceback__)
        if not any(Path(frame.filename).is_relative_to(library) for library in _LIBRARIES)
    ]
    said = "".join(traceback.format_exception_only(error)).strip()
    return "\n".join([said.removeprefix(f"{type(error).__module__}.")[:2000], *lines[-_LINES_SHOWN:]])


def _spot(place: str) -> dict[str, object]:
    """In parts of the board's width and height, as board.js takes it."""
    (x, y), kind = center(place), kind_of(place)
    sizes = {"x": x / WIDTH, "y": y / HEIGHT, "reach": REACH[kind] / WIDTH, "sure": BULLSEYE[kind] / WIDTH}
    return {"name": place} | {key: round(size, 4) for key, size in sizes.items()}


class Surround(AnyWidget):
    _esm = inline_imports(_read("surround.js"), _FOLDER)
    _css = _read("board.css", "surround.css") + PICTURE_VARIABLES + font_faces("bold")

    spots = traitlets.List(traitlets.Dict()).tag(sync=True)  # the places that can be pointed at
    words = traitlets.Dict().tag(sync=True)  # what a screen reader says of each
    notes = traitlets.Dict().tag(sync=True)  # and of the heat and labels there
    texts = traitlets.Dict().tag(sync=True)
    picks = traitlets.Bool().tag(sync=True)
    selected = traitlets.Unicode().tag(sync=True)
    caption = traitlets.Unicode().tag(sync=True)
    error = traitlets.Unicode().tag(sync=True)

    def __init__(self, on_hello: Callable[[], None], on_pick: Callable[[str], None], layout: Layout) -> None:
        super().__init__(layout=layout)
        self.printed = Output(layout=layout, _dom_classes=["cn-printed"])
        self._described: object = None

        def on_message(widget: object, content: Any, buffers: object) -> None:
            on_pick(str(content["pick"])) if "pick" in content else on_hello()

        self.on_msg(on_message)

    def describe(
        self, view: View, notes: Annotations, pick: str | None, selected: str | None, caption: str
    ) -> None:
        """One message at most, with only what has changed."""
        pieces = [(player.roads, player.settlements, player.cities) for player in view.players.values()]
        standing = pick, view.board, view.robber, list(view.players), pieces
        numbers = numbers_in_brief(value for _place, value in notes.heat) if notes.heat else {}
        added: dict[str, list[str]] = {place: [_("highlighted")] for place in notes.highlight}
        for place, text in (*((place, numbers[value]) for place, value in notes.heat), *notes.labels):
            added.setdefault(place, []).append(text)
        with self.hold_sync():
            if standing != self._described:
                places = [place for kind in KINDS[pick or "any"] for place in PLACES[kind]]
                self.spots = [_spot(place) for place in places]
                self.words = {place: place_in_words(view, place) for place in places}
                self._described = standing
            self.notes = {place: "; ".join(texts) for place, texts in added.items()}
            self.picks, self.selected, self.caption = pick is not None, selected or "", caption
            self.texts = {
                "lang": spoken_language(),
                "selected": _("selected"),
                "board": _("The game board. The arrow keys move between places, and Enter picks one.")
                if pick
                else _("The game board. The arrow keys move between places."),
            }

    def run(self, calls: Iterable[Callable[[], object]], lang: str) -> None:
        """Users' functions, all of them even if one fails. What they print replaces the last print."""
        errors = []
        with self.printed:
            if kernel_shell():
                self.printed.clear_output(wait=True)
            for call in calls:
                try:
                    call()
                except (Exception, SystemExit) as error:
                    errors.append(error)
        if errors:
            self.show_error(errors[0], lang)
        else:
            self.error = ""

    def show_error(self, error: BaseException, lang: str) -> None:
        with speaking(lang):
            self.error = _error_in_words(error)

    def close(self) -> None:
        self.printed.close()
        super().close()
