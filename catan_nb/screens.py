"""The widgets. Each loads its own feature, and only when it is called."""

import os
from collections.abc import Mapping
from typing import TYPE_CHECKING

from catan_nb.engine import Color, Game
from catan_nb.formats.errors import N_, FormatError
from catan_nb.formats.fields import entries, inside, one_of, quoted
from catan_nb.text.catalog import read_language

if TYPE_CHECKING:
    from ipywidgets import Widget

    from catan_nb.widgets.app.app import App


def _screen(lang: str | None, *, has_address: bool = False) -> "App":
    from catan_nb.widgets.app.app import App

    return App(None if lang is None else read_language(lang), has_address=has_address)


def _opened(lang: str | None, route: str, *arguments: object) -> "App":
    screen = _screen(lang)
    screen.go(route, *arguments)
    return screen


def _require_game(game: object) -> None:
    if not isinstance(game, Game):
        raise FormatError(N_("{value} is not a game. Make one with Game.new()."), value=quoted(game))


def _is_path(name: object) -> bool:
    return isinstance(name, os.PathLike) or (isinstance(name, str) and bool(set(name) & set("./\\")))


def app(lang: str | None = None) -> "Widget":
    """The whole app, in `lang` or else the browser's language. Under Voila it follows the address."""
    from urllib.parse import parse_qsl

    screen = _screen(lang, has_address=True)
    screen.follow_link(dict(parse_qsl(os.environ.get("QUERY_STRING", ""))))
    return screen


def lesson(name: str | os.PathLike[str], lang: str | None = None) -> "Widget":
    """A guided lesson: one of the course by its id, or your own by the path of its TOML file."""
    from catan_nb.lessons.library import GUIDED_GAME, LESSON_IDS, load_lesson

    if _is_path(name):
        return _opened(lang, "own lesson", load_lesson(name))
    return _opened(lang, "lesson", one_of(name, (*LESSON_IDS, GUIDED_GAME)))


def present(what: Game | str | os.PathLike[str], lang: str | None = None) -> "Widget":
    """A game's position, or a lesson by its id or path, in large type for a projector."""
    from catan_nb.lessons.library import LESSON_IDS, built_in, load_lesson

    if isinstance(what, Game):
        return _opened(lang, "present position", what.copy())
    shown = load_lesson(what).verbatim() if _is_path(what) else built_in(one_of(what, LESSON_IDS))
    return _opened(lang, "present own lesson", shown)


def editor(game: Game | None = None, lang: str | None = None) -> "Widget":
    """The position editor, starting from a copy of `game`'s position."""
    if game is not None:
        _require_game(game)
    return _opened(lang, "editor", game)


def _read_names(names: object, game: Game) -> dict[Color, str]:
    from catan_nb.table.player_names import read_name

    with inside("names"):
        return entries(names or {}, game.colors, read_name)


def play(
    game: Game | None = None,
    *,
    bots: Mapping[str, object] | None = None,
    names: Mapping[str, str] | None = None,
    pause: float | None = None,
    open_hands: bool = False,
    lang: str | None = None,
) -> "Widget":
    """A live board for `game`, or the new-game form if there is none.

    `bots` maps colors to bots: a built-in one's name, a `.py` file, a class or object with `choose(view)`,
    or that function alone. By default bots play all but the first color.
    `pause` is the seconds between a bot's moves. A move made in a cell shows on the board.
    With `open_hands`, everyone's cards lie face up.
    """
    from catan_nb.bots.entrants import read_bot
    from catan_nb.table.table import Table

    if game is None:
        if (bots, names, pause, open_hands) != (None, None, None, False):
            raise FormatError(
                N_("To choose bots, names or a pause here, give a game too: play(Game.new(), ...).")
            )
        return _opened(lang, "new-game")
    _require_game(game)
    with inside("bots"):
        chosen = dict.fromkeys(game.colors[1:], "steady") if bots is None else bots
        seated = entries(chosen, game.colors, read_bot)
    named = _read_names(names, game)
    if pause is not None and not (isinstance(pause, int | float) and 0 <= pause <= 60):
        raise FormatError(N_("The pause must be from 0 to 60 seconds, not {value}."), value=quoted(pause))
    table = Table(game, seated, named)
    table.pause, table.open_hands = table.pause if pause is None else pause, bool(open_hands)
    return _opened(lang, "play table", table)


def replay(game: Game, *, names: Mapping[str, str] | None = None, lang: str | None = None) -> "Widget":
    """A game's past to step through, with every hand showing, and to play on from."""
    from catan_nb.bots import bot
    from catan_nb.table.table import Table

    _require_game(game)
    table = Table(game.copy(), {color: bot() for color in game.colors[1:]}, _read_names(names, game))
    return _opened(lang, "replay", table, None, True, False)
