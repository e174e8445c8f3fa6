"""For each wrong belief: whom it caught, and who has mended it since."""

import json
from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from catan_nb.engine import read_seed
from catan_nb.lessons.beliefs import BELIEFS
from catan_nb.lessons.model import Step
from catan_nb.store.classes import change_class
from catan_nb.store.database import database

from .activity import Activity
from .questions import Answer, judged
from .records import Student
from .results import Results, stored_progress
from .room import Room


class BeliefRow(NamedTuple):
    belief: str
    unmended: list[Student]
    mended: list[Student]
    right: list[Student]
    live: int  # how many it caught the last time that it was asked on the projector

    @property
    def caught(self) -> int:
        return len(self.unmended) + len(self.mended)


def belief_rows(room: Room, everyone: list[tuple[Student, Results]]) -> list[BeliefRow]:
    """Those that anybody has been asked. The one that most need help with comes first."""

    def row(belief: str) -> BeliefRow:
        unmended, mended, right = (
            [student for student, results in everyone if results.state_of(belief) == state]
            for state in ("caught", "mended", "right")
        )
        return BeliefRow(belief, unmended, mended, right, room.record.live_counts.get(belief, 0))

    asked = (row for row in map(row, BELIEFS) if row.caught or row.right or row.live)
    return sorted(asked, key=lambda row: (-(len(row.unmended) if row.caught else row.live), -row.caught))


def keep_live_counts(room: Room, step: Step, answers: Iterable[Answer]) -> None:
    """All that stays of a live question."""
    replies = [judged(step, answer).reply for answer in answers]
    caught = Counter(reply.belief for reply in replies if reply)
    if replies and step.beliefs:
        with room.changing():
            counts = room.record.live_counts | {belief: caught[belief] for belief in step.beliefs}
            change_class(database(), room.id, live_counts=json.dumps(counts))


def ask_again(room: Room, belief: str) -> None:
    """By name, on the students' own devices."""
    room.begin(Activity("belief", belief, read_seed(None)))


def answers_to_asking_again(room: Room) -> list[bool]:
    """Whether each student who has answered was right."""
    records = (stored_progress(student.progress) for student in room.students)
    answers = (record.answer_to_class(room.record.activity.turn) for record in records)
    return [answer.correct for answer in answers if answer]
