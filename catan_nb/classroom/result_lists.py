"""A list of names and result codes, as a form, a spreadsheet, a chat or a person gives it."""

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from catan_nb.formats.errors import N_, FormatError
from catan_nb.formats.fields import inside, quoted
from catan_nb.formats.files import FilePath, read_bytes
from catan_nb.table.player_names import fitted_names, name_key, read_name
from catan_nb.text.catalog import _

from .list_columns import Choice, Columns, is_heading, with_whole_name
from .list_lines import (
    Said,
    beside,
    cell_name,
    is_aside,
    is_greeting,
    is_quote,
    is_time,
    message,
    names_somebody,
    sender,
    typed_name,
    without_class,
)
from .list_rows import Found, Row, codes_in, is_code, rows_of_file
from .result_codes import mistyped, read_code, write_code
from .results import Results
from .spellings import Spellings
from .time_stamps import day_orders, is_stamp, newest

Answers = Mapping[str, str]  # by the key of their question


class Query(NamedTuple):
    """Something that the list leaves open."""

    key: str
    words: str
    options: dict[str, str]
    answer: str  # empty until it is given


def query(key: str, words: str, options: dict[str, str], answers: Answers, usual: str = "") -> Query:
    return Query(key, words, options, answers[key] if answers.get(key) in options else usual)


class HandIn(NamedTuple):
    line: int
    name: str
    code: str  # empty if it is mistyped
    stamp: str
    tag: str  # a class or an address, which may tell namesakes apart


@dataclass
class ResultList:
    columns: dict[str, str] = field(default_factory=dict)
    queries: list[Query] = field(default_factory=list)
    hand_ins: list[HandIn] = field(default_factory=list)  # one for each student
    older: list[HandIn] = field(default_factory=list)
    faults: list[tuple[Row, FormatError]] = field(default_factory=list)
    passed_over: list[Row] = field(default_factory=list)  # with no code in them


def _table(rows: list[Row]) -> tuple[Row | None, list[Row]]:
    """The heading, and the rows that have their code in a cell."""
    start = next((index for index, row in enumerate(rows) if any(f.code for f in codes_in(row.text))), 0)
    headings = [
        row for row in rows[:start] if is_heading(row) and not (codes_in(row.text) or message(row.text))
    ]
    heading = max(headings, key=lambda row: sum(map(bool, row.cells)), default=None)

    def belongs(row: Row) -> bool:
        if sum(map(bool, row.cells)) < 2:
            return bool(heading) and len(row.cells) > 1 and is_code(max(row.cells))
        if heading:
            return row.number > heading.number and row.cells != heading.cells
        return any(map(is_code, row.cells)) and not message(row.text)

    return heading, [with_whole_name(row, heading) if heading else row for row in rows if belongs(row)]


def _name_columns(columns: Columns, answers: Answers, read: ResultList) -> Choice | None:
    if len(columns.choices) < 2:
        return next(iter(columns.choices), ())
    choices = {"+".join(str(column + 1) for column in choice): choice for choice in columns.choices}
    options = {key: f"{columns.title(choice)} ({columns.example(choice)})" for key, choice in choices.items()}
    read.queries.append(query("name", _("Which column holds the name?"), options, answers))
    return choices.get(read.queries[-1].answer)


def _hand_in(row: Row, said: Said, found: list[Found]) -> HandIn:
    if len({each.code for each in found}) > 1:
        raise FormatError(N_("There is more than one code here. Give each a line of its own."))
    if not said.name:
        raise FormatError(N_("Put the student's name before the code."))
    with inside(quoted(said.name)):
        return HandIn(row.number, read_name(said.name), found[0].code or "", said.stamp, said.tag)


def _listings(rows: list[Row]) -> set[int]:
    """The lines of those messages in a chat that have several codes."""
    messages: list[list[Row]] = [[]]
    for row in rows:
        if message(row.text):
            messages.append([])
        if not is_quote(row.text):
            messages[-1].append(row)
    coded = ([row.number for row in lines if codes_in(row.text)] for lines in messages)
    return {number for numbers in coded if len(numbers) > 1 for number in numbers}


def _loose(
    row: Row, above: Said | None, chat: bool, listing: bool
) -> tuple[Said | None, list[Found], Said | None]:
    """Whose code a line holds, its codes, and who is named for the lines below."""
    sent, found = message(row.text), list(codes_in(row.text))
    found, words = [] if is_quote(row.text) else found, sent.words if sent else row.text
    if above and (is_stamp(row.text) or is_time(row.text)):
        return None, [], above._replace(stamp=row.text)
    if chat and (writer := sent or above):
        if found:
            return sender(writer, words.replace(found[0].typed, ""), listing=listing), found, writer
        return None, [], sender(writer, words) if names_somebody(words) else writer
    if not found:
        return None, [], above if is_aside(row.text) else typed_name(row.text)
    said = beside(row.text, found[0].typed)
    unnamed = not said.name or is_greeting(row.text.replace(found[0].typed, ""))
    return above if above and unnamed else said, found, None


def _settle(own: list[HandIn], orders: tuple[bool, ...], answers: Answers, read: ResultList) -> list[HandIn]:
    """Of the lines with one name, the one that counts, or one for each of several namesakes."""

    def latest(lines: list[HandIn]) -> list[HandIn]:
        if len(lines) > 1:
            lines = [lines[index] for index in newest([line.stamp for line in lines], orders)]
        return list({line.code: line for line in lines}.values())

    people = defaultdict(list)
    for line in own:
        people[name_key(line.name), name_key(line.tag).replace(" ", "")].append(line)
    rivals = [line for lines in people.values() for line in latest(lines)]
    rivals = [line for line in rivals if line.code] or rivals[-1:]
    if len(rivals) == 1:
        return rivals
    spelled_apart = len({name_key(line.name) for line in rivals}) > 1
    options = {
        str(line.line): _("One student: take line {number}", number=line.line)
        + f" ({' '.join(filter(None, (line.name * spelled_apart, line.tag, line.stamp, line.code)))})"
        for line in rivals
    } | {"all": _("They are different students")}
    words = _("{name} is in the list more than once. Which line counts?", name=own[0].name)
    read.queries.append(asked := query(f"line {own[0].line}", words, options, answers))
    return [line for line in rivals if asked.answer in ("all", str(line.line))]


def read_list(rows: list[Row], answers: Answers) -> ResultList:
    read = ResultList()
    heading, table = _table(rows)
    columns = Columns(heading, table)
    if (choice := _name_columns(columns, answers, read)) is None:
        return read
    read.columns = columns.taken(choice)
    in_table = {row.number for row in table}
    loose = [row for row in rows if row.number not in in_table and row != heading]
    chat = any(message(row.text) for row in loose)
    listings = _listings(loose)
    by_name: defaultdict[str, list[HandIn]] = defaultdict(list)
    spellings = Spellings()
    slips: dict[int, tuple[Row, FormatError]] = {}
    said: Said | None
    above = None
    for row in sorted(table + loose):
        if row.number in in_table:
            name = columns.name(row, choice)
            said = without_class(Said(name, columns.stamp(row), columns.tag(row)))
            said = said if heading else said._replace(name=cell_name(said.name))
            cells = columns.code_cells(row)
            found = [each for cell in cells for each in codes_in(cell)]
            found = found or [Found(None, cell) for cell in cells if any(map(str.isdigit, cell))]
        else:
            said, found, above = _loose(row, above, chat, row.number in listings)
        if not (said and found):
            read.passed_over.append(row)
            continue
        try:
            line = _hand_in(row, said, [each for each in found if each.code] or found[:1])
            by_name[spellings.first_like(line.name)].append(line)
            if not line.code:
                slips[row.number] = row, mistyped(found[0].typed)
        except FormatError as fault:
            read.faults.append((row, fault if found[0].code else mistyped(found[0].typed)))
    if not by_name and not read.faults:
        raise FormatError(
            N_("Expected a name and a code on each line, like: {example}"),
            example=f"Ana {write_code(Results())}",
        )
    orders = day_orders(line.stamp for own in by_name.values() for line in own)
    for own in by_name.values():
        good = [line for line in own if line.code]
        counted = _settle(good, orders, answers, read) if good else []
        read.hand_ins += counted
        read.older += [line for line in good if counted and line not in counted]
        # A slip needs no mending if the student has since sent their code again.
        last = newest([line.stamp for line in own], orders) if len(good) < len(own) else []
        resent = max((index for index in last if own[index].code), default=-1)
        read.faults += [slips[own[index].line] for index in last if index > resent]
    names = fitted_names(line.name for line in read.hand_ins)
    read.hand_ins = [line._replace(name=name) for line, name in zip(read.hand_ins, names, strict=True)]
    read.faults.sort(key=lambda fault: fault[0].number)
    return read


def read_results(
    path: FilePath, *, answers: Mapping[str, object] | None = None, skip_mistakes: bool = False
) -> list[dict[str, Any]]:
    """Read a list of names and result codes: a form's .xlsx or CSV file, a chat, or lines typed by hand.

    It returns a dict for each student, from their newest code: `name`, `score`, the number of the `quiz`
    that the score is from, `stars` by lesson, and the beliefs that they got `right`, that `caught` them,
    and that they have since `mended`.

    >>> with open("codes.csv", "w") as file:
    ...     print("Ana,NNDW-DRX7-9Z9B-W6CK", file=file)
    >>> [(student["name"], student["score"]) for student in catan.read_results("codes.csv")]
    [('Ana', 7)]

    Where the list is ambiguous, a `FormatError` says what to give as `answers`, such as `{"name": 2}` for
    a name in the second column. A line that cannot be read is an error too, unless you `skip_mistakes`.
    """
    with inside("answers"):
        if not isinstance(answers, Mapping | None):
            raise FormatError(N_("Give a dict, such as {example}."), example={"name": 2})
    with inside(str(path)):
        given = {key: str(answer) for key, answer in (answers or {}).items()}
        read = read_list(rows_of_file(read_bytes(path)), given)
        for asked in read.queries:
            if not asked.answer:
                options = (
                    f"answers={ ({asked.key: key})!r}: {words}" for key, words in asked.options.items()
                )
                raise FormatError(
                    N_("{question} Add one of these: {options}"),
                    question=asked.words,
                    options="; ".join(options),
                )
        if read.faults and not skip_mistakes:
            row, fault = read.faults[0]
            with inside(_("line {number}", number=row.number)):
                raise fault
    return [
        {
            "name": line.name,
            "score": results.score,
            "quiz": results.quiz,
            "stars": results.stars,
            "right": sorted(results.right),
            "caught": sorted(results.caught),
            "mended": sorted(results.mended),
        }
        for line in read.hand_ins
        for results in [read_code(line.code)]
    ]
