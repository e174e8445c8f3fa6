"""Replaying a lesson as its author meant it: each solution must solve, and each mistake get its reply."""

from catan_nb.engine.errors import N_, FormatError
from catan_nb.engine.reading import inside, quoted

from .attempt import Attempt, Reply
from .model import Lesson, Step


def _replay(step: Step, answers: tuple[str, ...]) -> Reply:
    attempt = Attempt(step)
    for answer in answers[:-1]:
        reply = attempt.answer(answer)
        if reply.verdict != "progress":
            raise FormatError(
                N_("The step ends early, at {answer}. {reply}"), answer=quoted(answer), reply=reply.text
            )
    return attempt.answer(answers[-1])


def verify_step(step: Step) -> None:
    with inside("solution"):
        reply = _replay(step, step.solution)
        if reply.verdict != "solved":
            raise FormatError(N_("This does not solve the step. {reply}"), reply=reply.text)
    for number, mistake in enumerate(step.mistakes, start=1):
        with inside(f"mistake {number}"):
            reply = _replay(step, mistake.answer)
            if reply.verdict != "wrong":
                raise FormatError(N_("This answer is not wrong."))
            if reply.mistake is not mistake:
                raise FormatError(
                    N_("This answer gets another reply. If the rules refuse it, give the 'rule'. {reply}"),
                    reply=reply.text,
                )


def verify(lesson: Lesson) -> Lesson:
    for number, step in enumerate(lesson.steps, start=1):
        with inside(f"step {number} ({step.id})"):
            verify_step(step)
    return lesson
