"""An answer in words."""

from catan_nb.engine import COLORS, COSTS, DECK, Move, View, read_cards, read_move
from catan_nb.text.catalog import _, listing, translate
from catan_nb.text.names import card_name, cards_in_words, color_name, purchase_name, resource_name
from catan_nb.text.places import place_in_brief

from .goals import PickCards, PickNumber, PickOption, PickPlayers, Play
from .model import Step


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
