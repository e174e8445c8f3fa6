"""A class's answers, with no names: as bars, and as heat on the board."""

from collections.abc import Sequence

from htpy import Node, div, li, p, span, ul

from catan_nb.classroom.questions import Answer, is_right, place_of, spread, takes_several
from catan_nb.engine import COLORS, COSTS, DECK, Move, View, read_cards, read_move
from catan_nb.lessons.goals import Click, PickCards, PickNumber, PickOption, PickPlayers, Play
from catan_nb.lessons.model import Step
from catan_nb.text.catalog import _, listing, translate
from catan_nb.text.names import card_name, cards_in_words, color_name, purchase_name, resource_name
from catan_nb.text.places import place_in_brief

from ..ui import unseen

_BARS, _BARS_BESIDE_HEAT = 5, 3


def _move_in_words(view: View, move: Move) -> str:
    partner = color_name(move.other) if move.other else ""
    details = [
        move.place and place_in_brief(view.board, move.place),
        move.other and (_("steal from {player}", player=partner) if move.kind == "robber" else partner),
        move.resource and resource_name(move.resource),
        " → ".join(cards_in_words(cards) for cards in (move.give, move.take) if any(cards)),
    ]
    names = {"roll": _("Roll the dice"), "end": _("End turn"), "bank": _("Trade with the bank")}
    names |= {card: card_name(card) for card in DECK} | {item: purchase_name(item) for item in COSTS}
    return ": ".join(filter(None, (names.get(move.kind), *details)))


def answer_in_words(step: Step, part: str) -> str:
    match goal := step.goal:
        case PickPlayers():
            return listing(color_name(color) for color in COLORS if color in part.split()) or _("Nobody")
        case PickCards():
            return cards_in_words(read_cards(part))
        case PickNumber():
            return part
        case PickOption():
            return listing(translate(goal.options[key]) for key in part.split() if key in goal.options) or _(
                "None of these"
            )
        case Play():
            return _move_in_words(step.start.view(None), read_move(part))
        case _:
            return place_in_brief(step.start.view(None).board, part)


def votes(step: Step, answers: Sequence[Answer]) -> tuple[tuple[str, int], ...]:
    counts = spread([place_of(step, part) for part in answer] for answer in answers)
    del counts[""]
    return tuple(counts.items())


def bars(step: Step, answers: Sequence[Answer], *, told: bool) -> Node:
    if not answers:
        return p(".cn-note")[_("Nobody answered.")]
    counts = spread(answers).most_common()
    shown = counts[: _BARS_BESIDE_HEAT if votes(step, answers) else _BARS]

    def bar(part: str, count: int) -> Node:
        among_several = isinstance(step.goal, Click) and takes_several(step) and part in step.goal.places
        right = told and (among_several or is_right(step, (part,)))
        return li(class_={"cn-true": right}, style=f"--cn-share:{100 * count // len(answers)}%")[
            span(".cn-grow")[answer_in_words(step, part), right and unseen(_("Right"))],
            span(".cn-headcount")[count],
        ]

    rest = sum(count for _part, count in counts[len(shown) :])
    right = sum(is_right(step, answer) for answer in answers) if told else 0
    return div(".cn-stack", data_key="spread")[
        ul(".cn-spread")[[bar(*pair) for pair in shown]],
        p(".cn-small")[
            rest > 0 and _("Other answers: {count}.", count=rest),
            " ",
            told and _("Right: {count} of {all}.", count=right, all=len(answers)),
        ],
    ]
