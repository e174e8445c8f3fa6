"""A lesson, one step at a time."""

from functools import partial

from htpy import Node, div, h2, h3, li, p, span, ul

from catan_nb.engine.geometry import PLACES
from catan_nb.engine.moves import Kind, Move
from catan_nb.engine.new_game import starred_corner
from catan_nb.engine.view import View
from catan_nb.lessons.attempt import Attempt
from catan_nb.lessons.goals import Click, Play
from catan_nb.lessons.library import built_in, following
from catan_nb.lessons.model import Lesson
from catan_nb.picture.layout import place_at
from catan_nb.picture.scene import Marks
from catan_nb.picture.shapes import XY
from catan_nb.text.catalog import _, ngettext, translate
from catan_nb.text.narration import narrate

from ..page import Frame, Navigator, Page
from ..parts.cards import resource_hand
from ..parts.controls import Controls
from ..parts.log import dice
from ..parts.places import place_list
from ..parts.players import open_hands, scoreboard
from ..parts.questions import QuestionForm
from ..ui import Ui, emphasized, icon


class LessonPage(Page):
    name = "lesson"

    def __init__(self, navigator: Navigator, lesson: Lesson) -> None:
        self._navigator, self._lesson = navigator, lesson
        self._solved: set[int] = set()
        self._tries = 0
        self._go(0)

    def _go(self, index: int) -> None:
        self._index = index
        if index == len(self._lesson.steps):
            self._navigator.finished_lessons.add(self._lesson.id)
            return
        self._attempt = Attempt(self._lesson.steps[index])
        goal = self._attempt.step.goal
        self._controls = Controls(self, goal.kinds if isinstance(goal, Play) else (), exploring=True)
        self._question = QuestionForm(self._answer)

    @property
    def _finished(self) -> bool:
        return self._index == len(self._lesson.steps)

    @property
    def _view(self) -> View:
        return self._attempt.game.view(self._attempt.step.learner)

    def _answer(self, answer: str) -> None:
        before = self._attempt.game.move_count
        self._attempt.answer(answer)
        self._tries += 1
        if self._attempt.game.move_count != before or self._controls.chosen:
            self._controls.reset()
        if self._attempt.solved:
            self._solved.add(self._index)

    def _show_solution(self) -> None:
        self._attempt.show_solution()
        self._controls.reset()
        self._solved.add(self._index)

    def submit(self, move: Move) -> None:
        self._answer(str(move))

    def allows(self, kind: Kind) -> bool:
        return True  # trying it at the wrong time is how a lesson teaches the right one

    def click(self, point: XY) -> None:
        goal = self._attempt.step.goal
        if self._finished or self._attempt.solved:
            return
        if isinstance(goal, Play):
            self._controls.click(self._view, point)
        elif isinstance(goal, Click) and (place := place_at(point, [goal.kind])):
            self._answer(place)

    def frame(self, ui: Ui) -> Frame:
        view, scene, address = self._view, f"{self._lesson.id} {self._index}", {"lesson": self._lesson.id}
        if self._finished:
            return Frame(view, Marks(), self._progress(), self._recap(ui), scene=scene, address=address)
        side = div(".cn-step", data_key=f"step {self._index}")[
            self._table(ui, view), self._inputs(ui, view), self._feedback(ui), self._tools(ui)
        ]
        return Frame(
            view,
            self._marks(view),
            [self._progress(), self._instruction()],
            side,
            scene=scene,
            address=address,
        )

    def _marks(self, view: View) -> Marks:
        attempt, step = self._attempt, self._attempt.step
        found = tuple(attempt.given) if isinstance(step.goal, Click) else self._controls.chosen
        return Marks(
            legal=() if attempt.solved else self._controls.glowing(view),
            focus=step.highlight,
            chosen=found,
            blame=attempt.reply.blame if attempt.reply else (),
            stars=tuple(map(starred_corner, view.players)) if "stars" in step.show else (),
            events=attempt.events,
        )

    def _progress(self) -> Node:
        count = len(self._lesson.steps)
        where = (
            _("Finished")
            if self._finished
            else _("Step {step} of {steps}", step=self._index + 1, steps=count)
        )
        return div(".cn-progress", data_key="progress")[
            h2(".cn-heading")[translate(self._lesson.title)],
            span(".cn-small")[where],
            div(".cn-steps", aria_hidden="true")[
                [
                    span(class_={"cn-done": n in self._solved, "cn-here": n == self._index})
                    for n in range(count)
                ]
            ],
        ]

    def _instruction(self) -> Node:
        step = self._attempt.step
        return div(".cn-instruction", data_key="instruction", aria_live="polite", aria_atomic="true")[
            step.say and p(".cn-say")[emphasized(translate(step.say))],
            div(class_=f"cn-prompt cn-{step.learner}")[
                h3(data_key="task", data_resting=True, tabindex="-1")[emphasized(translate(step.task))],
                dice(self._attempt.dice, self._index),
            ],
        ]

    def _table(self, ui: Ui, view: View) -> Node:
        step, game = self._attempt.step, self._attempt.game
        hand: Node = None
        if isinstance(step.goal, Play) and not self._attempt.solved:
            hand = self._controls.hand(ui, view)
        elif isinstance(step.goal, Play) or "hand" in step.show:
            hand = div(".cn-hand", data_key="hand")[resource_hand(view.hand)]
        return [
            scoreboard(view, {}, ()) if "players" in step.show else None,
            open_hands({color: game.view(color).hand for color in game.colors})
            if "hands" in step.show
            else None,
            hand,
        ]

    def _inputs(self, ui: Ui, view: View) -> Node:
        goal = self._attempt.step.goal
        if self._attempt.solved:
            return None
        if isinstance(goal, Play):
            return self._controls.render(ui, view, {})
        if isinstance(goal, Click):
            return place_list(ui, view, PLACES[goal.kind], self._answer, focus=True)
        return self._question.render(ui, goal, view.players)

    def _feedback(self, ui: Ui) -> Node:
        attempt, reply, goal = self._attempt, self._attempt.reply, self._attempt.step.goal
        notes: list[Node] = [
            p(".cn-note.cn-hint", data_key=f"hint {number}", data_reveal="hint")[emphasized(translate(hint))]
            for number, hint in enumerate(attempt.step.hints[: 0 if attempt.solved else attempt.hints_shown])
        ]
        story = " ".join(line.text for line in narrate(attempt.events) if not line.opens_turn)
        if reply is None:
            notes.append(
                self._controls.instruction(self._view)
                and p(".cn-note.cn-news")[self._controls.instruction(self._view)]
            )
        elif reply.verdict == "wrong":
            notes.append(
                p(".cn-note.cn-wrong", data_key=f"try {self._tries}", data_reveal="try")[
                    emphasized(reply.text)
                ]
            )
        elif reply.verdict == "solved":
            onward = ui.button("next", partial(self._go, self._index + 1), "cn-main cn-big", focus=True)[
                _("Next")
            ]
            notes.append(
                div(".cn-stack", data_key="solved", data_reveal="solved")[
                    p(".cn-note.cn-right")[emphasized(reply.text)],
                    story and p(".cn-note.cn-news")[story],
                    onward,
                ]
            )
        elif isinstance(goal, Click):
            left = len(goal.places) - len(attempt.given)
            notes.append(
                p(".cn-note.cn-right", data_key="found")[
                    ngettext("Yes! {count} more to find.", "Yes! {count} more to find.", left)
                ]
            )
        else:
            notes.append(
                p(".cn-note.cn-news", data_key="moved")[self._controls.instruction(self._view) or story]
            )
        return div(".cn-stack", data_key="feedback", role="status")[notes]

    def _tools(self, ui: Ui) -> Node:
        attempt, index = self._attempt, self._index
        helper: Node = None
        if not attempt.solved and attempt.hints_shown < len(attempt.step.hints):
            helper = ui.button("hint", attempt.show_hint)[
                _("Another hint") if attempt.hints_shown else _("Hint")
            ]
        elif not attempt.solved:
            helper = ui.button("solution", self._show_solution)[_("Show me")]
        return div(".cn-row.cn-footer", data_key="tools")[
            ui.button("back", partial(self._go, index - 1), "cn-quiet")[_("Back")] if index else None,
            ui.button("retry", partial(self._go, index), "cn-quiet")[_("Retry this step")],
            helper,
            ui.button("skip", partial(self._go, index + 1), "cn-quiet")[_("Skip")]
            if index in self._solved and not attempt.solved
            else None,
        ]

    def _recap(self, ui: Ui) -> Node:
        go, upcoming = self._navigator, following(self._lesson.id)
        buttons = [
            upcoming
            and ui.button("next lesson", partial(go.go_lesson, upcoming), "cn-main cn-big", focus=True)[
                _("Next lesson: {title}", title=translate(built_in(upcoming).title))
            ],
            ui.button("play", go.go_new_game, "" if upcoming else "cn-main cn-big", focus=True)[
                _("Play a game")
            ],
        ]
        return div(".cn-step", data_key="recap")[
            div(".cn-result", role="status")[
                div(".cn-trophy")[icon("victory-point"), icon("victory-point"), icon("victory-point")],
                h3[_("Lesson finished!")],
                ul(".cn-recap")[[li[emphasized(translate(point))] for point in self._lesson.recap]],
            ],
            div(".cn-stack")[buttons],
            div(".cn-row.cn-footer")[
                ui.button("back", partial(self._go, self._index - 1), "cn-quiet")[_("Back")]
            ],
        ]
