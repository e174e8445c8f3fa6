"""The editor's piles of cards."""

from collections.abc import Callable
from functools import partial

from htpy import Node, div, span

from catan_nb.editing.edited_position import EditedPosition, Holding
from catan_nb.engine import DECK, RESOURCES, Color
from catan_nb.picture.resources import TINTS
from catan_nb.text.catalog import _
from catan_nb.text.names import card_name, resource_name

from ..kit.button_groups import group
from ..screen.ui import Ui, icon

# Turns an edit into a button's handler, which explains the edit if it is refused.
Guard = Callable[[Callable[[], object]], Callable[[], None]]


def holdings(ui: Ui, edited: EditedPosition, color: Color, guard: Guard) -> Node:
    def pile(holding: Holding, name: str, picture: str, tint: str = "#e6dbf7") -> Node:
        count = edited.count(color, holding)
        return div(".cn-pile", data_key=holding, style=f"--cn-tint: {tint}")[
            ui.button(
                f"give {holding}",
                guard(partial(edited.give, color, holding)),
                "cn-card" if count else "cn-card cn-none",
                label=_("{card}: {count}. Add one", card=name, count=count),
            )[icon(picture), span(".cn-card-name")[name], span(".cn-count")[count] if count else None],
            ui.button(
                f"take {holding}",
                guard(partial(edited.take, color, holding)),
                "cn-less",
                dimmed=not count,
                label=_("Remove one: {card}", card=name),
            )[_("Fewer")],
        ]

    hand = (pile(resource, resource_name(resource), resource, TINTS[resource]) for resource in RESOURCES)
    cards = [pile(card, card_name(card), card) for card in DECK]
    played = pile("knights", _("Knights played"), "knight", "#fff0b3")
    return [
        group("hand", _("Resource cards"), hand, "cn-edit-piles"),
        group("development", _("Development cards"), [*cards, played], "cn-edit-piles cn-edit-six"),
    ]
