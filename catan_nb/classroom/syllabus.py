"""What can be assigned to a class: the course's lessons, the teacher's own, and the quiz."""

from collections.abc import Iterable
from dataclasses import replace
from functools import lru_cache

from catan_nb.codes import fingerprint
from catan_nb.formats.errors import N_, FormatError, Refused
from catan_nb.lessons.class_rules import lesson_under
from catan_nb.lessons.model import Lesson
from catan_nb.lessons.reader import read_lesson
from catan_nb.store.classes import lesson_source
from catan_nb.store.database import database

from .records import ClassRecord

OWN = "own-"


def own_id(source: str) -> str:
    """By content, so that a changed file is a new lesson and cannot garble the results of the old."""
    return OWN + fingerprint(source)[:10]


@lru_cache(maxsize=32)
def own_lesson(class_id: str, lesson_id: str) -> Lesson | FormatError:
    """Or why it cannot be read: another version may have stored it."""
    source = (
        lesson_source(database(), class_id, lesson_id)
        if lesson_id.isascii() and lesson_id.isprintable()
        else None
    )
    if source is None:
        raise Refused(N_("This class has no such lesson."))
    try:
        return replace(read_lesson(source).verbatim(), id=lesson_id)
    except FormatError as fault:
        return fault


def lesson_of(record: ClassRecord, lesson_id: str) -> Lesson:
    """A teacher's own lesson names its rules itself."""
    own = lesson_id.startswith(OWN)
    lesson = own_lesson(record.id, lesson_id) if own else lesson_under(lesson_id, record.rules)
    if isinstance(lesson, FormatError):
        raise lesson.with_traceback(None)
    return lesson


def unreadable(class_id: str, work: Iterable[str]) -> dict[str, FormatError]:
    """The teacher's own lessons are read now, so that showing one of the others later cannot fail."""
    read = {lesson_id: own_lesson(class_id, lesson_id) for lesson_id in work if lesson_id.startswith(OWN)}
    return {lesson_id: fault for lesson_id, fault in read.items() if isinstance(fault, FormatError)}


def without_unreadable(record: ClassRecord) -> ClassRecord:
    """The class as a student has it."""
    if not (faults := unreadable(record.id, record.assigned)):
        return record
    return replace(record, assigned=tuple(work for work in record.assigned if work not in faults))
