"""The way from a refusal to its rule, and the notice that a class is out of reach."""

from collections.abc import Callable
from functools import partial

from htpy import Node, p

from catan_nb.engine import IllegalMove
from catan_nb.formats.errors import Unavailable
from catan_nb.text.catalog import _

from ..screen.ui import Ui


def why_button(ui: Ui, refusal: IllegalMove | None, show_rule: Callable[[IllegalMove], None]) -> Node:
    if refusal is None:
        return None
    return ui.button("why", partial(show_rule, refusal), "cn-quiet cn-why")[_("See the rule")]


def class_trouble(trouble: Unavailable | None) -> Node:
    return (
        trouble is not None
        and p(".cn-note.cn-wrong.cn-trouble", role="alert", data_key="trouble")[
            _("The class is out of reach. {reason}", reason=trouble)
        ]
    )
