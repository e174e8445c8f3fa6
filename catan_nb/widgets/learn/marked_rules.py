"""A bookmark's answers are replayed by the rules that they were given under, which a teacher may change."""

from catan_nb.engine import Rules, read_rules

from ..screen.page import State


def marked_rules(rules: Rules) -> State:
    return {} if rules == Rules() else {"rules": rules.as_dict()}


def rules_marked_in(state: State) -> Rules:
    return read_rules(state.get("rules", "standard"))
