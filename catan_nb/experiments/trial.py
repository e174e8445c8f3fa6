"""Two habits against each other, with the luck of the board and the seats taken out."""

from collections import Counter
from collections.abc import Sequence

from catan_nb.engine import Game
from catan_nb.table.table import Table

from .advice import Advice, Habit
from .measures import POINTS, WINS, Measure

Means = dict[Measure, tuple[float, float]]  # for one follower and for one ignorer, in one game
GAMES_A_BOARD = 2

_SEATS = 4
_SEATINGS = ((0, 1), (0, 2), (0, 3))  # with their opposites, all the ways to seat two among four
_MOST_MOVES = 4000  # ten times a usual game; one that is not over by then has no winner


def play(seed: int, habits: Sequence[Habit]) -> Game:
    game = Game.new(len(habits), "variable", seed=seed)
    table = Table(game, {color: habit(seed) for color, habit in zip(game.colors, habits, strict=True)})
    while table.bot_to_move and game.move_count < _MOST_MOVES:
        table.step_bot()
    return game


def play_board(advice: Advice, seed: int) -> Means:
    """Two bots of each habit play the board twice, with the same dice. The second time they swap seats."""
    sums: dict[Measure, Counter[bool]] = {measure: Counter() for measure in (advice.measure, WINS, POINTS)}
    for swapped in (False, True):
        follows = [(seat in _SEATINGS[seed % len(_SEATINGS)]) != swapped for seat in range(_SEATS)]
        game = play(seed, [advice.follows if each else advice.ignores for each in follows])
        for measure, counts in sums.items():
            counts.update(follows[game.colors.index(color)] for color in measure.counted(game))
    return {measure: (counts[True] / _SEATS, counts[False] / _SEATS) for measure, counts in sums.items()}
