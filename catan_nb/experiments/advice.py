"""Each piece of advice that the course gives, with the experiment that tests it."""

from collections.abc import Callable
from typing import NamedTuple

from catan_nb.bots import Bot
from catan_nb.bots.steady import Steady
from catan_nb.text.catalog import N_

from . import habits, measures
from .measures import WINS, Measure

Habit = Callable[[int], Bot]  # a bot's class, which is given a seed


class Advice(NamedTuple):
    lesson: str
    words: str
    follows: Habit
    ignores: Habit
    measure: Measure  # what it promises. This and `boards` are chosen before the games are played
    boards: int


ADVICE = {
    "fill-the-gaps": Advice(
        "second-settlement",
        N_("Among the corners with the most dots, take the resources that you lack."),
        habits.FillsGaps,
        habits.TakesMoreOfTheSame,
        WINS,
        450,
    ),
    "dots-first": Advice(
        "second-settlement",
        N_("Do not give up many dots for a new resource."),
        habits.FillsGaps,
        habits.IgnoresDots,
        WINS,
        450,
    ),
    "plan-that-fits": Advice(
        "plans",
        N_("Choose the plan for which you have more dots."),
        habits.PlanThatFits,
        habits.PlanThatMisfits,
        WINS,
        300,
    ),
    "harbor-that-fits": Advice(
        "harbors",
        N_("Take the 2:1 harbor of a resource that you collect a lot of."),
        habits.HarborThatFits,
        habits.HarborThatMisfits,
        measures.CARDS_SAVED,
        150,
    ),
    "dots-before-harbor": Advice(
        "harbors",
        N_("Do not give up dots just to start on a harbor."),
        habits.FillsGaps,
        habits.StartsOnHarbor,
        WINS,
        450,
    ),
    "block-the-most": Advice(
        "robber",
        N_("Block the hex that pays your rivals most."),
        habits.BlocksMost,
        habits.BlocksAnything,
        measures.CARDS_BLOCKED,
        150,
    ),
    "spare-yourself": Advice(
        "robber",
        N_("Keep the robber off your own hexes."),
        habits.BlocksMost,
        habits.BlocksItselfToo,
        measures.POINTS,
        300,
    ),
    "rob-the-leader": Advice(
        "robber",
        N_("Rob the leader, not the player who is last."),
        habits.RobsTheLeader,
        habits.RobsTheLast,
        WINS,
        300,
    ),
    "make-deals": Advice(
        "good-deals", N_("Trade with the other players."), Steady, habits.NeverDeals, WINS, 300
    ),
    "deals-that-help": Advice(
        "good-deals",
        N_("Accept a deal only if it helps you toward your next purchase."),
        habits.AcceptsWhatHelps,
        habits.AcceptsAnything,
        measures.POINTS,
        450,
    ),
    "starve-the-leader": Advice(
        "good-deals",
        N_("Do not trade with a player who has 8 points or more."),
        habits.AcceptsWhatHelps,
        habits.FeedsTheLeader,
        measures.LAST_DEALS,
        150,
    ),
    "count-for-monopoly": Advice(
        "counting",
        N_("Count before you play Monopoly."),
        Steady,
        habits.WishesForMonopoly,
        measures.CARDS_MONOPOLIZED,
        150,
    ),
    "count-before-stealing": Advice(
        "counting",
        N_("Steal from the hand that is likeliest to give you what you want."),
        habits.CountsBeforeStealing,
        habits.RobsTheBiggestHand,
        measures.WANTED_STOLEN,
        150,
    ),
    "hidden-points": Advice(
        "counting",
        N_("Before a deal, count each face-down card as a point."),
        habits.CountsHiddenPoints,
        habits.AcceptsWhatHelps,
        measures.LATE_DEALS,
        150,
    ),
}
