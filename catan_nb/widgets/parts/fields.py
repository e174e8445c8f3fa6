"""Form fields."""

from collections.abc import Mapping

from htpy import Attribute, Node, button, fieldset, input, label, legend, option, select, span

from catan_nb.engine import Color
from catan_nb.table.player_names import LONGEST_NAME
from catan_nb.table.table import NORMAL_PAUSE
from catan_nb.text.catalog import LANGUAGES, N_, _, spoken_language
from catan_nb.text.names import color_name

from ..ui import icon, remembered, unseen

# Seconds between a bot's moves.
PACES = {"slow": 2.2, "normal": NORMAL_PAUSE, "fast": 0.4, "instant": 0.0}
_PACE_NAMES = {
    "slow": N_("Slow bots"),
    "normal": N_("Normal bots"),
    "fast": N_("Fast bots"),
    "instant": N_("Instant bots"),
}


def dropdown(name: str, title: str, options: Mapping[str, str], chosen: str, *, titled: bool = True) -> Node:
    return label(".cn-field", data_key=name)[
        span(class_={"cn-unseen": not titled})[title],
        select(name=name)[
            [
                option(value=value, data_key=value, selected=value == chosen)[words]
                for value, words in options.items()
            ]
        ],
    ]


def text_field(name: str, title: str, value: str = "", **attributes: Attribute) -> Node:
    return label(".cn-field", data_key=name)[
        span[title], input(type="text", name=name, value=value, autocomplete="off", **attributes)
    ]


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


def submit(words: str, style: str = "cn-main") -> Node:
    return button(class_=["cn-button", style], type="submit", data_key="submit")[words]


def segments(name: str, title: str, options: Mapping[str, str], chosen: str) -> Node:
    return fieldset(".cn-segments", data_key=name)[
        legend[title],
        [
            label[input(type="radio", name=name, value=value, checked=value == chosen), span[words]]
            for value, words in options.items()
        ],
    ]


@remembered
def pace_field(pause: float) -> Node:
    nearest = min(PACES, key=lambda pace: abs(PACES[pace] - pause))
    return dropdown("pace", _("Bot speed"), {pace: _(words) for pace, words in _PACE_NAMES.items()}, nearest)


def minutes_field(chosen: str) -> Node:
    limits = {
        str(minutes): _("{minutes} min", minutes=minutes) for minutes in (10, 15, 20, 25, 30, 45, 60, 90)
    }
    return dropdown("minutes", _("Time limit"), {"0": _("No limit")} | limits, chosen)


@remembered
def language_field() -> Node:
    return dropdown("language", _("Language"), LANGUAGES, spoken_language(), titled=False)
