"""Legal moves that bots seldom make: spare roads, rings and cuts. The engine plays each one."""

from collections.abc import Iterator

from catan_nb.engine import HEXES, Cards, Color, Game, Move, corners_of, read_place, sides_at

from .games import arranged
from .luck import Luck

_SUPPLIES = Cards.of({"brick": 6, "wood": 6, "sheep": 1, "wheat": 1})


def _supplied(game: Game, color: Color) -> Game:
    return arranged(game, color, "trade", {color: _SUPPLIES})


def _built(game: Game, moves: list[Move]) -> Game | None:
    """After all of these moves, in whatever order the rules allow."""
    game, left = game.copy(), list(moves)
    while left:
        move = next((move for move in game.legal_moves() if move in left), None)
        if move is None:
            return None
        game.play(move)
        left.remove(move)
    return game


def extended(game: Game, color: Color, count: int, luck: Luck) -> Game:
    """With up to `count` more roads, which lead on from other roads where they can."""
    game = _supplied(game, color)
    buildings = set(game.view(None).players[color].buildings)
    for _road in range(count):
        roads = [move for move in game.legal_moves() if move.kind == "road"]
        onward = [move for move in roads if buildings.isdisjoint(corners_of(move.place))]
        if roads:
            game.play(luck.pick(onward or roads))
    return game


def ringed(game: Game, color: Color, luck: Luck) -> Game | None:
    """With roads all the way round a hex."""
    game = _supplied(game, color)
    own = game.view(None).players[color].roads
    for name in luck.shuffled(HEXES):
        sides = (read_place(f"{name}@{hour}") for hour in range(1, 12, 2))
        gaps = [Move("road", side) for side in sides if side not in own]
        if len(gaps) <= 4 and (ring := _built(game, gaps)):
            return ring
    return None


def _approaches(corner: str, taken: tuple[str, ...], most: int) -> Iterator[list[Move]]:
    """Every way to a corner along at most so many free sides."""
    yield []
    for side in sides_at(corner) if most else ():
        if side not in taken:
            [end] = set(corners_of(side)) - {corner}
            yield from ([Move("road", side), *rest] for rest in _approaches(end, (*taken, side), most - 1))


def cut(game: Game, color: Color, luck: Luck) -> Game | None:
    """With another player's new settlement shortening this player's longest route."""
    view = game.view(None)
    taken = tuple(road for player in view.players.values() for road in player.roads)
    route = view.longest_route(color)
    corners = [at for at in view.open_corners() if sum(side in route for side in sides_at(at)) == 2]
    rivals = [_supplied(game, rival) for rival in game.colors if rival != color] if corners else []
    for corner in luck.shuffled(corners):
        for roads in sorted(_approaches(corner, taken, 3), key=len):
            for rival in rivals:
                after = _built(rival, [*roads, Move("settlement", corner)])
                if after and after.view(None).players[color].road_length < len(route):
                    return after
    return None
