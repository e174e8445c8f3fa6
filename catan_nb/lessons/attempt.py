"""One learner's try at one step."""

from copy import copy
from dataclasses import dataclass, replace
from typing import Literal, Self

from catan_nb.bots import bot
from catan_nb.engine import TOKENS, Board, Dice, Game, IllegalMove, Move, read_move, touching_reds
from catan_nb.engine.events import Event
from catan_nb.formats.errors import FormatError
from catan_nb.text.catalog import N_, Text, translate
from catan_nb.text.errors import explain

from .goals import Click, LayTokens, Play, SwapTokens, Tell, starts_with
from .model import Mistake, Step
from .positions import SEED, matches
from .toml_fields import play_script

_NOT_QUITE = N_("Not quite. Have another look.")
_NOT_THE_TASK = N_("That move is allowed, but it does not solve this task.")
_NO_TOKEN = N_("The desert has no token to swap.")
_REDS_TOUCH = N_("After that swap, red numbers would still touch.")


@dataclass(frozen=True)
class Reply:
    verdict: Literal["solved", "progress", "wrong"]
    message: Text = ""
    blame: tuple[str, ...] = ()  # the wrong place, or the piece in the way
    mistake: Mistake | None = None
    refusal: IllegalMove | None = None
    dice: Dice | None = None  # of a roll that was wrong, and is taken back
    answer: str = ""  # all its parts, once the learner's own answer has turned out right or wrong

    @property
    def evidence(self) -> tuple[str, ...]:
        """The places that the reply talks about, which need not be wrong ones."""
        return self.mistake.highlight if self.mistake else ()

    @property
    def belief(self) -> str | None:
        return self.mistake.belief if self.mistake else None

    @property
    def text(self) -> str:
        return explain(self.refusal) if self.refusal and not self.message else translate(self.message)


class Attempt:
    def __init__(self, step: Step) -> None:
        self.step = step
        self.hints_shown = 0
        self.misses = 0
        self.gave_up = False
        self.reply: Reply | None = None
        self._rewind()

    def _rewind(self) -> None:
        self.game = self.step.start.copy()
        self.given: list[str] = []  # the places found, or the moves made
        self._events = self.step.opening
        self._earlier: tuple[tuple[Event, ...], ...] = ()  # of each move that a step has told before the last
        self.script_fault: FormatError | None = None
        if self.step.tells and not self.step.after:
            self.reply = Reply("solved")

    def fork(self) -> Self:
        """An attempt that goes on from here by itself."""
        twin = copy(self)
        twin.game, twin.given = self.game.copy(), self.given[:]
        return twin

    def tell_move(self) -> None:
        """In a step that only tells, play the next move. With the last one, the step is solved."""
        if not self.solved:
            move = self.step.after[len(self.given)]
            self._earlier, self._events = (*self._earlier, self.events), self.game.play(move)
            self.given.append(str(move))
            self.reply = Reply("solved" if len(self.given) == len(self.step.after) else "progress")

    @property
    def story(self) -> tuple[tuple[Event, ...], ...]:
        """What led to a step that only tells, and what each of its moves has done so far."""
        return *self._earlier, self.events

    @property
    def events(self) -> tuple[Event, ...]:
        """What has just happened, as the learner may know it."""
        return tuple(event.seen_by(self.step.viewer) for event in self._events)

    @property
    def solved(self) -> bool:
        return self.reply is not None and self.reply.verdict == "solved"

    @property
    def dice(self) -> Dice | None:
        """The dice on the table. A question about a roll shows it before it is played."""
        rolled = self.game.view(None).dice_this_turn
        if not self.solved and not isinstance(self.step.goal, Play | Tell):
            return next((move.dice for move in self.step.after if move.dice), rolled)
        return (self.reply and self.reply.dice) or rolled

    @property
    def letters(self) -> tuple[str, ...] | None:
        """While tokens lie letter up: the hexes that have one, from A on."""
        goal = self.step.goal
        if "bare" in self.step.show:
            return ()
        if not isinstance(goal, LayTokens) or goal.first + len(self.given) == len(TOKENS):
            return None
        return goal.order[: goal.first + len(self.given)]

    @property
    def flawless(self) -> bool:
        return self.solved and not self.misses and not self.gave_up

    @property
    def aided(self) -> bool:
        return not self.step.unaided or bool(self.misses or self.hints_shown)

    def restart(self) -> None:
        """Clear the table. The slips so far still count."""
        self.reply = None
        self._rewind()

    def show_hint(self) -> None:
        self.hints_shown = min(self.hints_shown + 1, len(self.step.hints))

    def show_solution(self) -> None:
        self.gave_up = not self.step.tells
        self.restart()
        while self.step.tells and not self.solved:
            self.tell_move()
        for answer in self.step.solution:
            self.reply = replace(self.answer(answer), answer="")

    def answer(self, answer: object) -> Reply:
        if self.reply is None or not self.solved:
            part = self.step.goal.read(answer)
            whole = ", ".join([*self.given, part])
            reply = self._judge(part)
            self.reply = replace(reply, answer="" if reply.verdict == "progress" else whole)
            self.misses += self.reply.verdict == "wrong"
        return self.reply

    def _judge(self, answer: str) -> Reply:
        match goal := self.step.goal:
            case Play():
                return self._judge_move(goal, answer)
            case Click():
                return self._judge_click(goal, answer)
            case LayTokens():
                return self._judge_token(goal, answer)
            case SwapTokens():
                return self._judge_swap(answer)
            case _:
                assert not isinstance(goal, Tell)  # it reads no answer
                return self._succeed() if answer == goal.right else self._fail(answer, _NOT_QUITE)

    def _judge_click(self, goal: Click, place: str) -> Reply:
        if place not in goal.places:
            return self._fail(place, _NOT_QUITE, (place,))
        if place not in self.given:
            self.given.append(place)
        return Reply("progress") if goal.every and len(self.given) < len(goal.places) else self._succeed()

    def _judge_token(self, goal: LayTokens, place: str) -> Reply:
        if place != goal.order[goal.first + len(self.given)]:
            return self._fail(place, _NOT_QUITE, (place,))
        self.given.append(place)
        if goal.first + len(self.given) <= goal.last:
            return Reply("progress")
        self._renumber(dict(zip(goal.order, TOKENS, strict=True)))
        return self._succeed()

    def _judge_swap(self, place: str) -> Reply:
        board = self.game.view(None).board
        if not board.tile(place).number:
            return Reply("wrong", _NO_TOKEN, (place,))
        if self.given in ([], [place]):  # picked up, or put back
            self.given = [] if self.given else [place]
            return Reply("progress")
        [other] = self.given
        swapped = self._renumber({place: board.tile(other).number, other: board.tile(place).number})
        if touching := touching_reds(swapped.tiles):
            reply = self._fail(place, _REDS_TOUCH, touching)
            self._rewind()
            return reply
        self.given.append(place)
        return self._succeed()

    def _renumber(self, numbers: dict[str, int | None]) -> Board:
        board = self.game.view(None).board.with_numbers(numbers)
        self.game = Game.from_position(self.game.position() | {"board": board.as_dict()}, SEED)
        return board

    def _scripted(self, answer: str) -> Move:
        move = read_move(answer)
        rolls = self.step.dice[sum(starts_with(made, "roll") for made in self.given) :]
        return replace(
            move, color=self.step.learner, dice=rolls[0] if move.kind == "roll" and rolls else None
        )

    def _judge_move(self, goal: Play, answer: str) -> Reply:
        move = self._scripted(answer)
        try:
            events = self.game.play(move)
        except IllegalMove as refusal:
            return self._fail(answer, "", refusal.places, refusal)
        wanted = move.kind in goal.kinds and not self._named_mistake(answer, None)
        accepted = not goal.accept or any(starts_with(answer, pattern) for pattern in goal.accept)
        if wanted and accepted and matches(self.game, goal.reach):
            self.given.append(answer)
            return self._succeed(events)
        if wanted and len(self.given) + 1 < goal.within:
            self.given.append(answer)
            self._events = events + (self._others_play() if goal.bots else ())
            return Reply("progress")
        reply = replace(self._fail(answer, _NOT_THE_TASK), dice=move.dice)
        self._rewind()
        return reply

    def _others_play(self) -> tuple[Event, ...]:
        told, player = len(self.game.view(None).events), bot(seed=SEED)
        while self.game.actor != self.step.learner and not self.game.winner:
            self.game.play(player.choose(self.game.view(self.game.actor)))
        return self.game.view(None).events[told:]

    def _named_mistake(self, answer: str, refusal: IllegalMove | None) -> Mistake | None:
        """The listed mistake that names this very answer. If it lists a way there, that way was taken."""
        same = starts_with if isinstance(self.step.goal, Play) else str.__eq__
        for mistake in self.step.mistakes:
            *way, last = mistake.answer
            anyhow = not way and (refusal or not isinstance(self.step.goal, Play | LayTokens))
            named = any(same(answer, known) for known in (last, *mistake.also))
            if named and mistake.rule == (refusal and refusal.rule) and (anyhow or way == self.given):
                return mistake
        return None

    def _fail(
        self, answer: str, fallback: Text, blame: tuple[str, ...] = (), refusal: IllegalMove | None = None
    ) -> Reply:
        if mistake := self._named_mistake(answer, refusal):
            return Reply("wrong", mistake.reply, blame, mistake, refusal)
        if refusal is None:
            return Reply("wrong", self.step.otherwise or fallback, blame)
        catch_alls = (known for known in self.step.mistakes if known.rule == refusal.rule and known.always)
        if mistake := next(catch_alls, None):
            return Reply("wrong", mistake.reply, blame, mistake, refusal)
        return Reply("wrong", "", blame, refusal=refusal)

    def _succeed(self, events: tuple[Event, ...] = ()) -> Reply:
        onward = self.game.copy()
        try:
            events = sum(play_script(onward, self.step.after), events)
            self.game = onward
        except FormatError as fault:  # a right answer other than the author's may have taken its place
            self.script_fault = fault
        self._events = events or self._events
        return Reply("solved", self.step.success)
