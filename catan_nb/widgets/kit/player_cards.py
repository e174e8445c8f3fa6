"""The players of a game in progress, as a small card each."""

from collections.abc import Collection
from typing import Literal, NamedTuple

from htpy import Node, dd, div, dl, dt, li, span, ul

from catan_nb.engine import Color, Piece, View
from catan_nb.engine.events import Award
from catan_nb.text.catalog import _
from catan_nb.text.names import Names, award_name, player_name

from ..screen.ui import icon, remembered, unseen
from .players import pieces_left


class _Standing(NamedTuple):
    points: int
    hand_size: int
    over_limit: bool
    card_count: int
    knights: int
    road_length: int
    largest_army: bool
    longest_road: bool
    left: tuple[tuple[Piece, int], ...]


@remembered
def _figure(picture: str, count: int, title: str, style: str = "") -> Node:
    return span(class_=[style, {"cn-zero": not count}], title=title)[icon(picture), count]


@remembered
def _figures(color: Color, standing: _Standing) -> Node:
    return div(".cn-figures", aria_hidden="true")[
        _figure("hand", standing.hand_size, _("Cards"), "cn-risky" * standing.over_limit),
        _figure("buy", standing.card_count, _("Dev. cards")),
        _figure("largest-army", standing.knights, award_name("largest-army"), "cn-award")
        if standing.largest_army
        else _figure("knight", standing.knights, _("Knights")),
        _figure("longest-road", standing.road_length, award_name("longest-road"), "cn-award")
        if standing.longest_road
        else _figure(f"road-{color}", standing.road_length, _("Road length")),
    ]


@remembered
def _in_words(color: Color, standing: _Standing) -> Node:
    """What the pictures mean. Screen readers always have it, and others when they press the card."""

    return dl(".cn-details")[
        _fact("hand", _("Cards"), standing.hand_size),
        _fact("buy", _("Dev. cards"), standing.card_count),
        _fact("knight", _("Knights"), standing.knights, standing.largest_army and "largest-army"),
        _fact(
            f"road-{color}", _("Road length"), standing.road_length, standing.longest_road and "longest-road"
        ),
        _fact(f"settlement-{color}", _("Pieces left"), pieces_left(color, standing.left)),
    ]


@remembered
def _fact(picture: str, title: str, value: int | str, award: Award | Literal[False] = False) -> Node:
    return [dt[icon(picture), title], dd[value, award and [" ", span(".cn-award")[award_name(award)]]]]


@remembered
def _card(
    color: Color, name: str, role: str, standing: _Standing, goal: int, *, away: bool, active: bool
) -> Node:
    card = li(
        class_=[f"cn-{color}", {"cn-active": active}],
        aria_current="true" if active else None,
        tabindex="0",
        data_seat=color,
    )
    return card[
        icon(f"settlement-{color}"),
        div(".cn-who")[span(".cn-name")[name], role and span(class_=["cn-role", {"cn-away": away}])[role]],
        div(".cn-points", style=f"--cn-share:{min(100, 100 * standing.points // goal)}%")[
            unseen(_("Points")), span[standing.points]
        ],
        _figures(color, standing),
        _in_words(color, standing),
    ]


def player_cards(view: View, names: Names, bots: Collection[Color], away: Collection[Color] = ()) -> Node:
    def seat(color: Color) -> Node:
        player = view.players[color]
        role = _("bot") if color in bots else _("you") if color == view.color else _("away") * (color in away)
        standing = _Standing(
            player.points,
            player.hand_size,
            player.hand_size > view.rules.hand_limit,
            player.card_count,
            player.knights,
            player.road_length,
            view.largest_army == color,
            view.longest_road == color,
            tuple(player.pieces_left.items()),
        )
        name, goal = player_name(color, names), view.rules.points_to_win
        return _card(color, name, role, standing, goal, away=color in away, active=color == view.turn)

    return ul(".cn-seats", aria_label=_("Players"), data_key="players")[map(seat, view.players)]
