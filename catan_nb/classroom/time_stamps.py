"""The times that forms and chats put beside an answer, which tell the newer of two hand-ins."""

import re
from collections.abc import Iterable
from datetime import UTC, datetime

_MONTHS = (
    "[ji]an",
    "feb",
    "mar",
    "apr",
    "m[ae][yi]",
    "[ji]un",
    "[ji]ul",
    "a[ug]",
    "sep",
    "o[ck]t",
    "no[vi]",
    "de[cs]",
)
_MONTH = rf"(?:{'|'.join(_MONTHS)})[a-z]*\.?"
_WEEKDAY = (
    r"(?:(?:mon|tues|wednes|thurs|fri|satur|sun)day|luni|marți|miercuri|joi|vineri|sâmbătă|duminică"
    r"|senin|selasa|rabu|kamis|jumat|sabtu|minggu)"
)
_DATE = (
    rf"(?:{_WEEKDAY},? )?(?:\d{{1,4}}[/.-]\d\d?[/.-]\d{{1,4}}"
    rf"|\d\d?[ -]{_MONTH},?[ -](?:\d{{4}}|\d\d(?![:.]?\d))|{_MONTH} \d\d?,? \d{{4}})"
)
_CLOCK = r"\d\d?[:.]\d\d(?:[:.]\d\d(?:\.\d+)?)?"
_TIME = (
    rf"{_CLOCK}(?: ?[ap]\.? ?m\b\.?)?"
    r"(?-i:Z| ?(?:GMT|UTC)(?:[+-][\d:]+)?| ?[+-]\d\d:?\d\d| (?:WITA?|WIB|[CE]ES?T|[ECMP][SD]T)\b)?"
)
STAMP = rf"(?<![\w-])(?i:{_DATE}(?:(?:T|,? +(?:at |la |pukul )?){_TIME})?|{_TIME}(?:,? {_DATE})?)(?!\w)"
_TODAY, _YESTERDAY = r"(?i:today|azi|astăzi|hari ini)", r"(?i:yesterday|ieri|kemarin)"
_SHORT_MONTH = rf"(?=[a-z]{{3}}\b|sept\b){_MONTH}"  # and not Maria or Novi
# How a chat names a recent day. Only today and yesterday can be put in order.
DAY = rf"(?i:{_TODAY}|{_YESTERDAY}|{_WEEKDAY}|\d\d?/\d\d?|{_SHORT_MONTH} \d\d?|\d\d? {_SHORT_MONTH})"
_NO_DATE = datetime(9000, 1, 1)  # a time with no date is later than any that has one
_SERIAL = re.compile(r"[45]\d{4}[.,]\d+")  # days since 1900, where a spreadsheet has lost a cell's format
_DAY_AND_MONTH = re.compile(r"(?<![\d/.:-])(\d\d?)([/.-])(\d\d?)\2\d+")


def is_stamp(text: str) -> bool:
    return bool(re.fullmatch(STAMP, text) or _SERIAL.fullmatch(text))


def _moment(stamp: str, day_first: bool) -> float | None:
    from dateutil import parser

    if _SERIAL.fullmatch(stamp):
        return float(stamp.replace(",", ".")) * 86400
    date = re.search(rf"(?<![\d:.]){_DATE}", stamp, re.IGNORECASE)
    recent = None if date else re.match(DAY, stamp)
    if recent and not re.fullmatch(f"{_TODAY}|{_YESTERDAY}", recent[0]):
        return None
    day, clock = (date[0], stamp.replace(date[0], " ")) if date else ("", stamp)
    day = re.sub(_WEEKDAY, "", day, flags=re.IGNORECASE)
    for number, month in enumerate(_MONTHS, 1):
        day = re.sub(
            rf"\b{month}[a-z]*\.?", parser.parserinfo.MONTHS[number - 1][0], day, flags=re.IGNORECASE
        )
    # One list has one time zone, so it is left out.
    time = re.search(rf"({_CLOCK})(?: ?([ap])\.? ?m)?", clock, re.IGNORECASE)
    hour = (
        f"{time[1].replace('.', ':', 2 - time[1].count(':'))} {time[2] + 'm' if time[2] else ''}"
        if time
        else ""
    )
    try:
        read: datetime = parser.parse(
            f"{day} {hour}",
            default=_NO_DATE,
            dayfirst=day_first and bool(_DAY_AND_MONTH.search(day)),
        )
    except (ValueError, OverflowError):
        return None
    return read.replace(tzinfo=UTC).timestamp() - 86400 * bool(re.match(_YESTERDAY, stamp))


def day_orders(stamps: Iterable[str]) -> tuple[bool, ...]:
    """Whether the day comes first in this list. Both answers, if no date in it settles that."""
    dates = [date for stamp in stamps if (date := _DAY_AND_MONTH.search(stamp))]
    day_first = any(int(date[1]) > 12 or date[2] == "." for date in dates)
    month_first = any(int(date[3]) > 12 for date in dates)
    return (True, False) if day_first == month_first else (day_first,)


def newest(stamps: list[str], orders: tuple[bool, ...]) -> list[int]:
    """The indexes of those that may be the newest."""
    found: set[int] = set()
    for day_first in orders:
        moments = [_moment(stamp, day_first) for stamp in stamps]
        last = max((moment for moment in moments if moment is not None), default=None)
        found |= {index for index, moment in enumerate(moments) if moment in (last, None)}
    return sorted(found)
