"""The exercises of the first four labs."""

from math import sqrt
from typing import Any

from catan_nb.engine import BEGINNER, CORNERS, discard_due, read_place
from catan_nb.formats.errors import FormatError
from catan_nb.odds import ROLLS, income, ways
from catan_nb.text.catalog import N_, _

from .judging import Exercise, Function, Number, Wrong

_NO_SEVEN_IN_FOUR = (5 / 6) ** 4
_Z = 1.96


class _BestCorner:
    def check(self, answer: Any) -> str:
        try:
            dots = income(BEGINNER, [read_place(answer, "corner")]).total
        except FormatError as error:
            raise Wrong(str(error)) from error
        if dots < max(income(BEGINNER, [corner]).total for corner in CORNERS):
            raise Wrong(_("Cards that this corner earns in 36 rolls: {dots}. Another earns more.", dots=dots))
        return _("No corner earns more. In a game, also ask which resources it gives.")


def _win_rate(records: list[dict[str, Any]], seat: int) -> float:
    won = [record["won"] for record in records if record["seat"] == seat]
    return won.count(True) / len(won)


def _records(*winners: int) -> list[dict[str, Any]]:
    return [{"seat": seat, "won": seat == winner} for winner in winners for seat in (1, 2, 3)]


EXERCISES: dict[str, Exercise] = {
    "chance-of-8": Number(
        ways(8) / ROLLS,
        N_("Five of the 36 squares show an 8. That is why its token has five dots."),
        N_("Count the squares that show an 8, and divide by the number of all squares."),
        {1 / 11: N_("There are 11 sums, but they are not equally likely. The 36 squares are.")}
        | dict.fromkeys((3 / 36, 3 / 21), N_("A 2 and a 6 is another square than a 6 and a 2. Count both.")),
    ),
    "ways": Function(
        ways,
        lambda: [(total,) for total in (*range(2, 13), 1, 13, 20)],
        N_("Each step away from 7 takes one way away."),
        N_("Try each first die with each second die, and count those that make the total."),
    ),
    "overdue-seven": Number(
        ways(7) / ROLLS,
        N_("Dice have no memory. A dry spell is not made up for: it is drowned by later rolls."),
        N_("Can the dice know what they showed before?"),
        tolerance=0.025,
    ),
    "ten-times-closer": Number(
        10_000,
        N_("The error shrinks with the square root of the rolls."),
        N_("Find the error at 100 rolls on the plot. Then follow the line until it is a tenth of that."),
        {1000: N_("Ten times the rolls makes the error only about 3 times smaller.")},
        tolerance=0.1,
    ),
    "cards-in-72-rolls": Number(
        2 * sum(map(ways, (8, 5, 3))),
        N_("It has 5 + 4 + 2 dots, and each dot is one card in 36 rolls."),
        N_("Add the dots of 8, 5 and 3, not the numbers. Each dot is one card in 36 rolls."),
        {11: N_("That is for 36 rolls. There are 72 here.")},
    ),
    "expected-cards": Function(
        lambda numbers, rolls: rolls * sum(map(ways, numbers)) / ROLLS,
        lambda: [([8, 5, 3], 72), ([6], 36), ([2, 12], 9), ([9, 9, 10], 50), ([], 10)],
        N_("Expected values simply add up, even when two hexes have the same number."),
        N_("Add the dots of all the numbers, multiply by the rolls, and divide by 36."),
    ),
    "best-corner": _BestCorner(),
    "chance-to-collect": Number(
        (ways(5) + ways(8)) / ROLLS,
        N_("A double number pays twice as much, but no more often."),
        N_("Count the rolls, of 36, that make a 5 or an 8."),
        {13 / 36: N_("That is the cards for each roll. One roll of 5 pays both hexes, so count it once.")},
    ),
    "cards-lost": Function(
        discard_due,
        lambda: [(held,) for held in (8, 9, 7, *range(20))],
        N_("The eighth card is the costly one: the loss jumps from 0 to 4."),
        N_("Up to 7 cards are safe. With more you lose half, rounded down, which // does."),
    ),
    "seven-in-four-rolls": Number(
        1 - _NO_SEVEN_IN_FOUR,
        N_("A 7 comes in a little more than half of all rounds."),
        N_("First find the chance of no 7 in one roll, and then in four rolls in a row."),
        {
            4 / 6: N_("Chances do not add up like that, or six rolls would make a 7 certain."),
            _NO_SEVEN_IN_FOUR: N_("That is the chance of no 7 at all. You want the opposite."),
        },
    ),
    "expected-loss": Number(
        discard_due(8) * (1 - _NO_SEVEN_IN_FOUR),
        N_("Waiting one round with 8 cards costs about 2 of them."),
        N_("Multiply the cards that a 7 would cost you by the chance that one comes."),
        {4 * 4 / 6: N_("A second 7 costs nothing, as you have only 4 cards by then.")},
    ),
    "win-rate": Function(
        _win_rate,
        lambda: [(_records(1, 1, 2, 1), 1), (_records(1, 1, 2, 1), 2), (_records(2, 1), 3)],
        N_("That is an estimate. The next step says how far to trust it."),
        N_("Keep only the records of that seat. Divide those that were won by all of them."),
    ),
    "margin": Function(
        lambda rate, games: _Z * sqrt(rate * (1 - rate) / games),
        lambda: [(0.25, 80), (0.5, 100), (0.1, 2000)],
        N_("Four times the games makes the margin half as wide."),
        N_("The division by the games belongs inside the square root, and 1.96 outside it."),
        tolerance=0.025,  # 2 will do for 1.96
    ),
    "games-needed": Number(
        _Z**2 * 0.25 * 0.75 / 0.02**2,
        N_("It takes about 1800 games, far more than most people ever play."),
        N_("Try your margin function with a rate of 0.25 and more and more games, until it gives 0.02."),
        tolerance=0.06,
    ),
}
