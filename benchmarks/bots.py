"""How strong and how quick the steady bot is: `python -m benchmarks.bots [GAMES]`."""

import argparse
from statistics import mean, median, quantiles
from time import process_time

from catan_nb.bots import Bot, bot
from catan_nb.engine.chance import draw
from catan_nb.engine.events import Rolled
from catan_nb.engine.game import Game
from catan_nb.engine.moves import Move
from catan_nb.engine.view import View


class RandomPlayer:
    def __init__(self, seed: int) -> None:
        self.seed = seed

    def choose(self, view: View) -> Move:
        moves = view.legal_moves()
        return moves[draw(self.seed, "random player", len(view.events), len(moves))]


def play(seed: int, players: list[Bot], seconds: list[float]) -> Game:
    """A whole game, on the two maps by turns. Adds the time of each real choice to `seconds`."""
    game = Game.new(board="variable" if seed // 4 % 2 else "beginner", seed=seed)
    while not game.winner:
        view = game.view(game.actor)
        started = process_time()
        move = players[game.colors.index(game.actor)].choose(view)
        if len(view.legal_moves()) > 1:
            seconds.append(process_time() - started)
        game.play(move)
    return game


def against_random(games: int) -> None:
    wins = 0
    for seed in range(games):
        players: list[Bot] = [RandomPlayer(seed)] * 4
        players[seed % 4] = bot("steady", seed)
        game = play(seed, players, [])
        wins += game.winner == game.colors[seed % 4]
    print(f"Against three random players: {wins} wins in {games} games")


def against_itself(games: int) -> None:
    seconds: list[float] = []
    played = (play(seed, [bot("steady", seed)] * 4, seconds) for seed in range(games))
    turns = [sum(isinstance(event, Rolled) for event in game.view(None).events) for game in played]
    print(f"Four steady bots: median {median(turns):.0f} turns, from {min(turns)} to {max(turns)}")
    print(
        f"A decision, forced moves aside: mean {1000 * mean(seconds):.2f} ms, "
        f"99th percentile {1000 * quantiles(seconds, n=100)[-1]:.1f} ms, longest {1000 * max(seconds):.0f} ms"
    )


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", type=int, nargs="?", default=100)
    count = parser.parse_args().games
    against_random(count)
    against_itself(count)
