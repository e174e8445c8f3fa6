"""One opening. Its number and the learner's picks settle everything else."""

from dataclasses import dataclass
from functools import lru_cache
from typing import Literal, Self

from catan_nb.engine import COLORS, Color, Game, Move, Rules, View, draw, read_place, read_seed, snake_order
from catan_nb.formats.errors import N_, FormatError
from catan_nb.formats.fields import between, items, text, typed

from .grading import Verdict, grade_guess, grade_pick
from .ranking import rival_ranking

Task = Literal["settlement", "road", "guess"]

LEARNER: Color = "red"
LARGEST_NUMBER = 999_999


def read_number(given: object) -> int:
    return between(given, 0, LARGEST_NUMBER)


def typed_number(given: object) -> int:
    with typed(N_("Type the board's number in digits, from 0 to 999999.")):
        return read_number(given)


def new_number(besides: int | None = None) -> int:
    """Three digits, which are easy to say aloud."""
    while (number := 100 + read_seed(None) % 900) == besides:
        pass
    return number


@dataclass(frozen=True)
class Drill:
    number: int
    picks: tuple[str, ...] = ()  # a place for each task that is done

    @classmethod
    def read(cls, number: object, picks: object = ()) -> Self:
        """Raises `FormatError` or `IllegalMove`."""
        drill = cls(read_number(number))
        for place in items(picks):
            drill = drill.then(text(place))
        return drill

    @property
    def seat(self) -> int:
        """From 0."""
        return draw(self.number, "opening seat", 0, len(COLORS))

    @property
    def tasks(self) -> tuple[Task, ...]:
        """After each of the learner's turns comes a guess, if somebody else places next."""
        order = snake_order(len(COLORS))
        tasks: list[Task] = []
        for seat, following in zip(order, [*order[1:], self.seat], strict=True):
            if seat == self.seat:
                tasks += ["settlement", "road"] if following == seat else ["settlement", "road", "guess"]
        return tuple(tasks)

    @property
    def task(self) -> Task | None:
        """None once all are done."""
        return next(iter(self.tasks[len(self.picks) :]), None)

    @property
    def settlements(self) -> tuple[int, ...]:
        """How many picks had been made with each settlement that is placed."""
        return tuple(at for at, task in enumerate(self.tasks[: len(self.picks)], 1) if task == "settlement")

    def at(self, picks: int) -> Self:
        return type(self)(self.number, self.picks[:picks])

    def leads_to(self, later: "Drill") -> bool:
        return later.at(len(self.picks)) == self

    def move(self, place: str) -> Move:
        return Move("road" if self.task == "road" else "settlement", place)

    def then(self, place: str) -> Self:
        """Raises `IllegalMove` if the place is not allowed."""
        if self.task is None:
            raise FormatError(N_("This opening is finished."))
        place = read_place(place, "side" if self.task == "road" else "corner")
        self.game().play(self.move(place))
        return type(self)(self.number, (*self.picks, place))

    def game(self) -> Game:
        """A copy, as it stands at the task."""
        return _at_the_task(self).copy()

    def game_under(self, rules: Rules) -> Game:
        """The same board and pieces, to be played on by a table's own rules."""
        game = _new_game(self, rules)
        for move in _at_the_task(self).moves:
            game.play(move)
        return game

    @property
    def view(self) -> View:
        """The learner's, at the task."""
        return _at_the_task(self).view(LEARNER)

    @property
    def view_after_pick(self) -> View:
        """The learner's, before the bots go on."""
        return _after_pick(self).view(LEARNER)

    @property
    def open_places(self) -> tuple[str, ...]:
        return tuple(move.place for move in _at_the_task(self).legal_moves()) if self.task else ()

    @property
    def verdict(self) -> Verdict:
        """Of the last pick."""
        return _verdict(self)

    def records(self) -> list[dict[str, object]]:
        verdicts = [self.at(count + 1).verdict for count in range(len(self.picks))]
        return [
            {"task": task, "place": each.place, "grade": each.grade, "rank": each.rank, "best": [*each.best]}
            for task, each in zip(self.tasks, verdicts, strict=False)
        ]


def _new_game(drill: Drill, rules: Rules) -> Game:
    """The tokens are named, since one rule set would lay them the other way round."""
    first = COLORS[-drill.seat]
    return Game.new(
        len(COLORS), "variable", rules.as_dict(), drill.number, tokens="anticlockwise", first=first
    )


def _bot_move(game: Game) -> Move:
    return rival_ranking(game.view(game.actor))[0][0]


def _after_pick(drill: Drill) -> Game:
    before = drill.at(-1)
    game = before.game()
    game.play(_bot_move(game) if before.task == "guess" else before.move(drill.picks[-1]))
    return game


@lru_cache(maxsize=512)
def _at_the_task(drill: Drill) -> Game:
    game = _after_pick(drill) if drill.picks else _new_game(drill, Rules())
    while game.phase == "setup" and game.actor != LEARNER and drill.task != "guess":
        game.play(_bot_move(game))
    return game


@lru_cache(maxsize=512)
def _verdict(drill: Drill) -> Verdict:
    before = drill.at(-1)
    game, grade = _at_the_task(before), grade_guess if before.task == "guess" else grade_pick
    return grade(game.view(game.actor), before.move(drill.picks[-1]))
