"""How often the move that a review recommends really wins more: `python -m benchmarks.review [GAMES]`.

The judge shares no sampling and no estimate with the coach. It takes the hands as they really were, shuffles
the deck, throws new dice, and has `steady` bots play both moves to the end.
"""

import argparse
import json
import os
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path
from random import Random
from statistics import fmean, stdev
from time import process_time
from typing import NamedTuple

from catan_nb.bots import bot
from catan_nb.engine import Color, Game, Move, View, read_move
from catan_nb.engine.lowlevel import State, apply, legal_moves

from .matches import play, win_rate

FIRST_SEED = 700_000  # the coach's limits were chosen on seeds from 0
_MOST_MOVES = 3000
_OTHER_COACH = """
import json, sys
from catan_nb import Game
from catan_nb.coach.review import biggest_chances

data, color = json.load(sys.stdin)
print(json.dumps([(each.at, str(each.better.move)) for each in biggest_chances(Game.from_data(data), color)]))
"""

Advice = tuple[int, Move | None]  # the moves made before it, and the better move; `None` is "make no deal"


class Outcome(NamedTuple):
    better: int  # games won
    played: int
    split: int  # pairs in which only one of the two won


def game_of(seed: int) -> tuple[Game, Color]:
    """The reviewed player is a `casual` or a `steady` bot, in any seat, against three `steady` ones."""
    game = Game.new(4, "variable", ("standard", "2025", "family")[seed % 3], seed)
    seat, levels = seed // 2 % 4, ["steady"] * 4
    levels[seat] = "steady" if seed % 2 else "casual"
    return play(game, [bot(level, seed) for level in levels], deals=True), game.colors[seat]


def _advice(game: Game, color: Color, folder: Path | None) -> list[Advice]:
    if not folder:
        from catan_nb.coach.review import biggest_chances

        return [(each.at, each.doubt.better.hint.made) for each in biggest_chances(game, color)]
    said = subprocess.run(
        [sys.executable, "-c", _OTHER_COACH],
        input=json.dumps([game.as_data(), color]),
        cwd=folder,
        env=os.environ | {"PYTHONPATH": str(folder)},
        stdout=subprocess.PIPE,
        text=True,
        check=True,
    )
    return [(at, read_move(move)) for at, move in json.loads(said.stdout)]


def _winner(state: State, first: Move | None) -> Color | None:
    player = bot("steady", state.seed)
    if first:
        state = apply(state, first)[0]
    for _ in range(_MOST_MOVES):
        if state.winner is not None:
            break
        moves = legal_moves(state, state.actor)
        move = moves[0] if len(moves) == 1 else player.choose(View(state, state.actor, ()))
        state = apply(state, move, share=True)[0]
    return state.color_of(state.winner)


def judge(game: Game, color: Color, advice: Advice, pairs: int) -> Outcome:
    (at, better), wins = advice, []
    before, played, _ = game.steps[at]
    random = Random(f"judge {before.seed} {at}")
    for _ in range(pairs):
        world = before.copy()
        world.seed, world.deck = random.getrandbits(60), tuple(random.sample(before.deck, len(before.deck)))
        wins.append([_winner(world, move) == color for move in (better, played)])
    return Outcome(*map(sum, zip(*wins, strict=True)), sum(one != other for one, other in wins))


def _summary(outcomes: list[Outcome], pairs: int) -> Iterator[str]:
    gains = [(each.better - each.played) / pairs for each in outcomes]
    yield f"The recommended move won more in {win_rate(sum(gain > 0 for gain in gains), len(gains))}."
    yield f"Ties, which count against it: {gains.count(0)}."
    if len(gains) > 1:
        yield f"Mean gain in games won: {fmean(gains):.1%} ± {1.96 * stdev(gains) / len(gains) ** 0.5:.1%}."


def main(arguments: list[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", type=int, nargs="?", default=64)
    parser.add_argument("--pairs", type=int, default=150, help="play-outs of each of the two moves")
    parser.add_argument("--first", type=int, default=FIRST_SEED, help="the first game's seed")
    parser.add_argument("--coach", type=Path, help="another checkout, whose coach is judged")
    parser.add_argument("--deals", action="store_true", help="judge only what is said about deals")
    options = parser.parse_args(arguments)
    outcomes, seconds = [], []
    for seed in range(options.first, options.first + options.games):
        game, color = game_of(seed)
        started = process_time()
        found = _advice(game, color, options.coach and options.coach.resolve())
        seconds.append(process_time() - started)
        for at, better in found:
            if options.deals and better:
                continue
            outcomes.append(judge(game, color, (at, better), options.pairs))
            print(seed, at, game.steps[at].move, "->", better or "no deal", outcomes[-1], flush=True)
    print(f"{len(outcomes)} mistakes in {options.games} reviews.")
    if not options.coach:
        print(f"A review took {fmean(seconds):.1f} s of processor time, and at most {max(seconds):.1f} s.")
    if outcomes:
        print(*_summary(outcomes, options.pairs), sep="\n")


if __name__ == "__main__":
    main()
