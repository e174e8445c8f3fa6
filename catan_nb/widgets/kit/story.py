"""The moves of a step that only tells, in words, as far as they have been played."""

from htpy import Node, li, ol, p

from catan_nb.lessons.attempt import Attempt
from catan_nb.text.catalog import _
from catan_nb.text.narration import narrate

_MOVES_SHOWN = 4


def story_so_far(attempt: Attempt) -> Node:
    played, moves = len(attempt.given), len(attempt.step.after)
    told = [" ".join(line.text for line in narrate(events)) for events in attempt.story]
    entries = [li(data_key=f"told {number}")[words] for number, words in enumerate(told) if words]
    return [
        bool(moves)
        and p(".cn-small", data_key="moves")[_("Move {move} of {moves}", move=played, moves=moves)],
        bool(entries) and ol(".cn-told", data_key="told")[entries[-_MOVES_SHOWN:]],
    ]
