"""A student's answers in words, and the class's answers and beliefs as sheets."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from datetime import datetime
from typing import NamedTuple

from catan_nb.formats.errors import ExplainedError
from catan_nb.lessons.answer_text import answer_in_words
from catan_nb.lessons.beliefs import BELIEFS
from catan_nb.lessons.library import LESSON_IDS, built_in
from catan_nb.lessons.progress import Answer
from catan_nb.lessons.puzzles import THEMES
from catan_nb.text.catalog import N_, _, translate

from .belief_report import belief_rows
from .overview import results_in, title_of
from .records import Student
from .results import stored_progress
from .room import Room
from .syllabus import lesson_of

_WHERE = {
    "lesson": N_("Lesson"),
    "practice": N_("Practice"),
    "quiz": N_("Quiz"),
    "again": N_("Second chance"),
    "class": N_("Asked again in class"),
    "earlier": N_("Earlier"),
}
_RESULTS = {
    "right": N_("Answered rightly"),
    "hinted": N_("Right after a hint"),
    "shown": N_("Was shown the answer"),
    "wrong": N_("Answered wrongly"),
}


class AnswerLine(NamedTuple):
    when: str
    where: str
    question: str
    result: str
    given: str  # a wrong answer in a lesson
    caught: str


def _topic(name: str) -> str:
    if name in THEMES:
        return _(THEMES[name].title)
    if name in BELIEFS:
        return _("Wrong belief: {belief}", belief=_(BELIEFS[name]))
    return translate(built_in(name).title) if name in LESSON_IDS else ""


def _question_and_answer(room: Room, answer: Answer) -> tuple[str, str]:
    if answer.where in ("lesson", "earlier") and answer.work in (*LESSON_IDS, *room.own_lessons):
        title, given = title_of(room, answer.work), ""
        steps = () if answer.work in room.unreadable else lesson_of(room.record, answer.work).steps
        for number, step in enumerate(steps, start=1):
            if step.id == answer.question:
                with suppress(ExplainedError):  # another version's lesson took other answers
                    parts = (step.goal.read(part) for part in answer.given.split(", ") if part)
                    given = "; ".join(answer_in_words(step, part) for part in parts)
                return _("{title}: step {step}", title=title, step=number), given
        return title, ""
    return _topic(answer.topic or answer.question), ""


def answers_of(room: Room, student: Student, older: Mapping[str, str]) -> list[tuple[Answer, AnswerLine]]:
    """The latest first. The `older` ones are those that have been put away."""

    def line(answer: Answer) -> AnswerLine:
        question, given = _question_and_answer(room, answer)
        when = datetime.fromtimestamp(answer.when).astimezone().strftime("%Y-%m-%d %H:%M")
        caught = _(BELIEFS[answer.caught]) if answer.caught in BELIEFS else ""
        return AnswerLine(when, _(_WHERE[answer.where]), question, _(_RESULTS[answer.result]), given, caught)

    answers = reversed(stored_progress(student.progress).with_older(older))
    return [(answer, line(answer)) for answer in answers if answer.result != "seen"]


def answer_sheet(room: Room, *, whole: bool) -> list[Sequence[object]]:
    """Unless it is `whole`, it has only the answers that are still in the students' records."""

    def lines(student: Student) -> list[tuple[Answer, AnswerLine]]:
        return answers_of(room, student, room.older_answers(student.id) if whole else {})

    headings = _("When"), _("Where"), _("Question"), _("Result"), _("Wrong answer"), _("Caught by")
    return [
        [_("Name"), *headings, _("Beliefs tested")],
        *(
            [student.name, *line, " ".join(_(BELIEFS[name]) for name in answer.tests if name in BELIEFS)]
            for student in room.students
            for answer, line in reversed(lines(student))
        ),
    ]


def belief_sheet(room: Room) -> list[Sequence[object]]:
    everyone = results_in(room)
    counts = _("Caught"), _("Mended"), _("Never caught"), _("Not yet asked"), _("Caught on the projector")
    return [
        [_("Wrong belief"), *counts, _("Not yet mended")],
        *(
            [
                _(BELIEFS[row.belief]),
                row.caught,
                len(row.mended),
                len(row.right),
                len(everyone) - row.caught - len(row.right),
                room.record.live_counts.get(row.belief),
                "; ".join(student.name for student in row.unmended),
            ]
            for row in belief_rows(room, everyone)
        ),
    ]
