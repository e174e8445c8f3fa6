"""Questions that can be put about any position, with the engine's answers."""

from catan_nb.engine.game import Game
from catan_nb.engine.moves import Move
from catan_nb.engine.position_writer import Position
from catan_nb.odds import dice_for
from catan_nb.text.catalog import N_, _
from catan_nb.text.names import color_name
from catan_nb.text.narration import income

from .goals import Click, PickPlayers
from .model import Step
from .positions import SEED

SETTLE = "settle"


def room_to_settle(game: Game) -> tuple[str, ...]:
    view = game.view(None)
    return view.open_corners() if view.phase == "setup" else view.places_for(view.turn, "settlement")


def step_about(position: Position, topic: str) -> Step:
    """Where the player on turn may `settle`, if anywhere; or before a roll, who collects on a number."""
    game = Game.from_position(position, SEED)
    mover = game.view(None).turn
    if topic == SETTLE:
        corners = room_to_settle(game)
        return Step(
            id=topic,
            task=lambda: _("Where may {player} build a settlement?", player=color_name(mover)),
            learner=mover,
            start=game,
            goal=Click("corner", frozenset(corners), every=False),
            solution=corners[:1],
            success=N_("The corners with a tick are allowed."),
            otherwise=N_("A settlement cannot be built there."),
        )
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
