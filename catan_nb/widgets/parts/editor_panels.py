"""The editor's groups of buttons. They are buttons, not fields, so that undo and a refusal show in them."""

from collections.abc import Callable, Collection, Iterable
from functools import partial

from htpy import Node, div, fieldset, legend, span

from catan_nb.editor.edited_position import EditedPosition, Holding
from catan_nb.engine import DECK, RESOURCES, Color
from catan_nb.picture.resources import TINTS
from catan_nb.text.catalog import _
from catan_nb.text.names import card_name, color_name, resource_name

from ..ui import Ui, icon
from .editor_tools import Tool

# Turns an edit into a button's handler, which explains the edit if it is refused.
Guard = Callable[[Callable[[], object]], Callable[[], None]]


def group(key: str, title: str, buttons: Iterable[Node], style: str = "") -> Node:
    return fieldset(".cn-edit-group", data_key=key)[
        legend[title], div(class_=["cn-row", style])[list(buttons)]
    ]


def color_buttons(
    ui: Ui,
    action: str,
    colors: Iterable[Color],
    chosen: Collection[Color],
    on_press: Callable[[Color], object],
) -> list[Node]:
    return [
        ui.button(f"{action} {color}", partial(on_press, color), pressed=color in chosen)[
            icon(f"settlement-{color}"), color_name(color)
        ]
        for color in colors
    ]


def tool_buttons(ui: Ui, tools: Iterable[Tool], held: Tool, on_press: Callable[[str], object]) -> list[Node]:
    return [
        ui.button(f"tool {tool.action}", partial(on_press, tool.action), pressed=tool.action == held.action)[
            icon(tool.icon) if tool.icon else None, span[tool.name]
        ]
        for tool in tools
    ]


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
