"""A lesson, one step at a time."""

from functools import partial

from htpy import Node, div, h3, li, p, ul

from catan_nb.formats.fields import one_of
from catan_nb.lessons.attempt import Attempt
from catan_nb.lessons.library import GUIDED_GAME, LESSON_IDS, QUICK_PATH, built_in
from catan_nb.lessons.model import Lesson
from catan_nb.lessons.progress import MOST_STARS, Progress
from catan_nb.picture.scene import scene_of
from catan_nb.picture.shapes import XY
from catan_nb.text.catalog import _, translate

from ..kit.challenge import Challenge, progress_bar
from ..kit.stops import STOP_IDS, next_work, opener, stars, stop
from ..screen.page import Frame, Page
from ..screen.ui import Ui, emphasized
from ..session import Navigator


def open_lesson(navigator: Navigator, lesson_id: str, step: int | None = None) -> Page | None:
    """A lesson of the course or of the visitor's class, or the guided game."""
    session = navigator.session
    own = session.membership and session.membership.own_lesson(lesson_id)
    if not own and one_of(lesson_id, (*LESSON_IDS, GUIDED_GAME)) == GUIDED_GAME:
        navigator.go("first game")
        return None
    return LessonPage(navigator, own or built_in(one_of(lesson_id, LESSON_IDS)), session.progress, step)


def open_own_lesson(navigator: Navigator, lesson: Lesson) -> Page:
    page = LessonPage(navigator, lesson.verbatim(), None)
    navigator.session.own_lesson = page.lesson.title, page
    return page


class LessonPage(Page):
    """A lesson of the course writes to the learner's `progress`; one from a file has none."""

    name = "lesson"

    def __init__(
        self, navigator: Navigator, lesson: Lesson, progress: Progress | None, step: int | None = None
    ) -> None:
        self._navigator, self.lesson = navigator, lesson
        self._in_course = progress is not None
        self._progress = progress or Progress()
        self._may_resume = step is None  # the page opens before the browser has said what it remembers
        self._stars = 0  # earned, once the lesson is finished
        self._go(self._first_open_step() if step is None else min(step, len(lesson.steps) - 1))

    def _first_open_step(self) -> int:
        done = self._progress.steps_done(self.lesson.id)
        return next((index for index, step in enumerate(self.lesson.steps) if step.id not in done), 0)

    def _go(self, index: int) -> None:
        self._index, self._stars = index, 0
        self._challenge = Challenge(self.lesson.steps[index], self._record, self._navigator.show_rule)

    def _onward(self) -> None:
        steps, done = self.lesson.steps, self._progress.steps_done(self.lesson.id)
        if self._index + 1 < len(steps):
            self._go(self._index + 1)
        elif all(step.id in done for step in steps):
            self._stars = self._progress.finish(self.lesson)
        else:  # a link led into the middle
            self._go(self._first_open_step())

    def _record(self, attempt: Attempt) -> None:
        self._may_resume = False
        self._progress.record_step(self.lesson.id, attempt)
        self._progress.record_beliefs(f"{self.lesson.id}/{attempt.step.id}", attempt)

    def greeted(self) -> None:
        if self._may_resume:
            self._may_resume = False
            self._go(self._first_open_step())

    def click(self, point: XY) -> None:
        self._challenge.click(point)

    def frame(self, ui: Ui) -> Frame:
        lesson, index, done = self.lesson, self._index, self._progress.steps_done(self.lesson.id)
        title, moment = translate(lesson.title), f"{lesson.id} {index} {self._stars}"
        address = {"lesson": lesson.id, "step": str(index + 1) if index and not self._stars else ""}
        address = address if self._in_course else {}
        if self._stars:
            head = progress_bar(title, _("Finished"), ["done"] * len(lesson.steps))
            return Frame(
                scene_of(self._challenge.attempt.game.view(None)),
                head,
                self._recap(ui),
                None,
                moment,
                address,
            )
        states = [
            "here" if n == index else "done" if step.id in done else "" for n, step in enumerate(lesson.steps)
        ]
        where = _("Step {step} of {steps}", step=index + 1, steps=len(lesson.steps))
        can_skip = lesson.steps[index].id in done and not self._challenge.attempt.solved
        tools = [
            index > 0 and ui.button("back", partial(self._go, index - 1), "cn-quiet")[_("Back")],
            can_skip and ui.button("skip", self._onward, "cn-quiet")[_("Skip")],
        ]
        head = [progress_bar(title, where, states), self._challenge.instruction(index)]
        side = self._challenge.side(ui, f"{lesson.id} {index}", self._onward, tools)
        return Frame(self._challenge.scene(), head, side, None, moment, address)

    def _ways_on(self, ui: Ui) -> Node:
        go, lesson_id = self._navigator, self.lesson.id
        if not self._in_course:
            return ui.button("play", partial(go.go, "new-game"), "cn-main cn-big", focus=True)[
                _("Play a game")
            ]
        if go.session.membership:
            return next_work(ui, go, go.session.membership)
        upcoming = STOP_IDS[STOP_IDS.index(lesson_id) + 1]
        resume = go.session.game_in_progress
        guided = lesson_id == QUICK_PATH[-1] and not resume
        return [
            guided
            and ui.button("first game", opener(go, GUIDED_GAME), "cn-main cn-big", focus=True)[
                _("Play your first game")
            ],
            ui.button("next lesson", opener(go, upcoming), "" if guided else "cn-main cn-big", focus=True)[
                _("Next: {title}", title=translate(stop(upcoming).title))
            ],
            div(".cn-row")[
                ui.button("course", partial(go.go, "course"))[_("Whole course")],
                not guided and not resume and ui.button("play", partial(go.go, "new-game"))[_("Play a game")],
            ],
        ]

    def _recap(self, ui: Ui) -> Node:
        return div(".cn-step", data_key="recap")[
            div(".cn-result", role="status")[
                stars(self._stars, "cn-trophy"),
                h3[_("Lesson finished!")],
                self._stars < MOST_STARS
                and p(".cn-small")[
                    _("For three stars, go through it with at most one slip.")
                    if len(self.lesson.steps) > 1
                    else _("For three stars, get it right at the first try.")
                ],
                ul(".cn-recap")[[li[emphasized(translate(point))] for point in self.lesson.recap]],
            ],
            div(".cn-stack")[self._ways_on(ui)],
            div(".cn-row.cn-footer")[
                ui.button("again", partial(self._go, 0), "cn-quiet")[_("Do the lesson again")]
            ],
        ]
