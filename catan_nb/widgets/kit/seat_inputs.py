"""Form fields for setting a table up."""

from htpy import Node, input, label

from catan_nb.engine import FEWEST_POINTS, MOST_POINTS, Color
from catan_nb.table.player_names import LONGEST_NAME
from catan_nb.table.table import NORMAL_PAUSE
from catan_nb.text.catalog import N_, _
from catan_nb.text.names import color_name

from ..screen.ui import icon, remembered, unseen
from .inputs import dropdown, segments

MINUTES = (10, 15, 20, 25, 30, 45, 60, 90)
_TURN_SECONDS = (30, 45, 60, 90, 120, 180, 300)
# Seconds between a bot's moves.
PACES = {"slow": 2.2, "normal": NORMAL_PAUSE, "fast": 0.4, "instant": 0.0}
_PACE_NAMES = {
    "slow": N_("Slow bots"),
    "normal": N_("Normal bots"),
    "fast": N_("Fast bots"),
    "instant": N_("Instant bots"),
}


def name_field(color: Color, value: str, *, live: bool = False) -> Node:
    name = color_name(color)
    return [
        icon(f"settlement-{color}"),
        label(".cn-field")[
            unseen(_("Name of {color}", color=name)),
            input(
                type="text",
                name=f"name {color}",
                value=value,
                placeholder=name,
                maxlength=LONGEST_NAME,
                autocomplete="off",
                data_live=live,
            ),
        ],
    ]


def pace_name(pause: float) -> str:
    return min(PACES, key=lambda pace: abs(PACES[pace] - pause))


@remembered
def pace_field(pause: float) -> Node:
    paces = {pace: _(words) for pace, words in _PACE_NAMES.items()}
    return dropdown("pace", _("Bot speed"), paces, pace_name(pause))


def map_field(chosen: str) -> Node:
    maps = {"beginner": _("Beginners'"), "variable": _("Shuffled"), "balanced": _("Balanced")}
    return segments("board", _("Map"), maps, chosen)


def points_field(chosen: object, most: int = MOST_POINTS) -> Node:
    points = {str(points): str(points) for points in range(FEWEST_POINTS, most + 1)}
    return dropdown("points", _("Points to win"), points, str(chosen))


def minutes_field(chosen: str) -> Node:
    limits = {str(minutes): _("{minutes} min", minutes=minutes) for minutes in MINUTES}
    return dropdown("minutes", _("Time limit"), {"0": _("No limit")} | limits, chosen)


def _turn_time(seconds: int) -> str:
    if seconds % 60:
        return _("{seconds} sec", seconds=seconds)
    return _("{minutes} min", minutes=seconds // 60)


def timer_field(seconds: int) -> Node:
    times = {
        str(each): _turn_time(each) if each else _("No timer")
        for each in sorted({0, *_TURN_SECONDS, seconds})
    }
    return dropdown("timer", _("Turn timer, across devices"), times, str(seconds))


def timer_in_brief(seconds: int) -> list[str]:
    return [_("{time} a turn", time=_turn_time(seconds))] if seconds else []
