"""The winner's screen."""

from htpy import Node, caption, div, h3, table, tbody, td, th, thead, tr

from catan_nb.engine.points import AWARD_POINTS
from catan_nb.engine.view import Player, View
from catan_nb.text.catalog import _, ngettext
from catan_nb.text.names import Names, award_name, player_name

from ..ui import icon
from .players import player_tag


def _row(view: View, player: Player, names: Names) -> Node:
    sources = (
        len(player.settlements),
        2 * len(player.cities),
        AWARD_POINTS * (view.longest_road == player.color),
        AWARD_POINTS * (view.largest_army == player.color),
        player.point_cards,
    )
    return tr(class_=[f"cn-{player.color}", {"cn-active": player.color == view.winner}])[
        th(scope="row")[player_tag(player.color, names)],
        [td[points or "–"] for points in sources],
        td(".cn-points")[player.points],
    ]


def result(view: View, names: Names) -> Node:
    assert view.winner
    ranked = sorted(view.players.values(), key=lambda player: (player.color != view.winner, -player.points))
    headings = (
        _("Settlements"),
        _("Cities"),
        award_name("longest-road"),
        award_name("largest-army"),
        _("Point cards"),
        _("Total"),
    )
    cheer = ngettext(
        "{player} wins with {count} point!",
        "{player} wins with {count} points!",
        ranked[0].points,
        player=player_name(view.winner, names),
    )
    return div(".cn-result", data_key="result", data_reveal="result")[
        div(".cn-trophy")[icon("victory-point"), icon(f"city-{view.winner}"), icon("victory-point")],
        h3[cheer],
        table(".cn-players")[
            caption(".cn-unseen")[_("Where the points came from")],
            thead[tr[th(scope="col")[_("Points from")], [th(scope="col")[heading] for heading in headings]]],
            tbody[[_row(view, player, names) for player in ranked]],
        ],
    ]
