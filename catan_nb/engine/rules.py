"""The two rule sets, and the switches in which they differ."""

from dataclasses import asdict, dataclass, replace
from typing import Any, Literal

from catan_nb.formats.fields import between, fields, inside, one_of

FEWEST_POINTS, MOST_POINTS = 3, 20


@dataclass(frozen=True, slots=True)
class Rules:
    preset: Literal["standard", "family"] = "standard"
    phases: Literal["trade-then-build", "combined"] = "trade-then-build"
    card_timing: Literal["any-time", "last"] = "any-time"
    player_trades: Literal["restricted", "free"] = "restricted"
    steal: Literal["must", "may"] = "must"
    win: Literal["own-turn", "at-once"] = "own-turn"
    points_to_win: int = 10

    def as_dict(self) -> dict[str, Any]:
        return asdict(self)


PRESETS = {
    "standard": Rules(),
    "family": Rules("family", card_timing="last", player_trades="free", steal="may", win="at-once"),
}
SWITCHES = {
    "phases": ("trade-then-build", "combined"),
    "card_timing": ("any-time", "last"),
    "player_trades": ("restricted", "free"),
    "steal": ("must", "may"),
    "win": ("own-turn", "at-once"),
}


def read_rules(value: object) -> Rules:
    """A preset's name, or a mapping of `preset` and the switches that differ from it."""
    if isinstance(value, Rules):
        if value in PRESETS.values():
            return PRESETS[value.preset]
        value = value.as_dict()
    if isinstance(value, str):
        return PRESETS[one_of(value, PRESETS)]
    given = fields(value, ("preset", *SWITCHES, "points_to_win"))
    with inside("preset"):
        preset = PRESETS[one_of(given.pop("preset", "standard"), PRESETS)]
    changes: dict[str, Any] = {}
    for name, setting in given.items():
        with inside(name):
            if name in SWITCHES:
                changes[name] = one_of(setting, SWITCHES[name])
            else:
                changes[name] = between(setting, FEWEST_POINTS, MOST_POINTS)
    return replace(preset, **changes)
