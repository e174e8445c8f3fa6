"""Each piece of advice that was tried for the course, with the experiment that tests it."""

from collections.abc import Callable
from typing import NamedTuple

from catan_nb.bots import Bot
from catan_nb.bots.steady import Steady
from catan_nb.text.catalog import N_

from . import habits, measures
from .measures import WINS, Measure

Habit = Callable[[int], Bot]  # a bot's class, which is given a seed


class Advice(NamedTuple):
    lesson: str | None  # advice that its experiment does not support is in no lesson
    words: str
    instead: str  # what the bots that ignore it do
    follows: Habit
    ignores: Habit
    measure: Measure  # what it promises. If this or `boards` changes after a run, figures.md says so
    boards: int


ADVICE = {
    "fill-the-gaps": Advice(
        "second-settlement",
        N_("Among the corners with the most dots, take the resources that you lack."),
        N_("The other bots take the fewest new resources among those corners."),
        habits.FillsGaps,
        habits.TakesMoreOfTheSame,
        WINS,
        450,
    ),
    "dots-first": Advice(
        "second-settlement",
        N_("Do not give up many dots for a new resource."),
        N_("The other bots take the most new resources, whatever the dots."),
        habits.FillsGaps,
        habits.IgnoresDots,
        WINS,
        450,
    ),
    "plan-that-fits": Advice(
        "plans",
        N_("Choose the plan for which you have more dots."),
        N_("The other bots prefer the other plan."),
        habits.PlanThatFits,
        habits.PlanThatMisfits,
        WINS,
        600,
    ),
    "harbor-that-fits": Advice(
        "harbors",
        N_("Take the 2:1 harbor of a resource that you collect a lot of."),
        N_("The other bots prefer a 2:1 harbor for a resource that they hardly collect."),
        habits.HarborThatFits,
        habits.HarborThatMisfits,
        measures.CARDS_SAVED,
        90,
    ),
    "dots-before-harbor": Advice(
        "harbors",
        N_("Do not give up dots just to start on a harbor."),
        N_("The other bots always put their second settlement on a harbor."),
        habits.FillsGaps,
        habits.StartsOnHarbor,
        WINS,
        300,
    ),
    "block-the-most": Advice(
        "robber",
        N_("Block the hex that pays your rivals most."),
        N_("The other bots block any hex of a rival."),
        habits.BlocksMost,
        habits.BlocksAnything,
        measures.CARDS_BLOCKED,
        90,
    ),
    "spare-yourself": Advice(
        None,
        N_("Keep the robber off your own hexes."),
        N_("The other bots block their rivals' best hex even if they share it."),
        habits.BlocksMost,
        habits.BlocksItselfToo,
        measures.POINTS,
        240,
    ),
    "rob-the-leader": Advice(
        "robber",
        N_("Rob the leader, not the player who is last."),
        N_("The other bots rob whoever has the fewest points."),
        habits.RobsTheLeader,
        habits.RobsTheLast,
        WINS,
        210,
    ),
    "make-deals": Advice(
        "good-deals",
        N_("Trade with the other players."),
        N_("The other bots trade only with the bank and at harbors."),
        Steady,
        habits.NeverDeals,
        WINS,
        210,
    ),
    "deals-that-help": Advice(
        "good-deals",
        N_("Accept a deal only if it helps you toward your next purchase."),
        N_("The other bots accept every deal that they can pay."),
        habits.AcceptsWhatHelps,
        habits.AcceptsAnything,
        measures.POINTS,
        300,
    ),
    "starve-the-leader": Advice(
        "good-deals",
        N_("Do not trade with a player who has 8 points or more."),
        N_("The other bots accept a helpful deal from anybody."),
        habits.AcceptsWhatHelps,
        habits.FeedsTheLeader,
        WINS,
        900,
    ),
    "count-for-monopoly": Advice(
        "counting",
        N_("Count before you play Monopoly."),
        N_("The other bots play it at once, for the resource that they lack."),
        Steady,
        habits.WishesForMonopoly,
        measures.CARDS_MONOPOLIZED,
        90,
    ),
    "count-before-stealing": Advice(
        "counting",
        N_("Steal from the hand that is likeliest to give you what you want."),
        N_("All want ore or wheat. The other bots rob the biggest hand."),
        habits.CountsBeforeStealing,
        habits.RobsTheBiggestHand,
        measures.WANTED_STOLEN,
        60,
    ),
    "hidden-points": Advice(
        None,
        N_("Before a deal, count each face-down card as a point."),
        N_("The other bots count only the points that they can see."),
        habits.CountsHiddenPoints,
        habits.AcceptsWhatHelps,
        WINS,
        600,
    ),
}
