"""The reference's rules, with what a table has changed in them."""

from typing import TYPE_CHECKING

from htpy import Node, div, li, strong, ul

from catan_nb.engine import Rules
from catan_nb.text.catalog import _
from catan_nb.text.table_rules import about_rule_set, house_rules

from ..screen.ui import emphasized

if TYPE_CHECKING:
    from catan_nb.lessons.reference import Rule


def tip_words(rule: "Rule", chosen: Rules) -> Node:
    from catan_nb.lessons.table_notes import differences, text_at  # a game without tips loads no lessons

    return [emphasized(text_at(rule, chosen)), [[" ", strong[words]] for words in differences(rule, chosen)]]


def rules_in_words(rules: Rules) -> Node:
    """Nothing for the standard rules."""
    box = [about_rule_set(rules.preset)] if rules.preset != "standard" else []
    lines = [*box, *(setting.sentence for setting in house_rules(rules))]
    return (
        bool(lines)
        and div(".cn-note.cn-in-force", data_key="in force")[
            strong[_("The rules at this table")], ul[[li[line] for line in lines]]
        ]
    )
