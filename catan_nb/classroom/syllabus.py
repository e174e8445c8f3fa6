"""What can be assigned to a class: the course's lessons, the teacher's own, and the quiz."""

from collections.abc import Iterable
from dataclasses import replace
from functools import lru_cache

from catan_nb.codes import fingerprint
from catan_nb.formats.errors import N_, Refused
from catan_nb.lessons.library import LESSON_IDS, built_in
from catan_nb.lessons.model import Lesson
from catan_nb.lessons.reader import read_lesson
from catan_nb.store.classes import lesson_source
from catan_nb.store.database import database

OWN = "own-"


def own_id(source: str) -> str:
    """By content, so that a changed file is a new lesson and cannot garble the results of the old."""
    return OWN + fingerprint(source)[:10]


@lru_cache(maxsize=32)
def lesson_of(class_id: str, lesson_id: str) -> Lesson:
    if lesson_id in LESSON_IDS or not lesson_id.startswith(OWN):
        return built_in(lesson_id)
    source = (
        lesson_source(database(), class_id, lesson_id)
        if lesson_id.isascii() and lesson_id.isprintable()
        else None
    )
    if source is None:
        raise Refused(N_("This class has no such lesson."))
    return replace(read_lesson(source).verbatim(), id=lesson_id)


def fetch_lessons(class_id: str, work: Iterable[str]) -> None:
    """Read the teacher's own lessons now, so that showing one later cannot fail."""
    for lesson_id in work:
        if lesson_id.startswith(OWN):
            lesson_of(class_id, lesson_id)
