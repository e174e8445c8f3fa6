"""One learner's try at one step."""

from dataclasses import dataclass, replace
from typing import Literal

from catan_nb.engine.errors import IllegalMove
from catan_nb.engine.events import Event
from catan_nb.engine.moves import Move
from catan_nb.engine.notation import read_move
from catan_nb.engine.pieces import Dice
from catan_nb.engine.reading import inside
from catan_nb.text.catalog import N_, translate
from catan_nb.text.errors import explain

from .goals import Click, Play, starts_with
from .model import Mistake, Step
from .positions import matches
from .reader import play_script

_NOT_QUITE = N_("Not quite. Have another look, or ask for a hint.")
_NOT_THE_TASK = N_("That move is allowed, but it does not solve this task. Try again.")


@dataclass(frozen=True)
class Reply:
    verdict: Literal["solved", "progress", "wrong"]
    message: str | IllegalMove = ""
    blame: tuple[str, ...] = ()
    mistake: Mistake | None = None

    @property
    def text(self) -> str:
        return translate(self.message) if isinstance(self.message, str) else explain(self.message)


class Attempt:
    def __init__(self, step: Step) -> None:
        self.step = step
        self.hints_shown = 0
        self.reply: Reply | None = None
        self._rewind()

    def _rewind(self) -> None:
        self.game = self.step.start.copy()
        self.given: list[str] = []  # the places found, or the moves made
        self.events: tuple[Event, ...] = self.step.opening

    @property
    def solved(self) -> bool:
        return self.reply is not None and self.reply.verdict == "solved"

    @property
    def dice(self) -> Dice | None:
        """The dice on the table. A question about a roll shows it before it is played."""
        if not self.solved and not isinstance(self.step.goal, Play):
            return next((move.dice for move in self.step.after if move.dice), self.game.view(None).dice)
        return self.game.view(None).dice

    def show_hint(self) -> None:
        self.hints_shown = min(self.hints_shown + 1, len(self.step.hints))

    def show_solution(self) -> None:
        self.reply = None
        self._rewind()
        for answer in self.step.solution:
            self.answer(answer)

    def answer(self, answer: object) -> Reply:
        if self.reply is None or not self.solved:
            self.reply = self._judge(self.step.goal.read(answer))
        return self.reply

    def _judge(self, answer: str) -> Reply:
        goal = self.step.goal
        if isinstance(goal, Play):
            return self._judge_move(goal, answer)
        if not isinstance(goal, Click):
            return self._succeed(()) if answer == goal.right else self._fail(answer, _NOT_QUITE)
        if answer not in goal.places:
            return self._fail(answer, _NOT_QUITE, (answer,))
        if answer not in self.given:
            self.given.append(answer)
        return Reply("progress") if goal.every and len(self.given) < len(goal.places) else self._succeed(())

    def _scripted(self, answer: str) -> Move:
        move = read_move(answer)
        rolls = self.step.dice[sum(starts_with(made, "roll") for made in self.given) :]
        dice = rolls[0] if move.kind == "roll" and rolls else move.dice
        return replace(move, color=move.color or self.step.learner, dice=dice)

    def _judge_move(self, goal: Play, answer: str) -> Reply:
        move = self._scripted(answer)
        try:
            events = self.game.play(move)
        except IllegalMove as refusal:
            return self._fail(answer, refusal, refusal.places)
        accepted = not goal.accept or any(starts_with(answer, pattern) for pattern in goal.accept)
        if move.kind in goal.kinds and accepted and matches(self.game, goal.reach):
            self.given.append(answer)
            return self._succeed(events)
        if move.kind in goal.kinds and len(self.given) + 1 < goal.within and not self._mistake(answer, None):
            self.given.append(answer)
            self.events = events
            return Reply("progress")
        reply = self._fail(answer, _NOT_THE_TASK)
        self._rewind()
        return reply

    def _mistake(self, answer: str, refusal: IllegalMove | None) -> Mistake | None:
        """The listed mistake that names this answer; failing that, the last one under the broken rule."""
        alike = [mistake for mistake in self.step.mistakes if mistake.rule == (refusal and refusal.rule)]
        for mistake in alike:
            *way, last = mistake.answer
            if not isinstance(self.step.goal, Play):
                if answer in (last, *mistake.also):
                    return mistake
            elif way == self.given and any(starts_with(answer, known) for known in (last, *mistake.also)):
                return mistake
        return alike[-1] if refusal and alike else None

    def _fail(self, answer: str, fallback: str | IllegalMove, blame: tuple[str, ...] = ()) -> Reply:
        refusal = fallback if isinstance(fallback, IllegalMove) else None
        if mistake := self._mistake(answer, refusal):
            return Reply("wrong", mistake.reply, mistake.highlight or blame, mistake)
        return Reply("wrong", refusal or self.step.otherwise or fallback, blame)

    def _succeed(self, events: tuple[Event, ...]) -> Reply:
        with inside("after"):
            self.events = sum(play_script(self.game, self.step.after), events) or self.events
        return Reply("solved", self.step.success)
