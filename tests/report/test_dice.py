import random
from collections import Counter

import pytest

from catan_nb.odds import ways
from catan_nb.report.dice import SUMS, chance_of_straying, usual_range, verdict

FAIR = [ways(number) for number in SUMS]
PERFECT = {number: 2 * ways(number) for number in SUMS}


def games(rolls, weights=FAIR, count=4000):
    rng = random.Random(rolls)
    return [Counter(rng.choices(SUMS, weights, k=rolls)) for _ in range(count)]


@pytest.mark.parametrize("rolls", [36, 70, 200])
def test_the_stated_chance_is_how_often_fair_dice_really_stray(rolls):
    chances = [chance_of_straying(counts) for counts in games(rolls)]
    for stated, slack in ((0.5, 0.04), (0.05, 0.012), (0.01, 0.006), (0.001, 0.003)):
        assert sum(chance < stated for chance in chances) / len(chances) == pytest.approx(stated, abs=slack)


def test_the_usual_range_holds_nine_games_in_ten_and_is_no_wider_than_it_must_be():
    played = games(70)
    for number in SUMS:
        low, high = usual_range(number, 70)
        assert sum(low <= counts[number] <= high for counts in played) >= 0.89 * len(played)
        assert sum(counts[number] >= high for counts in played) > 0.04 * len(played)
    assert usual_range(7, 0) == (0, 0)
    assert usual_range(7, 36_000) == pytest.approx((6000 - 1.645 * 70.7, 6000 + 1.645 * 70.7), abs=1)


@pytest.mark.parametrize(
    ("counts", "answer", "reason"),
    [
        ({}, "Too few rolls", "so far: 0"),
        ({12: 35}, "Too few rolls", "so far: 35"),
        (PERFECT, "Yes, as far as 72 rolls", "99 times in 100"),
        (PERFECT | {2: 8, 7: 6}, "Unusual rolls", "2 times in 100"),
        (PERFECT | {2: 9, 7: 5}, "Unusual rolls", "once in 100 tries"),
        (dict.fromkeys(SUMS, 20), "do not look like fair", "once in 1000"),
    ],
)
def test_verdicts(counts, answer, reason):
    assert answer in verdict(counts)[0]
    assert reason in verdict(counts)[1]
