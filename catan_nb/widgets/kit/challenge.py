"""One step on the screen, in a lesson, in practice or in the quiz."""

from collections.abc import Callable
from typing import Self

from htpy import Node, div, h2, h3, p, q, span, strong

from catan_nb.engine import PIECES, PLACES, IllegalMove, Kind, Move, View, in_lots, starred_corner
from catan_nb.formats.fields import items, one_of, text
from catan_nb.lessons.answer_text import answer_in_words
from catan_nb.lessons.attempt import Attempt, Reply
from catan_nb.lessons.beliefs import BELIEFS
from catan_nb.lessons.goals import Click, LayTokens, PickPlayers, Play, Pointing, SwapTokens, Tell
from catan_nb.lessons.model import Step
from catan_nb.picture.layout import place_at
from catan_nb.picture.scene import Marks, Scene, frame_scene, scene_of
from catan_nb.picture.shapes import XY
from catan_nb.text.catalog import N_, _, ngettext, translate
from catan_nb.text.narration import narrate

from ..motion.story import Story
from ..screen.ui import Ui, emphasized, paragraphs
from .controls import Controls
from .exhibits import exhibits
from .log import dice
from .notices import why_button
from .place_list import place_list
from .question_form import QuestionForm
from .told_moves import told_moves

_MOST_NAMED = 3  # places of an answer; more are easier to see than to read
_AIM = {
    "hex": N_("Click a hex of the island."),
    "corner": N_("Click a corner, where the points of the hexes meet."),
    "side": N_("Click a side of a hex, where a road can lie."),
}


class Challenge:
    """`on_reply` hears of every answer. With `one_try`, a wrong one ends the step and shows the solution."""

    def __init__(
        self,
        step: Step,
        on_reply: Callable[[Attempt], None],
        show_rule: Callable[[IllegalMove], None],
        *,
        one_try: bool = False,
    ) -> None:
        self.attempt = Attempt(step)
        self._deeds: list[str] = []  # from which a bookmark brings the attempt back
        self._on_reply, self._show_rule, self._one_try = on_reply, show_rule, one_try
        self._controls = self._fresh_controls()
        self._question = QuestionForm(self._answer)
        self._missed: Reply | None = None
        self._refused: Reply | None = None  # why the last press, which was no answer, did nothing
        self._replied_at = 0  # `Controls.begun` as it was at the last reply
        self._astray = False  # the last click was on nothing of the kind that is asked for

    def _fresh_controls(self) -> Controls:
        goal = self.attempt.step.goal
        return Controls(
            self,
            goal.kinds if isinstance(goal, Play) else (),
            exploring=True,
            aided=lambda: self.attempt.aided,
            why_not=self._why_not,
        )

    @property
    def _view(self) -> View:
        return self.attempt.game.view(self.attempt.step.viewer)

    def _answer(self, answer: str) -> None:
        before, self._astray, self._refused = self.attempt.game.move_count, False, None
        reply, self._replied_at = self.attempt.answer(answer), self._controls.begun
        self._deeds.append(f"answer {answer}")
        self._on_reply(self.attempt)
        if self._one_try and reply.verdict == "wrong":
            self._missed = reply
            self.attempt.show_solution()
        if self.attempt.game.move_count != before or self._controls.chosen:
            self._controls.reset()

    def _give_up(self) -> None:
        self._deeds.append("give up")
        self.attempt.show_solution()
        self._on_reply(self.attempt)

    def play_out(self) -> None:
        """Show the solution: its next move, or all of it if it is not made of moves."""
        attempt, solution = self.attempt, self.attempt.step.solution
        if attempt.step.tells:
            self._deeds += ["tell"] * (not attempt.solved)
            attempt.tell_move()
            return
        if tuple(attempt.given) != solution[: len(attempt.given)]:
            self.retry()
        rest = solution[len(attempt.given) :]
        for answer in rest[:1] if isinstance(attempt.step.goal, Play) else rest:
            self._answer(answer)

    def retry(self) -> None:
        self._deeds.append("retry")
        self.attempt.restart()
        self._refused, self._astray, self._replied_at = None, False, 0
        self._controls = self._fresh_controls()
        self._question = QuestionForm(self._answer)

    def bookmark(self) -> list[str]:
        return [*self._deeds, *["hint"] * self.attempt.hints_shown]

    def resume(self, deeds: object) -> Self:
        """Do it all again on a fresh challenge. `on_reply` has heard of it the first time."""
        on_reply, self._on_reply = self._on_reply, lambda attempt: None
        plain = {"hint": self.attempt.show_hint, "retry": self.retry}
        plain |= {"tell": self.play_out} if self.attempt.step.tells else {"give up": self._give_up}
        for deed in map(text, items(deeds)):
            if deed.startswith("answer ") and not self.attempt.step.tells:
                self._answer(deed.removeprefix("answer "))
            else:
                plain[one_of(deed, plain)]()
        self._on_reply = on_reply
        return self

    def _why_not(self, move: Move) -> None:
        """A button that cannot work is no answer, unless a lesson lies in wait for that very press."""
        reply = self.attempt.fork().answer(str(move))
        if reply.refusal and (self._one_try or not reply.mistake):
            self._refused, self._astray, self._replied_at = reply, False, self._controls.begun
            self._controls.reset()
        else:
            self._answer(str(move))

    def submit(self, move: Move) -> None:
        """With one try, a stray tap on the board or on a card costs nothing. A trade is put together."""
        if self._one_try and not (any(move.give) or self.attempt.fork().answer(str(move)).mistake):
            self._why_not(move)
            return
        goal = self.attempt.step.goal
        for lot in in_lots(self._view, move) if isinstance(goal, Play) and goal.within > 1 else [move]:
            self._answer(str(lot))
            if self.attempt.reply and self.attempt.reply.verdict != "progress":
                break

    @property
    def _moved_on(self) -> bool:
        """Whether the learner has begun something else since the last reply, which then makes way."""
        return self._controls.begun != self._replied_at and not self.attempt.solved

    def allows(self, kind: Kind) -> bool:
        return True  # trying it at the wrong time is how a lesson teaches the right one

    @property
    def on_the_board(self) -> bool:
        """Whether a click on the board is, or may be part of, an answer."""
        return isinstance(self.attempt.step.goal, Play | Pointing | PickPlayers)

    def click(self, point: XY) -> None:
        goal = self.attempt.step.goal
        if self.attempt.solved:
            return
        if isinstance(goal, Play):
            self._controls.click(self._view, point)
        elif isinstance(goal, Pointing):
            place = place_at(point, [goal.kind])
            on_road = goal.kind == "corner" and any(
                place_at(point, ["corner", "side"]) in player.roads for player in self._view.players.values()
            )
            self._astray = place is None or on_road
            if place and not on_road:
                self._answer(place)
        elif isinstance(goal, PickPlayers):
            corner = place_at(point, ["corner"])
            for color, player in self._view.players.items():
                if corner in player.buildings:
                    self._question.toggle(color)

    def scene(self, marks: Marks | None = None) -> Scene:
        return (
            frame_scene()
            if "frame" in self.attempt.step.show
            else scene_of(self._view, marks or self.marks())
        )

    @property
    def story(self) -> Story:
        return Story(self, self._view)

    def marks(self) -> Marks:
        attempt, step, view = self.attempt, self.attempt.step, self._view
        reply = self._missed or attempt.reply
        tell = step.tells or attempt.solved or (reply is not None and reply.belief is not None)
        reply = None if self._moved_on else reply
        return Marks(
            legal=() if attempt.solved else self._controls.glowing(view),
            focus=step.highlight,
            chosen=tuple(attempt.given)
            if isinstance(step.goal, Click | SwapTokens)
            else self._controls.chosen,
            blame=reply.blame if reply else (),
            evidence=reply.evidence if reply else (),
            stars=tuple(map(starred_corner, view.players)) if "stars" in step.show else (),
            route=view.longest_route(step.route) if step.route and tell else (),
            letters=attempt.letters,
            events=attempt.events,
            annotations=step.annotations(),
        )

    def instruction(self, key: object) -> Node:
        step = self.attempt.step
        say, resting = paragraphs(translate(step.say)), {"data-resting": "", "tabindex": "-1"}
        return div(".cn-instruction", data_key="instruction", aria_live="polite", aria_atomic="true")[
            bool(step.say) and not step.tells and div(".cn-say")[say],
            div(class_=f"cn-prompt cn-{step.learner}")[
                div(".cn-telling", resting, data_key="caption")[say]
                if step.tells
                else [
                    h3(resting, data_key="task")[emphasized(translate(step.task))],
                    dice(self.attempt.dice, key),
                ]
            ],
        ]

    def side(self, ui: Ui, key: object, onward: Callable[[], None] | None, tools: Node = None) -> Node:
        attempt, goal = self.attempt, self.attempt.step.goal
        next_button: Node = None
        if onward and (attempt.solved or attempt.step.tells):
            next_button = ui.button("next", onward, "cn-main cn-big", focus=True)[_("Next")]
        # Told moves are listed under the button, which they would otherwise push from under the pointer.
        feedback = [next_button, self.notes(ui)] if attempt.step.tells else [self.notes(ui), next_button]
        cards_only = isinstance(goal, Play) and not {*PIECES, "robber", "roll"} & set(goal.kinds)
        return div(".cn-step", data_key=f"step {key}", data_small_board=cards_only)[
            self.table_top(ui, answerable=not attempt.solved),
            div(".cn-stack", data_key="feedback", role="status", data_reveal=self._news)[feedback],
            div(".cn-row.cn-footer", data_key="tools")[tools, self._help(ui)],
        ]

    def table_top(self, ui: Ui, *, answerable: bool) -> Node:
        """What lies beside the board, and the means to answer."""
        step, view = self.attempt.step, self._view
        playing = isinstance(step.goal, Play)
        return [
            exhibits(step, self.attempt.game, view),
            (playing or "hand" in step.show) and self._controls.hand(ui, view, usable=playing and answerable),
            answerable and self._inputs(ui, view),
        ]

    @property
    def _news(self) -> str | None:
        attempt = self.attempt
        if attempt.step.tells:  # a phone stays at the board, where the moves are
            return None
        if self._moved_on and not attempt.hints_shown:
            return None
        if self._refused and not attempt.solved:
            return f"refused {self._refused.text}"
        told = attempt.hints_shown or (attempt.reply and attempt.reply.verdict != "progress")
        return f"{attempt.hints_shown} {attempt.misses} {attempt.solved}" if told else None

    def _inputs(self, ui: Ui, view: View) -> Node:
        goal = self.attempt.step.goal
        if isinstance(goal, Tell):
            return None
        if isinstance(goal, Play):
            return self._controls.render(ui, view, {})
        if isinstance(goal, Pointing):
            return place_list(ui, view, PLACES[goal.kind], self._answer, focus=True)
        return self._question.render(ui, goal, view.players)

    def _help(self, ui: Ui) -> Node:
        attempt = self.attempt
        if attempt.step.tells:
            return None
        if self._one_try:
            return not attempt.solved and ui.button("solution", self._give_up, "cn-quiet")[_("I don't know")]
        helper: Node = None
        if not attempt.solved and attempt.hints_shown < len(attempt.step.hints):
            helper = ui.button("hint", attempt.show_hint)[
                _("Another hint") if attempt.hints_shown else _("Hint")
            ]
        elif not attempt.solved:
            helper = ui.button("solution", self._give_up)[_("Show me")]
        return [ui.button("retry", self.retry, "cn-quiet")[_("Start again")], helper]

    def _correction(self, ui: Ui, reply: Reply) -> Node:
        belief = (
            reply.belief
            and span(".cn-belief")[strong[_("A common wrong belief:")], " ", q[_(BELIEFS[reply.belief])]]
        )
        return div(".cn-note.cn-wrong", data_key=f"miss {self.attempt.misses}")[
            div[belief, div(".cn-reply")[paragraphs(reply.text)]],
            why_button(ui, reply.refusal, self._show_rule),
        ]

    def _plain_success(self) -> str:
        """For a step whose author wrote none."""
        attempt, step = self.attempt, self.attempt.step
        parts = attempt.given or step.solution
        if len(parts) > _MOST_NAMED and isinstance(step.goal, Pointing):
            answer = _("It is on the board.")
        else:
            answer = "; ".join(answer_in_words(step, part) for part in parts)
        return answer if attempt.gave_up else _("**That is right.** {answer}", answer=answer)

    def notes(self, ui: Ui) -> Node:
        attempt, reply = self.attempt, self.attempt.reply
        if attempt.step.tells:
            return told_moves(attempt)
        story = " ".join(line.text for line in narrate(attempt.events) if not line.opens_turn)
        if reply and attempt.solved:
            style = "cn-hint" if attempt.gave_up else "cn-right"
            return [
                self._missed is not None and self._correction(ui, self._missed),
                div(class_=f"cn-note {style}", data_key="solved")[
                    attempt.gave_up and [strong[_("The answer:")], " "],
                    paragraphs(reply.text or self._plain_success()),
                ],
                bool(story) and p(".cn-small", data_key="story")[story],
            ]
        hints = [
            div(".cn-note.cn-hint", data_key=f"hint {number}")[paragraphs(translate(hint))]
            for number, hint in enumerate(attempt.step.hints[: attempt.hints_shown])
        ]
        if self._astray and isinstance(attempt.step.goal, Pointing):
            return [p(".cn-note.cn-hint", data_key="astray")[_(_AIM[attempt.step.goal.kind])], hints]
        if (refused := self._refused) and not self._moved_on:
            words = [paragraphs(refused.text), p(".cn-small")[_("That did not count as an answer.")]]
            why = why_button(ui, refused.refusal, self._show_rule)
            return [div(".cn-note.cn-hint", data_key="refused")[div[words], why], hints]
        wrong = reply is not None and reply.verdict == "wrong"
        if reply and wrong and not self._moved_on:
            return [self._correction(ui, reply), hints]
        news = self._controls.instruction(self._view) or self._so_far(story if reply and not wrong else "")
        return [bool(news) and p(".cn-note.cn-news", data_key="news")[news], hints]

    def _so_far(self, story: str) -> str:
        goal, found = self.attempt.step.goal, len(self.attempt.given)
        if isinstance(goal, LayTokens):
            return _("Next token: {letter}", letter=chr(ord("A") + goal.first + found))
        if isinstance(goal, SwapTokens):
            return _("Now click the hex to swap with.") if found else ""
        if isinstance(goal, Click) and found:
            return ngettext(
                "Yes! {count} more to find.", "Yes! {count} more to find.", len(goal.places) - found
            )
        return story


def progress_bar(title: str, where: str, states: list[str]) -> Node:
    """A heading, and a segment for each step in one of the `states` done, missed, here or nothing."""
    return div(".cn-progress", data_key="progress")[
        h2(".cn-heading")[title],
        span(".cn-small")[where],
        div(".cn-steps", aria_hidden="true")[[span(class_=state and f"cn-{state}") for state in states]],
    ]
