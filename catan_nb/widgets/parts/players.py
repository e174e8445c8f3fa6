"""Who is at the table: scores, hand sizes, awards and pieces left."""

from collections.abc import Collection, Mapping

from htpy import Node, caption, span, table, tbody, td, th, thead, tr

from catan_nb.engine.pieces import PIECES, Cards, Color
from catan_nb.engine.robber import SAFE_HAND
from catan_nb.engine.view import Player, View
from catan_nb.text.catalog import _
from catan_nb.text.names import Names, award_name, player_name, purchase_name

from ..ui import icon, unseen
from .cards import small_cards


def player_tag(color: Color, names: Names | None = None) -> Node:
    return span(".cn-player")[icon(f"settlement-{color}"), span(".cn-name")[player_name(color, names)]]


def _with_award(size: int, holds: bool, award: str) -> Node:
    if not holds:
        return size
    return span(".cn-award", title=award)[size, icon("victory-point"), unseen(award)]


def _row(view: View, player: Player, names: Names, is_bot: bool) -> Node:
    color, active = player.color, player.color == view.turn
    role = _("bot") if is_bot else _("you") if color == view.color else None
    return tr(class_=[f"cn-{color}", {"cn-active": active}], aria_current="true" if active else None)[
        th(scope="row")[player_tag(color, names), role and span(".cn-role")[role]],
        td(".cn-points")[player.points],
        td[span(class_={"cn-risky": player.hand_size > SAFE_HAND})[player.hand_size]],
        td[player.card_count],
        td[_with_award(player.knights, view.largest_army == color, award_name("largest-army"))],
        td[_with_award(player.road_length, view.longest_road == color, award_name("longest-road"))],
        td(".cn-stock")[
            [
                span[icon(f"{piece}-{color}"), unseen(purchase_name(piece)), player.pieces_left[piece]]
                for piece in PIECES
            ]
        ],
    ]


def scoreboard(view: View, names: Names, bots: Collection[Color]) -> Node:
    headings = (_("Points"), _("Cards"), _("Dev. cards"), _("Knights"), _("Road length"), _("Pieces left"))
    return table(".cn-players", data_key="players")[
        caption(".cn-unseen")[_("Players")],
        thead[
            tr[
                th(scope="col")[_("First to {points} wins", points=view.rules.points_to_win)],
                [th(scope="col")[heading] for heading in headings],
            ]
        ],
        tbody[[_row(view, player, names, color in bots) for color, player in view.players.items()]],
    ]


def open_hands(hands: Mapping[Color, Cards]) -> Node:
    """Everyone's cards face up, for a lesson."""
    return table(".cn-players", data_key="hands")[
        caption(".cn-unseen")[_("Everyone's cards")],
        tbody[
            [
                tr[
                    th(scope="row")[player_tag(color)],
                    td(".cn-points")[hand.total],
                    td(".cn-open")[small_cards(hand)],
                ]
                for color, hand in hands.items()
            ]
        ],
    ]
