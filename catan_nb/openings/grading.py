"""How a pick compares with the best few, and a guess with what the bot did."""

from typing import Literal, NamedTuple

from catan_nb.coach.doubts import TRIFLE_IN_SETUP
from catan_nb.engine import Move, View

from .differences import Difference, as_a_rival_sees, as_the_coach_sees, differences
from .ranking import learner_ranking, rival_ranking

Grade = Literal["best", "good", "fair", "poor", "right", "close", "missed"]
PICK_GRADES: tuple[Grade, ...] = ("best", "good", "fair", "poor")
BEST_FEW = 3

# The most that each grade gives up, in points of worth. A game's review overlooks what a good pick does.
_LIMITS: dict[Grade, float] = {"best": 0.15, "good": TRIFLE_IN_SETUP, "fair": 2 * TRIFLE_IN_SETUP}


class Verdict(NamedTuple):
    view: View  # of whoever was to place, before they did
    place: str
    grade: Grade
    rank: int  # from 1. Places of equal worth share one
    choices: int
    best: tuple[str, ...]  # the best few, in order
    better: str = ""  # the one of those that the differences are about
    differences: tuple[Difference, ...] = ()


def grade_of(loss: float) -> Grade:
    return next((grade for grade, limit in _LIMITS.items() if loss <= limit), "poor")


def grade_pick(view: View, pick: Move) -> Verdict:
    """A pick is marked down only against a place whose lead can be counted."""
    ranking = learner_ranking(view)
    worth, few = dict(ranking)[pick], ranking[:BEST_FEW]
    rank = 1 + sum(value > worth for _move, value in ranking)
    verdict = Verdict(view, pick.place, "best", rank, len(ranking), tuple(move.place for move, _value in few))
    picked = as_the_coach_sees(view, pick)
    for move, value in few:
        if (grade := grade_of(value - worth)) == "best":
            break
        if found := differences(view, as_the_coach_sees(view, move), picked):
            return verdict._replace(grade=grade, better=move.place, differences=found)
        verdict = verdict._replace(grade="good")
    return verdict


def grade_guess(view: View, guess: Move) -> Verdict:
    ranking = rival_ranking(view)
    (chosen, _score), worth = ranking[0], dict(ranking)[guess]
    rank = 1 + sum(value > worth for _move, value in ranking)
    best = tuple(move.place for move, _value in ranking[:BEST_FEW])
    grade: Grade = "right" if guess == chosen else "close" if rank <= BEST_FEW else "missed"
    found = differences(view, as_a_rival_sees(view, chosen), as_a_rival_sees(view, guess)) if rank > 1 else ()
    return Verdict(view, guess.place, grade, rank, len(ranking), best, chosen.place if found else "", found)
