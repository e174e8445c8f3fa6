"""What the companion answers: a refusal, a yes, and what a correction has changed."""

from collections.abc import Callable
from functools import partial

from htpy import Node, div, li, p, ul

from catan_nb.companion.comparison import consequences, corrected
from catan_nb.companion.narration import episode_in_words
from catan_nb.companion.scorebook import InTheWay, Scorebook
from catan_nb.engine import Color, IllegalMove
from catan_nb.formats.errors import ExplainedError
from catan_nb.text.catalog import _, ngettext
from catan_nb.text.errors import explain
from catan_nb.text.names import player_name

from ..kit.notices import ShowRule, why_button
from ..screen.ui import Ui

_LATEST_TOLD = 2  # of the changes in one correction, so that the board stays in sight


def refusal(ui: Ui, book: Scorebook, problem: ExplainedError, show_rule: ShowRule) -> Node:
    reason = explain(problem, book.start.names)
    if isinstance(problem, InTheWay):
        entry = episode_in_words(book, (problem.step,))
        reason = _("{reason} This entry is in the way: {entry}", entry=entry, reason=reason)
    why = why_button(ui, problem if isinstance(problem, IllegalMove) else None, show_rule)
    return div(".cn-note.cn-wrong", data_key="refusal")[p[reason], why]


def permission(ui: Ui, words: str, offer: str, build: Callable[[], None]) -> Node:
    return div(".cn-note.cn-right.cn-host-offer", data_key="permission")[
        p[words], bool(offer) and ui.button("build", build, "cn-main")[offer]
    ]


def late_entry(ui: Ui, book: Scorebook, color: Color, give_turn: Callable[[], None]) -> Node:
    player = player_name(color, book.start.names)
    words = _(
        "A missed entry goes into {player}'s last turn. The next roll stays {roller}'s.",
        player=player,
        roller=player_name(book.roller, book.start.names),
    )
    if color == book.roller:
        words = _(
            "A missed build goes into {player}'s last turn. A card begins their new one.", player=player
        )
    passing = book.view.phase not in ("robber", "over")
    return div(".cn-note.cn-host-offer", data_key="late")[
        p[words], passing and ui.button("give turn", give_turn, "cn-why")[_("No, it is their turn")]
    ]


def correction(before: Scorebook, book: Scorebook) -> Node:
    said = corrected(before, book)
    more = len(said) - _LATEST_TOLD
    rest = more > 0 and ngettext("And {count} more change.", "And {count} more changes.", more)
    return p(data_key="news")[" ".join(said[:_LATEST_TOLD]), " ", rest]


def outcome(before: Scorebook, book: Scorebook) -> Node:
    note = ul(
        ".cn-note.cn-host-outcome", aria_live="polite", data_key="outcome", data_reveal=book.changes[-1].id
    )
    return note[[li[sentence] for sentence in consequences(before, book)]]


def doubts(ui: Ui, book: Scorebook, pick: Callable[[str], None]) -> Node:
    """One at a time: mending the first often mends the rest."""
    if not (steps := book.doubts()):
        return None
    first = steps[0]
    assert first.fault
    entry, reason = episode_in_words(book, (first,)), explain(first.fault, book.start.names)
    words = (
        _("No road leads to this piece now. It still counts: {entry}", entry=entry)
        if first.counts
        else _("This entry does not count: {entry} {reason}", entry=entry, reason=reason)
    )
    others = len(steps) - 1
    rest = others > 0 and ngettext(
        "{count} more entry needs a look.", "{count} more entries need a look.", others
    )
    return div(".cn-note.cn-hint.cn-host-offer", data_key="doubts")[
        p[words, " ", rest], ui.button("doubt", partial(pick, first.id), "cn-why")[_("Change")]
    ]
