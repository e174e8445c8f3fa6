"""The three widgets. Each imports the widget libraries only when it is called."""

import os
from collections.abc import Mapping
from typing import TYPE_CHECKING

from catan_nb.bots import Bot, bot
from catan_nb.engine.errors import N_, FormatError
from catan_nb.engine.game import Game
from catan_nb.engine.pieces import Color
from catan_nb.engine.reading import inside, one_of, pairs, quoted
from catan_nb.table import Table, read_name
from catan_nb.text.catalog import read_language

if TYPE_CHECKING:
    from ipywidgets import Widget


def app(lang: str | None = None) -> "Widget":
    """The whole app. Under Voila it opens at the address's `?lesson=`."""
    from urllib.parse import parse_qsl

    from catan_nb.widgets.app import App

    query = dict(parse_qsl(os.environ.get("QUERY_STRING", "")))
    notice = None
    try:
        asked = read_language(query.get("lang"))
    except FormatError as problem:
        asked, notice = "en", problem
    screen = App(read_language(lang or asked), owns_address=True)
    try:
        if "lesson" in query and not notice:
            screen.go_lesson(query["lesson"])
            return screen
    except FormatError as problem:
        notice = problem
    screen.go_home(notice)
    return screen


def lesson(name: str, lang: str | None = None) -> "Widget":
    """A guided lesson, by its id."""
    from catan_nb.lessons.library import built_in
    from catan_nb.widgets.app import App

    built_in(name)  # refuse an unknown name before any widget exists
    screen = App(read_language(lang))
    screen.go_lesson(name)
    return screen


def _read_bot(value: object) -> Bot:
    if isinstance(value, str):
        return bot(value)
    if not isinstance(value, Bot):
        raise FormatError(N_("{value} is not a bot: it has no choose(view) method."), value=quoted(value))
    return value


def play(
    game: Game | None = None,
    *,
    bots: Mapping[str, Bot | str] | None = None,
    names: Mapping[str, str] | None = None,
    pause: float | None = None,
    lang: str | None = None,
) -> "Widget":
    """A live board for `game`, or the new-game form if there is none.

    `bots` maps colors to bots or their names; by default bots play all but the first color.
    `pause` is the seconds between a bot's moves. A move made in a cell shows on the board.
    """
    from catan_nb.widgets.app import App
    from catan_nb.widgets.parts.fields import PACES

    language = read_language(lang)
    if game is None:
        if (bots, names, pause) != (None, None, None):
            raise FormatError(
                N_("To choose bots, names or a pause here, give a game too: play(Game.new(), ...).")
            )
        screen = App(language)
        screen.go_new_game()
        return screen
    if not isinstance(game, Game):
        raise FormatError(N_("{value} is not a game. Make one with Game.new()."), value=quoted(game))
    with inside("bots"):
        chosen = dict.fromkeys(game.colors[1:], "steady") if bots is None else bots
        seated: dict[Color, Bot] = {
            one_of(color, game.colors): _read_bot(value) for color, value in pairs(chosen)
        }
    with inside("names"):
        named = {one_of(color, game.colors): read_name(name) for color, name in pairs(names or {})}
    if pause is not None and not (isinstance(pause, int | float) and 0 <= pause <= 60):
        raise FormatError(N_("The pause must be from 0 to 60 seconds, not {value}."), value=quoted(pause))
    screen = App(language)
    screen.start_game(Table(game, seated, named), PACES["normal"] if pause is None else pause)
    return screen
