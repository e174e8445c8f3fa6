"""Finding a belief's or a lesson's question for a seed."""

from dataclasses import replace

from catan_nb.engine import Rules
from catan_nb.formats.fields import one_of

from ..beliefs import BELIEFS, is_worth_asking
from ..library import step_against
from ..model import Step
from ..other_rules import BY_THE_STANDARD_RULES, STANDARD, for_questions, played_by
from ..puzzles.luck import Luck
from ..puzzles.shared_text import paragraph
from . import building, cards, collecting, robbing, topics, trading, winning
from .asking import Makers
from .positions import opening

_MAKERS: Makers = {
    belief: makers
    for module in (collecting, robbing, building, trading, cards, winning)
    for belief, makers in module.MAKERS.items()
}
_OPENINGS = 2000  # far more than any maker needs


def _found(name: str, stock: Makers, seed: int, beliefs: tuple[str, ...], rules: Rules) -> Step:
    luck = Luck(name, seed)
    make = luck.variant(stock[name])
    for _opening in range(_OPENINGS):
        if (step := make(played_by(opening(luck), for_questions(rules)), luck)) and step.beliefs == beliefs:
            return replace(step, id=name)
    raise AssertionError(f"No opening of seed {seed} holds a question on {name}.")


def challenge(belief: str, seed: int, rules: Rules = STANDARD) -> Step:
    """One answer shows whether somebody holds this belief. The next seed asks in another position."""
    name = one_of(belief, BELIEFS)
    if is_worth_asking(name, rules):
        return _found(name, _MAKERS, seed, (name,), rules)
    step = challenge(name, seed)
    return replace(step, say=paragraph(BY_THE_STANDARD_RULES, step.say))


def topic_question(lesson_id: str, seed: int, rules: Rules = STANDARD) -> Step:
    return _found(one_of(lesson_id, topics.MAKERS), topics.MAKERS, seed, (), rules)


def lesson_teaching(belief: str) -> str:
    """The id of the course's first lesson that puts this belief right."""
    return step_against(one_of(belief, BELIEFS))[0]
