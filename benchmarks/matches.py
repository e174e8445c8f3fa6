"""Whole games between bots, and the statistics of their results."""

from collections.abc import Callable, Iterator, Sequence
from time import process_time

from catan_nb.bots import Bot
from catan_nb.engine.chance import draw
from catan_nb.engine.game import Game
from catan_nb.engine.moves import Move
from catan_nb.engine.view import View
from catan_nb.table.table import Table
from catan_nb.tournament.results import wilson


class RandomPlayer:
    def __init__(self, seed: int) -> None:
        self.seed = seed

    def choose(self, view: View) -> Move:
        moves = view.legal_moves()
        return moves[draw(self.seed, "random player", len(view.events), len(moves))]


class Timed:
    """A bot that adds the processor time of each real decision to `seconds`."""

    def __init__(self, bot: Bot, seconds: list[float]) -> None:
        self._bot, self._seconds = bot, seconds

    def choose(self, view: View) -> Move:
        forced = len(view.legal_moves()) == 1
        return self._bot.choose(view) if forced else self._time(self._bot.choose, view)

    def offer(self, view: View) -> list[Move] | None:
        return self._time(self._bot.offer, view)

    def respond(self, view: View, offer: Move) -> bool | Move:
        return self._time(self._bot.respond, view, offer)

    def _time(self, decide: Callable, *args: object):
        started = process_time()
        decision = decide(*args)
        self._seconds.append(process_time() - started)
        return decision


def moves_of(game: Game, players: Sequence[Bot], deals: bool = False) -> Iterator[Move]:
    """Play the game out, and yield each move once it is made. For `deals` the bots sit at a table."""
    bots = dict(zip(game.colors, players, strict=True))
    table = Table(game, bots)
    while not table.over:
        before = game.move_count
        if deals:
            table.step_bot()
        else:
            game.play(bots[game.actor].choose(game.view(game.actor)))
        if game.move_count > before:
            yield game.last_step.move


def play(game: Game, players: Sequence[Bot], deals: bool = False) -> Game:
    for _ in moves_of(game, players, deals):
        pass
    return game


def win_rate(wins: int, games: int) -> str:
    """With its 95% Wilson interval."""
    low, high = wilson(wins, games)
    return f"{wins} of {games}, {wins / games:.1%} ({low:.1%} to {high:.1%})"
