"""One question of a class's quiz on the projector."""

from catan_nb.classroom.class_quiz import questions_of
from catan_nb.lessons.challenges import step_of
from catan_nb.lessons.model import Lesson

from ..screen.page import Page
from ..session import Navigator
from .lesson_presenter import LessonPresenter


def present_question(navigator: Navigator, question_id: str) -> Page:
    session = navigator.session
    record = session.room and session.room.record
    of_its_quiz = record and question_id in questions_of(record)
    step = step_of(question_id, record.quiz_rules if record and of_its_quiz else session.taught_rules)
    lesson = Lesson("question", "", "", summary="", minutes=1, steps=(step,), recap=())
    belief = next(iter(step.beliefs), None)
    address = {"question": question_id}
    return LessonPresenter(
        navigator, lesson, belief=belief, leave=lambda _finished: navigator.go("home"), address=address
    )
