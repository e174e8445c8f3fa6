"""The moves of a step that only tells, in words, as far as they have been played."""

from htpy import Node, div, li, ol, span

from catan_nb.lessons.attempt import Attempt
from catan_nb.text.catalog import _
from catan_nb.text.narration import narrate

from .log import dice

_MOVES_SHOWN = 4


def told_moves(attempt: Attempt) -> Node:
    played, moves = len(attempt.given), len(attempt.step.after)
    told = [" ".join(line.text for line in narrate(events)) for events in attempt.story]
    entries = [li(data_key=f"told {number}")[words] for number, words in enumerate(told) if words]
    where = bool(moves) and span(".cn-small")[_("Move {move} of {moves}", move=played, moves=moves)]
    return [
        bool(moves or attempt.dice)
        and div(".cn-told-head", data_key="moves")[where, dice(attempt.dice, attempt.dice)],
        bool(entries) and ol(".cn-told", data_key="told")[entries[-_MOVES_SHOWN:]],
    ]
