"""How a class did at each question of its quiz."""

from collections.abc import Sequence
from dataclasses import dataclass

from catan_nb.lessons.challenges import lesson_of_question, title_of
from catan_nb.lessons.library import built_in
from catan_nb.text.catalog import _, translate

from .class_quiz import paper_of, questions_of
from .results import stored_progress
from .room import Room


@dataclass(frozen=True)
class QuestionResult:
    number: int
    question: str
    right: list[str]  # names
    missed: list[str]

    @property
    def answered(self) -> int:
        return len(self.right) + len(self.missed)

    @property
    def lesson_title(self) -> str:
        return translate(built_in(lesson_of_question(self.question)).title)


def by_question(room: Room) -> list[QuestionResult]:
    questions = enumerate(questions_of(room.record), start=1)
    results = {question: QuestionResult(number, question, [], []) for number, question in questions}
    for student in room.students:
        answers = stored_progress(student.progress).quiz_answers(room.record.quiz)
        for index, question in paper_of(room.record, student.id):
            if index in answers:
                result = results[question]
                (result.right if answers[index] else result.missed).append(student.name)
    return list(results.values())


def quiz_sheet(room: Room) -> list[Sequence[object]]:
    """A row for each question."""
    return [
        [
            _("Question"),
            _("Lesson"),
            _("What it tests"),
            _("Answered"),
            _("Answered rightly"),
            _("Missed by"),
        ],
        *(
            [
                row.number,
                row.lesson_title,
                title_of(row.question),
                row.answered,
                len(row.right),
                "; ".join(row.missed),
            ]
            for row in by_question(room)
        ),
    ]
