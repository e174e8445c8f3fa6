"""The ways into a game."""

from collections.abc import Collection
from contextlib import suppress

from catan_nb.bots import bot
from catan_nb.codes import game_mark, new_join_code
from catan_nb.engine import Color, Game
from catan_nb.formats.errors import Unavailable
from catan_nb.table.listing import games_of, latest_tables
from catan_nb.table.stored_table import StoredTable
from catan_nb.table.table import Table

from ..screen.page import Page
from ..session import Navigator
from .game_page import GamePage

_GAMES_SEARCHED = 30


def _sit_at(navigator: Navigator, stored: StoredTable) -> GamePage:
    page = navigator.session.game = GamePage(navigator, stored)
    return page


def play_table(navigator: Navigator, table: Table) -> GamePage:
    """In the app a game is stored at once, for its address. In a notebook, from its first move on."""
    stored = StoredTable(table, invitation=new_join_code() if table.shared else None)
    if table.shared:
        stored.store()
    elif navigator.session.has_address:
        stored.save()
    return _sit_at(navigator, stored)


def play_position(navigator: Navigator, game: Game, people: Collection[Color]) -> Page:
    return play_table(navigator, Table(game, {color: bot() for color in game.colors if color not in people}))


def play_guided_game(navigator: Navigator) -> Page:
    """The learner's unfinished one, if there is one."""
    from catan_nb.lessons.guide import guided_table

    session = navigator.session
    if session.game and session.game_in_progress and session.game.stored.table.guided:
        return open_game(navigator)
    with suppress(Unavailable):
        for game in games_of(session.visitor, _GAMES_SEARCHED, going=True):
            if game.guided and session.progress.began_guided_game(game_mark(game.code)):
                return open_game(navigator, game.code)
    page = play_table(navigator, guided_table(session.rules))
    session.progress.begin_guided_game(page.mark)
    return page


def watch_table(navigator: Navigator, title: str) -> Page | None:
    """One of the teacher's tables, or their page if that round is over."""
    room = navigator.session.room
    if table := next((t for t in (latest_tables(room.id) if room else ()) if t.title == title), None):
        return open_game(navigator, table.code)
    navigator.go("home")
    return None


def open_game(navigator: Navigator, code: str | None = None) -> Page:
    """A stored game, or the one under way. A student who opens their class's table is back in the class."""
    session, page = navigator.session, navigator.session.game
    code = code and code.strip().lower()
    stored = page.stored if page and code in (None, page.stored.code) else StoredTable.open(code or "")
    if code and stored.class_id and session.visitor.known and not (session.room or session.membership):
        navigator.go("student", stored.class_id)
    if session.game and session.game.stored is stored:
        session.game.poll()
        return session.game
    return _sit_at(navigator, stored)
