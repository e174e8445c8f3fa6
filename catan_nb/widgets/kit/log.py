"""The story of the game so far, and the dice."""

from collections.abc import Sequence

from htpy import Node, div, p, span

from catan_nb.engine import Dice
from catan_nb.engine.events import Event, Rolled, TurnStarted
from catan_nb.text.catalog import _, spoken_language
from catan_nb.text.names import Names
from catan_nb.text.narration import Line, narrate

from ..screen.ui import Ui, icon

_TURNS_SHOWN = 12  # three rounds; a longer log would make every click slower as a game goes on


def line(entry: Line) -> Node:
    return p(class_={"cn-turn": entry.opens_turn})[
        icon(f"settlement-{entry.color}") if entry.opens_turn else None, entry.text
    ]


def _turn(ui: Ui, start: int, events: tuple[Event, ...], names: Names) -> Node:
    source = events, dict(names), spoken_language()
    return ui.block(f"turn {start}", source, lambda: [line(entry) for entry in narrate(events, names)])


def game_log(ui: Ui, events: tuple[Event, ...], names: Names) -> Node:
    turns: list[Node] = []
    end = len(events)
    for start in range(end - 1, -1, -1):
        if start == 0 or isinstance(events[start], TurnStarted):
            turns.append(_turn(ui, start, events[start:end], names))
            end = start
            if len(turns) == _TURNS_SHOWN:
                break
    log = div(".cn-log", role="log", tabindex="0", aria_label=_("What has happened"), data_key="log")
    return log[div[turns[::-1]]]


def latest(events: Sequence[Event]) -> tuple[Event, ...]:
    """The end of a run of events, from its last roll or change of turn."""
    starts = [index for index, event in enumerate(events) if isinstance(event, Rolled | TurnStarted)]
    return tuple(event for event in events[max(starts, default=0) :] if not isinstance(event, TurnStarted))


def dice(faces: Dice | None, key: object) -> Node:
    """A new `key` makes them tumble."""
    if not faces:
        return None
    words = _("Dice: {first} and {second}, {total} in all", first=faces[0], second=faces[1], total=sum(faces))
    return span(".cn-dice", role="img", aria_label=words, data_dice=True, data_key=f"dice {key}")[
        [icon(f"die-{face}") for face in faces], span(".cn-total")[sum(faces)]
    ]
