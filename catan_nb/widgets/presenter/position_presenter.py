"""A position on the projector: the teacher moves for everyone, with open hands and dice of their choosing."""

from dataclasses import replace
from functools import partial

from htpy import Node, div, p, span

from catan_nb.bots import bot
from catan_nb.classroom.questions import Question
from catan_nb.engine import Game, IllegalMove, Kind, Move, View, in_lots, untimely, with_outcome
from catan_nb.lessons.model import Lesson
from catan_nb.lessons.position_questions import SETTLE, room_to_settle, step_about
from catan_nb.odds import dice_for
from catan_nb.picture.scene import Marks, scene_of
from catan_nb.picture.shapes import XY
from catan_nb.report.dice import SUMS
from catan_nb.text.catalog import _
from catan_nb.text.errors import explain
from catan_nb.text.narration import narrate
from catan_nb.text.prompts import prompt

from ..kit.controls import Controls
from ..kit.headings import task_line
from ..kit.log import dice
from ..kit.notices import refusal_note
from ..kit.players import all_cards, scores
from ..motion.story import Story
from ..screen.page import Frame, Page
from ..screen.ui import Ui
from ..session import Navigator
from .lesson_presenter import LessonPresenter
from .remote import Remote


class PositionPresenter(Page):
    """Forward plays again what was stepped back over, and after that, a bot's move."""

    name = "present"

    def __init__(self, navigator: Navigator, game: Game, *, from_the_start: bool = False) -> None:
        self._navigator, self._game = navigator, game
        self._remote, self._controls = Remote(), Controls(self)
        self._ahead: list[Move] = []
        self._refusal: IllegalMove | None = None
        self._refused_at = 0  # `Controls.begun` as it was then
        self._ask_first = False
        while from_the_start and game.move_count:
            self._back()

    @property
    def _view(self) -> View:
        return self._game.view(self._game.actor)

    def _moved(self) -> None:
        self._refusal = None
        self._remote.clear()
        self._controls.reset()

    def submit(self, move: Move) -> None:
        try:
            for lot in in_lots(self._view, move):
                self._game.play(lot)
        except IllegalMove as refusal:
            self._refusal, self._refused_at = refusal, self._controls.begun
        else:
            self._ahead.clear()
            self._moved()

    def allows(self, kind: Kind) -> bool:
        self._refusal = untimely(self._game, self._game.actor, kind)
        self._refused_at = self._controls.begun
        return self._refusal is None

    def _back(self) -> None:
        step = self._game.last_step
        assert step
        self._ahead.append(with_outcome(step))
        self._game.undo()
        self._moved()

    def _forward(self) -> None:
        self._game.play(self._ahead.pop() if self._ahead else bot(seed=0).choose(self._view))
        self._moved()

    def click(self, point: XY) -> None:
        if self._remote.pointing or self._game.winner:
            self._remote.point(point)
        else:
            self._refusal = None
            self._controls.click(self._view, point)

    def _ask(self, topic: str) -> None:
        position = self._game.position()
        step = step_about(position, topic)

        def come_back(finished: bool) -> None:
            for move in step.after if finished else ():
                self.submit(move)
            self._navigator.show(self)

        lesson = Lesson("", "", "", "", 1, (step,), ())
        about = Question(position=position, topic=topic)
        self._navigator.show(LessonPresenter(self._navigator, lesson, about=about, leave=come_back))

    def _roll(self, number: int) -> None:
        if self._ask_first and number != 7:
            self._ask(str(number))
        else:
            self.submit(Move("roll", dice=dice_for(number)))

    def _tools(self, ui: Ui, view: View) -> Node:
        rolling, ask_first = view.phase == "roll", partial(setattr, self, "_ask_first", not self._ask_first)
        return [
            rolling
            and div(".cn-row.cn-sums", role="group", aria_label=_("Choose the roll"), data_key="sums")[
                span(".cn-small")[_("Choose the roll")],
                [ui.button(f"roll {number}", partial(self._roll, number))[number] for number in SUMS],
            ],
            div(".cn-row.cn-asks", data_key="asks")[
                rolling
                and ui.button("ask roll", ask_first, pressed=self._ask_first)[
                    _("Ask who collects, before the roll pays")
                ],
                bool(room_to_settle(self._game))
                and ui.button("ask settle", partial(self._ask, SETTLE))[_("Ask where to settle")],
            ],
        ]

    def update(self) -> None:
        self._controls.follow(self._view)
        if self._refused_at != self._controls.begun:
            self._refusal = None

    def frame(self, ui: Ui) -> Frame:
        game, view, step = self._game, self._view, self._game.last_step
        news = step.events if step else ()
        story = " ".join(line.text for line in narrate(news) if not line.opens_turn)
        marks = Marks(
            events=news, focus=self._remote.rings, blame=self._refusal.places if self._refusal else ()
        )
        if not (self._remote.pointing or game.winner):
            marks = replace(marks, legal=self._controls.glowing(view), chosen=self._controls.chosen)
        task = self._controls.instruction(view) or prompt(game.view(None))
        head = [
            self._remote.render(
                ui, self._back if step else None, None if game.winner else self._forward, _("Next move")
            ),
            task_line(task, view.actor, dice(view.dice_this_turn, game.move_count)),
            refusal_note(ui, explain(self._refusal), self._refusal, self._navigator.show_rule)
            if self._refusal
            else p(".cn-told", aria_live="polite", data_key="story")[story],
        ]
        playing = [self._tools(ui, view), self._controls.hand(ui, view), self._controls.render(ui, view, {})]
        points = {color: player.points for color, player in game.view(None).players.items()}
        side = [
            scores(points, {}),
            not game.winner and playing,
            all_cards(game, {}, but=None if game.winner else view.color),
        ]
        return Frame(scene_of(view, marks), head, side, story=Story(self, view))
