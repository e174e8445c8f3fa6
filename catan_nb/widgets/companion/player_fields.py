"""The names and the rules as form fields, before the game and in a correction."""

from dataclasses import replace

from htpy import Node, div

from catan_nb.companion.start import Start
from catan_nb.engine import COLORS, read_rules
from catan_nb.table.player_names import read_name

from ..kit.rule_inputs import chosen_rules, rules_field, table_options
from ..kit.seat_inputs import points_field
from ..screen.ui import Fields


def rule_fields(start: Start) -> Node:
    return [
        rules_field(start.rules),
        div(".cn-options", data_key="options")[points_field(start.rules.points_to_win)],
        table_options(start.rules),
    ]


def filled_in(start: Start, fields: Fields) -> Start:
    typed = {color: fields.get(f"name {color}", start.names.get(color, "")) for color in COLORS}
    names = {color: read_name(name) for color, name in typed.items() if name.strip()}
    chosen = chosen_rules(start.rules, fields).as_dict()
    chosen["points_to_win"] = fields.get("points", start.rules.points_to_win)
    return replace(start, names=names, rules=read_rules(chosen))
