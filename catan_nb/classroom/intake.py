"""Taking a list of result codes into a class: what it would change, the change, and its undoing."""

import re
import time
from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

from catan_nb.codes import new_secret
from catan_nb.formats.errors import N_, Refused
from catan_nb.lessons.quiz_run import same_edition
from catan_nb.store import classes
from catan_nb.store.database import database
from catan_nb.table.player_names import fitted_names, name_key, typed_alike
from catan_nb.text.catalog import _

from .class_quiz import number_elsewhere
from .code_history import CodeHistory
from .joining import enrol
from .list_lines import Said, without_class
from .overview import quiz_taken
from .records import MOST_STUDENTS, Student
from .result_codes import read_code, unscored, write_code
from .result_lists import Answers, HandIn, Query, ResultList, query
from .room import Room
from .spellings import spelled_alike

_NEW, _LEAVE_OUT = "new", "out"


class Entry(NamedTuple):
    """What becomes of one hand-in."""

    hand_in: HandIn
    who: Query | None  # asked if the class has somebody of that name
    student_id: str | None = None  # none for a new student
    name: str = ""  # in the class
    stored: str | None = None  # the code to keep for them; none if nothing changes
    counts: bool = False  # whether its score does
    notes: tuple[str, ...] = ()


class Intake(NamedTuple):
    queries: list[Query]  # about the whole list
    entries: list[Entry]

    @property
    def changes(self) -> list[Entry]:
        return [entry for entry in self.entries if entry.stored]

    @property
    def settled(self) -> bool:
        return all(asked.answer for asked in (*self.queries, *(e.who for e in self.entries if e.who)))


@lru_cache(maxsize=MOST_STUDENTS)
def _bare(name: str) -> str:
    return without_class(Said(re.sub(r" \(\d+\)$", "", name))).name


def _namesakes(room: Room, name: str) -> list[Student]:
    """Also with other accents, in another order, with their class, or numbered after an earlier namesake."""
    return [
        student
        for student in room.students
        if student.name_key == name_key(name) or spelled_alike(_bare(student.name), name)
    ]


def _who(line: HandIn, alike: list[Student], new_name: str, answers: Answers, listed: set[str]) -> Query:
    options = {student.id: _("Same person as {name}", name=student.name) for student in alike}
    options |= {_NEW: _("Somebody new: {name}", name=new_name), _LEAVE_OUT: _("Leave out")}
    senders = [student for student in alike if line.code in CodeHistory.of(student).taken]
    likely = senders or alike
    key = name_key(line.name)
    rivaled = any(typed_alike(key, other) for other in listed - {key})  # Hung may be Hùng, or the list's Hưng
    sure = len(likely) == 1 and (senders or likely[0].name_key == key or not rivaled)
    usual = likely[0].id if sure else ""
    if usual and senders and CodeHistory.of(senders[0]).latest not in (None, line.code):
        usual = _LEAVE_OUT  # last week's list must not undo this week's
    return query(f"who {line.line}", _("Who is {name}?", name=line.name), options, answers, usual)


def _why_not(room: Room, code: str, student: Student | None, short_codes: str) -> str:
    """Why the score in this code does not count, if it does not."""
    quiz, wanted, edition = read_code(code).quiz, number_elsewhere(room.record), room.record.quiz_elsewhere
    if quiz is not None and not same_edition(quiz, wanted):
        return _("The score does not count: it is from quiz {theirs}, not {ours}.", theirs=quiz, ours=wanted)
    if quiz is None and student and CodeHistory.of(student).taken.get(code, edition) != edition:
        return _("The score does not count: this code was taken in before the new quiz.")
    if student and quiz_taken(room, student):
        return _("The score does not count: this student took the quiz in class.")
    if quiz is None and short_codes == "no" and not (student and student.handed_in == code):
        return _("The score does not count: it is from an earlier quiz.")
    return ""


def _entry(room: Room, entry: Entry, student: Student | None, short_codes: str) -> Entry:
    code = entry.hand_in.code
    results, before = read_code(code), student and student.handed_in
    why_not = "" if results.score is None else _why_not(room, code, student, short_codes)
    counts = results.score is not None and not why_not
    stored = code if counts else unscored(code)
    if before and not counts and (earlier := read_code(before)).score is not None:
        stored = write_code(replace(results, score=earlier.score, quiz=earlier.quiz))
    notes = [why_not] if why_not else []
    if counts and results.quiz not in (None, number_elsewhere(room.record)):
        notes.append(_("Quiz {number} is on other lessons than are assigned now.", number=results.quiz))
    same = bool(student and stored == before and code in (*CodeHistory.of(student).taken, before))
    if same:
        notes.append(_("Already taken in."))
    elif before:
        notes.append(_("Replaces their earlier code."))
    return entry._replace(stored=None if same else stored, counts=counts, notes=tuple(notes))


def plan(room: Room, read: ResultList, answers: Answers) -> Intake:
    """It changes nothing."""
    entries, unsure, claimed = [], False, set()
    names = [student.name for student in room.students]
    listed = {name_key(line.name) for line in read.hand_ins}
    for line in read.hand_ins:
        key = name_key(line.name)
        alike = [
            student
            for student in _namesakes(room, line.name)
            if student.id not in claimed and (student.name_key == key or student.name_key not in listed)
        ]
        taken = key in map(name_key, names)
        new_name = fitted_names([*names, line.name])[-1] if taken else line.name
        who = _who(line, alike, new_name, answers, listed) if alike else None
        if who and who.answer in ("", _LEAVE_OUT):
            known = any(line.code in CodeHistory.of(student).taken for student in alike)
            entries.append(Entry(line, who, notes=(_("Already taken in."),) * known))
            continue
        student = next((student for student in alike if who and student.id == who.answer), None)
        if student:
            claimed.add(student.id)
        else:
            names.append(new_name)
        entry = Entry(line, who, student.id if student else None, student.name if student else new_name)
        if_counted = _entry(room, entry, student, "yes")
        unsure |= bool(if_counted.stored and if_counted.counts and read_code(line.code).quiz is None)
        entries.append(_entry(room, entry, student, answers.get("short codes", "")))
    words = _("Some codes do not say which quiz their score is from. Is it the class's present quiz?")
    options = {"yes": _("Yes, count those scores"), "no": _("No, take only stars and beliefs")}
    return Intake(read.queries + [query("short codes", words, options, answers)] * unsure, entries)


def _change(room: Room, student: Student, history: CodeHistory, code: str | None) -> None:
    classes.change_students(
        database(), room.id, {"id": student.id}, handed_in=code, code_history=history.dumps()
    )


def take_in(room: Room, read: ResultList, answers: Answers, shown: Intake) -> None:
    """Store just what the teacher was `shown`, or nothing."""
    with room.changing():
        if plan(room, read, answers) != shown:
            raise Refused(
                N_("The class has changed meanwhile, so nothing was stored. Look at the list again.")
            )
        if not shown.settled:
            raise Refused(N_("Answer the questions about the list first."))
        if not shown.changes:
            return
        list_id, quiz, now = new_secret()[:12], room.record.quiz_elsewhere, time.time()
        students = {student.id: student for student in room.students}
        for student in students.values():  # only the last list can be undone
            if (history := CodeHistory.of(student)).list_id:
                _change(
                    room,
                    student,
                    CodeHistory(history.taken, history.latest, when=history.when),
                    student.handed_in,
                )
        for entry in shown.changes:
            code = entry.hand_in.code
            if entry.student_id is None:
                history = CodeHistory({code: quiz}, code, list_id, enrolled_as=entry.name, when=now)
                enrol(room.id, entry.name, handed_in=entry.stored, code_history=history.dumps(), seen=0)
                continue
            student = students[entry.student_id]
            was, before = CodeHistory.of(student), student.handed_in
            taken = {code: quiz} | (was.taken or ({before: quiz} if before else {}))
            _change(
                room,
                student,
                CodeHistory(taken, code, list_id, None, before, was.latest, was.taken, now, was.when),
                entry.stored,
            )


def last_list(room: Room) -> tuple[str, int] | None:
    """The id of the list that can be undone, and how many students it changed."""
    ids = [list_id for student in room.students if (list_id := CodeHistory.of(student).list_id)]
    return (ids[0], len(ids)) if ids else None


def undo(room: Room, list_id: str) -> None:
    """A student whom the list brought in stays, without its code, if they have since come or been renamed."""
    with room.changing():
        changed = [student for student in room.students if CodeHistory.of(student).list_id == list_id]
        if not changed:
            raise Refused(N_("That list can no longer be undone."))
        for student in changed:
            history = CodeHistory.of(student)
            if history.enrolled_as == student.name and not (
                student.device or student.knocking or student.progress
            ):
                classes.delete_student(database(), room.id, student.id)
            else:
                _change(
                    room,
                    student,
                    CodeHistory(history.taken_before, history.latest_before, when=history.when_before),
                    history.code_before,
                )
    database().scrub()
