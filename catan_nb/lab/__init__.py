"""The self-checks of the lab, kept here so that its notebooks do not give their answers away."""

from catan_nb.formats.fields import inside, one_of
from catan_nb.text.catalog import read_language, speaking

from . import first_bot, probability
from .judging import Reply, judged

EXERCISES = probability.EXERCISES | first_bot.EXERCISES


def check_answer(exercise: str, answer: object, lang: str = "en") -> Reply:
    """Say whether `answer` solves this exercise of the lab, and if not, what to try. `...` is a blank.

    The reply is true if the answer is right, and shows its words as a cell's value.

    >>> bool(catan.check_answer("chance-of-8", 5 / 36)), bool(catan.check_answer("chance-of-8", 1 / 11))
    (True, False)
    """
    with inside("exercise"):
        judge = EXERCISES[one_of(exercise, EXERCISES)]
    with speaking(read_language(lang)):
        return judged(judge, answer)
