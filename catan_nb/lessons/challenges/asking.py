"""Putting a question: its goal, the answers that betray a belief, and what is said afterwards."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from itertools import combinations

from catan_nb.engine import COLORS, Color, Game, Move, read_cards
from catan_nb.text.catalog import Text, _, listing, translate
from catan_nb.text.names import cards_in_words, color_name

from ..goals import Click, PickCards, PickNumber, PickOption, PickPlayers, Question
from ..model import Extra, Mistake, Step
from ..puzzles.luck import Item, Luck
from ..puzzles.shared_text import paragraph, you_are

Maker = Callable[[Game, Luck], Step | None]  # a question, if this opening leaves room for one


@dataclass(frozen=True)
class Answers:
    """The right answer, and those of somebody who holds the belief, the likeliest first."""

    goal: Question | Click
    believed: tuple[str, ...] = ()


@dataclass(frozen=True)
class Option:
    words: Text
    right: bool
    misjudged: bool = False  # by somebody who holds the belief


def number(right: int, *believed: int, luck: Luck) -> Answers:
    """The row of numbers starts by chance, so that the answer's place in it gives nothing away."""
    lowest = max(0, min((right, *believed)) - luck.below(4))
    highest = max((right, *believed, lowest + 4)) + luck.below(4)
    return Answers(PickNumber(str(right), tuple(range(lowest, highest + 1))), tuple(map(str, believed)))


def players(right: Iterable[Color], *believed: Iterable[Color]) -> Answers:
    return Answers(PickPlayers(PickPlayers.answer_for(right)), tuple(map(PickPlayers.answer_for, believed)))


def some_of(things: Sequence[Item]) -> list[tuple[Item, ...]]:
    """Every choice of at least one, the largest first."""
    return [chosen for size in range(len(things), 0, -1) for chosen in combinations(things, size)]


def ticks(options: Iterable[Option], luck: Luck) -> Answers:
    """Any number of the options may be right, so a guess seldom is."""
    keyed = dict(zip("abcdef", luck.shuffled(options), strict=False))

    def answer(flipped: tuple[str, ...]) -> str:
        return " ".join(key for key, option in keyed.items() if option.right != (key in flipped)) or "nothing"

    goal = PickOption(answer(()), {key: option.words for key, option in keyed.items()}, several=True)
    return Answers(goal, tuple(map(answer, some_of([key for key in keyed if keyed[key].misjudged]))))


def _in_words(goal: Question) -> str:
    match goal:
        case PickPlayers():
            return listing(color_name(color) for color in COLORS if color in goal.right.split()) or _(
                "Nobody"
            )
        case PickCards():
            return cards_in_words(read_cards(goal.right))
        case PickOption():
            picked = (words for key, words in goal.options.items() if key in goal.right.split())
            return "; ".join(map(translate, picked)) or _("None of these")
        case PickNumber():
            return goal.right


@dataclass(frozen=True)
class Point:
    """What a question is about: a `rule`, and the `reply` to those who believe otherwise."""

    name: str
    rule: Text
    reply: Text = ""

    def ask(
        self,
        game: Game,
        say: Text,
        task: Text,
        answers: Answers,
        *,
        learner: Color | None = None,
        after: tuple[Move, ...] = (),
        ringed: Iterable[str] = (),
        evidence: Iterable[str] = (),
        show: tuple[Extra, ...] = (),
    ) -> Step | None:
        """None if the belief would lead to the right answer here."""
        goal, learner = answers.goal, learner or game.actor
        right = sorted(goal.places) if isinstance(goal, Click) else [goal.right]
        if self.reply and (not answers.believed or answers.believed[0] in right):
            return None
        wrong = tuple(answer for answer in answers.believed if self.reply and answer not in right)
        mistake = Mistake(wrong[:1], self.reply, wrong[1:], belief=self.name, highlight=tuple(evidence))
        return Step(
            id=self.name,
            say=paragraph(you_are(learner), say),
            task=task,
            learner=learner,
            start=game,
            goal=goal,
            solution=tuple(right if isinstance(goal, Click) and goal.every else right[:1]),
            after=after,
            highlight=tuple(ringed),
            show=show,
            hints=(self.rule,),
            mistakes=(mistake,) if wrong else (),
            success=self.rule
            if isinstance(goal, Click)
            else paragraph(lambda: f"**{_in_words(goal)}**.", self.rule),
        )


Makers = Mapping[str, tuple[Maker, ...]]
