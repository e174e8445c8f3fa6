"""Small, uncluttered positions, made in a moment because no bot has to think."""

from collections.abc import Iterable, Mapping

from catan_nb.engine import (
    COLORS,
    RESOURCES,
    Cards,
    Color,
    Game,
    Move,
    corners_of,
    hexes_at,
    refusal_of,
    sides_at,
)

from ..positions import changed
from ..puzzles.luck import SEEDS, Luck

ROAD_CARDS = Cards.of({"brick": 9, "wood": 9})


def opening(luck: Luck) -> Game:
    """A shuffled island after the set-up, with empty hands. All are inland, so nobody has a harbor."""
    game = Game.new(luck.shuffled(COLORS)[: luck.pick((3, 4, 4))], "variable", seed=luck.below(SEEDS))
    while game.phase == "setup":
        moves = game.legal_moves()
        game.play(luck.pick([move for move in moves if len(hexes_at(move.place)) == 3] or moves))
    if any(len(hexes_at(at)) < 3 for player in game.view(None).players.values() for at in player.buildings):
        return opening(luck)
    return edited(game, {color: {"hand": {}} for color in game.colors})


def edited(game: Game, changes: Mapping[str, object] | Mapping[Color, object]) -> Game:
    """With changes written as a lesson's are, and no past."""
    position = game.position()
    del position["deck"], position["dice"]
    return changed(position, changes)


def holding(game: Game, hand: Cards, **more: object) -> Game:
    """The player on turn has rolled, and holds these cards."""
    return edited(game, {"phase": "trade", game.actor: {"hand": hand.as_dict(), **more}})


def played(game: Game, *moves: Move) -> Game:
    later = game.copy()
    for move in moves:
        later.play(move)
    return later


def rivals(game: Game, luck: Luck) -> list[Color]:
    return luck.shuffled(color for color in game.colors if color != game.actor)


def any_cards(count: int, luck: Luck) -> Cards:
    return Cards.tally(luck.pick(RESOURCES) for _card in range(count))


def hexes_of(game: Game, color: Color) -> list[str]:
    buildings = game.view(None).players[color].buildings
    return sorted({name for corner in buildings for name in hexes_at(corner)})


def road_ends(game: Game, color: Color) -> list[str]:
    return sorted({corner for road in game.view(None).players[color].roads for corner in corners_of(road)})


def far_end(side: str, corner: str) -> str:
    return next(end for end in corners_of(side) if end != corner)


def with_building(game: Game, corner: str, luck: Luck) -> Game | None:
    """The player on turn has one more settlement, with a road, if there is room."""
    view = game.view(None)
    own = view.players[game.actor]
    taken = {road for player in view.players.values() for road in player.roads}
    if corner not in view.open_corners() or not taken.isdisjoint(sides_at(corner)):
        return None
    pieces = {"settlements": [*own.settlements, corner], "roads": [*own.roads, luck.pick(sides_at(corner))]}
    return edited(game, {game.actor: pieces})


def with_cities(game: Game, color: Color, count: int) -> Game:
    corners = game.view(None).players[color].settlements
    return edited(game, {color: {"cities": corners[:count], "settlements": corners[count:]}})


def line_from(game: Game, corner: str, count: int, luck: Luck) -> tuple[list[Move], list[str]] | None:
    """So many roads in a row that the player on turn may build, and the corners that they reach."""
    game, roads, corners = holding(game, ROAD_CARDS), [], [corner]
    for _road in range(count):
        reached = road_ends(game, game.actor)
        onward = [
            Move("road", side) for side in sides_at(corners[-1]) if far_end(side, corners[-1]) not in reached
        ]
        if not (allowed := [move for move in onward if not refusal_of(game, move)]):
            return None
        roads.append(luck.pick(allowed))
        game.play(roads[-1])
        corners.append(far_end(roads[-1].place, corners[-1]))
    return roads, corners[1:]


def with_roads(game: Game, roads: Iterable[Move]) -> Game:
    return holding(played(holding(game, ROAD_CARDS), *roads), Cards.of({}))


def shortest_ways(game: Game, most: int) -> dict[str, tuple[Move, ...]]:
    """For each corner within so many roads of the player on turn: the fewest roads that reach it."""
    ways: dict[str, tuple[Move, ...]] = dict.fromkeys(road_ends(game, game.actor), ())
    supplied = holding(game, ROAD_CARDS)
    frontier = [(corner, supplied) for corner in ways]
    for corner, there in frontier:  # it grows as it is read
        for side in sides_at(corner) if len(ways[corner]) < most else ():
            road, end = Move("road", side), far_end(side, corner)
            if end not in ways and not refusal_of(there, road):
                ways[end] = (*ways[corner], road)
                frontier.append((end, played(there, road)))
    return ways
