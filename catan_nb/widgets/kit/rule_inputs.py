"""Form fields for the rules: the box, and the table options, which are folded away."""

from collections.abc import Sequence

from htpy import Node, details, div, p, span, summary

from catan_nb.engine import HIGHEST_HAND_LIMIT, LOWEST_HAND_LIMIT, PRESETS, Rules, read_rules
from catan_nb.text.catalog import _
from catan_nb.text.table_rules import RULE_SETS, about_rule_set, house_rules

from ..screen.ui import Fields
from .inputs import dropdown, segments

_SWITCHES = {"phases": "phases", "robber": "robber", "limit": "hand_limit", "rolls": "dice"}  # by field


def rules_field(rules: Rules) -> Node:
    boxes = {preset: _(name) for preset, name in RULE_SETS.items()}
    return div(".cn-box", data_key="box")[
        segments("rules", _("Which box or rules do you use?"), boxes, rules.preset),
        p(".cn-small")[about_rule_set(rules.preset)],
    ]


def table_options(rules: Rules, *more: Node, also_on: Sequence[str] = ()) -> Node:
    """`more` are further fields, and `also_on` names those of them that are on. Closed, it lists what is."""
    chosen = house_rules(rules)
    on = [*(setting.label for setting in chosen), *also_on]
    orders = {"trade-then-build": _("Trade, then build"), "combined": _("In any order")}
    robbers = {"standard": _("Spares nobody"), "friendly": _("Friendly robber")}
    limits = {str(limit): str(limit) for limit in range(LOWEST_HAND_LIMIT, HIGHEST_HAND_LIMIT + 1)}
    rolls = {"random": _("Two dice"), "deck": _("Dice deck")}
    return details(".cn-folded", data_key="table options")[
        summary[_("Table options"), bool(on) and [": ", span(".cn-on")[" · ".join(on)]]],
        div(".cn-options", data_key="fields")[
            dropdown("robber", _("Robber"), robbers, rules.robber),
            dropdown("limit", _("Cards that are safe on a 7"), limits, str(rules.hand_limit)),
            dropdown("rolls", _("Rolls"), rolls, rules.dice),
            PRESETS[rules.preset].phases != "combined"
            and dropdown("phases", _("Trading and building"), orders, rules.phases),
            more,
        ],
        [p(".cn-small", data_key=setting.switch)[setting.sentence] for setting in chosen],
    ]


def chosen_rules(rules: Rules, fields: Fields) -> Rules:
    """The rules, with whatever these fields say. What the table has changed goes along to another box."""
    changed = rules.differences(PRESETS[rules.preset])
    changed |= {switch: fields[name] for name, switch in _SWITCHES.items() if name in fields}
    if changed.get("phases") == "trade-then-build":  # the option is off, so the box decides
        del changed["phases"]
    return read_rules({"preset": fields.get("rules", rules.preset), **changed})
