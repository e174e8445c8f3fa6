"""CSV that a spreadsheet opens as it was meant: any alphabet reads well, and text stays text."""

import csv
import io
import re
import unicodedata
from collections.abc import Iterable

CSV_TYPE = "text/csv;charset=utf-8"

_BYTE_ORDER_MARK = "\ufeff"  # without it Excel does not take the file for UTF-8
ISOLATES = dict.fromkeys((0x2066, 0x2069))  # sentences have them around right-to-left words, for screens
_MONTH = r"(?:[ji]an|feb|mar|apr|m[ae][yi]|[ji]u[nl]|aug|agu|sep|o[ck]t|no[vi]|de[cs])[a-z]*"
_FORMULA = re.compile(r"[\t\r\n]|\s*[=+\-@#]")
# Digits with no words but those of dates, times, money and exponents: 007, 1-2, 3e5, Mar 1, 5 pm.
_NUMBER = re.compile(rf"(?=.*\d)(?:[\W\d]|{_MONTH}+|[ap]m?|rp|lei|[et])+", re.IGNORECASE | re.DOTALL)
_TRUTH = re.compile(r"true|false|adevărat|fals|benar|salah", re.IGNORECASE)
# Where cells are parted by semicolons, as in Romania and Indonesia, a new cell would begin here.
_INNER_FORMULA = re.compile(r"(?<=[;\t\r\n])(?=[ \"]*[=+\-@])")


def _as_text(text: str) -> str:
    """An apostrophe is the one mark that stops every spreadsheet from working a cell out."""
    text = text.translate(ISOLATES)
    plain = unicodedata.normalize("NFKC", text)  # full-width signs count too
    changeable = _FORMULA.match(plain) or _NUMBER.fullmatch(plain) or _TRUTH.fullmatch(plain.strip())
    return ("'" if changeable else "") + _INNER_FORMULA.sub("'", text)


def _cell(value: object) -> int | float | str:
    if isinstance(value, bool):
        return int(value)
    if isinstance(value, int | float):
        return value
    return "" if value is None else _as_text(str(value))


def to_csv(rows: Iterable[Iterable[object]]) -> str:
    """Rows of cells, headings first. Numbers stay numbers, truth is 1 or 0, and `None` is empty.

    Write the result as UTF-8 with `newline=""`: it has its own line ends.
    """
    out = io.StringIO()
    csv.writer(out, quoting=csv.QUOTE_NONNUMERIC).writerows(map(_cell, row) for row in rows)
    return _BYTE_ORDER_MARK + out.getvalue()
