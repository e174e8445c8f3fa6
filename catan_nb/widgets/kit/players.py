"""Who is at the table: scores, hand sizes, awards and pieces left."""

from collections.abc import Collection, Iterable, Mapping

from htpy import Node, caption, span, strong, table, tbody, td, tfoot, th, thead, tr

from catan_nb.engine import (
    SHORTEST_LONGEST_ROAD,
    SMALLEST_LARGEST_ARMY,
    Cards,
    Color,
    Game,
    Piece,
    Player,
    View,
)
from catan_nb.engine.events import Award
from catan_nb.text.catalog import N_, _
from catan_nb.text.names import Names, award_name, player_name, purchase_name

from ..screen.ui import icon, remembered, unseen
from .cards import small_cards, small_development_cards

_POINTS, _KNIGHTS, _ROAD = N_("Points"), N_("Knights"), N_("Road length")


def player_tag(color: Color, names: Names | None = None) -> Node:
    return span(".cn-player")[icon(f"settlement-{color}"), span(".cn-name")[player_name(color, names)]]


def _with_award(size: int, holds: bool, award: str) -> Node:
    if not holds:
        return size
    return span(".cn-award", title=award)[size, icon("victory-point"), unseen(award)]


@remembered
def pieces_left(color: Color, left: tuple[tuple[Piece, int], ...]) -> Node:
    return span(".cn-stock")[
        [span[icon(f"{piece}-{color}"), unseen(purchase_name(piece)), count] for piece, count in left]
    ]


def _cells(view: View, player: Player) -> dict[str, Node]:
    """A player's cells, under their headings."""
    color = player.color

    return {
        _POINTS: td(".cn-points")[player.points],
        N_("Cards"): td[
            span(class_={"cn-risky": player.hand_size > view.rules.hand_limit})[player.hand_size]
        ],
        N_("Dev. cards"): td[player.card_count],
        _KNIGHTS: td[_with_award(player.knights, view.largest_army == color, award_name("largest-army"))],
        _ROAD: td[_with_award(player.road_length, view.longest_road == color, award_name("longest-road"))],
        N_("Pieces left"): td[pieces_left(color, tuple(player.pieces_left.items()))],
    }


def _awards(view: View, names: Names) -> Node:
    def line(award: Award, holder: Color | None, needs: str) -> Node:
        return span[
            icon(award), f"{award_name(award)}: ", strong[player_name(holder, names)] if holder else needs
        ]

    return span(".cn-awards")[
        line("longest-road", view.longest_road, _("from {least} roads", least=SHORTEST_LONGEST_ROAD)),
        line("largest-army", view.largest_army, _("from {least} Knights", least=SMALLEST_LARGEST_ARMY)),
    ]


def scoreboard(view: View, names: Names, bots: Collection[Color], *, brief: bool = False) -> Node:
    """A table with headings, for a lesson or the editor. A game has `player_cards`."""
    cells = {color: _cells(view, player) for color, player in view.players.items()}
    headings = (_POINTS, _KNIGHTS, _ROAD) if brief else tuple(cells[view.turn])

    def row(color: Color) -> Node:
        active = color == view.turn
        role = _("bot") if color in bots else color == view.color and _("you")
        return tr(class_={"cn-active": active}, aria_current="true" if active else None, data_seat=color)[
            th(scope="row")[player_tag(color, names), role and span(".cn-role")[role]],
            [cells[color][heading] for heading in headings],
        ]

    goal = _("First to {points} wins", points=view.rules.points_to_win)
    return table(".cn-players", data_key="players")[
        caption(".cn-unseen")[_("Players")],
        thead[tr[th(scope="col")[goal], [th(scope="col")[_(heading)] for heading in headings]]],
        tbody[[row(color) for color in view.players]],
        (not brief or bool(view.longest_road or view.largest_army))
        and tfoot[tr[td(colspan=len(headings) + 1)[_awards(view, names)]]],
    ]


def _everyones_cards(style: str, rows: Iterable[Node]) -> Node:
    return table(style, data_key="hands")[caption(".cn-unseen")[_("Everyone's cards")], tbody[list(rows)]]


def open_hands(hands: Mapping[Color, Cards]) -> Node:
    """Everyone's resource cards face up, for a lesson."""

    def row(color: Color, hand: Cards) -> Node:
        return tr(data_seat=color)[
            th(scope="row")[player_tag(color)],
            td(".cn-points")[hand.total],
            td(".cn-open")[small_cards(hand)],
        ]

    return _everyones_cards(".cn-players", map(row, hands, hands.values()))


def all_cards(game: Game, names: Names, but: Color | None = None) -> Node:
    """Everyone's resource and development cards face up, for teaching and for looking back."""

    def row(color: Color) -> Node:
        view = game.view(color)
        cards = [small_cards(view.hand), " ", span(".cn-chips")[small_development_cards(view)]]
        return tr(data_seat=color)[th(scope="row")[player_tag(color, names)], td(".cn-open")[cards]]

    return _everyones_cards(".cn-players.cn-all-cards", (row(color) for color in game.colors if color != but))


@remembered
def _score(color: Color, name: str, points: int) -> Node:
    return span(".cn-score", data_seat=color)[
        icon(f"settlement-{color}"), span(".cn-name")[name], f" {points}"
    ]


def scores(points: Mapping[Color, int], names: Names) -> Node:
    return span(".cn-scores")[
        [_score(color, player_name(color, names), count) for color, count in points.items()]
    ]
