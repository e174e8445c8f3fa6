"""How long is this road?"""

from collections.abc import Callable

from catan_nb.engine import Color, Game, Player, corners_of, sides_at
from catan_nb.text.catalog import N_, Text, ngettext

from ..goals import PickNumber
from ..model import Mistake, Step
from ..positions import SEED
from .games import arranged
from .luck import Luck
from .roadworks import cut, extended, ringed
from .shared_text import distinct, paragraph, you_are

_CUT = N_("Another player's building cuts your road. You count up to it, but not through it.")
_RING = N_("A route may go round a ring and come back to a corner, but it uses no road twice.")
_SHORTEST = 5
_OPTIONS = 7


def make(game: Game, luck: Luck) -> Step | None:
    return measured(game, luck, luck.variant((None, cut, ringed)))


def measured(game: Game, luck: Luck, twist: Callable[[Game, Color, Luck], Game | None] | None) -> Step | None:
    players = game.view(None).players
    learner = max(luck.shuffled(players), key=lambda color: players[color].road_length + luck.below(3))
    changed: Game | None = extended(game, learner, 2 + luck.below(4), luck)
    if changed and twist and not changed.winner:
        changed = twist(changed, learner, luck)
    if not changed or changed.winner:
        return None
    player = changed.view(None).players[learner]
    forks = _corners_joining(player, 3)
    if not (forks and _SHORTEST <= player.road_length < len(player.roads)):
        return None
    return _step(arranged(changed, learner, "trade"), learner, twist is ringed, luck)


def _corners_joining(player: Player, least: int) -> list[str]:
    corners = dict.fromkeys(corner for road in player.roads for corner in corners_of(road))
    return [at for at in corners if sum(side in player.roads for side in sides_at(at)) >= least]


def _length_against(player: Player, settlements: tuple[str, ...] = (), cities: tuple[str, ...] = ()) -> int:
    """What the engine would count if these were the only buildings, and a rival's."""
    players = [
        {"color": "red", "roads": player.roads},
        {"color": "blue", "settlements": settlements, "cities": cities},
    ]
    return Game.from_position({"players": players}, SEED).view(None).players["red"].road_length


def _step(game: Game, learner: Color, ring: bool, luck: Luck) -> Step:
    view = game.view(None)
    player, route = view.players[learner], view.longest_route(learner)
    length, uncut = player.road_length, _length_against(player)
    joints = _corners_joining(player, 2)
    rivals = [other for other in view.players.values() if other is not player]
    mistakes = [
        Mistake(
            (str(uncut),),
            _CUT,
            belief="roads-pass-through",
            highlight=tuple(at for other in rivals for at in other.buildings if at in joints),
        ),
        Mistake(
            (str(len(player.roads)),),
            N_("That is all of your roads. Only one unbroken route counts, without its side branches."),
            belief="road-miscount",
            highlight=tuple(road for road in player.roads if road not in route),
        ),
    ]
    if (stopped := _length_against(player, player.settlements, player.cities)) < length:
        mistakes.append(
            Mistake(
                (str(stopped),),
                N_("It is longer than that. Your own settlements and cities do not cut your road."),
                belief="road-miscount",
                highlight=tuple(at for at in player.buildings if at in joints),
            )
        )
    # A run of numbers that starts by chance, so that the answer's place in it gives nothing away.
    lowest = max(1, length - luck.below(_OPTIONS))
    options = {*range(lowest, lowest + _OPTIONS), *(int(mistake.answer[0]) for mistake in mistakes)}
    twist: Text = _CUT if uncut > length else _RING if ring else ""
    return Step(
        id="road-length",
        say=paragraph(you_are(learner), N_("Count as you would for the Longest Road card.")),
        task=N_("How many roads long is your longest route?"),
        learner=learner,
        start=game,
        goal=PickNumber(str(length), tuple(range(min(options), max(options) + 1))),
        solution=(str(length),),
        route=learner,
        hints=(N_("Trace one line with your finger, using no road twice. Then try from another end."),),
        mistakes=distinct(str(length), mistakes),
        otherwise=N_(
            "Follow one line and use no road twice. At a fork, take only one way. Go through your own "
            "buildings, but stop at another player's."
        ),
        success=paragraph(
            lambda: ngettext(
                "Your longest route is {count} road long, out of the {total} that you have built.",
                "Your longest route is {count} roads long, out of the {total} that you have built.",
                length,
                total=len(player.roads),
            ),
            twist or N_("Roads that branch off it or lie apart add nothing."),
        ),
    )
