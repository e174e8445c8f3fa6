"""The words for a rule set, and for what a table has changed in it."""

from typing import NamedTuple

from catan_nb.engine import DICE_CARDS_DRAWN, PRESETS, PROTECTED_POINTS, Rules

from .catalog import N_, _

RULE_SETS = {"standard": N_("Standard"), "2025": N_("2025 box"), "family": N_("Family")}
_ABOUT = {
    "standard": N_("Standard rules, as in the boxes before 2025: trade first, then build."),
    "2025": N_("The 2025 box: trade and build in any order, and the highest roll starts."),
    "family": N_(
        "Family rules: gifts are allowed, stealing is optional, and a development card comes last in a turn."
    ),
}
# By a switch and its setting: a label, and the sentence that explains it.
_SETTINGS: dict[tuple[str, object], tuple[str, str]] = {
    ("phases", "combined"): (
        N_("Trade after building"),
        N_("You may trade again after building, as often as you like."),
    ),
    ("phases", "trade-then-build"): (
        N_("Trade, then build"),
        N_("Your first build or purchase ends your trading for the turn."),
    ),
    ("card_timing", "last"): (
        N_("Development card last"),
        N_("A development card is played after the roll, and is the last thing in a turn."),
    ),
    ("card_timing", "any-time"): (
        N_("Development card at any time"),
        N_("A development card may be played before or after the roll."),
    ),
    ("player_trades", "free"): (
        N_("Gifts allowed"),
        N_("Players may give cards away, or swap like for like."),
    ),
    ("player_trades", "restricted"): (
        N_("No gifts"),
        N_("Both sides of a trade give something, and never the same resource."),
    ),
    ("steal", "may"): (N_("Stealing is optional"), N_("Whoever moves the robber may choose to rob nobody.")),
    ("steal", "must"): (N_("Stealing is required"), N_("Whoever moves the robber must steal if they can.")),
    ("win", "at-once"): (
        N_("Win on any turn"),
        N_("Whoever has enough points wins at once, even on another player's turn."),
    ),
    ("win", "own-turn"): (N_("Win on your own turn"), N_("You can win only on your own turn.")),
    ("robber", "friendly"): (
        N_("Friendly robber"),
        N_(
            "The robber spares an opponent who shows {points} points or fewer: it keeps off their hexes, "
            "and they cannot be robbed. They still discard."
        ),
    ),
    ("dice", "deck"): (
        N_("Dice deck"),
        N_(
            "Rolls are drawn from a deck of all 36 throws, which is shuffled anew after every {drawn}. "
            "So each number comes about as often as its dots promise."
        ),
    ),
}
_ANY_NUMBER = {
    "hand_limit": (
        N_("Hand limit {value}"),
        N_("On a 7, only those who hold more than {value} cards discard half."),
    ),
    "points_to_win": (N_("First to {points} wins"), N_("At this table, the game ends at {points} points.")),
}


class Setting(NamedTuple):
    switch: str
    label: str
    sentence: str


def about_rule_set(preset: str) -> str:
    return _(_ABOUT[preset])


def _setting(switch: str, value: object) -> Setting:
    label, sentence = _ANY_NUMBER.get(switch) or _SETTINGS[switch, value]
    points = value if switch == "points_to_win" else PROTECTED_POINTS
    numbers = {"value": value, "points": points, "drawn": DICE_CARDS_DRAWN}
    return Setting(switch, _(label, **numbers), _(sentence, **numbers))


def settings(rules: Rules, beside: Rules = PRESETS["standard"]) -> list[Setting]:
    """Where these rules differ from the others."""
    return [_setting(switch, value) for switch, value in rules.differences(beside).items()]


def house_rules(rules: Rules) -> list[Setting]:
    """What a table has added to its box. The points to win are shown anyway."""
    return [each for each in settings(rules, PRESETS[rules.preset]) if each.switch != "points_to_win"]


def in_brief(rules: Rules) -> str:
    """The box and what has been added to it. Empty for the standard rules."""
    box = [_(RULE_SETS[rules.preset])] if rules.preset != "standard" else []
    return " · ".join([*box, *(setting.label for setting in house_rules(rules))])
