"""The top bar. Its attributes also tell the page's scripts how things stand."""

from collections.abc import Mapping

from htpy import Attribute, Node, header, nav, span

from catan_nb.text.catalog import _, spoken_language

from ..ui import Handler, Ui, icon
from .fields import language_field


def top_bar(
    ui: Ui, for_scripts: Mapping[str, Attribute], tools: Node, on_language: Handler, ways: Node
) -> Node:
    return header(
        ".cn-bar",
        {"lang": spoken_language(), **for_scripts},
        data_key="bar",
        data_board=_("The game board. Each place you can pick is also in a list beside it."),
        data_title=_("Learn CATAN"),
    )[
        span(".cn-brand", data_key="brand")[icon("settlement-orange"), not tools and span[_("Learn CATAN")]],
        tools,
        ui.form("language", "cn-tools", on_language, on_language)[language_field()],
        nav(data_key="navigation", aria_label=_("Pages"))[ways],
    ]
