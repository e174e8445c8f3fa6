"""Workbooks (.xlsx), which open alike in every country. The library loads only when one is used."""

import io
import re
import warnings
from collections.abc import Iterable, Mapping
from datetime import datetime

from .errors import N_, FormatError
from .spreadsheet import ISOLATES

XLSX_TYPE = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"

_NARROWEST, _WIDEST_HEADING, _WIDEST = 8, 18, 62  # in letters
_MOST_UNPACKED, _MOST_COLUMNS = 50 * 2**20, 100
# What XML cannot hold is written as _x0001_, and so is an underscore that would be read as the start of that.
_UNWRITABLE = re.compile("[\0-\x08\x0b-\x1f\ufffe\uffff]|_(?=x[0-9a-fA-F]{4}_)")


def _value(value: object) -> int | float | str | None:
    if isinstance(value, bool):
        return int(value)
    if value is None or isinstance(value, int | float):
        return value
    text = str(value).translate(ISOLATES).encode(errors="replace").decode()
    return _UNWRITABLE.sub(lambda found: f"_x{ord(found[0]):04X}_", text) or None


def to_xlsx(sheets: Mapping[str, Iterable[Iterable[object]]]) -> bytes:
    """Rows of cells by the title of their sheet, headings first. Text stays text, and truth is 1 or 0."""
    from openpyxl import Workbook
    from openpyxl.styles import Alignment, Font

    book = Workbook()
    book.remove(book.worksheets[0])
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        for row in rows:
            sheet.append(list(map(_value, row)))
        for heading, *cells in sheet.columns:
            for cell in (heading, *cells):
                if isinstance(cell.value, str):  # or "=1+1" would be a formula, and "#N/A" an error
                    cell.data_type, cell.number_format = "s", "@"
                    cell.alignment = Alignment(wrap_text=True)
            heading.font = Font(name="Calibri", size=11, bold=True)
            lengths = (len(str(cell.value or "")) for cell in cells)
            width = max(_NARROWEST, min(len(str(heading.value or "")), _WIDEST_HEADING), *lengths)
            sheet.column_dimensions[heading.column_letter].width = min(width, _WIDEST) + 2
        sheet.freeze_panes = "A2"
    out = io.BytesIO()
    book.save(out)
    return out.getvalue()


def is_workbook(data: bytes) -> bool:
    """Of any kind: a ZIP archive, or a file of Excel before 2007."""
    return data.startswith((b"PK\3\4", b"\xd0\xcf\x11\xe0"))


def _text(value: object) -> str:
    if isinstance(value, datetime):
        return value.isoformat(" ", "seconds")
    return "" if value is None else str(value)


def read_xlsx(data: bytes, most_rows: int) -> list[list[list[str]]]:
    """The first rows of each sheet that is not hidden, with every cell as text."""
    from zipfile import ZipFile

    from openpyxl import load_workbook

    try:
        if sum(part.file_size for part in ZipFile(io.BytesIO(data)).infolist()) > _MOST_UNPACKED:
            raise OverflowError
        with warnings.catch_warnings(action="ignore"):  # about styles, which do not matter here
            book = load_workbook(io.BytesIO(data), read_only=True, data_only=True)
            return [
                [list(map(_text, row)) for row in sheet.iter_rows(1, most_rows, 1, _MOST_COLUMNS, True)]
                for sheet in book.worksheets
                if sheet.sheet_state == "visible"
            ]
    except Exception as error:  # a damaged file fails in the ZIP, the XML or the cells, each in its own way
        raise FormatError(
            N_("This workbook cannot be read. Save the list again, as .xlsx or CSV.")
        ) from error
