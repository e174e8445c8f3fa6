"""The opening that a class trains on. A student's first try at the latest one is stored with them."""

import json
from collections import Counter

from catan_nb.openings.drill import Drill
from catan_nb.store.database import StoreError, database

from .membership import Membership
from .records import Student
from .room import Room


def stored_drill(student: Student) -> Drill | None:
    if not student.opening:
        return None
    number, *picks = json.loads(student.opening)
    return Drill(number, tuple(picks))


def drill_of(student: Student, number: int) -> Drill:
    stored = stored_drill(student)
    return stored if stored and stored.number == number else Drill(number)


def has_picks_to_make(membership: Membership) -> bool:
    number = membership.record.activity.opening
    return number is not None and drill_of(membership.student, number).task is not None


def hand_in(membership: Membership, drill: Drill) -> Drill:
    """Returns the picks that count, which may be another tab's. After a store's failure, call it again."""
    if drill == drill_of(membership.student, drill.number):
        return drill
    try:
        with database().transaction(lock=membership.record.id):
            membership.refresh()
            stored = drill_of(membership.student, drill.number)
            if not stored.leads_to(drill):
                return stored
            if membership.record.activity.opening == drill.number:
                membership.store_opening(json.dumps([drill.number, *drill.picks]))
    except StoreError as trouble:
        membership.trouble = trouble
    else:
        membership.refresh()
    return drill


def drills_in(room: Room, number: int) -> list[Drill]:
    """Those that are begun, in no student's order."""
    drills = (drill_of(student, number) for student in room.students)
    return sorted((drill for drill in drills if drill.picks), key=lambda drill: drill.picks)


def latest_number(room: Room) -> int | None:
    """Of the opening that the class is at, or else of the one that most students have last placed on."""
    if (number := room.record.activity.opening) is not None:
        return number
    numbers = Counter(drill.number for student in room.students if (drill := stored_drill(student)))
    return max(numbers, key=numbers.__getitem__, default=None)


def headcount(room: Room, number: int) -> int:
    """Those who are in the room, or have placed."""
    audience = room.audience
    return sum(student in audience or bool(drill_of(student, number).picks) for student in room.students)
