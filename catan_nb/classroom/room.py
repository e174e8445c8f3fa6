"""A class as its teacher has it. There is no way to a `Room` but to be that teacher."""

import json
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from typing import Self
from unicodedata import normalize

from catan_nb.codes import new_join_code, new_secret
from catan_nb.engine import Rules
from catan_nb.formats.errors import N_, Refused, Unavailable
from catan_nb.lessons.library import LESSON_IDS, QUICK_PATH, QUIZ
from catan_nb.lessons.puzzles import new_quiz_number
from catan_nb.lessons.reader import read_lesson
from catan_nb.lessons.verify import verify
from catan_nb.store import ballots, classes, older_answers
from catan_nb.store.database import StoreError, database
from catan_nb.table.listing import Listed, latest_tables
from catan_nb.table.player_names import name_key, read_name
from catan_nb.table.table import Table
from catan_nb.text.short_names import short_names
from catan_nb.visitor import Visitor

from . import seating
from .activity import Activity
from .class_quiz import fix_questions, keeps_other_rules, new_quiz_id
from .code_history import after_new_quiz
from .dice import put_round_away
from .joining import NameTaken, current, student_called, student_with
from .questions import Answer, Question
from .records import ClassRecord, Student
from .results import stored_progress
from .syllabus import own_id, unreadable

LONGEST_TITLE = 40
MOST_OWN_LESSONS = 20


def _keys(visitor: Visitor) -> list[str]:
    return [key for key in (visitor.teacher, visitor.device) if key and visitor.known]


def teacher_key(visitor: Visitor) -> str:
    """Whom a class belongs to when this visitor starts it or opens its file."""
    if not visitor.may_teach:
        raise Refused(N_("To start a class, open the private teacher link that catan-nb printed."))
    return visitor.teacher or visitor.device


def taught_by(visitor: Visitor) -> list[ClassRecord]:
    return list(map(ClassRecord.from_row, classes.classes_taught(database(), _keys(visitor))))


class Room:
    def __init__(self, class_id: str, visitor: Visitor) -> None:
        if not any(record.id == class_id for record in taught_by(visitor)):
            raise Refused(
                N_("Only its teacher can open a class. If that is you, open your private teacher link first.")
            )
        self.id = class_id
        self.gone = False
        self.trouble: Unavailable | None = None
        self._read()

    @classmethod
    def start(cls, visitor: Visitor) -> Self:
        teacher = teacher_key(visitor)
        class_id = new_secret()[:12]
        classes.add_class(
            database(),
            id=class_id,
            code=new_join_code(),
            teacher=teacher,
            title="",
            door_open=1,
            assigned=json.dumps(QUICK_PATH),
            quiz=new_quiz_id(),
            quiz_elsewhere=new_quiz_number(),
            quiz_closed=0,
        )
        return cls(class_id, visitor)

    def _read(self) -> None:
        self.record: ClassRecord = current(self.id)
        students = map(Student.from_row, classes.students_of(database(), self.id))
        self.students = sorted(students, key=lambda student: normalize("NFKD", student.name_key))
        self._ballots = ballots.ballots_in(database(), self.id) if self.record.question else []
        titles = classes.lesson_titles(database(), self.id)
        self.unreadable = unreadable(self.id, titles)
        self.own_lessons = titles

    def refresh(self) -> None:
        try:
            self._read()
            self.trouble = None
        except Refused:
            self.gone = True
        except StoreError as trouble:
            self.trouble = trouble

    def probe(self) -> None:
        """Raises `StoreError` if nothing can be written."""
        database().probe()

    @contextmanager
    def changing(self) -> Iterator[None]:
        """All of a change or none of it, made to the class as it is now."""
        try:
            with database().transaction(lock=self.id):
                self._read()
                yield
        finally:
            self.refresh()

    def _set(self, **values: object) -> None:
        with self.changing():
            classes.change_class(database(), self.id, **values)

    def _student(self, student_id: str) -> Student:
        if student := next((student for student in self.students if student.id == student_id), None):
            return student
        raise Refused(N_("That student is no longer in the class."))

    def _set_student(self, student: Student, **values: object) -> None:
        classes.change_students(database(), self.id, {"id": student.id}, **values)

    # The class and its students

    def set_door(self, is_open: bool) -> None:
        self._set(door_open=int(is_open))

    def set_title(self, typed: str) -> None:
        self._set(title=read_name(typed, LONGEST_TITLE) if typed.strip() else "")

    def set_rules(self, rules: Rules) -> None:
        """For its lessons from now on, for the tables that it opens, and for a quiz with no answer yet."""
        with self.changing():
            plan = replace(seating.Plan.loads(self.record.plan), rules=rules)
            classes.change_class(database(), self.id, plan=plan.dumps())
            self._store_question(None)  # it was asked by the old rules
            if keeps_other_rules(current(self.id)) and not self._quiz_has_answers:
                classes.change_class(database(), self.id, quiz=new_quiz_id(), quiz_questions=None)
                if self.record.activity.kind == "quiz":
                    fix_questions(self.id)

    @property
    def _quiz_has_answers(self) -> bool:
        return any(stored_progress(each.progress).quiz_answers(self.record.quiz) for each in self.students)

    def delete(self) -> None:
        with self.changing():
            classes.delete_class(database(), self.id)
        database().scrub()

    def rename(self, student_id: str, typed: str) -> None:
        name = read_name(typed)
        with self.changing():
            student, namesake = self._student(student_id), student_called(self.id, name)
            if namesake and namesake.id != student.id:
                raise NameTaken(namesake.name)
            self._set_student(student, name=name, name_key=name_key(name))
            seating.student_changed(self.id)

    def remove(self, student_id: str) -> None:
        with self.changing():
            seating.change_seats(self.id, self._student(student_id).holder, seating.vacate)
            classes.delete_student(database(), self.id, student_id)
            seating.student_changed(self.id)
        database().scrub()

    def answer_knock(self, student_id: str, device: str, *, admit: bool) -> None:
        """For the `device` that the teacher saw knocking, and not one that has knocked since."""
        with self.changing():
            student = self._student(student_id)
            if student.knocking != device:
                return
            self._set_student(student, knocking=None)
            if admit and not student_with(self.id, device=device):
                self._set_student(student, device=device)
                seating.student_changed(self.id)

    def has_older_answers(self, student_id: str) -> bool:
        return older_answers.has_older(database(), student_id)

    def older_answers(self, student_id: str) -> dict[str, str]:
        """Those that the student's record has let go of."""
        return older_answers.older_of(database(), student_id)

    # What they are doing

    def begin(self, activity: Activity) -> None:
        """It takes the place of whatever the class was doing, and every student's screen follows."""
        with self.changing():
            self._begin(activity)

    def _begin(self, activity: Activity) -> None:
        before = self.record.activity
        self._store_question(None)
        values: dict[str, object] = {"activity": replace(activity, turn=before.turn + 1).dumps()}
        if "quiz" in (before.kind, activity.kind):
            values["quiz_closed"] = int(activity.kind != "quiz")
        classes.change_class(database(), self.id, **values)
        if activity.kind != "tables":
            self.change_tables(lambda table: table.hold(True))
        if activity.kind == "quiz":
            fix_questions(self.id)

    # Their work

    def assign(self, work: str, wanted: bool) -> None:
        with self.changing():
            order = (*LESSON_IDS, *self.own_lessons, QUIZ)
            chosen = [item for item in order if (wanted if item == work else item in self.record.assigned)]
            classes.change_class(database(), self.id, assigned=json.dumps(chosen))
            if work == QUIZ and wanted:
                classes.change_class(database(), self.id, quiz_closed=0)

    def close_quiz(self) -> None:
        with self.changing():
            classes.change_class(database(), self.id, quiz_closed=1)
            if self.record.activity.kind == "quiz":
                self._begin(Activity("lessons"))

    def renew_quiz(self) -> None:
        """Other questions, which nobody has answered yet."""
        with self.changing():
            for student in self.students:
                if student.handed_in:
                    self._set_student(student, **after_new_quiz(student, self.record.quiz_elsewhere))
            elsewhere = self.record.quiz_elsewhere + 1
            classes.change_class(
                database(), self.id, quiz=new_quiz_id(), quiz_questions=None, quiz_elsewhere=elsewhere
            )
            if self.record.activity.kind == "quiz":
                self._begin(self.record.activity)

    def add_lesson(self, source: str) -> str:
        """Check and keep a lesson file's text. Returns its id in this class."""
        lesson, lesson_id = verify(read_lesson(source)), own_id(source)
        with self.changing():
            if len(self.own_lessons.keys() | {lesson_id}) > MOST_OWN_LESSONS:
                raise Refused(
                    N_("A class can have at most {most} lessons of your own."), most=MOST_OWN_LESSONS
                )
            classes.add_lesson(database(), self.id, lesson_id, lesson.title, source)
        return lesson_id

    # A question to all

    def put(self, question: Question | None) -> None:
        with self.changing():
            self._store_question(question)

    def _store_question(self, question: Question | None) -> None:
        """Answers are kept only as long as their question."""
        if not (question and self.record.question and question.id == self.record.question.id):
            ballots.clear_ballots(database(), self.id)
        classes.change_class(database(), self.id, question=question and question.dumps())

    def answers(self, question: Question) -> list[Answer]:
        return [answer for ballot in self._ballots if (answer := question.read(ballot))]

    @property
    def short_names(self) -> dict[str, str]:
        """By each student's name, a form that is nobody else's in the class."""
        names = tuple(student.name for student in self.students)
        return dict(zip(names, short_names(names), strict=True))

    @property
    def audience(self) -> list[Student]:
        return [student for student in self.students if student.device and student.in_room]

    # Their tables

    @property
    def present(self) -> list[Student]:
        return [student for student in self.students if student.device and student.present]

    def unseated(self) -> list[Student]:
        """Those who have no seat in the latest round."""
        return [student for student in self.present if not student.game]

    def latest_round(self, tables: list[Listed]) -> list[Listed]:
        codes = {student.game for student in self.students}
        latest = (table for table in tables if table.code in codes or not table.over)
        return sorted(latest, key=lambda table: int(table.title))

    def keep_plan(self, plan: seating.Plan) -> None:
        """For the next round. While one is under way, latecomers need the plan that it has."""
        with self.changing():
            if not seating.running(self.id):
                classes.change_class(database(), self.id, plan=replace(plan, rules=self.record.rules).dumps())

    def seat(self, plan: seating.Plan) -> None:
        """Start a round. Nothing happens while another is under way, as after a double click."""
        with self.changing():
            if not self.present:
                raise Refused(N_("Nobody is here yet. Students who have joined can be seated."))
            if not seating.running(self.id):
                put_round_away(self.id)
                plan = plan.drawn()
                self._begin(Activity("tables"))
                classes.change_class(database(), self.id, plan=plan.dumps())
                classes.unseat_students(database(), self.id)
                seating.open_tables(self.id, self.present, plan, [])

    def hold_tables(self, paused: bool, only: str | None = None) -> None:
        """Play goes on only with the class at its tables."""
        with self.changing():
            if not paused and (only is None or self.record.activity.kind != "tables"):
                self._begin(Activity("tables"))
            self.change_tables(lambda table: table.hold(paused), only)

    def call_last_round(self) -> None:
        """While the class is at something else, the round waits for it."""
        with self.changing():
            self.change_tables(seating.call_last_round)
            if self.record.activity.kind == "tables":
                self.change_tables(lambda table: table.hold(False))

    def seat_latecomers(self) -> None:
        with self.changing():
            left = seating.fill_gaps(self.id, self.unseated())
            latest = self.latest_round(latest_tables(self.id))
            seating.open_tables(self.id, left, seating.Plan.loads(self.record.plan), latest)
            if self.record.activity.kind != "tables":
                self.change_tables(lambda table: table.hold(True))

    def change_tables(self, change: Callable[[Table], object], only: str | None = None) -> None:
        """Change the table with the code `only`, or all that are still playing."""
        for listed in seating.running(self.id):
            if only in (None, listed.code):
                seating.change_table(listed.code, change)
