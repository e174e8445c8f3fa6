"""The rule sets, the switches in which they differ, and the options that a table may add to any of them."""

from dataclasses import asdict, dataclass, replace
from typing import Any, Literal

from catan_nb.formats.fields import between, fields, inside, one_of

FEWEST_POINTS, MOST_POINTS = 3, 20
SAFE_HAND, LOWEST_HAND_LIMIT, HIGHEST_HAND_LIMIT = 7, 5, 20
TABLE_OPTIONS = {"robber": "standard", "hand_limit": SAFE_HAND, "dice": "random"}  # when they are off


@dataclass(frozen=True, slots=True)
class Rules:
    preset: Literal["standard", "family", "2025"] = "standard"
    phases: Literal["trade-then-build", "combined"] = "trade-then-build"
    card_timing: Literal["any-time", "last"] = "any-time"
    player_trades: Literal["restricted", "free"] = "restricted"
    steal: Literal["must", "may"] = "must"
    win: Literal["own-turn", "at-once"] = "own-turn"
    points_to_win: int = 10
    robber: Literal["standard", "friendly"] = "standard"
    hand_limit: int = SAFE_HAND
    dice: Literal["random", "deck"] = "random"

    def as_dict(self) -> dict[str, Any]:
        """A table option is listed only if it is on."""
        return {name: value for name, value in asdict(self).items() if TABLE_OPTIONS.get(name) != value}

    def differences(self, other: "Rules") -> dict[str, Any]:
        """The switches that are set otherwise than in `other`."""
        names = (*SWITCHES, *_RANGES)
        return {name: getattr(self, name) for name in names if getattr(self, name) != getattr(other, name)}

    @property
    def tokens_run_clockwise(self) -> bool:
        return self.preset == "family"

    def oldest_starts(self, *, shuffled: bool) -> bool:
        """Otherwise the highest roll does."""
        return self.preset == "family" or (self.preset == "standard" and not shuffled)


PRESETS = {
    "standard": Rules(),
    "family": Rules("family", card_timing="last", player_trades="free", steal="may", win="at-once"),
    "2025": Rules("2025", phases="combined"),
}
SWITCHES = {
    "phases": ("trade-then-build", "combined"),
    "card_timing": ("any-time", "last"),
    "player_trades": ("restricted", "free"),
    "steal": ("must", "may"),
    "win": ("own-turn", "at-once"),
    "robber": ("standard", "friendly"),
    "dice": ("random", "deck"),
}
_RANGES = {
    "points_to_win": (FEWEST_POINTS, MOST_POINTS),
    "hand_limit": (LOWEST_HAND_LIMIT, HIGHEST_HAND_LIMIT),
}


def _read_preset(name: object) -> Rules:
    """A year is easily written without quotes."""
    return PRESETS[one_of("2025" if isinstance(name, int) and name == 2025 else name, PRESETS)]


def read_rules(value: object) -> Rules:
    """A preset's name, or a mapping of `preset` and the switches that differ from it."""
    if isinstance(value, Rules):
        if value in PRESETS.values():
            return PRESETS[value.preset]
        value = asdict(value)
    if isinstance(value, str | int):
        return _read_preset(value)
    given = fields(value, ("preset", *SWITCHES, *_RANGES))
    with inside("preset"):
        preset = _read_preset(given.pop("preset", "standard"))
    changes: dict[str, Any] = {}
    for name, setting in given.items():
        with inside(name):
            if name in SWITCHES:
                changes[name] = one_of(setting, SWITCHES[name])
            else:
                changes[name] = between(setting, *_RANGES[name])
    return replace(preset, **changes)
