"""A stored game as a line in a list."""

from collections.abc import Callable
from time import time

from htpy import Node, div, p, span

from catan_nb.formats.errors import Unavailable
from catan_nb.table.deleting import deletions_for, dismiss
from catan_nb.table.listing import Listed
from catan_nb.text.catalog import N_, _, listing, ngettext
from catan_nb.text.names import player_name
from catan_nb.visitor import Visitor

from ..screen.ui import Ui
from .players import scores
from .problem import Problem

NOT_OPENED = N_("That game cannot be opened. {reason}")


def game_title(game: Listed) -> str:
    return listing(player_name(color, game.names) for color in game.points)


def ago(moment: float) -> str:
    """Not a time of day: the server's time zone need not be the reader's."""
    minutes = int(time() - moment) // 60
    if minutes < 1:
        return _("just now")
    if minutes < 60:
        return ngettext("{count} minute ago", "{count} minutes ago", minutes)
    if minutes < 24 * 60:
        return ngettext("{count} hour ago", "{count} hours ago", minutes // 60)
    return ngettext("{count} day ago", "{count} days ago", minutes // (24 * 60))


def time_left(minutes: int) -> str:
    return _("{minutes} min", minutes=minutes) if minutes else _("Last round")


def game_status(game: Listed) -> str:
    if game.winners:
        return _("Won by {players}", players=listing(player_name(c, game.names) for c in game.winners))
    if game.over:
        return _("Game over")
    return _("Paused") if game.paused else ngettext("{count} move", "{count} moves", game.move_count)


def game_entry(ui: Ui, game: Listed, press: Callable[[], object]) -> Node:
    return ui.button(f"game {game.code}", press, "cn-lesson" + " cn-ready" * (not game.over))[
        span(".cn-about")[
            scores(game.points, game.names), span(".cn-small")[f"{game_status(game)} · {ago(game.changed)}"]
        ],
        span(".cn-small")[_("Look back") if game.over else _("Continue")],
    ]


def deleted_games(ui: Ui, visitor: Visitor, problem: Problem) -> Node:
    """Why a game that was on this browser's list is not there any more."""
    try:
        deletions = deletions_for(visitor)
    except Unavailable:
        return None
    return [
        div(".cn-note.cn-row.cn-title-row", role="status", data_key=f"deleted {each.game}")[
            p(".cn-grow")[str(each)],
            ui.button(f"dismiss {each.game}", problem.guarding(dismiss, visitor, each))[_("Got it")],
        ]
        for each in deletions
    ]
