"""The reference's rules, with what a table has changed in them."""

from typing import TYPE_CHECKING

from htpy import Node, div, li, p, strong, ul

from catan_nb.engine import Rules
from catan_nb.text.catalog import _
from catan_nb.text.table_rules import RULE_SETS, about_rule_set, house_rules, in_brief

from ..screen.ui import emphasized

if TYPE_CHECKING:
    from catan_nb.lessons.reference import Rule


def tip_words(rule: "Rule", chosen: Rules) -> Node:
    from catan_nb.lessons.table_notes import notes_on, text_at  # a game without tips loads no lessons

    return [emphasized(text_at(rule, chosen)), [[" ", strong[words]] for words in notes_on(rule, chosen)]]


def quiz_rules_note(rules: Rules) -> Node:
    """For a class that has gone on to other rules."""
    name = in_brief(rules) or _(RULE_SETS[rules.preset])
    return p(".cn-note.cn-hint", data_key="quiz rules")[
        _("This quiz keeps the rules that it began with: {rules}.", rules=name)
    ]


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
