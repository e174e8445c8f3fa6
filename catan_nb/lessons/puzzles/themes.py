"""The kinds of puzzle, and finding one for a seed."""

from collections.abc import Callable
from dataclasses import dataclass

from catan_nb.engine import Game, Rules
from catan_nb.formats.fields import one_of
from catan_nb.text.catalog import N_

from ..model import Step
from ..other_rules import STANDARD, for_questions, played_by
from . import collecting, discarding, measuring, settling, trading, winning
from .games import moments
from .luck import Luck

_GAMES_PER_SEED = 6
_SURE_SEED = 0


@dataclass(frozen=True)
class Theme:
    title: str
    lesson: str  # the id of the lesson that teaches it
    icon: str
    make: Callable[[Game, Luck], Step | None]  # a puzzle, if this moment holds one
    first_round: int  # before it, a game has too little on the board


THEMES = {
    "who-collects": Theme(N_("Who collects?"), "production", "die-5", collecting.make, 9),
    "discard": Theme(N_("How many to discard?"), "seven", "robber", discarding.make, 4),
    "where-to-settle": Theme(N_("Where may I settle?"), "distance", "settlement-red", settling.make, 5),
    "cheapest-trade": Theme(N_("Find the cheapest trade"), "trading", "harbor", trading.make, 6),
    "road-length": Theme(N_("How long is this road?"), "longest-road", "longest-road", measuring.make, 11),
    "win-this-turn": Theme(N_("Win this turn"), "winning", "victory-point", winning.make, 9),
}


def puzzle(theme: str, seed: int, rules: Rules = STANDARD) -> Step:
    """The same puzzle for the same seed, in every process."""
    name = one_of(theme, THEMES)
    kind = THEMES[name]
    # A seed whose games all lack a fitting moment borrows one that is known to have it.
    for luck in (Luck(name, seed), Luck(name, _SURE_SEED)):
        for _game in range(_GAMES_PER_SEED):
            for moment in moments(luck, kind.first_round):
                if step := kind.make(played_by(moment, for_questions(rules)), luck):
                    return step
    raise AssertionError(f"The sure seed holds no {name} puzzle.")
