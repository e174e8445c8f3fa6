"""Questions that can be put about any position, with the engine's answers."""

from dataclasses import replace

from catan_nb.engine import Game, Move, Position
from catan_nb.odds import dice_for
from catan_nb.odds import income as expected_income
from catan_nb.text.catalog import N_, _
from catan_nb.text.names import color_name
from catan_nb.text.narration import income

from .goals import Click, PickPlayers
from .model import Step
from .positions import SEED
from .rule_sentences import ADD_THE_DOTS

SETTLE = "settle"


def room_to_settle(game: Game) -> tuple[str, ...]:
    """In the set-up nearly every corner is allowed, so there the question is for the richest."""
    view = game.view(None)
    if view.phase != "setup":
        return view.places_for(view.turn, "settlement")
    dots = {corner: expected_income(view.board, [corner]).total for corner in view.open_corners()}
    return tuple(corner for corner in dots if dots[corner] == max(dots.values()))


def step_about(position: Position, topic: str) -> Step:
    """Where the player on turn may `settle`, if anywhere; or before a roll, who collects on a number."""
    game = Game.from_position(position, SEED)
    mover = game.view(None).turn
    if topic == SETTLE:
        corners = room_to_settle(game)
        step = Step(
            id=topic,
            task=lambda: _("Where may {player} build a settlement?", player=color_name(mover)),
            learner=mover,
            start=game,
            goal=Click("corner", frozenset(corners), every=False),
            solution=corners[:1],
            success=N_("The corners with a tick are allowed."),
            otherwise=N_("A settlement cannot be built there."),
        )
        richest = replace(
            step,
            task=N_("Which free corner collects the most cards?"),
            success=ADD_THE_DOTS,
            otherwise=N_("That corner is not free, or another has more dots around it."),
        )
        return richest if game.phase == "setup" else step
    roll = Move("roll", dice=dice_for(int(topic)))
    right = PickPlayers.answer_for(income(game.copy().play(roll)))
    return Step(
        id=topic,
        task=lambda: _("The dice show {number}. Who collects?", number=topic),
        learner=mover,
        start=game,
        goal=PickPlayers(right),
        solution=(right,),
        after=(roll,),
        success=N_("The hexes with that number pay every building beside them, unless the robber is there."),
    )
