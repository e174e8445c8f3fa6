"""Whole games between bots, and the statistics of their results."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from statistics import NormalDist
from time import process_time

from catan_nb.bots import Bot
from catan_nb.engine.chance import draw
from catan_nb.engine.game import Game
from catan_nb.engine.moves import Move
from catan_nb.engine.view import View

MOST_MOVES = 4000  # a game that runs longer has no winner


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


def _deal(game: Game, bots: dict[str, Bot]) -> Move | None:
    """The first of the active bot's offers that is accepted, or else a counter-offer that it accepts."""
    color, counters = game.actor, []
    view = game.view(color)
    for offer in bots[color].offer(view) or ():
        answer = bots[offer.other].respond(game.view(offer.other), replace(offer, color=color))
        if answer is True:
            return offer
        if answer:
            counters.append(answer)
    for counter in counters:
        if bots[color].respond(view, counter) is True:
            return Move("trade", other=counter.color, give=counter.take, take=counter.give)
    return None


def moves_of(game: Game, players: Sequence[Bot], deals: bool = False) -> Iterator[Move]:
    """Play the game out, and yield each move once it is made. With `deals`, a turn opens with offers."""
    bots, asked = dict(zip(game.colors, players, strict=True)), False
    while not game.winner and game.move_count < MOST_MOVES:
        move = None
        if deals and game.phase == "trade" and not asked:
            move, asked = _deal(game, bots), True
        move = move or bots[game.actor].choose(game.view(game.actor))
        game.play(move)
        asked = asked and move.kind != "end"
        yield move


def play(game: Game, players: Sequence[Bot], deals: bool = False) -> Game:
    for _ in moves_of(game, players, deals):
        pass
    return game


def win_rate(wins: int, games: int) -> str:
    """With its 95% Wilson interval."""
    z = NormalDist().inv_cdf(0.975)
    middle = (wins + z * z / 2) / (games + z * z)
    reach = z * (wins * (games - wins) / games + z * z / 4) ** 0.5 / (games + z * z)
    return f"{wins} of {games}, {wins / games:.1%} ({middle - reach:.1%} to {middle + reach:.1%})"
