"""How the trainer's bots rank their places, and how the coach ranks the learner's against those bots."""

from catan_nb.bots.expert.appraisal import Appraiser
from catan_nb.bots.expert.opening import Opening
from catan_nb.bots.expert.weights import DEFAULT_WEIGHTS
from catan_nb.bots.outlook import Outlook
from catan_nb.bots.placing import opening_score
from catan_nb.engine import CORNERS, Move, View
from catan_nb.engine.lowlevel import State, open_corners

_DIGITS = 7  # so that the last bits of a float, which differ between machines, settle nothing


def rival_ranking(view: View) -> list[tuple[Move, int]]:
    """The steady bot's choices, with ties in a fixed order: it goes elsewhere only if its place is gone."""
    outlook = Outlook(view)
    scored = [(move, opening_score(outlook, move)) for move in view.legal_moves()]
    return sorted(scored, key=lambda entry: -entry[1])


class AgainstTheBots(Opening):
    """It knows what they want, so no reason counts on a corner that they are about to take."""

    def __init__(self, view: View) -> None:
        self.appraiser = Appraiser(view, DEFAULT_WEIGHTS)
        super().__init__(self.appraiser)
        self._wishes: dict[int, list[int]] = {}  # every corner, best first, by what a bot holds

    def rivals_choice(self, state: State, seat: int, richest: list[int]) -> int:
        held, free = state.settlements[seat], open_corners(state)
        if held not in self._wishes:
            outlook = Outlook(View(state, seat, ()))
            scores = [opening_score(outlook, Move("settlement", corner)) for corner in CORNERS]
            self._wishes[held] = sorted(range(len(CORNERS)), key=lambda corner: -scores[corner])
        return next(corner for corner in self._wishes[held] if free >> corner & 1)


def learner_ranking(view: View) -> list[tuple[Move, float]]:
    """Best first, in the coach's points of worth."""
    opening = AgainstTheBots(view)
    scored = [(move, round(opening.after(move), _DIGITS)) for move in view.legal_moves()]
    return sorted(scored, key=lambda entry: -entry[1])
