"""Tabs, and groups of buttons that stand in for fields, so that undo and a refusal show in them."""

from collections.abc import Callable, Collection, Iterable, Mapping
from functools import partial

from htpy import Node, div, fieldset, legend

from catan_nb.engine import Color
from catan_nb.text.catalog import _
from catan_nb.text.names import color_name

from ..screen.ui import Ui, icon


def tabs(ui: Ui, label: str, titles: Mapping[str, str], chosen: str, on_press: Callable[[str], None]) -> Node:
    return div(".cn-edit-tabs", role="group", aria_label=label, data_key="tabs")[
        [
            ui.button(f"tab {tab}", partial(on_press, tab), pressed=tab == chosen)[_(title)]
            for tab, title in titles.items()
        ]
    ]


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
