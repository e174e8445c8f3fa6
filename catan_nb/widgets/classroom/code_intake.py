"""Result codes in the tab of students: a box for the list, a preview of what it would change, and an undo."""

from collections.abc import Callable

from htpy import Node, details, div, h3, label, li, p, span, strong, summary, textarea, ul

from catan_nb.classroom.class_quiz import number_elsewhere
from catan_nb.classroom.intake import Entry, Intake, last_list, plan, take_in, undo
from catan_nb.classroom.list_rows import Row, rows_of_file, rows_of_text
from catan_nb.classroom.result_codes import read_code
from catan_nb.classroom.result_lists import Query, ResultList, read_list
from catan_nb.classroom.room import Room
from catan_nb.formats.fields import inside
from catan_nb.text.catalog import _, ngettext, spoken_language

from ..kit.inputs import dropdown, submit
from ..screen.ui import Fields, Ui

_LINES_SHOWN = 50


def _field(asked: Query, *, titled: bool) -> Node:
    options = asked.options if asked.answer else {"": _("Choose…")} | asked.options
    return dropdown(asked.key, asked.words, options, asked.answer, titled=titled)


def _line(number: int, words: str) -> Node:
    return li(".cn-small")[_("line {number}", number=number), ": ", words]


def _folded(title: str, lines: list[Node]) -> Node:
    return bool(lines) and details(data_key=title)[summary[title], ul[lines[:_LINES_SHOWN]]]


def _entry(entry: Entry) -> Node:
    score = read_code(entry.hand_in.code).score
    return li(data_key=str(entry.hand_in.line))[
        strong[entry.hand_in.name if entry.who else entry.name],
        span[_("No score") if score is None else f"{score} / 10"],
        _field(entry.who, titled=False) if entry.who else span[_("New student")],
        bool(entry.notes) and p(".cn-small")[" ".join(entry.notes)],
    ]


class CodeIntake:
    def __init__(self, room: Room, doing: Callable[..., Callable[..., None]]) -> None:
        self._room, self._doing = room, doing
        self._rows: list[Row] = []
        self._answers: dict[str, str] = {}
        self._readings: dict[str, ResultList] = {}  # by language, since a list's questions are in words
        self._box, self._boxes = "", 0
        self._left = 0  # lines of the last list that could not be read

    @property
    def previewing(self) -> bool:
        return bool(self._rows)

    def _read(self) -> ResultList:
        return self._readings.get(spoken_language()) or read_list(self._rows, self._answers)

    def _open(self, rows: list[Row], answers: Fields) -> None:
        self._readings = {spoken_language(): read_list(rows, answers)}
        self._rows, self._answers, self._left = rows, dict(answers), 0

    def _paste(self, fields: Fields) -> None:
        self._box = fields["codes"]
        self._open(rows_of_text(self._box), {})

    def _upload(self, name: str, read: Callable[[], bytes]) -> None:
        with inside(name):
            self._open(rows_of_file(read()), {})

    def _answer(self, shown: Intake, fields: Fields) -> None:
        """Only what was changed is an answer: the rest of the form holds what was proposed."""
        asked = (*shown.queries, *(entry.who for entry in shown.entries if entry.who))
        given = {q.key: fields[q.key] for q in asked if fields.get(q.key, q.answer) != q.answer}
        self._open(self._rows, given if "name" in given else self._answers | given)

    def _close(self) -> None:
        self._rows = []

    def _take(self, shown: Intake) -> None:
        read = self._read()
        take_in(self._room, read, self._answers, shown)
        self._box = "\n".join(row.text for row, _fault in read.faults)
        self._boxes, self._left = self._boxes + 1, len(read.faults)
        self._close()

    def preview(self, ui: Ui) -> Node:
        read = self._read()
        intake = plan(self._room, read, self._answers)
        answer, count = self._doing(self._answer, intake), len(intake.changes)
        columns = " · ".join(f"{use}: {title}" for use, title in read.columns.items())
        return ui.form("answers", "cn-stack cn-preview", answer, answer)[
            h3(".cn-subheading", data_reveal="preview")[_("Check the list. Nothing is stored yet.")],
            bool(columns) and p(".cn-small")[_("Columns taken: {columns}", columns=columns)],
            [div(".cn-dialog", data_key=asked.key)[_field(asked, titled=True)] for asked in intake.queries],
            bool(read.faults)
            and div(".cn-note.cn-wrong", data_key="faults")[
                ul[
                    li[
                        ngettext(
                            "{count} line cannot be read.", "{count} lines cannot be read.", len(read.faults)
                        )
                    ],
                    [
                        _line(row.number, f"{row.text[:80]} — {fault}")
                        for row, fault in read.faults[:_LINES_SHOWN]
                    ],
                ]
            ],
            ul(".cn-hand-ins", data_key="entries")[map(_entry, intake.entries)],
            _folded(
                _("Earlier hand-ins, left out: {count}", count=len(read.older)),
                [_line(line.line, f"{line.name} {line.stamp}") for line in read.older],
            ),
            _folded(
                _("Lines with no code, left out: {count}", count=len(read.passed_over)),
                [_line(row.number, row.text[:80]) for row in read.passed_over],
            ),
            div(".cn-row.cn-verdict", data_key="verdict")[
                (count > 0 or not intake.settled)
                and ui.button(
                    "take codes", self._doing(self._take, intake), "cn-main", dimmed=not intake.settled
                )[
                    ngettext("Take in {count} result", "Take in {count} results", count)
                    if intake.settled
                    else _("Answer the questions about the list first.")
                ],
                ui.button("cancel codes", self._doing(self._close))[_("Cancel")],
            ],
        ]

    def _outcome(self, ui: Ui) -> Node:
        last = last_list(self._room)
        return div(".cn-stack", role="status", data_key="outcome")[
            last
            and div(".cn-note.cn-right", data_key="taken")[
                p(".cn-grow")[
                    ngettext(
                        "{count} result is now under Lessons.",
                        "{count} results are now under Lessons.",
                        last[1],
                    )
                ],
                ui.button(f"undo codes {last[0]}", self._doing(undo, self._room, last[0]), "cn-why")[
                    _("Undo")
                ],
            ],
            self._left > 0
            and p(".cn-note.cn-wrong", data_key="left")[
                ngettext(
                    "{count} line was not taken, and is still in the box.",
                    "{count} lines were not taken, and are still in the box.",
                    self._left,
                )
            ],
        ]

    def side(self, ui: Ui) -> Node:
        quiz = number_elsewhere(self._room.record)
        return ui.form("codes", "cn-form", self._doing(self._paste))[
            h3(".cn-subheading")[_("Result codes")],
            p(data_quiz_elsewhere=str(quiz))[
                _("Tell students who work elsewhere, as on Binder, to take quiz {number}.", number=quiz)
            ],
            label(".cn-field", data_key=f"codes {self._boxes}")[
                span[_("Paste their names and codes from a form, a spreadsheet or a chat.")],
                textarea(name="codes", rows=4, maxlength=200_000, spellcheck="false")[self._box],
            ],
            div(".cn-row")[
                submit(_("Check the list"), ""),
                ui.upload_bytes(
                    "upload codes", self._doing(self._upload), _("From a file"), ".xlsx,.csv,.tsv"
                ),
            ],
            self._outcome(ui),
        ]
