"""Short games with one plain mistake of Red's."""

import catan_nb as catan


def worst_corner(game):
    return min(game.legal_moves(), key=lambda move: game.board.dots(move.place))


def poor_opening():
    game = catan.Game.new(["red", "blue"], "variable", seed=1, first="red")
    game.play(worst_corner(game))
    return game


def bad_deal(turn="red"):
    """Red gives away the ore for its own city, and Blue needs just that."""
    position = catan.Game.new(["red", "blue"], rules={"points_to_win": 6}, seed=1).position()
    hands = {"red": {"wheat": 2, "ore": 3}, "blue": {"wheat": 2, "brick": 1}}
    players = [player | {"hand": hands[player["color"]]} for player in position["players"]]
    position.pop("bank", None)
    game = catan.Game.from_position(position | {"players": players, "phase": "trade", "turn": turn}, seed=1)
    game.play("trade blue 3 ore for 1 brick" if turn == "red" else "trade red 1 brick for 3 ore")
    return game
