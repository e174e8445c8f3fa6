"""Telling whether two steps ask the same thing."""

import json
from dataclasses import asdict

from catan_nb.codes import fingerprint
from catan_nb.text.catalog import speaking, translate

from ..goals import Goal, PickNumber, PickOption
from ..model import Step

_UNSEEN = ("deck", "rolls", "thefts")


def _wanted(goal: Goal) -> object:
    """Neither the order of the options nor the range of numbers makes a question another one."""
    if isinstance(goal, PickOption):
        return sorted((translate(words), key in goal.right.split()) for key, words in goal.options.items())
    return goal.right if isinstance(goal, PickNumber) else asdict(goal)


def position_key(step: Step) -> str:
    """The same for the same question in the same position, in every language and process."""
    position = {key: value for key, value in step.start.position().items() if key not in _UNSEEN}
    with speaking("en"):
        asked = [translate(step.say), translate(step.task), _wanted(step.goal)]
    rolls = [sum(dice) for dice in (*step.dice, *(move.dice for move in step.after)) if dice]
    parts = [position, step.learner, sorted(step.highlight), rolls, asked]
    return fingerprint(json.dumps(parts, sort_keys=True, default=sorted))[:12]
