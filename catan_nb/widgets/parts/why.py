"""A refusal's sentence, with the way to its rule."""

from collections.abc import Callable
from functools import partial

from htpy import Node

from catan_nb.engine import IllegalMove
from catan_nb.lessons.reference import rule_for
from catan_nb.text.catalog import _

from ..ui import Ui


def why_button(ui: Ui, refusal: IllegalMove | None, show_rule: Callable[[str], None]) -> Node:
    if refusal is None:
        return None
    return ui.button("why", partial(show_rule, rule_for(refusal).id), "cn-quiet cn-why")[_("See the rule")]
