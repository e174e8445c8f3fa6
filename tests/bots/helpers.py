"""A small home for a bot to decide in."""

from catan_nb.bots import bot
from tests.engine.helpers import hand

# On hills 6, pasture 4 and the desert; and on mountains 3, fields 4 and fields 6.
HOME = {"settlements": ["C3@12", "D2@4"], "roads": ["C3@1"]}


def home(cards="nothing", /, **more):
    return HOME | {"hand": hand(cards)} | more


def choice(game, level="steady"):
    return bot(level, seed=1).choose(game.view(game.actor))


def whole_turn(game, level="steady"):
    moves = []
    while not game.winner and "end" not in moves:
        moves.append(str(choice(game, level)))
        game.play(moves[-1])
    return moves


def kinds(moves):
    return [move.split()[0] for move in moves]
