"""The line that tells a table's players which box and options are in force."""

from collections.abc import Callable
from functools import partial

from htpy import Node

from catan_nb.engine import Rules
from catan_nb.text.catalog import _
from catan_nb.text.table_rules import in_brief

from ..screen.ui import Ui


def rules_in_force(ui: Ui, rules: Rules, show_rule: Callable[[None], None]) -> Node:
    """It opens the reference, which begins by explaining them. The standard rules need no line."""
    if not (brief := in_brief(rules)):
        return None
    return ui.button("rules in force", partial(show_rule, None), "cn-link cn-rules-line")[
        _("Rules: {rules}", rules=brief)
    ]
