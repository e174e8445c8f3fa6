"""The story of the game so far, and the dice."""

import re
from collections.abc import Sequence
from functools import cache
from typing import TYPE_CHECKING

from htpy import Node, div, p, span

from catan_nb.engine import RESOURCES, Board, Color, Dice, Resource, View
from catan_nb.engine import events as e
from catan_nb.picture.layout import HEIGHT, WIDTH, center
from catan_nb.text.catalog import _, spoken_language
from catan_nb.text.names import Names, counted, player_name
from catan_nb.text.narration import Line, narrate

from ..screen.ui import Ui, icon, remembered

if TYPE_CHECKING:
    from catan_nb.table.timer_moves import TimerMove

_TURNS_SHOWN = 12  # three rounds; a longer log would make every click slower as a game goes on
_MOST_COUNTED = 24  # a roll can owe more than the bank ever had


@cache
def _amounts(_language: str) -> tuple[re.Pattern[str], dict[str, Resource]]:
    phrases = {counted(kind, count): kind for kind in RESOURCES for count in range(_MOST_COUNTED + 1)}
    return re.compile(rf"\b({'|'.join(map(re.escape, phrases))})\b"), phrases


@remembered
def illustrated(text: str) -> Node:
    """Each number of cards in a text, such as "2 wood", gets its resource's picture."""
    pattern, resources = _amounts(spoken_language())
    return [
        span(f".cn-amount.cn-{resources[part]}")[icon(resources[part]), part] if index % 2 else part
        for index, part in enumerate(pattern.split(text))
    ]


def _pictures(entry: Line) -> tuple[str, ...]:
    match event := entry.event:
        case e.Built():
            return (f"{event.piece}-{event.color}",)
        case e.Rolled():
            return tuple(f"die-{face}" for face in event.dice)
        case e.RobberMoved() | e.RobberBlocked() | e.Stole():
            return ("robber",)
        case e.Bought():
            return ("buy",)
        case e.CardPlayed():
            return (event.card,)
        case e.AwardMoved():
            return (event.award,)
        case e.Won():
            return ("victory-point",)
    return ()


@remembered
def _line(text: str, pictures: tuple[str, ...], place: str | None) -> Node:
    """kit.js lights the place on the board."""
    where = {}
    if place:
        x, y = center(place)
        where = {"data-place": place, "data-at": f"{x / WIDTH:.3f} {y / HEIGHT:.3f}", "tabindex": "0"}
    return p(where)[map(icon, pictures), span[illustrated(text)]]


@remembered
def _turn_heading(text: str, color: Color) -> Node:
    return p(f".cn-turn.cn-{color}")[icon(f"settlement-{color}"), text]


def _timer_line(made: "TimerMove", names: Names) -> Line:
    assert made.move.color
    player = player_name(made.move.color, names)
    if made.move.kind == "end":
        return Line(_("The timer ends the turn for {player}.", player=player))
    return Line(_("The timer moves for {player}:", player=player))


def _turn(
    ui: Ui, start: int, events: tuple[e.Event, ...], names: Names, board: Board, timed: list["TimerMove"]
) -> Node:
    def lines() -> Node:
        entries, told = [], 0
        for made in timed:
            entries += [
                *narrate(events[told : made.first_event - start], names, board),
                _timer_line(made, names),
            ]
            told = made.first_event - start
        return [
            _turn_heading(entry.text, entry.color)
            if entry.opens_turn and entry.color
            else _line(entry.text, _pictures(entry), entry.place)
            for entry in (*entries, *narrate(events[told:], names, board))
        ]

    return ui.block(f"turn {start}", (events, dict(names), board, timed, spoken_language()), lines)


def game_log(ui: Ui, view: View, names: Names, timed: Sequence["TimerMove"] = ()) -> Node:
    turns: list[Node] = []
    events, board = view.events, view.board
    end = len(events)
    for start in range(end - 1, -1, -1):
        if start == 0 or isinstance(events[start], e.TurnStarted):
            # The first event of a turn's last move is the start of the next turn.
            within = [made for made in timed if start < max(made.first_event, 1) <= end]
            turns.append(_turn(ui, start, events[start:end], names, board, within))
            end = start
            if len(turns) == _TURNS_SHOWN:
                break
    log = div(".cn-log", role="log", tabindex="0", aria_label=_("What has happened"), data_key="log")
    return log[div[turns[::-1] or p(".cn-small")[_("The game begins.")]]]


def latest(events: Sequence[e.Event]) -> tuple[e.Event, ...]:
    """The end of a run of events, from its last roll or change of turn."""
    starts = [index for index, event in enumerate(events) if isinstance(event, e.Rolled | e.TurnStarted)]
    return tuple(event for event in events[max(starts, default=0) :] if not isinstance(event, e.TurnStarted))


def changed_by_others(view: View) -> tuple[str, ...]:
    """Where the others have built, and put the robber, since the viewer's last turn."""
    places: list[str] = []
    others_moved = False
    for event in reversed(view.events if view.color else ()):
        if not isinstance(event, e.TurnStarted | e.Built | e.RobberMoved):
            continue
        if event.color == view.color:
            if others_moved:
                break
            continue
        others_moved = True
        if isinstance(event, e.Built):
            places.append(event.place)
        elif isinstance(event, e.RobberMoved) and event.hex == view.robber:
            places.append(event.hex)
    return tuple(dict.fromkeys(reversed(places)))


def dice(faces: Dice | None, key: object) -> Node:
    """A new `key` makes them tumble."""
    if not faces:
        return None
    words = _("Dice: {first} and {second}, {total} in all", first=faces[0], second=faces[1], total=sum(faces))
    return span(".cn-dice", role="img", aria_label=words, data_dice=True, data_key=f"dice {key}")[
        [icon(f"die-{face}") for face in faces], span(".cn-total")[sum(faces)]
    ]
