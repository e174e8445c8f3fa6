"""The ways to look back at the open game. A link may ask for any of them, so here is said who sees what."""

from ..screen.page import Page
from ..session import Navigator, OpenGame
from .replay_page import ReplayPage
from .report_page import ReportPage
from .review_page import ReviewPage


def _game(navigator: Navigator) -> OpenGame:
    assert navigator.session.game
    return navigator.session.game


def open_replay(navigator: Navigator) -> Page:
    local = _game(navigator).local
    table, sealed = local.table, local.sealed
    all_hands = (table.over and not sealed) or table.open_hands or not (table.shared or table.humans)
    return ReplayPage(navigator, table, viewer=local.viewer, all_hands=all_hands, sealed=sealed)


def open_report(navigator: Navigator) -> Page:
    game = _game(navigator)
    table = game.stored.table
    return ReportPage(navigator, table.game, table.names) if table.over else game


def open_review(navigator: Navigator) -> Page:
    """Whoever only watched may look over anyone's shoulder, once nothing is secret."""
    game = _game(navigator)
    table, sealed = game.stored.table, game.local.sealed
    colors = game.local.seats or (() if sealed else table.game.colors)
    return ReviewPage(navigator, table, colors, sealed=sealed) if colors and table.over else game
