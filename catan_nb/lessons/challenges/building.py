"""Beliefs about where, and how often, one may build."""

from collections.abc import Sequence
from functools import partial

from catan_nb.engine import COSTS, SIDES, Cards, Game, Move, Piece, refusal_of, sides_at
from catan_nb.text.catalog import N_
from catan_nb.text.names import purchase_name

from ..goals import Click, PickCards
from ..model import Step
from ..puzzles.luck import Luck
from ..puzzles.roadworks import extended
from ..rule_sentences import WHERE_TO_SETTLE
from .asking import Answers, Makers, Option, Point, number, ticks
from .positions import (
    far_end,
    holding,
    line_from,
    played,
    rivals,
    road_ends,
    shortest_ways,
    with_roads,
)

_DISTANCE = Point(
    "distance-ignores-own",
    WHERE_TO_SETTLE,
    N_("Your **own** buildings need space too: no settlement may stand one side away from them."),
)
_CONNECTED = Point(
    "settle-without-road",
    WHERE_TO_SETTLE,
    N_("Free space is not enough: **your own road** must reach the corner first."),
)
_BLOCKED = Point(
    "roads-pass-through",
    N_("A new road joins your own road or building, but never at another player's building."),
    N_("Your road may lead up to another player's building, but it cannot go on **through** it."),
)
_UPGRADE = Point(
    "city-on-empty-corner",
    N_("A city always replaces one of your own settlements."),
    N_("An empty corner cannot take a city: your **settlement** must stand there first."),
)
_AGAIN = Point(
    "one-build",
    N_("You may build as often as you can pay, all in one turn."),
    N_("One build does not end your turn: only your **cards** set the limit."),
)
_CAN_PAY: dict[Piece, tuple[str, str]] = {
    "road": (N_("You have the cards for one road."), N_("On how many of the ringed sides may you build it?")),
    "settlement": (
        N_("You have the cards for one settlement."),
        N_("On how many of the ringed corners may you build it?"),
    ),
    "city": (
        N_("You have the cards for one city."),
        N_("On how many of the ringed corners may you build it?"),
    ),
}
_JUST_BUILT = N_("It is your turn, and you have just built the ringed road.")


def _count_ringed(
    point: Point, game: Game, piece: Piece, tempting: Sequence[str], luck: Luck, barred: Sequence[str] = ()
) -> Step | None:
    """Some places that are allowed, and some that only the belief allows."""
    game = holding(game, COSTS[piece])
    allowed = luck.shuffled(move.place for move in game.legal_moves() if move.kind == piece)
    allowed, tempting = allowed[: luck.pick((0, 1, 2, 2, 3))], luck.shuffled(tempting)[: 1 + luck.below(2)]
    ringed = sorted({*allowed, *tempting, *luck.shuffled(barred)[:1]})
    if len(ringed) < 3:
        return None
    believed = range(len(allowed) + len(tempting), len(allowed), -1)
    answers = number(len(allowed), *believed, luck=luck)
    return point.ask(game, *_CAN_PAY[piece], answers, ringed=ringed, evidence=tempting)


def _refused(game: Game, piece: Piece, places: Sequence[str], rule: str) -> dict[str, tuple[str, ...]]:
    """The places that break this rule, each with the places to blame."""
    game = holding(game, COSTS[piece])
    refusals = {place: refusal_of(game, Move(piece, place)) for place in places}
    return {place: refusal.places for place, refusal in refusals.items() if refusal and refusal.rule == rule}


def _neighbors(game: Game, corner: str) -> set[str]:
    """The colors of the buildings one side away."""
    around = {far_end(side, corner) for side in sides_at(corner)}
    return {color for color, player in game.view(None).players.items() if around & set(player.buildings)}


def _crowded_corners(game: Game, luck: Luck) -> Step | None:
    game = extended(game, game.actor, 4, luck)
    crowded = _refused(game, "settlement", road_ends(game, game.actor), "distance")
    own = [corner for corner in crowded if _neighbors(game, corner) == {game.actor}]
    others = [corner for corner in crowded if corner not in own]
    return _count_ringed(_DISTANCE, game, "settlement", own, luck, others)


def _nearest_corner(game: Game, luck: Luck) -> Step | None:
    player = game.view(None).players[game.actor]
    home = luck.pick(player.settlements)
    first = far_end(next(side for side in sides_at(home) if side in player.roads), home)
    if _neighbors(game, first) != {game.actor} or not (line := line_from(game, first, 3, luck)):
        return None
    game = holding(with_roads(game, line[0]), COSTS["settlement"])
    allowed = [corner for corner in line[1] if not refusal_of(game, Move("settlement", corner))]
    if not allowed:
        return None
    task = N_("Follow your road from the ringed settlement. Click the **first** corner where you may build.")
    answers = Answers(Click("corner", frozenset(allowed[:1]), every=False), (first,))
    return _DISTANCE.ask(game, _CAN_PAY["settlement"][0], task, answers, ringed=[home], evidence=[home])


def _unreached_corners(game: Game, luck: Luck) -> Step | None:
    game = extended(game, game.actor, 4, luck)
    apart = _refused(game, "settlement", game.view(None).open_corners(), "not-connected")
    return _count_ringed(_CONNECTED, game, "settlement", list(apart), luck)


def _roads_first(game: Game, luck: Luck) -> Step | None:
    count, ways, view = luck.pick((1, 2, 3)), shortest_ways(game, 3), game.view(None)
    others = {at for color in rivals(game, luck) for at in view.players[color].buildings}
    free = [corner for corner in view.open_corners() if len(ways.get(corner, ())) == count]
    # A way that another player's building lengthens would need a later lesson.
    near = {corner for corner in others if corner in ways and len(ways[corner]) < count}
    if not free or near:
        return None
    return _CONNECTED.ask(
        game,
        N_("The game is under way. You want a settlement on the ringed corner."),
        N_("How many new roads do you need first, at the least?"),
        number(count, 0, luck=luck),
        ringed=[luck.pick(free)],
    )


def _at_a_rival(game: Game, luck: Luck) -> tuple[Game, str, list[str]] | None:
    """The mover's road has reached another player's building: that corner, and the sides that it blocks."""
    ways, players = shortest_ways(game, 2), game.view(None).players
    near = [at for color in rivals(game, luck) for at in players[color].buildings if at in ways]
    if not near:
        return None
    game = with_roads(game, ways[near[0]])
    blocked = list(_refused(game, "road", sides_at(near[0]), "blocked"))
    return (game, near[0], blocked) if blocked else None


def _blocked_sides(game: Game, luck: Luck) -> Step | None:
    if not (met := _at_a_rival(game, luck)):
        return None
    game, _building, blocked = met
    apart = list(_refused(game, "road", SIDES, "not-connected"))
    return _count_ringed(_BLOCKED, game, "road", blocked, luck, apart)


def _way_around(game: Game, luck: Luck) -> Step | None:
    if not (met := _at_a_rival(game, luck)):
        return None
    game, building, blocked = met
    beyond = far_end(blocked[0], building)
    if not (way := shortest_ways(game, 4).get(beyond)):
        return None
    return _BLOCKED.ask(
        game,
        N_("You want your road to reach the ringed corner."),
        N_("How many new roads do you need, at the least?"),
        number(len(way), 1, luck=luck),
        ringed=[beyond],
        evidence=[building],
    )


def _with_room(game: Game, luck: Luck) -> tuple[Game, tuple[str, ...]]:
    game = extended(game, game.actor, 3, luck)
    return game, game.view(None).places_for(game.actor, "settlement")


def _city_corners(game: Game, luck: Luck) -> Step | None:
    game, room = _with_room(game, luck)
    theirs = game.view(None).players[rivals(game, luck)[0]].settlements
    return _count_ringed(_UPGRADE, game, "city", room, luck, theirs)


def _city_price(game: Game, luck: Luck) -> Step | None:
    game, room = _with_room(game, luck)
    if not room:
        return None
    corner, price = luck.pick(room), COSTS["settlement"].plus(COSTS["city"])
    played(holding(game, price), Move("settlement", corner), Move("city", corner))
    return _UPGRADE.ask(
        game,
        N_("Your road has reached the ringed corner. You want a **city** to stand there."),
        N_("Pick all the cards that this will cost you."),
        Answers(PickCards(str(price)), (str(COSTS["city"]),)),
        ringed=[corner],
        show=("costs",),
    )


def _after_a_road(game: Game, hand: Cards, luck: Luck) -> tuple[Game, str]:
    game = holding(game, hand.plus(COSTS["road"]))
    road = luck.pick([move for move in game.legal_moves() if move.kind == "road"])
    return played(game, road), road.place


def _more_roads(game: Game, luck: Luck) -> Step | None:
    hand = Cards.of({"brick": 1 + luck.below(4), "wood": 2 + luck.below(3), "sheep": luck.below(2)})
    game, built = _after_a_road(game, hand, luck)
    later, count = game.copy(), 0
    while road := next((move for move in later.legal_moves() if move.kind == "road"), None):
        later.play(road)
        count += 1
    task = N_("How many **more** roads can you build in this turn?")
    return _AGAIN.ask(
        game, _JUST_BUILT, task, number(count, 0, luck=luck), ringed=[built], show=("hand", "costs")
    )


def _what_else(game: Game, luck: Luck) -> Step | None:
    first, second, *_rest = luck.shuffled(COSTS)
    game, built = _after_a_road(_with_room(game, luck)[0], COSTS[first].plus(COSTS[second]), luck)
    if not game.view(None).places_for(game.actor, "settlement"):
        return None
    kinds = {move.kind for move in game.legal_moves()}
    answers = ticks([Option(partial(purchase_name, item), item in kinds) for item in COSTS], luck)
    task = N_("Pick each thing that you could get next, still in this turn.")
    return _AGAIN.ask(
        game, _JUST_BUILT, task, Answers(answers.goal, ("nothing",)), ringed=[built], show=("hand", "costs")
    )


MAKERS: Makers = {
    _DISTANCE.name: (_nearest_corner, _crowded_corners),
    _CONNECTED.name: (_unreached_corners, _roads_first),
    _BLOCKED.name: (_blocked_sides, _way_around),
    _UPGRADE.name: (_city_corners, _city_price),
    _AGAIN.name: (_more_roads, _what_else),
}
