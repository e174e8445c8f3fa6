"""The way in by a join code, to a class or to a table of friends."""

import os
import time
from collections.abc import Callable
from functools import partial

from catan_nb.codes import fingerprint, new_secret, tidy_join_code
from catan_nb.engine import Color
from catan_nb.formats.errors import N_, Refused
from catan_nb.store.classes import (
    add_student,
    change_students,
    classes_attended,
    find_class,
    guesses_since,
    note_guess,
    students_of,
)
from catan_nb.store.database import database
from catan_nb.store.games import invited_to
from catan_nb.table.player_names import name_key, read_name, typed_alike
from catan_nb.table.stored_table import StoredTable
from catan_nb.table.table import Outdated
from catan_nb.text.names import player_name

from .records import MOST_STUDENTS, ClassRecord, Student

MOST_GUESSES = 20  # wrong codes from one network address in a minute; a class behind one router shares them
_MINUTE = 60


class NameTaken(Refused):
    def __init__(self, name: str) -> None:
        super().__init__(N_("Somebody in this class is already called {name}."), name=name)
        self.name = name


class SeatTaken(Refused):
    def __init__(self, name: str) -> None:
        super().__init__(N_("Somebody at this table is already called {name}."), name=name)
        self.name = name


def attended_by(device: str) -> list[ClassRecord]:
    return list(map(ClassRecord.from_row, classes_attended(database(), device)))


def look_up(typed: str, device: str) -> ClassRecord | StoredTable:
    """What a code leads to. Those who are in a class get back in however many others are guessing."""
    db, code = database(), tidy_join_code(typed)
    if own := next((record for record in attended_by(device) if record.code == code), None):
        return own
    client, since = fingerprint(os.environ.get("HTTP_X_CATAN_CLIENT", "")), time.time() - _MINUTE
    with db.transaction(lock=f"guesses {client}"):
        if guesses_since(db, client, since) >= MOST_GUESSES:
            raise Refused(N_("Too many wrong codes have been tried. Wait a minute, then try again."))
        row, game = find_class(db, "code", code), invited_to(db, code)
        if not (row or game):
            note_guess(db, client, since)
    if row:
        return ClassRecord.from_row(row)
    if game:
        return StoredTable.open(game)
    raise Refused(N_("No class or table has that code. Check each letter."))


def current(class_id: str) -> ClassRecord:
    if row := find_class(database(), "id", class_id):
        return ClassRecord.from_row(row)
    raise Refused(N_("This class has been deleted."))


def student_with(class_id: str, **wanted: str) -> Student | None:
    return next(map(Student.from_row, students_of(database(), class_id, **wanted)), None)


def student_called(class_id: str, name: str) -> Student | None:
    """On their next device, Ștefan may only be able to type Stefan."""
    students = map(Student.from_row, students_of(database(), class_id))
    alike = [student for student in students if typed_alike(student.name, name)]
    exact = (student for student in alike if student.name_key == name_key(name))
    return alike[0] if len(alike) == 1 else next(exact, None)


def enrol(class_id: str, name: str, **values: object) -> None:
    """To be called in the class's transaction."""
    db = database()
    if len(students_of(db, class_id)) >= MOST_STUDENTS:
        raise Refused(N_("A class can have at most {most} students."), most=MOST_STUDENTS)
    add_student(db, id=new_secret(), class_id=class_id, name=name, name_key=name_key(name), **values)


def join(class_id: str, device: str, typed_name: str) -> None:
    name = read_name(typed_name)
    with database().transaction(lock=class_id):
        record = current(class_id)
        if student_with(class_id, device=device):  # a double click, or a second tab
            return
        if namesake := student_called(class_id, name):
            raise NameTaken(namesake.name)
        if not record.door_open:
            raise Refused(N_("The door of this class is closed. Ask your teacher to open it."))
        stop_knocking(class_id, device)
        enrol(class_id, name, device=device, seen=time.time())


def knock(class_id: str, device: str, name: str) -> None:
    """Ask the teacher to let this device be the student of that name."""
    with database().transaction(lock=class_id):
        stop_knocking(class_id, device)
        change_students(database(), class_id, {"name_key": name_key(name)}, knocking=device)


def stop_knocking(class_id: str, device: str) -> None:
    change_students(database(), class_id, {"knocking": device}, knocking=None)


def _seat_called(stored: StoredTable, name: str) -> Color | None:
    """A person's seat, by the name that they gave or the one that screens show: a short one, or a color."""
    table = stored.table
    held = [color for color, owner in table.owners.items() if owner]
    called = [(color, table.names.get(color, "")) for color in held]
    called += [(color, player_name(color, table.names)) for color in held]
    return next((color for color, each in called if name_key(each) == name_key(name)), None)


def _change_seats(stored: StoredTable, action: Callable[[], None]) -> None:
    try:
        stored.change(action, whenever=True)
    except Outdated:
        if stored.gone:
            raise Refused(N_("This game has been deleted.")) from None
        held = (color for color, owner in stored.table.owners.items() if owner)
        raise Refused(
            N_("Every seat is taken. If one is yours, type its name: {names}"),
            names=", ".join(player_name(color, stored.table.names) for color in held),
        ) from None
    if stored.trouble:
        raise stored.trouble


def sit_down(stored: StoredTable, device: str, typed_name: str) -> None:
    """Take an open seat at a table of friends."""
    name, table = read_name(typed_name), stored.table

    def sit() -> None:
        if device not in table.owners.values() and (color := _seat_called(stored, name)):
            if table.over:
                raise Refused(N_("This game is over."))
            raise SeatTaken(player_name(color, table.names))
        table.seat(device, name)

    _change_seats(stored, sit)


def claim_seat(stored: StoredTable, device: str, name: str) -> None:
    """Ask the people at the table to let this device have the seat of that name."""
    if color := _seat_called(stored, name):
        _change_seats(stored, partial(stored.table.claim, color, device))


def drop_claim(stored: StoredTable, device: str) -> None:
    _change_seats(stored, partial(stored.table.drop_claim, device))


def is_claiming(stored: StoredTable, device: str) -> bool:
    stored.refresh()
    return device in stored.table.claims.values() and not (stored.table.over or stored.gone)
