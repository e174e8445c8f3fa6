"""A class as one student's kernel has it."""

import time
from collections.abc import Callable
from typing import Self

from catan_nb.codes import fingerprint, new_secret
from catan_nb.formats.errors import N_, Refused
from catan_nb.lessons.library import QUIZ
from catan_nb.lessons.model import Lesson, Step
from catan_nb.lessons.position_questions import step_about
from catan_nb.lessons.progress import Progress
from catan_nb.store import ballots, older_answers
from catan_nb.store.classes import change_students
from catan_nb.store.database import StoreError, database
from catan_nb.table.listing import Listed, listed_game

from .activity import Activity
from .joining import current, student_with
from .questions import Answer, Question
from .records import ClassRecord, Student
from .seating import student_changed
from .syllabus import OWN, lesson_of, without_unreadable


class Membership:
    """Progress in a class is the student's and not the browser's, so a shared computer mixes nothing up."""

    def __init__(self, record: ClassRecord, student: Student) -> None:
        self.record, self.student = without_unreadable(record), student
        self._me = {"id": student.id, "device": student.holder}
        self.progress = Progress(student.progress)
        self.unsent: StoreError | None = None  # why some answers are only in the browser
        self._browser, self._owner = Progress(), fingerprint(student.id)[:8]
        self._ballot_key = new_secret()
        self._ballot: str | None = None
        self.gone: Refused | None = None  # why this device is no longer the student
        self.trouble: StoreError | None = None
        self._stored = student.progress
        self.be_seen()

    @classmethod
    def of(cls, class_id: str, device: str) -> Self | None:
        student = student_with(class_id, device=device)
        return cls(current(class_id), student) if student else None

    def sit_at(self, browser: Progress, ballot_key: str) -> None:
        """Take up what this browser has kept for this student, and for no other."""
        self._browser, self._ballot_key = browser, ballot_key
        browser.hand_over(self._owner, self.progress)

    def _voter(self, question: Question) -> str:
        return fingerprint(f"{self._ballot_key} {self.student.id} {question.id}")

    def given(self, question: Question) -> Answer:
        return question.read(self._ballot)

    def _write(self, unchanged: dict[str, str] | None = None, **values: object) -> bool:
        """Only while the store still gives this student to this device."""
        return bool(change_students(database(), self.record.id, self._me | (unchanged or {}), **values))

    def _note(self, **values: object) -> None:
        """It does not end any `trouble`: only a fresh look at the class does."""
        try:
            self._write(None, **values)
        except StoreError as trouble:
            self.trouble = trouble

    def refresh(self) -> None:
        try:
            record = without_unreadable(current(self.record.id))
            student = student_with(self.record.id, **self._me)
            asked = record.question
            self._ballot = ballots.ballot_of(database(), record.id, self._voter(asked)) if asked else None
            self.record, self.trouble = record, None
        except Refused as deleted:
            self.gone = deleted
            return
        except StoreError as trouble:
            self.trouble = trouble
            return
        if student is None:
            self.gone = Refused(N_("This device is no longer in the class."))
            return
        if student.progress != self._stored:  # another tab has written
            self.progress.merge(student.progress)
            self._stored = student.progress
        self.student = student
        self.save()

    def _store(self, progress: str) -> bool:
        with database().transaction():
            if not self._write({"progress": self._stored}, progress=progress, unsent=0):
                return False
            older_answers.put_away(database(), self.student.id, self.progress.let_go)
        self.progress.let_go.clear()
        return True

    def save(self) -> None:
        """What the store does not take stays in the browser, and the teacher is told if that can be done."""
        if self.gone:
            return
        self._browser.hand_over(self._owner, self.progress)
        progress = self.progress.dumps()
        try:
            if progress == self._stored or self._store(progress):
                self._stored, self.unsent = progress, None
                self._browser.release(self._owner)
                return
            self.refresh()  # another tab has written meanwhile, and the sum is saved
        except StoreError as failure:
            self.trouble = failure
        if (trouble := self.trouble) and self._browser.hold(self._owner, self.progress, self._stored):
            if not self.unsent:
                self._note(unsent=1)
            self.unsent = self.trouble = trouble

    def be_seen(self) -> None:
        flag = {"unsent": 1} if self.unsent else {}  # not even that may have fitted before
        self._note(seen=time.time(), **flag)

    def note_followed(self, call: str) -> None:
        if call != self.student.followed:
            self._note(followed=call)

    def store_opening(self, picks: str) -> None:
        """It may raise `StoreError`."""
        self._write(None, opening=picks)

    def table(self) -> Listed | None:
        """The student's latest. It may raise `StoreError`."""
        return listed_game(self.student.game) if self.student.game else None

    def next_assigned(self) -> str | None:
        """The first piece of work that is not finished."""
        progress, quiz = self.progress, self.record.quiz

        def finished(work: str) -> bool:
            return progress.quiz_score(quiz) is not None if work == QUIZ else progress.stars(work) > 0

        return next((work for work in self.record.work if not finished(work)), None)

    @property
    def asked_again(self) -> Activity | None:
        """The belief that the teacher is asking again, until this student has answered."""
        activity = self.record.activity
        return (
            activity
            if activity.kind == "belief" and not self.progress.answer_to_class(activity.turn)
            else None
        )

    @property
    def may_see_solutions(self) -> bool:
        """Those of the quiz's questions that they have answered, and only while it is closed."""
        return not self.record.quiz_is_open and bool(self.progress.quiz_answers(self.record.quiz))

    def own_lesson(self, work: str) -> Lesson | None:
        """The lesson with this id, if it is the teacher's own."""
        return self.lesson(work) if work.startswith(OWN) else None

    def lesson(self, work: str) -> Lesson:
        """By the class's rules."""
        return lesson_of(self.record, work)

    def step_of(self, question: Question) -> Step:
        if question.position:
            return step_about(question.position, question.topic)
        return self.lesson(question.lesson).steps[question.step]

    def answer(self, question: Question, answer: Answer) -> None:
        """It counts only while the question is open, and replaces an earlier one."""
        try:
            with database().transaction(lock=self.record.id):
                self.refresh()
                if self.record.question == question and question.state == "open" and not self.gone:
                    written = question.written(answer) if answer else None
                    ballots.cast(database(), self.record.id, self._voter(question), written)
        except StoreError as trouble:
            self.trouble = trouble
        self.refresh()

    def while_quiz_is_open(self, quiz: int, record_answer: Callable[[], None]) -> None:
        """Under the lock that closing it takes. If the store fails, the class is as it was last seen."""

        def record() -> None:
            if self.record.quiz == quiz and self.record.quiz_is_open:
                record_answer()

        stored = self._stored
        try:
            with database().transaction(lock=self.record.id):
                self.refresh()
                record()
                self.save()
        except StoreError as trouble:
            self.trouble, self._stored = trouble, stored
            self.progress.merge(stored)  # what was put away has been rolled back too
            record()

    def leave(self) -> None:
        """Free this browser for somebody else. The results stay, and the teacher can re-admit them."""
        with database().transaction(lock=self.record.id):
            if change_students(database(), self.record.id, self._me, device=None, seen=0):
                student_changed(self.record.id)
