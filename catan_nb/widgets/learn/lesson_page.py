"""A lesson, one step at a time."""

from functools import partial
from itertools import pairwise
from typing import NamedTuple

from htpy import Node, div, h3, li, p, ul

from catan_nb.engine import Rules
from catan_nb.formats.fields import between, flag, one_of
from catan_nb.lessons.attempt import Attempt
from catan_nb.lessons.library import GUIDED_GAME, LESSON_IDS, QUICK_PATH, STRATEGY_LESSONS, built_in
from catan_nb.lessons.model import Lesson
from catan_nb.lessons.progress import MOST_STARS, Progress
from catan_nb.picture.scene import scene_of
from catan_nb.picture.shapes import XY
from catan_nb.text.catalog import _, translate

from ..kit.challenge import Challenge, progress_bar
from ..kit.stops import STOP_IDS, again_button, next_work, opener, stars, stop
from ..screen.page import Bookmark, Frame, Page, State
from ..screen.ui import Ui, emphasized
from ..session import Navigator
from .marked_rules import marked_rules, rules_marked_in

_SECONDS_A_MOVE = 2.0  # in a step that only tells


class GivenAnswer(NamedTuple):
    step: int  # from 1
    answer: str
    right: bool


def open_lesson(navigator: Navigator, lesson_id: str, step: int | None = None) -> Page | None:
    """A lesson of the course or of the visitor's class, or the guided game."""
    session = navigator.session
    own = session.membership and session.membership.own_lesson(lesson_id)
    if not own and one_of(lesson_id, (*LESSON_IDS, GUIDED_GAME)) == GUIDED_GAME:
        navigator.go("first game")
        return None
    return LessonPage(navigator, own or built_in(one_of(lesson_id, LESSON_IDS)), session.progress, step)


def open_own_lesson(navigator: Navigator, lesson: Lesson, step: int | None = None) -> Page:
    page = LessonPage(navigator, lesson.verbatim(), None, step)
    navigator.session.own_lesson = page.lesson.heading, page
    return page


class LessonPage(Page):
    """A lesson of the course writes to the learner's `progress`; a user's own has none."""

    name = "lesson"
    finished = False

    def __init__(
        self, navigator: Navigator, lesson: Lesson, progress: Progress | None, step: int | None = None
    ) -> None:
        self._navigator, self.lesson = navigator, lesson
        self._in_course = progress is not None
        self._progress = progress or Progress()
        self.answers: list[GivenAnswer] = []
        self.stars = 0  # of the latest finished run
        self._run = self._progress.open_run(lesson.id)
        self.go_to(self._first_open_step() if step is None else min(step, len(lesson.steps) - 1))
        self._may_resume = step is None  # the page opens before the browser has said what it remembers

    @property
    def _done(self) -> dict[str, bool]:
        return self._progress.run(self.lesson.id, self._run).done

    def _first_open_step(self) -> int:
        done = self._done
        return next((index for index, step in enumerate(self.lesson.steps) if step.id not in done), 0)

    def go_to(self, index: int) -> None:
        if self.finished:
            self._run = self._progress.open_run(self.lesson.id)
        self.index, self.finished = index, False
        self._may_resume = self._stopped = False
        self._teach_by(self._navigator.session.taught_rules)
        self._challenge = self._challenge_at(index)

    def _teach_by(self, rules: Rules) -> None:
        session, self._taught = self._navigator.session, rules
        if self._in_course and self.lesson.id in LESSON_IDS and (session.membership or session.room):
            from catan_nb.lessons.class_rules import lesson_under

            self.lesson = lesson_under(self.lesson.id, rules)

    def update(self) -> None:
        """If the teacher has chosen other rules, a step that is still open is asked by those."""
        rules, attempt = self._navigator.session.taught_rules, self._challenge.attempt
        if rules != self._taught and not (attempt.solved or self.finished):
            self._teach_by(rules)
            if attempt.step is not self.lesson.steps[self.index]:
                self._challenge = self._challenge_at(self.index)

    def _challenge_at(self, index: int) -> Challenge:
        return Challenge(self.lesson.steps[index], self._record, self._navigator.show_rule)

    def _onward(self) -> None:
        steps, done = self.lesson.steps, self._done
        if steps[self.index].tells:
            self._progress.answer_step(self.lesson, self._run, self._challenge.attempt)
        unsolved = [index for index, step in enumerate(steps) if not (step.tells or step.id in done)]
        if self.index + 1 < len(steps):
            self.go_to(self.index + 1)
        elif unsolved:  # a link led into the middle
            self.go_to(unsolved[0])
        else:
            self.stars, self.finished = self._progress.finish(self.lesson, self._run), True

    def _record(self, attempt: Attempt) -> None:
        self._may_resume = False
        if attempt.reply and attempt.reply.answer:
            self.answers.append(GivenAnswer(self.index + 1, attempt.reply.answer, attempt.solved))
        self._progress.answer_step(self.lesson, self._run, attempt)
        if self._progress.run(self.lesson.id, self._run).finished:
            self.stars = self._progress.finish(self.lesson, self._run)

    def greeted(self) -> None:
        self._run = self._progress.open_run(self.lesson.id)
        if self._may_resume:
            self.go_to(self._first_open_step())
        elif self._challenge.attempt.step.tells:  # its moves so far were played to nobody
            self._challenge.retry()

    @property
    def _address(self) -> dict[str, str]:
        step = "end" if self.finished else str(self.index + 1) if self.index else ""
        return {"lesson": self.lesson.id, "step": step} if self._in_course else {}

    @property
    def _state(self) -> State:
        return {
            "step": self.lesson.steps[self.index].id,
            "run": self._run,
            "finished": self.finished,
            "stopped": self._stopped,
            "deeds": self._challenge.bookmark(),
            **marked_rules(self._taught),
        }

    def bookmark(self) -> Bookmark | None:
        if not self._in_course:
            return None
        begun = bool(self.index or self._challenge.bookmark())
        return Bookmark(self._address, self._state, under_way=begun and not self.finished)

    def resume(self, state: State) -> None:
        ids, latest = [step.id for step in self.lesson.steps], self._progress.open_run(self.lesson.id)
        index, run = ids.index(one_of(state.get("step"), ids)), between(state.get("run"), 0, latest)
        finished, stopped = flag(state.get("finished")), flag(state.get("stopped"))
        self._teach_by(rules_marked_in(state))
        self._challenge = self._challenge_at(index).resume(state.get("deeds"))
        self.index, self._run, self._stopped = index, run, stopped
        self.finished = finished and self._progress.run(self.lesson.id, run).finished
        if self.finished:
            self.stars = self._progress.finish(self.lesson, run)

    def delay(self) -> float | None:
        attempt = self._challenge.attempt
        playing = attempt.step.tells and not (attempt.solved or self._stopped or self.finished)
        return _SECONDS_A_MOVE if playing else None

    def tick(self) -> None:
        if self.delay():
            self._challenge.play_out()

    def standing(self) -> object:
        return self.index  # so that each step's first move gets its full wait

    def _watch(self) -> None:
        """Stop the moves, let them go on, or play them again."""
        self._stopped = self.delay() is not None
        if self._challenge.attempt.solved:
            self._challenge.retry()

    def _watch_button(self, ui: Ui) -> Node:
        attempt = self._challenge.attempt
        if not (attempt.step.tells and attempt.step.after):
            return None
        words = _("Watch again") if attempt.solved else _("Watch") if self._stopped else _("Stop")
        return ui.button("watch", self._watch)[words]

    def click(self, point: XY) -> None:
        self._challenge.click(point)

    def frame(self, ui: Ui) -> Frame:
        lesson, index, done = self.lesson, self.index, self._done
        title, moment = translate(lesson.heading), f"{lesson.id} {index} {self.finished}"
        address = self._address
        if self.finished:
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
        can_skip = lesson.steps[index].id in done and not (
            lesson.steps[index].tells or self._challenge.attempt.solved
        )
        tools = [
            index > 0 and ui.button("back", partial(self.go_to, index - 1), "cn-quiet")[_("Back")],
            can_skip and ui.button("skip", self._onward, "cn-quiet")[_("Skip")],
            self._watch_button(ui),
        ]
        head = [progress_bar(title, where, states), self._challenge.instruction(index)]
        side = self._challenge.side(ui, f"{lesson.id} {index}", self._onward, tools)
        return Frame(self._challenge.scene(), head, side, None, moment, address, story=self._challenge.story)

    def _ways_on(self, ui: Ui) -> Node:
        go, lesson_id = self._navigator, self.lesson.id
        if not self._in_course:
            return ui.button("play", partial(go.go, "new-game"), "cn-main cn-big", focus=True)[
                _("Play a game")
            ]
        if go.session.membership:
            return next_work(ui, go, go.session.membership)
        if upcoming := dict(pairwise(STOP_IDS)).get(lesson_id):
            onward, title = opener(go, upcoming), translate(stop(upcoming).title)
        else:
            onward, title = partial(go.go, "opening"), _("Openings")
        island = "strategy" if lesson_id in STRATEGY_LESSONS else "course"
        resume = go.session.game_in_progress
        guided = lesson_id == QUICK_PATH[-1] and not resume
        return [
            guided
            and ui.button("first game", opener(go, GUIDED_GAME), "cn-main cn-big", focus=True)[
                _("Play your first game")
            ],
            ui.button("next lesson", onward, "" if guided else "cn-main cn-big", focus=True)[
                _("Next: {title}", title=title)
            ],
            again_button(ui, go),
            div(".cn-row")[
                ui.button("course", partial(go.go, island))[_("Whole course")],
                not guided and not resume and ui.button("play", partial(go.go, "new-game"))[_("Play a game")],
            ],
        ]

    def _recap(self, ui: Ui) -> Node:
        return div(".cn-step", data_key="recap")[
            div(".cn-result", role="status")[
                stars(self.stars, "cn-trophy"),
                h3[_("Lesson finished!")],
                self.stars < MOST_STARS
                and p(".cn-small")[
                    _("For three stars, go through it with at most one slip.")
                    if len(self.lesson.questions) > 1
                    else _("For three stars, get it right at the first try.")
                ],
                ul(".cn-recap")[[li[emphasized(translate(point))] for point in self.lesson.recap]],
            ],
            div(".cn-stack")[self._ways_on(ui)],
            div(".cn-row.cn-footer")[
                ui.button("again", partial(self.go_to, 0), "cn-quiet")[_("Do the lesson again")]
            ],
        ]
