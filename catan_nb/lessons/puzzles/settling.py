"""Where may a settlement go?"""

from functools import partial

from catan_nb.engine import CORNERS, COSTS, Color, Game, IllegalMove, Move, corners_of, refusal_of
from catan_nb.text.catalog import N_, ngettext
from catan_nb.text.errors import explain

from ..goals import Click
from ..model import Mistake, Step
from ..rule_sentences import WHERE_TO_SETTLE
from .games import arranged
from .luck import Luck
from .roadworks import extended
from .shared_text import paragraph, you_are


def make(game: Game, luck: Luck) -> Step | None:
    learner = luck.pick(game.colors)
    if not game.view(None).players[learner].pieces_left["settlement"]:
        return None
    # Bots settle as soon as they can, so they seldom leave more than one place open.
    game = extended(game, learner, 2 + luck.below(2), luck)
    game = arranged(game, learner, "trade", {learner: COSTS["settlement"]})
    if game.winner:
        return None
    refusals = {corner: refusal_of(game, Move("settlement", corner)) for corner in CORNERS}
    legal = tuple(corner for corner, refusal in refusals.items() if not refusal)
    player = game.view(None).players[learner]
    on_road = {corner for road in player.roads for corner in corners_of(road)}
    mistakes = {
        corner: Mistake(
            (corner,),
            partial(explain, refusal),
            belief=_belief(refusal, corner in on_road, player.buildings),
            highlight=refusal.places,
        )
        for corner, refusal in refusals.items()
        if refusal
    }
    # A corner that only another player's building forbids is the easiest to overlook.
    tempting = any(
        refusal and refusal.rule == "distance" and set(refusal.places).isdisjoint(player.buildings)
        for corner, refusal in refusals.items()
        if corner in on_road
    )
    if not (2 <= len(legal) <= 4 and tempting):
        return None
    return _step(game, learner, legal, tuple(mistakes.values()))


def _belief(refusal: IllegalMove, on_road: bool, own: tuple[str, ...]) -> str | None:
    if refusal.rule == "distance" and on_road and set(refusal.places) <= set(own):
        return "distance-ignores-own"
    return "settle-without-road" if refusal.rule == "not-connected" else None


def _step(game: Game, learner: Color, legal: tuple[str, ...], mistakes: tuple[Mistake, ...]) -> Step:
    return Step(
        id="where-to-settle",
        say=paragraph(you_are(learner), N_("You have the cards for one settlement.")),
        task=N_("Click **every** corner where you could build it now."),
        learner=learner,
        start=game,
        goal=Click("corner", frozenset(legal), every=True),
        solution=legal,
        hints=(
            N_("Follow your roads. At each empty corner, check the corners next to it for buildings."),
            lambda: ngettext(
                "There is {count} corner to find.", "There are {count} corners to find.", len(legal)
            ),
        ),
        mistakes=mistakes,
        otherwise=WHERE_TO_SETTLE,
        success=lambda: ngettext(
            "Only this {count} corner is on your roads and has no building next to it.",
            "Only these {count} corners are on your roads and have no building next to them.",
            len(legal),
        ),
    )
