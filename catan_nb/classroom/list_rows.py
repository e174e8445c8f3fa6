"""A list's text or file as rows of cells, and the codes that are in them."""

import csv
import io
import re
import unicodedata
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from catan_nb.formats.errors import N_, FormatError
from catan_nb.formats.files import decode
from catan_nb.formats.workbook import is_workbook, read_xlsx

from .result_codes import LENGTHS, tidy_code
from .time_stamps import is_stamp

MOST_LINES = 5000
_LONGEST_CELL = 500
_DASH = r"[._\-\u2010-\u2015\u2212]"
_WORD = re.compile(r"[^\W_]+")
_GAP = re.compile(rf"(?:\s|{_DASH}){{1,3}}")
_ADDRESS = re.compile(r"[^\s,;]+@[^\s,;]+|https?://\S+|\b[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}\b")
_LIKE_A_CODE = re.compile(
    rf"\b(?:\w{{3,5}}(?:{_DASH}\w{{1,9}}){{2,}}|[0-9A-Z]{{4}}-[0-9A-Z]{{4}}"
    r"|[0-9A-Z]{3,5}(?: [0-9A-Z]{3,5}){3,}|[0-9A-Za-z]{14,})\b"
)


class Row(NamedTuple):
    number: int  # of its first line
    cells: list[str]
    text: str


class Found(NamedTuple):
    code: str | None  # none if it is mistyped
    typed: str


def _plain(text: str) -> str:
    shown = (c for c in text[:_LONGEST_CELL] if unicodedata.category(c) != "Cf" or c in "\u200c\u200d")
    return " ".join("".join(shown).split())


def _right_codes(text: str) -> Iterator[Found]:
    words = list(_WORD.finditer(text))
    for first, word in enumerate(words):
        length = 0
        for last in range(first, len(words)):
            gap = text[words[last - 1].end() : words[last].start()] if last > first else "-"
            # Only whole groups stand apart, or one stretch of chatter in 65,536 would pass for a code.
            if length > LENGTHS[-1] or not _GAP.fullmatch(gap) or (" " in gap and length % 4):
                break
            length += len(words[last][0])
            typed = text[word.start() : words[last].end()]
            if length in LENGTHS and (code := tidy_code(typed)):
                yield Found(code, typed)


@lru_cache(maxsize=4096)
def codes_in(text: str) -> tuple[Found, ...]:
    """The right codes, or else what looks like a mistyped one."""
    text = _ADDRESS.sub(" ", text)
    if right := tuple(dict.fromkeys(_right_codes(text))):
        return right
    for typed in _LIKE_A_CODE.findall(text):
        mixed = re.search(r"\d", typed) and re.search(r"[A-Za-z].*[A-Za-z]", typed)
        grouped = re.fullmatch(r"(?:[A-Z]{3,5}-){3,}[A-Z]{3,5}", typed)
        if grouped or (mixed and not is_stamp(typed)):
            return (Found(None, typed),)
    return ()


def is_code(cell: str) -> bool:
    return any(not _WORD.search(cell.replace(found.typed, "")) for found in codes_in(cell))


def _holds_rows(cell: str, delimiter: str, *, alone: bool) -> bool:
    """A form's answer may have a line of words beside its code. Lines of the list have more than that."""
    lines = cell.strip().splitlines()
    coded = [line for line in lines if codes_in(_plain(line))]
    return len(lines) > 1 and bool(coded) and (alone or len(coded) > 1 or delimiter in coded[0])


def _split(lines: list[str], delimiter: str) -> list[Row]:
    rows, start = [], 0
    while start < len(lines):
        reader = csv.reader(
            lines[start : start + 50], delimiter=delimiter, skipinitialspace=True, strict=True
        )
        try:
            cells, count = next(reader), reader.line_num
            if any(_holds_rows(cell, delimiter, alone=len(cells) == 1) for cell in cells):
                raise csv.Error
        except csv.Error:  # a stray quotation mark must not swallow the lines below it
            cells, count = lines[start].split(delimiter), 1
        text = _plain("".join(lines[start : start + count]))
        rows.append(Row(start + 1, list(map(_plain, cells)), text))
        start += count
    return rows


def _require_few(count: int) -> None:
    if count > MOST_LINES:
        raise FormatError(N_("A list can have at most {most} lines."), most=MOST_LINES)


def _tabular(rows: list[Row]) -> int:
    return sum(len(row.cells) > 1 and any(map(is_code, row.cells)) for row in rows)


def rows_of_text(text: str) -> list[Row]:
    """Parted by whichever sign, or run of spaces, most often leaves a code in a cell of its own."""
    lines = list(io.StringIO(text.rstrip(), newline=None))
    _require_few(len(lines))
    if lines and re.match(r'\W?sep=.["\s,;]*$', lines[0], re.IGNORECASE):
        lines[0] = "\n"
    splits = (_split(lines, delimiter) for delimiter in "\t;,|" if delimiter in text or delimiter == "\t")
    lined_up = _split([re.sub(r"(?<=\S)  +", "\t", line) for line in lines], "\t") if "  " in text else []
    best = max(*splits, lined_up if _tabular(lined_up) > 1 else [], key=_tabular)
    return [row for row in best if any(row.cells)]


def rows_of_file(data: bytes) -> list[Row]:
    """Of a workbook, the one sheet that has codes."""
    if not is_workbook(data):
        return rows_of_text(decode(data))
    sheets = [
        [
            Row(number, [_plain(cell) if cell else "" for cell in cells], _plain(" ".join(cells)))
            for number, cells in enumerate(sheet, 1)
            if any(cells)
        ]
        for sheet in read_xlsx(data, MOST_LINES + 1)
    ]
    coded = [rows for rows in sheets if any(found.code for row in rows for found in codes_in(row.text))]
    if len(coded) > 1:
        raise FormatError(N_("Several sheets of this workbook have codes. Paste one, or save it on its own."))
    rows = (coded or sheets or [[]])[0]
    _require_few(rows[-1].number if rows else 0)
    return rows
