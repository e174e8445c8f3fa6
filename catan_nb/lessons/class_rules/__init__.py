"""The course's lessons for a class whose teacher chose other rules. They keep their steps' ids and order."""

from dataclasses import replace
from functools import lru_cache

from catan_nb.engine import Rules, read_move
from catan_nb.formats.errors import FormatError
from catan_nb.text.catalog import N_

from ..goals import Play
from ..library import built_in
from ..model import Lesson, Mistake, Step
from ..other_rules import BY_THE_STANDARD_RULES, STANDARD, for_questions, played_by, unprotected
from ..puzzles.shared_text import paragraph
from ..verify import verify_step
from .recaps import recap_under
from .variants import variant_of

_COMPARES_RULES = "editions"  # each of its steps says whose rules it shows
_NOBODY_SPARED = N_("Here the others show more than 2 points, so the friendly robber spares nobody.")


def _holds(step: Step, *mistakes: Mistake) -> bool:
    try:
        verify_step(replace(step, mistakes=mistakes))
    except FormatError:
        return False
    return True


def _robs(step: Step) -> bool:
    moves = [*step.after, *(map(read_move, step.solution) if isinstance(step.goal, Play) else ())]
    return any(move.kind == "robber" and move.other for move in moves)


def _carried_over(step: Step, rules: Rules) -> Step:
    """The learner's moves are judged by the class's rules."""
    if not (isinstance(step.goal, Play) or _robs(step)):
        return step
    step = replace(step, start=played_by(step.start, rules))
    if rules.robber == "friendly" and _robs(step):
        start = unprotected(step.start, but=step.learner)
        step = replace(step, start=start, say=paragraph(step.say, _NOBODY_SPARED))
    return step


def _step_under(lesson_id: str, step: Step, rules: Rules) -> Step:
    """Where nothing else fits, the step says which rules it asks about."""
    try:
        fitted = _carried_over(variant_of(lesson_id, step, rules), rules)
        fitted = replace(fitted, mistakes=tuple(each for each in fitted.mistakes if _holds(fitted, each)))
        verify_step(fitted)
    except FormatError:
        return replace(step, say=paragraph(BY_THE_STANDARD_RULES, step.say))
    return fitted


@lru_cache(maxsize=64)
def lesson_under(lesson_id: str, rules: Rules) -> Lesson:
    lesson, rules = built_in(lesson_id), for_questions(rules)
    if rules == STANDARD or lesson_id == _COMPARES_RULES:
        return lesson
    steps = (step if step.tells else _step_under(lesson_id, step, rules) for step in lesson.steps)
    return replace(lesson, steps=tuple(steps), recap=recap_under(lesson.recap, rules))
