"""A class and its students as they stood when the store was last read."""

import json
import time
from dataclasses import dataclass, field
from typing import Self

from catan_nb.engine import Rules, read_rules
from catan_nb.lessons.library import QUIZ
from catan_nb.store.database import Row
from catan_nb.store.games import PRESENT_SECONDS
from catan_nb.text.catalog import _

from .activity import Activity
from .questions import Question

MOST_STUDENTS = 200
_IN_ROOM_SECONDS = 15 * 60  # a tablet that has dozed off still counts


@dataclass(frozen=True)
class ClassRecord:
    id: str
    code: str
    teacher: str
    title: str
    door_open: bool
    assigned: tuple[str, ...]  # lesson ids, and `quiz`
    activity: Activity
    quiz: int  # the id under which answers to the class's quiz are kept
    quiz_questions: tuple[str, ...]  # none until it has begun
    quiz_rules: Rules  # the class's, when it began
    quiz_closed: bool  # by the teacher, even if it is assigned
    question: Question | None
    live_counts: dict[str, int]  # how many each belief caught when it was last asked on the projector
    plan: str | None  # how its latest tables were set up
    started: float
    quiz_elsewhere: int  # the edition of the public quiz for those who hand in codes; each new quiz adds one

    @property
    def name(self) -> str:
        return self.title or _("Class {code}", code=self.code)

    @property
    def rules(self) -> Rules:
        """The box and the table options that its teacher chose."""
        return read_rules(json.loads(self.plan or "{}").get("rules", "standard"))

    @property
    def quiz_is_open(self) -> bool:
        return self.activity.kind == "quiz" or (QUIZ in self.assigned and not self.quiz_closed)

    @property
    def work(self) -> tuple[str, ...]:
        """What students are to do, in order."""
        lessons = tuple(work for work in self.assigned if work != QUIZ)
        if not self.quiz_is_open:
            return lessons
        return (QUIZ, *lessons) if self.activity.kind == "quiz" else (*lessons, QUIZ)

    @classmethod
    def from_row(cls, row: Row) -> Self:
        read: Row = {
            "door_open": bool(row["door_open"]),
            "activity": Activity.loads(row["activity"]),
            "quiz_questions": tuple(json.loads(row["quiz_questions"] or "[]")),
            "quiz_rules": read_rules(json.loads(row["quiz_rules"] or "{}")),
            "quiz_closed": bool(row["quiz_closed"]),
            "live_counts": json.loads(row["live_counts"] or "{}"),
            "assigned": tuple(json.loads(row["assigned"])),
            "question": Question.loads(row["question"]) if row["question"] else None,
        }
        return cls(**row | read)


@dataclass(frozen=True)
class Student:
    id: str
    name: str
    device: str | None  # none for one who only handed in a result code
    knocking: str | None  # a device that asks to be this student
    progress: str
    handed_in: str | None
    code_history: str | None  # a `CodeHistory`
    unsent: int  # 1 while their browser holds answers that could not be stored
    game: str | None  # the code of their table in the latest round
    earlier_game: str | None  # and of the last one that they had before that round
    followed: str | None  # the latest call to an activity that a page of theirs has heard
    opening: str | None  # their picks in the opening trainer; see `class_opening.py`
    present: bool
    in_room: bool
    name_key: str = field(compare=False)

    @classmethod
    def from_row(cls, row: Row) -> Self:
        silence = time.time() - row["seen"]
        kept = {name: value for name, value in row.items() if name not in ("class_id", "seen")}
        return cls(**kept, present=silence < PRESENT_SECONDS, in_room=silence < _IN_ROOM_SECONDS)

    @property
    def last_game(self) -> str | None:
        return self.game or self.earlier_game

    @property
    def holder(self) -> str:
        """What owns this student's seats: their device, or their id while they have none."""
        return self.device or self.id
