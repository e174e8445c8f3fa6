"""Whether the opening trainer's grades tell who wins: `python -m benchmarks.openings [BOARDS]`."""

import argparse
from math import sqrt
from statistics import mean, stdev
from time import process_time

from catan_nb.bots import bot
from catan_nb.openings.drill import LEARNER, Drill
from catan_nb.openings.grading import PICK_GRADES, Grade, grade_of
from catan_nb.openings.ranking import learner_ranking

from .matches import play, win_rate

FIRST_NUMBER = 500_000  # the figures' boards: pass lower ones while choosing between designs


def opening_graded(number: int, grade: Grade) -> Drill | None:
    """Both settlements are on the strongest corner that gets this grade, and both roads are the best."""
    drill = Drill(number)
    while task := drill.task:
        if task == "guess":
            drill = drill.then(drill.open_places[0])
            continue
        ranking, wanted = learner_ranking(drill.view), grade if task == "settlement" else "best"
        tried = (
            drill.then(move.place) for move, worth in ranking if grade_of(ranking[0][1] - worth) == wanted
        )
        if not (found := next((each for each in tried if each.verdict.grade == wanted), None)):
            return None
        drill = found
    return drill


def wins(drill: Drill) -> bool:
    game = drill.game()
    return play(game, [bot("steady", drill.number)] * len(game.colors)).winner == LEARNER


def main(arguments: list[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("boards", type=int, nargs="?", default=200)
    parser.add_argument("--against", choices=PICK_GRADES[1:], default="poor", help="the grade beside best")
    parser.add_argument("--number", type=int, default=FIRST_NUMBER, help="that of the first board")
    options = parser.parse_args(arguments)
    grades: tuple[Grade, Grade] = "best", options.against
    results = []
    for number in range(options.number, options.number + options.boards):
        best, other = (opening_graded(number, grade) for grade in grades)
        if best and other:
            results.append((wins(best), wins(other)))
    for grade, won in zip(grades, zip(*results, strict=True), strict=True):
        print(f"Both settlements graded {grade}: {win_rate(sum(won), len(won))}")
    leads = [best - other for best, other in results]
    margin = 1.96 * stdev(leads) / sqrt(len(leads))
    print(f"Lead on the same boards and dice: {100 * mean(leads):.1f} ± {100 * margin:.1f} points")
    print(f"{process_time():.0f} s of processor time")


if __name__ == "__main__":
    main()
