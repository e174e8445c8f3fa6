"""Which columns of a list hold the name, the time, and what tells namesakes apart."""

import re
import unicodedata
from collections.abc import Callable
from itertools import pairwise

from catan_nb.table.player_names import name_key
from catan_nb.text.catalog import _

from .list_rows import Row, codes_in, is_code
from .time_stamps import is_stamp

Choice = tuple[int, ...]  # the columns that together make a name

# 7B, VII-B, a VII-a B, kelas 7, XI IPA 2
CLASS = (
    r"(?:(?i:class|clasa|kelas|grade) )?(?:\d\d?[ .-]?[A-Za-z]\d?|(?:a )?(?:[IVX]+|\d\d?)-a(?: ?[A-Z])?"
    r"|(?:VI{0,3}|IX|XI{0,2})[ .-]?(?:[A-H]|M?IPA|IPS)(?: ?\d)?|(?:VIII?|XII)(?:[ .-]\d)?)"
    r"|(?i:class|clasa|kelas|grade) \w+"
)
EMAIL = r"[^\s@,;<(]+@[^\s@,;]+\.[^\s@,;]+"
# Headings in English, Romanian and Indonesian, without their accents. The first that fits counts.
_HEADINGS = (
    (
        "other",
        r"user ?name|e ?mail|utilizator\w*|pengguna|teacher\w*|profesor\w*|guru"
        r"|school|sco[al]+\w*|sekolah"
        r"|parent\w*|parint\w*|orang tua|team|echip\w*|kelompok"
        r"|nick ?name|panggilan|file|points|feedback|modified",
    ),
    ("class", r"^(class|clasa|kelas)( name)?$|^(nama kelas|numele clasei)$"),
    (
        "name",
        r"full ?name|(first|given) (name )?(and )?(last|family)|last (name )?(and )?first|name and surname"
        r"|lengkap|complet|nume\w* (si )?prenume\w*|prenume\w* (si )?nume\w*",
    ),
    ("first", r"(first|given|fore) ?names?|prenume\w*|nama depan|^first$"),
    ("last", r"(last|family|sur) ?name|de familie|nama (belakang|keluarga)|^last$"),
    ("code", r"^(student |result )?(code|cod|codul|kode)( elev\w*| siswa)?$"),
    ("name", r"names?|nume|numele|nama|namamu|cheama|numesti|who are you"),
    ("id", r"id|nr|no|nisn?|number|numar\w*|nomor|absen|matricol"),
    ("code", r"codes?|cod|codul|kode\w*"),
    ("class", r"class|clasa|kelas"),
    ("name", r"^(students?|pupil|learner|elev|elevul|siswa|murid|peserta( didik)?)$"),
)


def _kind(heading: str) -> str:
    letters = (c for c in unicodedata.normalize("NFKD", heading.casefold()) if not unicodedata.combining(c))
    words = " ".join(re.findall(r"[^\W_]+", "".join(letters)))
    return next((kind for kind, known in _HEADINGS if re.search(rf"\b(?:{known})\b", words)), "")


def is_heading(row: Row) -> bool:
    kinds = {_kind(cell) for cell in row.cells}
    return sum(map(bool, row.cells)) > 1 and bool(kinds & {"name", "first", "last", "code"})


def with_whole_name(row: Row, heading: Row) -> Row:
    """`Pop, Ana`, typed without quotation marks, is two cells and pushes the code along."""
    if len(row.cells) != len(heading.cells) + 1:
        return row
    kinds = " ".join(_kind(cell) or "other" for cell in heading.cells)
    if not (found := re.search(r"\bname(?: class| id)* code", kinds)):
        return row
    name, code = kinds.count(" ", 0, found.start()), kinds.count(" ", 0, found.end())
    if not (is_code(row.cells[code + 1]) and _like_a_name(row.cells[name + 1])):
        return row
    return row._replace(
        cells=[*row.cells[:name], ", ".join(row.cells[name : name + 2]), *row.cells[name + 2 :]]
    )


def _tells_apart(cell: str) -> bool:
    return bool(re.fullmatch(f"{CLASS}|{EMAIL}", cell))


def _like_a_name(cell: str) -> bool:
    if re.fullmatch(r"[A-Za-z]{1,3}[-/]?\d{3,}", cell):  # a student's number
        return False
    return any(map(str.isalpha, cell)) and not (
        is_code(cell) or is_stamp(cell) or _tells_apart(cell) or cell.casefold() in ("anonymous", "anonim")
    )


def _cell(row: Row, column: int) -> str:
    return row.cells[column] if column < len(row.cells) else ""


class Columns:
    def __init__(self, heading: Row | None, rows: list[Row]) -> None:
        self._heading, self._rows = heading, rows
        width = max((len(row.cells) for row in rows), default=0)
        self._values = {
            column: values
            for column in range(width)
            if (values := [cell for row in rows if (cell := _cell(row, column))])
        }
        self.codes = self._mostly(lambda cell: bool(codes_in(cell)))
        self.codes = [column for column in self.codes if column in self._headed("code")] or self.codes
        self.times = self._mostly(is_stamp)
        self._time = self._time_columns()
        self._tags = sorted({*self._headed("class"), *self._mostly(_tells_apart)})
        self.choices = self._choices()

    def _mostly(self, test: Callable[[str], bool]) -> list[int]:
        return [column for column, cells in self._values.items() if 2 * sum(map(test, cells)) > len(cells)]

    def _headed(self, *kinds: str) -> list[int]:
        heading = self._heading
        return [column for column in self._values if heading and _kind(_cell(heading, column)) in kinds]

    def _choices(self) -> list[Choice]:
        """More than one if the list does not say which is the name."""
        names = [column for column in self._headed("name") if column not in self.codes]
        first, last = self._headed("first"), self._headed("last")
        if first and last:
            return [tuple(sorted((first[0], last[0])))]
        if len(names) == len(first + last) == 1 and abs(names[0] - (first + last)[0]) == 1:  # Nume, Prenume
            return [tuple(sorted(names + first + last))]
        if named := names or first or last:
            by_content = {
                tuple(name_key(_cell(row, column)) for row in self._rows): column for column in named
            }
            return [(column,) for column in by_content.values()]
        known = self._headed("other", "class", "id")
        likely = [column for column in self._mostly(_like_a_name) if column not in known]
        if (
            not self._heading
            and max((sum(map(_like_a_name, row.cells)) for row in self._rows), default=0) == 1
        ):
            return [tuple(likely)]  # typed by hand, so that the name is not always in one place
        classes = self._headed("class") + self._mostly(lambda cell: bool(re.fullmatch(CLASS, cell)))
        likely = likely or [each for each in self._values if each not in self.codes + self.times + classes]
        return [
            *((column,) for column in likely),
            *(pair for pair in pairwise(likely) if pair[1] == pair[0] + 1),
        ]

    def name(self, row: Row, choice: Choice) -> str:
        cells = [_cell(row, column) for column in choice]
        if not self._heading and len(alone := list(filter(_like_a_name, row.cells))) == 1:
            return alone[0]
        return " ".join(cell for cell in cells if cell and not is_code(cell))

    def code_cells(self, row: Row) -> list[str]:
        own = [cell for column in self.codes if (cell := _cell(row, column))]
        return own if any(map(codes_in, own)) else [cell for cell in row.cells if codes_in(cell)] or own

    def _time_columns(self) -> list[int]:
        """The last time of day, as when a form was completed, and a date if that stands apart."""
        clocks = [c for c in self.times if any(re.search(r":|\d\.\d+( |$)", v) for v in self._values[c])]
        clocks = [c for c in clocks if not re.fullmatch(r"\d+\.\d+\.\d{4}", self._values[c][0])]
        if clocks and len(self._values[clocks[-1]][0]) > len("10:15:32 AM"):
            return [max(reversed(clocks), key=lambda column: len(self._values[column]))]
        return [column for column in self.times if column not in clocks][:1] + clocks[-1:]

    def stamp(self, row: Row) -> str:
        return " ".join(cell for column in self._time if is_stamp(cell := _cell(row, column)))

    def tag(self, row: Row) -> str:
        return " ".join(filter(None, (_cell(row, column) for column in self._tags)))

    def title(self, choice: Choice) -> str:
        return " + ".join(
            (self._heading and _cell(self._heading, column)) or _("column {number}", number=column + 1)
            for column in choice
        )

    def taken(self, choice: Choice) -> dict[str, str]:
        """The titles of the columns that are used, by what they are used for."""
        used = {_("Name"): choice, _("Code"): tuple(self.codes), _("Time"): tuple(self._time)}
        return {use: self.title(columns) for use, columns in used.items() if columns}

    def example(self, choice: Choice) -> str:
        return next(filter(None, (self.name(row, choice) for row in self._rows)), "")
