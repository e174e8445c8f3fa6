"""The turn timer on a game's screen: the time left, and what it has done for a player."""

from functools import partial
from math import ceil

from htpy import Node, div, p, span

from catan_nb.engine import Color, Move
from catan_nb.table.local_seats import LocalSeats
from catan_nb.table.table import Table
from catan_nb.table.timer_moves import moves_to_tell
from catan_nb.table.turn_timer import Wait
from catan_nb.text.catalog import N_, _, listing, ngettext
from catan_nb.text.names import cards_in_words, color_name, player_name

from ..screen.ui import Ui, icon

_WARNING = 15  # seconds
_DEEDS = {
    "settlement": N_("placed a settlement"),
    "road": N_("placed a road"),
    "roll": N_("rolled the dice"),
    "discard": N_("discarded {cards}"),
    "robber": N_("moved the robber"),
    "end": N_("ended your turn"),
}


def _shown_wait(local: LocalSeats) -> Wait | None:
    """One at this screen, or else the one that ends first."""
    timer = local.table.timer
    waits = () if local.stored.gone or local.stored.trouble else timer.running
    return min(waits, key=lambda wait: (wait.color not in local.seats, timer.left(wait)), default=None)


def nearly_out(local: LocalSeats) -> bool:
    wait = _shown_wait(local)
    return wait is not None and local.table.timer.left(wait) <= _WARNING


def _countdown(left: float, *, late: bool) -> Node:
    """play.js counts on from here, so no frame is sent for it."""
    minutes, seconds = divmod(ceil(left), 60)
    return span(class_=["cn-clock cn-countdown", {"cn-late": late}], role="timer", data_key="countdown")[
        _("Timer"), " ", span(data_seconds_left=f"{left:.1f}")[f"{minutes}:{seconds:02}"]
    ]


def seat_line(local: LocalSeats, color: Color | None) -> Node:
    """Across devices people do not choose their colors. The warning takes no room of its own."""
    table, wait, late = local.table, _shown_wait(local), nearly_out(local)
    if not (table.shared and (color or wait)) or table.over:
        return None
    left = max(table.timer.left(wait), 0) if wait else 0
    warning = _("Your time is nearly up!") if left else _("Your time is up.")
    return p(".cn-whose", data_key="whose")[
        color and icon(f"settlement-{color}"),
        span(".cn-hurry", role="alert", data_key="hurry")[warning]
        if late and wait and wait.color in local.seats
        else color and _("You play {color}.", color=color_name(color)),
        wait and _countdown(left, late=late),
    ]


def _deed(move: Move) -> str:
    return _(_DEEDS[move.kind], cards=cards_in_words(move.give))


def timer_news(ui: Ui, local: LocalSeats, color: Color | None) -> Node:
    table = local.table
    if table.halted or local.stored.gone or not table.timer.moves or not table.timer.seconds:
        return None
    seat = color if color and color not in table.bots else None
    deeds = dict.fromkeys(map(_deed, moves_to_tell(table, seat))) if seat else {}
    resting = table.timer.rests(table.humans)
    if not (deeds or resting):
        return None
    note = div(".cn-note.cn-hint", role="status")[
        p[
            bool(deeds) and _("Your time ran out, so the timer {deeds}.", deeds=listing(deeds)),
            " ",
            resting and _("The timer has stopped, because nobody is playing."),
        ],
        seat
        and ui.button("back at the table", partial(local.act, seat, lambda: None, whenever=True), "cn-why")[
            _("I am back")
        ],
    ]
    return div(".cn-timer-news", data_key="timer news")[note]


def timer_tally(table: Table) -> Node:
    """Beside a final score, which is then not all the player's own doing."""
    counts = table.timer_counts
    sentences = (
        ngettext(
            "The timer made {count} move for {player}.",
            "The timer made {count} moves for {player}.",
            count,
            player=player_name(color, table.names),
        )
        for color, count in counts.items()
    )
    return bool(counts) and p(".cn-small", data_key="timer tally")[" ".join(sentences)]
