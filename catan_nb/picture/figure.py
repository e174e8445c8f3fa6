"""`draw`, the one function that makes every figure."""

import os
from collections.abc import Callable, Iterable, Mapping
from pathlib import Path as FilePath
from typing import Literal, SupportsFloat

from catan_nb.engine import Board, Game, View
from catan_nb.formats.errors import N_, FormatError
from catan_nb.formats.fields import between, flag, inside, one_of, quoted
from catan_nb.text.catalog import _, language_or_default, speaking

from .annotations import Annotations, Named, read_annotations, read_words
from .hands import hands_drawing
from .island import island, paper_island
from .layout import HEIGHT, WIDTH
from .lettering import wrap
from .pieces import OUTLINE
from .scene import Marks, scene_of
from .shapes import Drawing, Group, Label, Path, Shape, outline
from .svg import to_svg, with_font

Look = Literal["paper", "screen"]

_ISLANDS: dict[str, Callable[[Board], Drawing]] = {"paper": paper_island, "screen": island}
_CAPTION_SIZE, _CAPTION_LINE = 21, 27


class Figure:
    """A picture from `draw`. It shows as a cell's value, and `str(picture)` is its SVG.

    >>> import catan_nb as catan
    >>> str(catan.draw(catan.Game.new())).startswith("<svg")
    True
    """

    def __init__(self, svg: str, title: str) -> None:
        self._svg, self._title = svg, title

    def __str__(self) -> str:
        return self._svg

    def __repr__(self) -> str:
        return f"<Figure: {self._title}>"

    def _repr_svg_(self) -> str:
        return self._svg

    def save(self, path: str | os.PathLike[str]) -> None:
        """Write the picture to a file whose name ends in `.svg`, as in `picture.save("figure.svg")`."""
        if not isinstance(path, str | os.PathLike) or "\0" in str(path):
            raise FormatError(N_("{value} is not the name of a file."), value=quoted(path))
        file = FilePath(path)
        if file.suffix.lower() != ".svg":
            raise FormatError(
                N_("A figure is saved as SVG, so the file's name must end in .svg, and {value} does not."),
                value=quoted(file.name),
            )
        file.write_bytes(self._svg.encode())


def draw(
    game: Game | View,
    *,
    highlight: str | Iterable[str] | None = None,
    arrows: Iterable[Iterable[str]] | None = None,
    heat: Mapping[str, SupportsFloat] | Iterable[tuple[str, SupportsFloat]] | None = None,
    labels: Mapping[str, str | float] | Iterable[tuple[str, str | float]] | None = None,
    names: Named | None = None,
    hands: bool = False,
    caption: str | None = None,
    width: int | None = None,
    look: Look = "paper",
    lang: str | None = None,
) -> Figure:
    """Draw a `Game` or a `View` as it stands. The picture shows as a cell's value, and can be saved as SVG.

    >>> import catan_nb as catan
    >>> game = catan.Game.new(seed=1)
    >>> catan.draw(game)
    <Figure: The game board>

    A place is a hex like "C3", a corner like "C3@12" or a side like "C3@1", by any of its names.

    `highlight` outlines places.

    >>> picture = catan.draw(game, highlight=["B2", "C3@12", "C3@5"])

    `arrows` are pairs of places, from the first to the second.

    >>> picture = catan.draw(game, arrows=[("C3", "B2"), ("B2", "B2@12")])

    `heat` gives places a number, in a dict or a pandas Series. Higher is darker, as a legend shows.

    >>> picture = catan.draw(game, heat={"C3@12": 0.4, "B2@12": 1.5, "D2@6": -2})

    `labels` writes text of up to 300 characters on places, or beside them where it would hide something.

    >>> picture = catan.draw(game, labels={"B2": "pays most", "C3@12": "A"})

    `names` writes the names of all "hexes", "corners" or "sides".

    >>> picture = catan.draw(game, names="corners")

    `hands` lays out the players' cards: all of them for a `Game`, and for a `View` only what it knows.

    >>> picture = catan.draw(game.view("red"), hands=True)

    `caption` goes under the picture, on as many lines as it needs.

    >>> catan.draw(game, caption="Before the first roll")
    <Figure: Before the first roll>

    `width` is in pixels, from 50 to 10,000. It is 520 unless given, or 696 with `names` or `heat`.

    >>> picture = catan.draw(game, width=300)

    `look` is "paper", which saves ink, or "screen", with the app's blue sea.

    >>> picture = catan.draw(game, look="screen")

    `lang` is "en", "id" or "ro", for words and the decimal sign. Unless given, it is the current one.

    >>> picture = catan.draw(game, hands=True, lang="ro")

    An argument that cannot be read raises a `FormatError` that names it.
    """
    with inside("game"):
        if not isinstance(game, Game | View):
            raise FormatError(N_("Expected a Game or a View, but found {value}."), value=quoted(game))
    notes = read_annotations(highlight=highlight, arrows=arrows, heat=heat, labels=labels, names=names)
    with inside("hands"):
        with_hands = flag(hands)
    with inside("caption"):
        words = "" if caption is None else read_words(caption)
    with inside("width"):
        usual = WIDTH if notes.names or notes.heat else 520
        pixels = usual if width is None else between(width, 50, 10_000)
    with inside("look"):
        look_name = one_of(look, _ISLANDS)
    with speaking(language_or_default(lang)):
        return _figure(game, notes, words, pixels, look_name, with_hands=with_hands)


def caption_drawing(caption: str, top: int) -> tuple[Drawing, int]:
    """Its lines, and where they end."""
    lines = wrap(caption, _CAPTION_SIZE, WIDTH - 24)
    drawing = tuple(
        Label(line, WIDTH / 2, top + _CAPTION_LINE * number, _CAPTION_SIZE, OUTLINE)
        for number, line in enumerate(lines, start=1)
    )
    return drawing, top + _CAPTION_LINE * len(lines) + 14 * bool(caption)


def _figure(
    game: Game | View, notes: Annotations, caption: str, width: int, look: str, *, with_hands: bool
) -> Figure:
    view = game.view(None) if isinstance(game, Game) else game
    board, sprites = scene_of(view, Marks(annotations=notes))
    shapes: list[Shape] = [*_ISLANDS[look](board), *(sprite.group for sprite in sprites)]
    height = HEIGHT
    below: list[Shape] = []
    if with_hands:
        views = [game.view(color) for color in game.colors] if isinstance(game, Game) else [game]
        cards, tall = hands_drawing(views)
        below.append(Group(cards, 0, height))
        height += tall
    words, height = caption_drawing(caption, height)
    below += words
    if below:  # dark words need their own paper in a dark notebook
        shapes += [
            Path(outline(((0, HEIGHT - 1), (WIDTH, HEIGHT - 1), (WIDTH, height), (0, height))), "#ffffff"),
            *below,
        ]
    title = " ".join(caption.split()) or _("The game board")
    svg = to_svg(shapes, (0, 0, WIDTH, height), title, width, round(width * height / WIDTH))
    return Figure(with_font(svg), title)
