"""Notices: a refused move with the way to its rule, and what is out of reach."""

from collections.abc import Callable
from functools import partial

from htpy import Node, details, div, p, summary

from catan_nb.engine import IllegalMove
from catan_nb.formats.errors import ExplainedError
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


def in_plain_words(error: Exception, sentence: str = "", **values: object) -> Node:
    """The `sentence` has `{reason}` in it. A reader's raw message is folded away, for a file's author."""
    if not (isinstance(error, ExplainedError) and error.raw):
        return _(sentence, reason=error, **values) if sentence else str(error)
    words = (
        _(sentence, reason=_("Something in it is missing or mistaken."), **values)
        if sentence
        else _("That could not be read. Check it, and try again.")
    )
    # Unchanged, or the next frame would fold it up again.
    folded = details(".cn-technical", data_key=str(error), data_unchanged=True)
    return div[words, folded[summary[_("Technical details")], str(error)]]


def trouble_note(sentence: str, reason: Exception | None, key: str = "trouble note") -> Node:
    """The `sentence` has `{reason}` in it."""
    if not reason:
        return None
    return div(".cn-note.cn-wrong.cn-trouble", role="alert", data_key=key)[in_plain_words(reason, sentence)]


def class_trouble(trouble: Exception | None) -> Node:
    return trouble_note(N_("The class is out of reach. {reason}"), trouble)
