"""The lines of the lessons' recaps that other rules make untrue."""

from catan_nb.engine import Rules
from catan_nb.text.catalog import N_, Text

from ..other_rules import STANDARD
from ..rule_sentences import ANY_ORDER, discard_half
from .variants import CARD_LAST

# By switch: how a line begins, and what is said instead.
REWORDED = {
    "phases": {
        "A turn goes in order": ANY_ORDER,
        "Once you build or buy": N_("You may trade again after building, as often as you like."),
        "Every trade includes": N_("Every trade must include the player whose turn it is."),
    },
    "card_timing": {"On your turn you may play one": CARD_LAST},
    "player_trades": {"Both must give": N_("Players may give cards away, or swap like for like.")},
    "steal": {"The roller steals": N_("The roller may steal one random card from a player on that hex.")},
    "win": {
        "The first player with 10": N_(
            "The first player with 10 points wins. A settlement is worth 1 point and a city 2."
        ),
        "If you reach 10": N_("Whoever has enough points wins at once, even on another player's turn."),
    },
}
_DISCARDS, _SPIRAL, _STARTER = (
    "Anyone with 8 or more",
    "Lay the tokens from A to R",
    "The highest roll starts",
)


def rewordings(rules: Rules) -> dict[str, Text]:
    changed = rules.differences(STANDARD)
    new: dict[str, Text] = {old: line for name in changed for old, line in REWORDED.get(name, {}).items()}
    if "hand_limit" in changed:
        new[_DISCARDS] = discard_half(rules.hand_limit)
    if rules.tokens_run_clockwise:
        new[_SPIRAL] = N_(
            "Lay the tokens from A to R in a clockwise spiral, from a corner hex to the middle, skipping the "
            "desert. Or lay them at random, with no 6 or 8 beside another 6 or 8."
        )
    if rules.oldest_starts(shuffled=True):
        new[_STARTER] = N_("The oldest player starts.")
    return new


def recap_under(recap: tuple[Text, ...], rules: Rules) -> tuple[Text, ...]:
    new = rewordings(rules)
    return tuple(next((new[old] for old in new if str(line).startswith(old)), line) for line in recap)
