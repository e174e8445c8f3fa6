"""Buttons that lead back to what is under way."""

from collections.abc import Collection

from htpy import Node, div, h2

from catan_nb.text.catalog import N_, _

from ..screen.ui import Ui
from ..session import Navigator
from .problem import Problem

_NOT_OPENED = N_("That cannot be opened again. {reason}")


def ways_back(ui: Ui, navigator: Navigator, problem: Problem, routes: Collection[str] | None = None) -> Node:
    buttons = [
        ui.button(f"back to {way.route}", problem.guarding(way.go, sentence=_NOT_OPENED), "cn-ready")[
            way.title
        ]
        for way in navigator.ways_back()
        if routes is None or way.route in routes
    ]
    return (
        bool(buttons)
        and div(".cn-stack", data_key="ways back")[
            h2(".cn-subheading")[_("Go on where you left off")], div(".cn-row.cn-ways-back")[buttons]
        ]
    )
