"""A position on the projector: the teacher moves for everyone, with open hands and dice of their choosing."""

from dataclasses import replace
from functools import partial

from htpy import Node, div, p, span

from catan_nb.bots import bot
from catan_nb.classroom.questions import Question
from catan_nb.engine import (
    Game,
    IllegalMove,
    Kind,
    Move,
    Rules,
    View,
    in_lots,
    read_move,
    untimely,
    with_outcome,
)
from catan_nb.formats.fields import flag, items, keyed, one_of, text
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
from ..screen.page import Bookmark, Frame, Page, State
from ..screen.ui import Ui
from ..session import Navigator, new_work
from .lesson_presenter import LessonPresenter
from .remote import Remote


def reopen(navigator: Navigator, work: str, state: State) -> Page:
    return PositionPresenter(navigator, Game.from_data(state.get("game")), work=work)


class PositionPresenter(Page):
    """Forward plays again what was stepped back over, and after that, a bot's move."""

    name = "present"

    def __init__(
        self, navigator: Navigator, game: Game, *, from_the_start: bool = False, work: str = ""
    ) -> None:
        self._address = {"position": work or new_work()}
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

    def bookmark(self) -> Bookmark:
        state: State = {
            "game": self._game.as_data(),
            "ahead": [*map(str, self._ahead)],
            "ask first": self._ask_first,
        }
        return Bookmark(self._address, state | self._remote.bookmark(), under_way=not self._game.winner)

    def resume(self, state: State) -> None:
        game, ahead = Game.from_data(state.get("game")), [*map(read_move, items(state.get("ahead")))]
        onward = game.copy()
        for move in reversed(ahead):
            onward.play(move)
        self._game, self._ahead, self._ask_first = game, ahead, flag(state.get("ask first"))
        self._moved()
        self._remote.resume(state)
        if "topic" in state:
            question = _PositionQuestion(self._navigator, self, game, one_of(state["topic"], self._topics))
            question.resume(state)
            self._navigator.show(question)

    @property
    def _topics(self) -> list[str]:
        rolls = [str(number) for number in SUMS if number != 7 and self._game.phase == "roll"]
        return rolls + [SETTLE] * bool(room_to_settle(self._game))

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
        question = _PositionQuestion(self._navigator, self, self._game, topic)
        question.ask_if_possible()
        self._navigator.show(question)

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

    @property
    def rules(self) -> Rules:
        return self._game.state.rules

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
        return Frame(scene_of(view, marks), head, side, address=self._address, story=Story(self, view))


class _PositionQuestion(LessonPresenter):
    """A question about the position `under` it, whose bookmark it shares."""

    def __init__(self, navigator: Navigator, under: PositionPresenter, game: Game, topic: str) -> None:
        self._under, self._topic, position = under, topic, game.position()
        lesson = Lesson("", "", "", "", 1, (step_about(position, topic),), ())
        about, address = Question(position=position, topic=topic), under.bookmark().address
        super().__init__(navigator, lesson, about=about, leave=self._come_back, address=address)

    def _come_back(self, finished: bool) -> None:
        for move in self.lesson.steps[0].after if finished else ():
            self._under.submit(move)
        self._navigator.show(self._under)

    def bookmark(self) -> Bookmark:
        mark = self._under.bookmark()
        return mark._replace(state=mark.state | {"topic": self._topic, "slide": self.slide})

    def resume(self, state: State) -> None:
        if (state.get("game"), state.get("topic")) == (self._under.bookmark().state["game"], self._topic):
            super().resume(keyed(state.get("slide"), text))
        else:  # another tab has gone on
            self._navigator.show(self._under)
            self._under.resume(state)
