"""Notices: a refused move with the way to its rule, and what is out of reach."""

from collections.abc import Callable
from functools import partial

from htpy import Node, div, p

from catan_nb.engine import IllegalMove
from catan_nb.text.catalog import N_, _

from ..screen.ui import Ui

ShowRule = Callable[[IllegalMove], None]


def why_button(ui: Ui, refusal: IllegalMove | None, show_rule: ShowRule) -> Node:
    if refusal is None:
        return None
    return ui.button("why", partial(show_rule, refusal), "cn-quiet cn-why")[_("See the rule")]


def refusal_note(ui: Ui, words: str, refusal: IllegalMove, show_rule: ShowRule, more: Node = None) -> Node:
    note = div(".cn-note.cn-wrong", role="alert", data_key="refusal", data_reveal=words)
    return note[p[words], why_button(ui, refusal, show_rule), more]


def trouble_note(sentence: str, reason: Exception | None, key: str = "trouble note") -> Node:
    """The `sentence` has `{reason}` in it."""
    note = p(".cn-note.cn-wrong.cn-trouble", role="alert", data_key=key)
    return note[_(sentence, reason=reason)] if reason else None


def class_trouble(trouble: Exception | None) -> Node:
    return trouble_note(N_("The class is out of reach. {reason}"), trouble)
