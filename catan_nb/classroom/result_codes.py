"""A student's results as letters to hand in, where there is no shared store to carry them.

The short kind has 16 letters: 2 bits for each lesson's stars, 1 for each belief, and 4 for the score.
The long kind has 24: 2 bits for each lesson, 2 for each belief, 4 for the score and 16 for its quiz. Above
those come the rest of a large quiz number and any later lessons and beliefs, which add letters, four at a
time, only when they are not zero.

Both end in a CRC-16, which catches every wrong letter and every swap of two neighbors. It guards against
slips, not against cheating.
"""

import re
from binascii import crc_hqx
from dataclasses import replace
from hashlib import shake_128

from catan_nb.formats.errors import N_, FormatError
from catan_nb.formats.fields import quoted

from .results import Results

# Codes that have been handed out rest on these orders. A new lesson or belief goes at the end.
LESSONS = (
    "beginner-setup", "production", "seven", "trading", "building", "turn", "distance", "limits",
    "player-trades", "development-cards", "longest-road", "largest-army", "winning", "real-box",
    "variable-setup", "where-to-settle", "editions", "first-game",
    "second-settlement", "plans", "harbors", "robber", "good-deals", "counting",
)  # fmt: skip
BELIEFS = (
    "only-roller-collects", "seven-cards-discard", "nine-lose-five", "robber-may-stay", "choose-stolen-card",
    "knight-discards", "both-settlements-pay", "distance-ignores-own", "settle-without-road",
    "roads-pass-through", "one-build", "harbor-mixed-cards", "harbor-sells", "waiting-players-trade",
    "gifts-legal", "cards-any-time", "no-early-knight", "unplayed-knights-count", "road-miscount",
    "point-card-limit", "tie-takes-road", "win-off-turn", "city-on-empty-corner", "short-bank-pays-first",
)  # fmt: skip

_FIRST_LESSONS, _FIRST_BELIEFS = 18, 24  # all that the short kind holds

_SHORT = 16
LENGTHS = (_SHORT, *range(24, 45, 4))
_LETTERS = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"  # Crockford's base 32
_LOOKALIKES = str.maketrans("OIL", "011")
_NO_SCORE, _BEST_SCORE = 15, 10
_RIGHT, _CAUGHT, _MENDED = 1, 2, 3
# Where the parts of a long code begin, in bits. The score is at 0.
_QUIZ_AT, _LESSONS_AT, _BELIEFS_AT, _LARGE_QUIZ_AT, _LATER_AT = 4, 20, 56, 104, 120


def _mask(length: int) -> int:
    """So that a code is not mostly zeros, which are hard to count."""
    if length == _SHORT:
        return 0x9D5B_C6E3_A74F_D2B9
    return int.from_bytes(shake_128(b"catan").digest(32)) % (1 << 5 * length - 16)


def _checked(masked: int, length: int) -> int:
    return masked << 16 | crc_hqx(masked.to_bytes((5 * length - 9) // 8), 0xFFFF)


def _spelled(facts: int, length: int) -> str:
    bits = _checked(facts ^ _mask(length), length)
    code = "".join(_LETTERS[bits >> 5 * place & 31] for place in reversed(range(length)))
    return "-".join(re.findall("....", code))


def _facts(typed: str) -> tuple[int, int] | None:
    """What a code holds, and its length."""
    letters = [c for c in typed.upper().translate(_LOOKALIKES) if c.isalnum()]
    if len(letters) not in LENGTHS or not all(letter in _LETTERS for letter in letters):
        return None
    bits = sum(_LETTERS.find(letter) << 5 * place for place, letter in enumerate(reversed(letters)))
    if _checked(bits >> 16, len(letters)) != bits:
        return None
    return bits >> 16 ^ _mask(len(letters)), len(letters)


def _lesson_at(index: int) -> int:
    later = index - _FIRST_LESSONS
    return _LESSONS_AT + 2 * index if later < 0 else _LATER_AT + 4 * later


def _belief_at(index: int) -> int:
    later = index - _FIRST_BELIEFS
    return _BELIEFS_AT + 2 * index if later < 0 else _LATER_AT + 4 * later + 2


def _state(results: Results, belief: str) -> int:
    if belief in results.mended:
        return _MENDED
    return _CAUGHT if belief in results.caught else _RIGHT if belief in results.right else 0


def _score_bits(results: Results) -> int:
    return _NO_SCORE if results.score is None else max(min(results.score, _BEST_SCORE), 0)


def _score(facts: int) -> int | None:
    return facts & 15 if facts & 15 <= _BEST_SCORE else None


def _write_short(results: Results) -> int:
    facts = 0
    for lesson in LESSONS[:_FIRST_LESSONS]:
        facts = facts << 2 | results.stars.get(lesson, 0)
    for belief in BELIEFS[:_FIRST_BELIEFS]:
        facts = facts << 1 | (belief in results.caught)
    return facts << 4 | _score_bits(results)


def _read_short(facts: int) -> Results:
    lessons, beliefs = reversed(LESSONS[:_FIRST_LESSONS]), reversed(BELIEFS[:_FIRST_BELIEFS])
    stars = {lesson: facts >> 28 + 2 * place & 3 for place, lesson in enumerate(lessons)}
    return Results(
        stars={lesson: count for lesson, count in stars.items() if count},
        caught=frozenset(belief for place, belief in enumerate(beliefs) if facts >> 4 + place & 1),
        score=_score(facts),
    )


def _write_long(results: Results) -> int:
    large, small = divmod(0 if results.quiz is None or results.score is None else results.quiz + 1, 2**16)
    return (
        _score_bits(results)
        | small << _QUIZ_AT
        | large << _LARGE_QUIZ_AT
        | sum(results.stars.get(lesson, 0) << _lesson_at(index) for index, lesson in enumerate(LESSONS))
        | sum(_state(results, belief) << _belief_at(index) for index, belief in enumerate(BELIEFS))
    )


def _read_long(facts: int) -> Results:
    stars = {lesson: facts >> _lesson_at(index) & 3 for index, lesson in enumerate(LESSONS)}
    quiz = (facts >> _LARGE_QUIZ_AT & 0xFFFF) << 16 | facts >> _QUIZ_AT & 0xFFFF

    def beliefs(*states: int) -> frozenset[str]:
        return frozenset(
            belief for index, belief in enumerate(BELIEFS) if facts >> _belief_at(index) & 3 in states
        )

    return Results(
        stars={lesson: count for lesson, count in stars.items() if count},
        caught=beliefs(_CAUGHT, _MENDED),
        mended=beliefs(_MENDED),
        right=beliefs(_RIGHT),
        score=_score(facts),
        quiz=quiz - 1 if quiz else None,
    )


def write_code(results: Results) -> str:
    """The shortest code that holds these results."""
    short, long = _write_short(results), _write_long(results)
    if _read_short(short) == _read_long(long):
        return _spelled(short, _SHORT)
    return _spelled(long, next(length for length in LENGTHS[1:] if long.bit_length() <= 5 * length - 16))


def tidy_code(typed: str) -> str | None:
    """The code as it was shown, if this is one."""
    found = _facts(typed)
    return _spelled(*found) if found else None


def mistyped(typed: str) -> FormatError:
    return FormatError(N_("The code {code} has a mistake in it. Ask for it again."), code=quoted(typed))


def read_code(typed: str) -> Results:
    if not (found := _facts(typed)):
        raise mistyped(typed)
    facts, length = found
    return _read_short(facts) if length == _SHORT else _read_long(facts)


def unscored(code: str) -> str:
    return write_code(replace(read_code(code), score=None, quiz=None))
