"""What is kept about the codes that a student has handed in."""

import json
from dataclasses import asdict, dataclass, field, replace
from typing import Self

from .records import Student
from .result_codes import unscored


@dataclass(frozen=True)
class CodeHistory:
    # Each code so far, with the class's `quiz_elsewhere` at the time: a short code names no quiz itself.
    taken: dict[str, int] = field(default_factory=dict)
    latest: str | None = None
    # If the class's last list changed this student: its id, and what undoing it brings back.
    list_id: str | None = None
    enrolled_as: str | None = None  # their name, if that list brought them into the class
    code_before: str | None = None
    latest_before: str | None = None
    taken_before: dict[str, int] = field(default_factory=dict)
    when: float = 0  # the latest code was taken in, so it knows of no answer after that
    when_before: float = 0

    @classmethod
    def of(cls, student: Student) -> Self:
        return cls(**json.loads(student.code_history or "{}"))

    def dumps(self) -> str | None:
        return json.dumps(asdict(self)) if self.taken else None


def after_new_quiz(student: Student, quiz_before: int) -> dict[str, str | None]:
    """The columns of a student whose score goes, and must come back neither by an undo nor by an old list."""
    history = CodeHistory.of(student)
    history = replace(
        history,
        taken=history.taken or ({student.handed_in: quiz_before} if student.handed_in else {}),
        code_before=history.code_before and unscored(history.code_before),
    )
    return {"handed_in": student.handed_in and unscored(student.handed_in), "code_history": history.dumps()}
