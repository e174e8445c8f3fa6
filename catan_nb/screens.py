"""The widgets. Each imports the widget libraries only when it is called."""

import os
from collections.abc import Mapping
from typing import TYPE_CHECKING

from catan_nb.bots import bot
from catan_nb.engine import Color, Game
from catan_nb.formats.errors import N_, FormatError
from catan_nb.formats.fields import entries, inside, one_of, quoted
from catan_nb.table.player_names import read_name
from catan_nb.table.table import Table
from catan_nb.text.catalog import read_language

if TYPE_CHECKING:
    from ipywidgets import Widget

    from catan_nb.widgets.app import App


def _screen(lang: str | None, *, owns_address: bool = False) -> "App":
    from catan_nb.widgets.app import App

    return App(None if lang is None else read_language(lang), owns_address=owns_address)


def _require_game(game: object) -> None:
    if not isinstance(game, Game):
        raise FormatError(N_("{value} is not a game. Make one with Game.new()."), value=quoted(game))


def _is_path(name: object) -> bool:
    return isinstance(name, os.PathLike) or (isinstance(name, str) and bool(set(name) & set("./\\")))


def app(lang: str | None = None) -> "Widget":
    """The whole app, in `lang` or else the browser's language. Under Voila it follows the address."""
    from urllib.parse import parse_qsl

    screen = _screen(lang, owns_address=True)
    screen.follow_link(dict(parse_qsl(os.environ.get("QUERY_STRING", ""))))
    return screen


def lesson(name: str | os.PathLike[str], lang: str | None = None) -> "Widget":
    """A guided lesson: one of the course by its id, or your own by the path of its TOML file."""
    from catan_nb.lessons.guide import GUIDED_GAME
    from catan_nb.lessons.library import LESSON_IDS, load_lesson

    if _is_path(name):
        own = load_lesson(name)
        screen = _screen(lang)
        screen.start_lesson(own)
    else:
        lesson_id = one_of(name, (*LESSON_IDS, GUIDED_GAME))
        screen = _screen(lang)
        screen.go_lesson(lesson_id)
    return screen


def present(what: Game | str | os.PathLike[str], lang: str | None = None) -> "Widget":
    """A game's position, or a lesson by its id or path, in large type for a projector."""
    from catan_nb.lessons.library import LESSON_IDS, built_in, load_lesson
    from catan_nb.widgets.presenter.lesson import LessonPresenter
    from catan_nb.widgets.presenter.position import PositionPresenter

    if isinstance(what, Game):
        screen = _screen(lang)
        screen.show(PositionPresenter(screen, what.copy()))
    else:
        shown = load_lesson(what).verbatim() if _is_path(what) else built_in(one_of(what, LESSON_IDS))
        screen = _screen(lang)
        screen.show(LessonPresenter(screen, shown))
    return screen


def editor(game: Game | None = None, lang: str | None = None) -> "Widget":
    """The position editor, starting from a copy of `game`'s position."""
    if game is not None:
        _require_game(game)
    screen = _screen(lang)
    screen.edit(game)
    return screen


def _read_names(names: object, game: Game) -> dict[Color, str]:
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
    from catan_nb.tournament.entrants import read_bot

    if game is None:
        if (bots, names, pause, open_hands) != (None, None, None, False):
            raise FormatError(
                N_("To choose bots, names or a pause here, give a game too: play(Game.new(), ...).")
            )
        screen = _screen(lang)
        screen.go("new-game")
        return screen
    _require_game(game)
    with inside("bots"):
        chosen = dict.fromkeys(game.colors[1:], "steady") if bots is None else bots
        seated = entries(chosen, game.colors, read_bot)
    named = _read_names(names, game)
    if pause is not None and not (isinstance(pause, int | float) and 0 <= pause <= 60):
        raise FormatError(N_("The pause must be from 0 to 60 seconds, not {value}."), value=quoted(pause))
    screen = _screen(lang)
    table = Table(game, seated, named)
    table.pause, table.open_hands = table.pause if pause is None else pause, bool(open_hands)
    screen.start_game(table)
    return screen


def replay(game: Game, *, names: Mapping[str, str] | None = None, lang: str | None = None) -> "Widget":
    """A game's past to step through, with every hand showing, and to play on from."""
    from catan_nb.widgets.pages.replay import ReplayPage

    _require_game(game)
    table = Table(game.copy(), {color: bot() for color in game.colors[1:]}, _read_names(names, game))
    screen = _screen(lang)
    screen.show(ReplayPage(screen, table, None, None, all_hands=True))
    return screen
