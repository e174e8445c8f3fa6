"""The player aid. Its prices and odds come from the engine, and its rules from the reference."""

from htpy import Node, div, h2, li, ol, p, section, span, strong, table, td, th, tr, ul

from catan_nb.engine import COSTS, DECK, YIELDS, Cards, Rules
from catan_nb.lessons.reference import rules as reference
from catan_nb.lessons.table_notes import text_at
from catan_nb.odds import ways
from catan_nb.picture.pieces import OUTLINE
from catan_nb.picture.resources import ICONS, TINTS
from catan_nb.picture.shapes import Group, Path, box
from catan_nb.text.catalog import _
from catan_nb.text.names import (
    card_effect,
    cards_in_words,
    name_at_a_box,
    purchase_name,
    resource_name,
    terrain_name,
)
from catan_nb.text.table_rules import house_rules, settings

from ..screen.ui import emphasized
from .sheet import picture, sheet


def _cards(cards: Cards) -> Node:
    return [
        picture(
            (Path(box(-18, -23, 36, 46, 5), TINTS[resource], OUTLINE, 1.6), Group(ICONS[resource], scale=0.8))
        )
        for resource, count in cards.as_dict().items()
        for _copy in range(count)
    ]


def _costs() -> Node:
    return table(".costs")[
        [
            tr[
                td[picture("buy" if item == "buy" else f"{item}-blue")],
                th(scope="row")[purchase_name(item), span(".small")[cards_in_words(cost)]],
                td(".cards")[_cards(cost)],
            ]
            for item, cost in COSTS.items()
        ]
    ]


def _yields() -> Node:
    return ul(".yields")[
        [
            li[picture(terrain), terrain_name(terrain), strong[resource_name(resource)]]
            for terrain, resource in YIELDS.items()
            if resource
        ]
    ]


def _odds() -> Node:
    return [
        ol(".odds")[
            [
                li[span(".small")[ways(total)], span(".bar", style=f"--ways: {ways(total)}"), strong[total]]
                for total in range(2, 13)
            ]
        ],
        p(".small")[_("How often each sum comes up in 36 rolls, on average.")],
    ]


def _item(drawing: str, name: str, words: str) -> Node:
    return li[picture(drawing), span[strong[name], " ", emphasized(words)]]


def _points() -> Node:
    return ul(".items")[
        _item("settlement-blue", purchase_name("settlement"), _("1 point.")),
        _item("city-blue", purchase_name("city"), _("2 points.")),
        _item(
            "longest-road",
            name_at_a_box("longest-road"),
            _("2 points for the longest unbroken route, from 5 roads."),
        ),
        _item(
            "largest-army", name_at_a_box("largest-army"), _("2 points for the most Knights played, from 3.")
        ),
    ]


def player_aid(rules: Rules) -> str:
    differences = {setting.switch: setting.sentence for setting in settings(rules)}

    def rule(rule_id: str) -> Node:
        return p[emphasized(text_at(reference()[rule_id], rules))]

    def either(switch: str, standard: str, otherwise: str) -> Node:
        return p[emphasized(otherwise if switch in differences else standard)]

    def added(switch: str) -> Node:
        return switch in differences and p[strong[differences[switch]]]

    def part(drawing: str, heading: str, *content: Node) -> Node:
        return section[h2[picture(drawing), heading], content]

    cards = ul(".items")[[_item(card, name_at_a_box(card), card_effect(card)) for card in DECK]]
    left = [
        part(
            "die-5",
            _("A turn"),
            ol(".steps")[
                li[
                    emphasized(
                        _(
                            "**Roll.** Hexes with that number pay everyone: 1 card for a settlement, 2 for a "
                            "city."
                        )
                    )
                ],
                li[emphasized(_("**Trade** with the bank or with other players."))],
                li[emphasized(_("**Build** and buy as much as you can pay for."))],
            ],
            _yields(),
        ),
        part(
            "cost-card",
            _("What things cost"),
            _costs(),
            p[
                _(
                    "A road joins your own road or building, and a settlement needs your road. "
                    "A city replaces your settlement."
                )
            ],
            rule("distance"),
        ),
        part(
            "harbor",
            _("Trading"),
            p[
                emphasized(
                    _(
                        "The bank gives 1 card for **4** of one kind. "
                        "With a building on a harbor you pay **3** of "
                        "one kind (3:1), or **2** of the resource that it shows (2:1)."
                    )
                )
            ],
            either(
                "player_trades",
                _("Players trade only with the one whose turn it is. **Both must give something.**"),
                _("Players trade only with the one whose turn it is. Gifts are allowed."),
            ),
            added("phases") or p[_("Trade first: once you build or buy, trading is over for this turn.")],
        ),
        part("token-number", _("Dice odds"), _odds(), added("dice")),
    ]
    right = [
        part(
            "robber",
            _("When a 7 is rolled"),
            rule("discard"),
            either(
                "steal",
                _(
                    "Then the roller moves the robber to another hex, and **steals** a random card "
                    "from a player there."
                ),
                _(
                    "Then the roller moves the robber to another hex, and **may steal** a random "
                    "card from a player there."
                ),
            ),
            rule("robber-blocks"),
            added("robber"),
        ),
        part(
            "buy",
            _("Development cards"),
            either(
                "card_timing",
                _(
                    "Play at most **one a turn**, before or after your roll, but not on the turn you "
                    "bought it."
                ),
                _(
                    "Play at most **one a turn**, as the last thing you do, but not on the turn you "
                    "bought it."
                ),
            ),
            cards,
        ),
        part(
            "victory-point",
            _("First to {points} wins", points=rules.points_to_win),
            _points(),
            either(
                "win",
                _("To take an award from its holder you need **more**. You win only on your own turn."),
                _("To take an award from its holder you need **more**. You can win on anyone's turn."),
            ),
        ),
    ]
    return sheet(
        _("Player aid"), div(class_=["columns", {"crowded": bool(house_rules(rules))}])[div[left], div[right]]
    )
