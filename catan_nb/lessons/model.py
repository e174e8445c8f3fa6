"""A lesson as data. Its texts are translated when they are shown."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Literal

from catan_nb.engine import Color, Dice, Game, Move, RuleId
from catan_nb.engine.events import Event
from catan_nb.picture.annotations import Annotations
from catan_nb.text.catalog import Text, Verbatim, _, translate

from .goals import Goal, PickOption, Tell

Extra = Literal["hand", "hands", "players", "scores", "bank", "costs", "stars", "bare", "frame"]


@dataclass(frozen=True)
class Mistake:
    """A likely wrong answer. Its reply also serves those in `also`; with `always`, all that break `rule`."""

    answer: tuple[str, ...]
    reply: Text
    also: tuple[str, ...] = ()
    rule: RuleId | None = None
    always: bool = False
    belief: str | None = None
    highlight: tuple[str, ...] = ()


@dataclass(frozen=True)
class Step:
    id: str
    task: Text
    learner: Color
    start: Game  # never played on: an attempt takes a copy
    goal: Goal
    solution: tuple[str, ...]
    success: Text  # if empty, the answer is put into words
    say: Text = ""
    opening: tuple[Event, ...] = ()  # what the last move before the task did
    dice: tuple[Dice, ...] = ()
    after: tuple[Move, ...] = ()
    highlight: tuple[str, ...] = ()
    show: tuple[Extra, ...] = ()
    exhibit: tuple[tuple[str, Text], ...] = ()  # icons with their labels
    route: Color | None = None  # whose longest route is counted out on the board, once it is no secret
    unaided: bool = False  # nothing glows or is dimmed until the first slip or hint
    hints: tuple[Text, ...] = ()
    mistakes: tuple[Mistake, ...] = ()
    otherwise: Text = ""
    drawn: Annotations = Annotations()  # arrows, heat and names  # noqa: RUF009 - it is frozen
    labels: tuple[tuple[str, Text], ...] = ()  # by place
    onlooker: bool = False  # whether even the learner's own cards stay hidden

    @property
    def tells(self) -> bool:
        return isinstance(self.goal, Tell)

    @property
    def viewer(self) -> Color | None:
        return None if self.onlooker else self.learner

    def annotations(self) -> Annotations:
        """In the language being spoken."""
        return replace(self.drawn, labels=tuple((place, translate(label)) for place, label in self.labels))

    @property
    def beliefs(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys(mistake.belief for mistake in self.mistakes if mistake.belief))

    def reworded(self, new: Callable[[Text], Text]) -> "Step":
        """This step with each of its texts passed through `new`."""
        say, task, goal = new(self.say), new(self.task), self.goal
        if isinstance(goal, PickOption):
            goal = replace(goal, options={key: new(words) for key, words in goal.options.items()})
        return replace(
            self,
            say=say,
            task=task,
            goal=goal,
            exhibit=tuple((icon, new(label)) for icon, label in self.exhibit),
            labels=tuple((place, new(label)) for place, label in self.labels),
            hints=tuple(map(new, self.hints)),
            mistakes=tuple(replace(mistake, reply=new(mistake.reply)) for mistake in self.mistakes),
            otherwise=new(self.otherwise),
            success=new(self.success),
        )

    def texts(self) -> list[Text]:
        found: list[Text] = []

        def note(text: Text) -> Text:
            found.append(text)
            return text

        self.reworded(note)
        return found


@dataclass(frozen=True)
class Lesson:
    id: str
    title: str
    label: str  # a word or two, for the course map
    summary: str
    minutes: int
    steps: tuple[Step, ...]
    recap: tuple[Text, ...]

    @property
    def heading(self) -> Text:
        return self.title or (lambda: _("My lesson"))

    @property
    def questions(self) -> tuple[Step, ...]:
        return tuple(step for step in self.steps if not step.tells)

    def texts(self) -> list[str]:
        """All that its author wrote."""
        in_steps = (text for step in self.steps for text in step.texts())
        everything = (self.title, self.label, self.summary, *self.recap, *in_steps)
        return [text for text in everything if text and isinstance(text, str)]

    def verbatim(self) -> "Lesson":
        """For a lesson that is not ours, and so has no translation."""
        steps = (
            step.reworded(lambda text: Verbatim(text) if isinstance(text, str) else text)
            for step in self.steps
        )
        recap = (Verbatim(line) if isinstance(line, str) else line for line in self.recap)
        return replace(self, title=Verbatim(self.title), recap=tuple(recap), steps=tuple(steps))
