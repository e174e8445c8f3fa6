"""Beliefs about Longest Road, and about when a game is won."""

from catan_nb.engine import COSTS, Color, Game, Move, corners_of
from catan_nb.text.catalog import N_, Text, _, listing
from catan_nb.text.names import color_name

from ..model import Step
from ..puzzles import measuring
from ..puzzles.games import roll_of
from ..puzzles.luck import Luck
from ..puzzles.roadworks import extended
from ..puzzles.shared_text import paragraph
from .asking import Makers, Point, number, players
from .positions import (
    ROAD_CARDS,
    edited,
    holding,
    line_from,
    played,
    rivals,
    with_building,
    with_cities,
    with_roads,
)

_LONGER = Point(
    "tie-takes-road",
    N_("Longest Road changes hands only when another route is longer."),
    N_("A tie neither takes nor cancels the card: its holder **keeps** it."),
)
_OWN_TURN = Point(
    "win-off-turn",
    N_("You win when you have 10 points during your own turn, even at its very start."),
    N_("Ten points on another player's turn do not win: you must wait for **your own** turn."),
)


def _branched_road(game: Game, luck: Luck) -> Step | None:
    return measuring.measured(extended(game, game.actor, 4, luck), luck, None)


def _new_roads(game: Game, count: int, luck: Luck) -> list[Move] | None:
    """Roads that lengthen the mover's route by one each, from a starting road."""
    player = game.view(None).players[game.actor]
    tip = next(end for end in corners_of(luck.pick(player.roads)) if end not in player.buildings)
    line = line_from(game, tip, count, luck)
    if line and with_roads(game, line[0]).view(None).players[game.actor].road_length == count + 1:
        return line[0]
    return None


def _holder_of(game: Game, color: Color, length: int, luck: Luck) -> Game | None:
    there = edited(game, {"turn": color})
    roads = _new_roads(there, length - 1, luck)
    return edited(with_roads(there, roads), {"turn": game.actor}) if roads else None


def _lengths(game: Game, holder: Color) -> Text:
    roads = {color: player.road_length for color, player in game.view(None).players.items()}
    return lambda: _(
        "**{player}** holds Longest Road, with a route of {theirs}. Your route has a length of {yours}.",
        player=color_name(holder),
        theirs=roads[holder],
        yours=roads[game.actor],
    )


def _tie(opened: Game, luck: Luck) -> Step | None:
    learner, holder, length = opened.actor, rivals(opened, luck)[0], 5 + luck.below(3)
    if not (game := _holder_of(opened, holder, length, luck)) or not (
        roads := _new_roads(game, length, luck)
    ):
        return None
    ask_who = luck.variant((True, False))
    gap = 1 + luck.below(2 if ask_who else 3)
    built, rest = roads[: length - 1 - gap], roads[length - 1 - gap :]
    game = holding(with_roads(game, built), ROAD_CARDS)
    holders = [played(game, *rest[:count]).view(None).longest_road for count in range(len(rest) + 1)]
    if game.view(None).players[learner].road_length != length - gap:
        return None
    if ask_who:
        return _LONGER.ask(
            game,
            _lengths(game, holder),
            N_("You build a road on each ringed side. Who holds Longest Road then?"),
            players(filter(None, [holders[gap]]), [learner], [], [learner, holder]),
            after=tuple(rest[:gap]),
            ringed=[road.place for road in rest[:gap]],
        )
    return _LONGER.ask(
        game,
        _lengths(game, holder),
        lambda: _(
            "How many roads must you add to your route before {player} loses the card?",
            player=color_name(holder),
        ),
        number(next(count for count, color in enumerate(holders) if color != holder), gap, luck=luck),
    )


def _ten_while_waiting(opened: Game, luck: Luck) -> tuple[Game, Color] | None:
    learner = rivals(opened, luck)[0]
    if not (game := _holder_of(opened, learner, 5, luck)):
        return None
    changes = {"phase": "trade", learner: {"knights": 3, "cards": ["victory-point"] * 2}}
    return edited(with_cities(game, learner, 2), changes), learner


def _ten_points(game: Game) -> Text:
    return lambda: _(
        "It is **{player}**'s turn. Longest Road has just passed to you, so you have **10 points**.",
        player=color_name(game.actor),
    )


def _turns_to_wait(game: Game, luck: Luck) -> Step | None:
    if not (waiting := _ten_while_waiting(game, luck)):
        return None
    game, learner = waiting
    later, ended = game.copy(), 0
    while not later.winner:
        move = roll_of(2, luck) if later.phase == "roll" else Move("end")
        later.play(move)
        ended += move.kind == "end"
    say = paragraph(
        _ten_points(game),
        lambda: _("The order of play is {players}.", players=listing(map(color_name, game.colors))),
    )
    task = N_("No score changes. How many turns must end before you win?")
    return _OWN_TURN.ask(game, say, task, number(ended, 0, luck=luck), learner=learner, show=("scores",))


def _overtaken(game: Game, luck: Luck) -> Step | None:
    if not (waiting := _ten_while_waiting(game, luck)):
        return None
    (game, learner), mover = waiting, game.actor
    game = with_cities(game, mover, 2)
    for corner in luck.shuffled(game.view(None).open_corners()):
        if len(game.view(None).players[mover].settlements) < 3:
            game = with_building(game, corner, luck) or game
    player = game.view(None).players[mover]
    if len(player.settlements) < 3:
        return None
    first, second, third = player.settlements
    more = {"cities": [*player.cities, first], "settlements": [second, third]}
    game = holding(game, COSTS["city"], **more)
    if luck.pick((True, True, False)):  # one more settlement leaves the mover a point from winning
        grown = (
            with_building(game, corner, luck) for corner in luck.shuffled(game.view(None).open_corners())
        )
        game = next(filter(None, grown), game)
    city = Move("city", second)
    return _OWN_TURN.ask(
        game,
        _ten_points(game),
        lambda: _(
            "Next, {player} builds a city on the ringed corner. Who has won by then?",
            player=color_name(mover),
        ),
        players(filter(None, [played(game, city).winner]), [learner], [learner, mover]),
        learner=learner,
        after=(city,),
        ringed=[second],
        show=("scores",),
    )


MAKERS: Makers = {
    "road-miscount": (_branched_road,),
    _LONGER.name: (_tie,),
    _OWN_TURN.name: (_turns_to_wait, _overtaken),
}
