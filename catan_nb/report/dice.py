"""Were the dice fair? Pearson's chi-squared test, and its answer in plain words."""

from collections.abc import Mapping
from math import exp, factorial, lgamma, log, sqrt

from catan_nb.odds import ROLLS, ways
from catan_nb.text.catalog import _, ngettext

SUMS = range(2, 13)
FEWEST_ROLLS = ROLLS  # with fewer, not even one 2 or 12 is expected, and the test cannot be trusted
UNUSUAL, SUSPECT = 0.05, 0.001
_TAIL = 0.05


def expected_count(number: int, rolls: int) -> float:
    return rolls * ways(number) / ROLLS


def usual_range(number: int, rolls: int) -> tuple[int, int]:
    """The counts between which fair dice keep this sum at least 9 times in 10."""
    chance = ways(number) / ROLLS
    # Counts far below the mean add nothing, and a class's year has thousands of them.
    low = first = max(0, int(rolls * chance - 7 * sqrt(rolls * chance * (1 - chance))))
    orders = lgamma(rolls + 1) - lgamma(first + 1) - lgamma(rolls - first + 1)
    so_far, exactly = 0.0, exp(orders + first * log(chance) + (rolls - first) * log(1 - chance))
    for count in range(first, rolls):
        so_far += exactly
        exactly *= (rolls - count) / (count + 1) * chance / (1 - chance)
        if so_far <= _TAIL:
            low = count + 1
        elif so_far >= 1 - _TAIL:
            return low, count
    return low, rolls


def rolls_in(counts: Mapping[int, int]) -> int:
    return sum(counts.get(number, 0) for number in SUMS)


def chance_of_straying(counts: Mapping[int, int]) -> float | None:
    """How often fair dice land at least this far from their shape, or `None` with too few rolls to say."""
    rolls = rolls_in(counts)
    if rolls < FEWEST_ROLLS:
        return None
    expected = {number: expected_count(number, rolls) for number in SUMS}
    half = sum((counts.get(number, 0) - mean) ** 2 / mean for number, mean in expected.items()) / 2
    # With an even number of degrees of freedom, ten here, the tail has this closed form.
    return exp(-half) * sum(half**term / factorial(term) for term in range((len(SUMS) - 1) // 2))


def no_verdict_on_a_deck() -> tuple[str, str]:
    """The test assumes that each roll is independent of those before it."""
    return _("There are no dice to test."), _("A deck is made to keep each number close to what is expected.")


def verdict(counts: Mapping[int, int]) -> tuple[str, str]:
    """The answer to "were the dice fair?", and the reason for it."""
    chance, rolls = chance_of_straying(counts), rolls_in(counts)
    if chance is None:
        return _("Too few rolls to tell."), _(
            "It takes at least {least} rolls to judge dice. Rolls so far: {rolls}.",
            least=FEWEST_ROLLS,
            rolls=rolls,
        )
    if chance < SUSPECT:
        return _("These do not look like fair dice."), _(
            "Fair dice stray this far from the expected shape about once in 1000 tries, or less."
        )
    if chance < 0.01:
        reason = _("Fair dice stray this far from the expected shape about once in 100 tries, or less.")
    else:
        reason = ngettext(
            "Fair dice stray at least this far from the expected shape about {count} time in 100.",
            "Fair dice stray at least this far from the expected shape about {count} times in 100.",
            min(99, round(100 * chance)),
        )
    if chance < UNUSUAL:
        return _("Unusual rolls, but no proof of unfair dice."), reason
    return ngettext(
        "Yes, as far as {count} roll can tell.", "Yes, as far as {count} rolls can tell.", rolls
    ), reason
