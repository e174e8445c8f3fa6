"""Replaying a lesson as its author meant it: each solution must solve, and each mistake get its reply."""

from catan_nb.formats.errors import N_, FormatError
from catan_nb.formats.fields import inside, quoted

from .attempt import Attempt, Reply
from .goals import Click, Question
from .model import Lesson, Step


def _replay(attempt: Attempt, answers: tuple[str, ...]) -> Reply:
    for answer in answers[:-1]:
        reply = attempt.answer(answer)
        if reply.refusal:
            raise _unsolved(attempt.step, reply)
        if reply.verdict != "progress":
            raise FormatError(
                N_("The step ends early, at {answer}. {reply}"), answer=quoted(answer), reply=reply.text
            )
    return attempt.answer(answers[-1])


def _unsolved(step: Step, reply: Reply) -> FormatError:
    goal = step.goal
    if isinstance(goal, Question | Click):
        right = " ".join(sorted(goal.places)) if isinstance(goal, Click) else goal.right
        return FormatError(
            N_(
                "This does not solve the step. From the position and the moves in 'after', the answer is "
                "{right}."
            ),
            right=quoted(right),
        )
    if reply.refusal:
        return FormatError(
            N_("The rules refuse this. Set the turn, the phase or the hand in 'change'. {reason}"),
            reason=reply.refusal,
        )
    return FormatError(N_("This does not solve the step. {reply}"), reply=reply.text)


def verify_step(step: Step) -> None:
    if step.tells:  # its moves were played when it was read
        return
    attempt = Attempt(step)
    with inside("solution"):
        reply = _replay(attempt, step.solution)
        if reply.verdict != "solved":
            raise _unsolved(step, reply)
    if attempt.script_fault:
        with inside("after"):
            raise attempt.script_fault
    for number, mistake in enumerate(step.mistakes, start=1):
        with inside(f"mistake {number}"):
            reply = _replay(Attempt(step), mistake.answer)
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
