"""A class's own quiz: questions on its lessons, which only the store knows."""

import json

from catan_nb.engine import read_seed, shuffled
from catan_nb.lessons.challenges import fitted, quiz_for
from catan_nb.lessons.other_rules import for_questions
from catan_nb.lessons.quiz_run import LARGEST_NUMBER, Paper, QuizRun, number_on, numbered_questions
from catan_nb.store.classes import change_class, find_class
from catan_nb.store.database import StoreError, database

from .membership import Membership
from .records import ClassRecord

_FIRST_ID = 1_000_000_000  # above every number that opens a quiz; twice this still fits an INTEGER


def new_quiz_id() -> int:
    """It names the quiz in students' answers, and has nothing to do with its questions."""
    return _FIRST_ID + read_seed(None) % _FIRST_ID


def is_numbered(record: ClassRecord) -> bool:
    """A quiz that was begun under the first release is the public one with that number."""
    return record.quiz <= LARGEST_NUMBER


def number_elsewhere(record: ClassRecord) -> int:
    """Of the public quiz on the class's lessons, for those who hand in codes."""
    return number_on(record.assigned, record.quiz_elsewhere)


def questions_of(record: ClassRecord) -> tuple[str, ...]:
    """There are none until the quiz has begun."""
    drawn = numbered_questions(record.quiz) if is_numbered(record) else record.quiz_questions
    return fitted(drawn, record.quiz_rules)


def keeps_other_rules(record: ClassRecord) -> bool:
    """Whether the class's rules have changed since its quiz began."""
    return for_questions(record.rules) != record.quiz_rules and bool(questions_of(record))


def fix_questions(class_id: str) -> None:
    """Draw them and fix their rules, unless that has been done. The seed is kept nowhere."""
    with database().transaction(lock=class_id):
        row = find_class(database(), "id", class_id)
        if row and (record := ClassRecord.from_row(row)).quiz_is_open and not questions_of(record):
            public = set(numbered_questions(number_elsewhere(record)))
            while not public.isdisjoint(questions := quiz_for(record.assigned, read_seed(None))):
                pass
            rules = json.dumps(for_questions(record.rules).as_dict())
            change_class(database(), class_id, quiz_questions=json.dumps(questions), quiz_rules=rules)


def paper_of(record: ClassRecord, student_id: str) -> Paper:
    """Each student gets another order, so that a neighbor's screen gives nothing away."""
    if is_numbered(record):  # its answers are stored in the student's order
        return tuple(enumerate(shuffled(questions_of(record), record.quiz, student_id)))
    return tuple(shuffled(enumerate(questions_of(record)), record.quiz, student_id))


def take_up(membership: Membership) -> QuizRun:
    """An assigned quiz begins when the first student opens it. The run is empty if it cannot begin."""
    if not questions_of(membership.record):
        try:
            fix_questions(membership.record.id)
            membership.refresh()
        except StoreError as trouble:
            membership.trouble = trouble
    return run_of(membership)


def run_of(membership: Membership) -> QuizRun:
    record = membership.record
    paper = paper_of(record, membership.student.id)
    return QuizRun(membership.progress, record.quiz, paper, record.quiz_rules)
