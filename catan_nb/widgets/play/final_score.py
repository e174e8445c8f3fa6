"""The final score."""

from collections.abc import Sequence

from htpy import Node, caption, div, h3, p, table, tbody, td, th, thead, tr

from catan_nb.engine import AWARD_POINTS, Color, Game
from catan_nb.text.catalog import _, listing, ngettext
from catan_nb.text.names import Names, award_name, player_name

from ..kit.players import player_tag
from ..screen.ui import icon


def _points(game: Game, color: Color) -> int:
    return game.view(color).players[color].points


def _row(game: Game, color: Color, names: Names, *, won: bool) -> Node:
    view = game.view(color)  # at the end, everyone's point cards are turned over
    player = view.players[color]
    sources = (
        len(player.settlements),
        player.cities and f"{len(player.cities)} × 2",
        AWARD_POINTS * (view.longest_road == color),
        AWARD_POINTS * (view.largest_army == color),
        player.point_cards,
    )
    return tr(class_=[f"cn-{color}", {"cn-active": won}])[
        th(scope="row")[player_tag(color, names)],
        [td[points or "–"] for points in sources],
        td(".cn-points")[player.points],
    ]


def _cheer(winners: Sequence[Color], points: int, names: Names) -> str:
    who = listing(player_name(color, names) for color in winners)
    if len(winners) > 1:
        return ngettext(
            "{players} share the win with {count} point!",
            "{players} share the win with {count} points!",
            points,
            players=who,
        )
    return ngettext(
        "{player} wins with {count} point!", "{player} wins with {count} points!", points, player=who
    )


def _tie_break(game: Game) -> Node:
    """Says why one of several with the most points has won at a dead end."""
    if not (game.winner and game.view(None).dead_end):
        return None
    if [_points(game, color) for color in game.colors].count(_points(game, game.winner)) == 1:
        return None
    return p(".cn-small")[_("A tie goes to more points in buildings, and then to whoever started later.")]


def result(game: Game, winners: Sequence[Color], names: Names) -> Node:
    ranked = sorted(game.colors, key=lambda color: (color not in winners, -_points(game, color)))
    headings = (
        _("Settlements"),
        _("Cities"),
        award_name("longest-road"),
        award_name("largest-army"),
        _("Point cards"),
        _("Total"),
    )
    return div(".cn-result", data_key="result", data_reveal="result")[
        bool(winners)
        and [
            div(".cn-trophy")[icon("victory-point"), icon(f"city-{winners[0]}"), icon("victory-point")],
            h3[_cheer(winners, _points(game, winners[0]), names)],
            len(winners) == 1 and _tie_break(game),
        ],
        table(".cn-players")[
            caption(".cn-unseen")[_("Where the points came from")],
            thead[tr[th(scope="col")[_("Points from")], [th(scope="col")[heading] for heading in headings]]],
            tbody[[_row(game, color, names, won=color in winners) for color in ranked]],
        ],
    ]
