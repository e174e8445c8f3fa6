"""A student's results as 16 letters to hand in, where there is no shared store to carry them.

The 80 bits are 2 for each lesson's stars, 1 for each belief, 4 for the quiz, and a CRC-16 of those, which
catches every wrong letter and every swap of two neighbors. It guards against slips, not against cheating.
"""

import re
import unicodedata
from binascii import crc_hqx
from typing import NamedTuple

from catan_nb.formats.errors import N_, FormatError
from catan_nb.formats.fields import inside, quoted
from catan_nb.table.player_names import read_name

from .results import Results

# Codes that have been handed out rest on these orders. Another lesson or belief needs a longer kind of code.
LESSONS = (
    "beginner-setup", "production", "seven", "trading", "building", "turn", "distance", "limits",
    "player-trades", "development-cards", "longest-road", "largest-army", "winning", "real-box",
    "variable-setup", "where-to-settle", "editions", "first-game",
)  # fmt: skip
BELIEFS = (
    "only-roller-collects", "seven-cards-discard", "nine-lose-five", "robber-may-stay", "choose-stolen-card",
    "knight-discards", "both-settlements-pay", "distance-ignores-own", "settle-without-road",
    "roads-pass-through", "one-build", "harbor-mixed-cards", "harbor-sells", "waiting-players-trade",
    "gifts-legal", "cards-any-time", "no-early-knight", "unplayed-knights-count", "road-miscount",
    "point-card-limit", "tie-takes-road", "win-off-turn", "city-on-empty-corner", "short-bank-pays-first",
)  # fmt: skip

LENGTH = 16
MOST_LINES = 1000
_LONGEST_LINE = 200
_LETTERS = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"  # Crockford's base 32
_LOOKALIKES = str.maketrans("OIL", "011")
_MASK = 0x9D5B_C6E3_A74F_D2B9  # so that a code is not mostly zeros, which are hard to count
_NO_QUIZ, _BEST_SCORE = 15, 10
_AROUND_A_NAME = " \t,;:|=\"'“”„‘’-–—"
_BULLET = re.compile(r"^(\d{1,3}[.),;\t]|[*•])\s*")
# The columns that an online form puts before the answers: a time, and perhaps an e-mail address.
_FORM_COLUMNS = re.compile(
    r'^"?\d+[/.-]\d+[/.-]\d+,? \d+[:.]\d\d[^\t,;]*[\t,;](?:[^\t,;@ ]+@[^\t,; ]+[\t,;])?'
)
_GROUPS = r"(?:[0-9a-z][\s.\-\u2010-\u2015]*){15}[0-9a-z]"
_CODE_LAST = re.compile(rf"(?P<name>.*?)(?<![^\W_])(?P<code>{_GROUPS})\W*", re.IGNORECASE)
_CODE_FIRST = re.compile(rf"\W*(?P<code>{_GROUPS})(?![^\W_])(?P<name>.*)", re.IGNORECASE)


def _checked(facts: int) -> int:
    return facts << 16 | crc_hqx(facts.to_bytes(8), 0xFFFF)


def write_code(results: Results) -> str:
    facts = 0
    for lesson in LESSONS:
        facts = facts << 2 | results.stars.get(lesson, 0)
    for belief in BELIEFS:
        facts = facts << 1 | (belief in results.caught)
    facts = facts << 4 | (_NO_QUIZ if results.score is None else max(min(results.score, _BEST_SCORE), 0))
    bits = _checked(facts ^ _MASK)
    code = "".join(_LETTERS[bits >> 5 * place & 31] for place in reversed(range(LENGTH)))
    return "-".join(re.findall("....", code))


def read_code(typed: str) -> Results:
    letters = [c for c in typed.upper().translate(_LOOKALIKES) if c.isalnum()]
    bits = sum(_LETTERS.find(letter) << 5 * place for place, letter in enumerate(reversed(letters)))
    well_formed = len(letters) == LENGTH and all(letter in _LETTERS for letter in letters)
    if not well_formed or _checked(bits >> 16) != bits:
        raise FormatError(N_("The code {code} has a mistake in it. Ask for it again."), code=quoted(typed))
    facts = bits >> 16 ^ _MASK
    stars = {lesson: facts >> 28 + 2 * place & 3 for place, lesson in enumerate(reversed(LESSONS))}
    return Results(
        stars={lesson: count for lesson, count in stars.items() if count},
        caught=frozenset(belief for place, belief in enumerate(reversed(BELIEFS)) if facts >> 4 + place & 1),
        score=facts & 15 if facts & 15 <= _BEST_SCORE else None,
    )


class HandedIn(NamedTuple):
    name: str
    code: str


def read_line(line: str) -> HandedIn:
    """A name and a code in either order, as typed or as copied from a chat or a spreadsheet."""
    plain = "".join(
        c for c in line[: _LONGEST_LINE + 1] if unicodedata.category(c) != "Cf" or c in "\u200c\u200d"
    )
    answers = _FORM_COLUMNS.sub("", plain.strip())
    readings = [match for form in (_CODE_LAST, _CODE_FIRST) if (match := form.fullmatch(answers))]
    if not readings or len(line) > _LONGEST_LINE:
        raise FormatError(
            N_("Expected a name and a code of {count} letters and digits, like: {example}"),
            count=LENGTH,
            example=f"Ana {write_code(Results())}",
        )
    faults = []
    for reading in readings:
        try:
            code = write_code(read_code(reading["code"]))
        except FormatError as fault:
            faults.append(fault)
            continue
        if not (name := _BULLET.sub("", reading["name"]).strip(_AROUND_A_NAME)):
            raise FormatError(N_("Put the student's name before the code."))
        with inside(quoted(name)):
            return HandedIn(read_name(name), code)
    raise faults[0]
