"""A lesson on the projector. One key leads from a task to the class's answers, the truth, and on."""

from collections import Counter
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace

from htpy import Node, div, li, p, q, span, strong, ul

from catan_nb.classroom.belief_report import keep_live_counts
from catan_nb.classroom.questions import Answer, Question, judged, worth_asking
from catan_nb.classroom.syllabus import OWN, lesson_of
from catan_nb.formats.errors import ExplainedError
from catan_nb.formats.fields import between, one_of
from catan_nb.lessons.beliefs import BELIEFS
from catan_nb.lessons.goals import Click
from catan_nb.lessons.library import LESSON_IDS, built_in
from catan_nb.lessons.model import Lesson
from catan_nb.picture.scene import Marks
from catan_nb.picture.shapes import XY
from catan_nb.text.catalog import _, translate

from ..kit.challenge import Challenge, progress_bar
from ..kit.notices import class_trouble
from ..kit.problem import Problem
from ..screen.page import Bookmark, Frame, Page, State
from ..screen.ui import Ui, emphasized, paragraphs
from ..session import Navigator
from .remote import Remote
from .spread import bars, votes


def present_lesson(
    navigator: Navigator, lesson_id: str, step: int | None = 0, belief: str | None = None
) -> None:
    """A lesson of the course, or one that the class has."""
    room = navigator.session.room
    lesson = lesson_of(room.record, lesson_id) if room else built_in(lesson_id)
    navigator.show(LessonPresenter(navigator, lesson, step or 0, about=Question(lesson.id), belief=belief))


class LessonPresenter(Page):
    """The class can be asked if `about` says where to find the lesson. `leave` hears if it was finished."""

    name = "present"

    def __init__(
        self,
        navigator: Navigator,
        lesson: Lesson,
        step: int = 0,
        *,
        about: Question | None = None,
        belief: str | None = None,
        leave: Callable[[bool], None] | None = None,
        address: dict[str, str] | None = None,
    ) -> None:
        self._navigator, self._room, self.lesson = navigator, navigator.session.room, lesson
        self._about, self._belief, self._leave = about, belief, leave
        self._own_address = address or {}
        self._remote, self._problem = Remote(), Problem()
        self._question: Question | None = None
        self._answers: list[Answer] = []
        self._taught = navigator.session.taught_rules
        self.poll()
        self.go_to(min(step, len(lesson.steps) - 1))
        self._take_up_question()

    def ask_if_possible(self) -> None:
        if self._can_ask:
            self._ask()

    @property
    def _address(self) -> dict[str, str]:
        linked = self._about and (self.lesson.id in LESSON_IDS or self.lesson.id.startswith(OWN))
        return {"present": self.lesson.id, "step": str(self._index + 1)} if linked else self._own_address

    @property
    def slide(self) -> State:
        deeds = self._challenge.bookmark()
        return {"index": self._index, "belief": self._belief, "deeds": deeds, **self._remote.bookmark()}

    def bookmark(self) -> Bookmark | None:
        if not self._address:
            return None
        under_way = self.lesson.id in LESSON_IDS and bool(self._index) and not self.finished
        return Bookmark(self._address, self.slide, under_way)

    def resume(self, state: State) -> None:
        """A question that the class is answering stays open."""
        index = between(state.get("index"), 0, len(self.lesson.steps))
        self._challenge = self._challenge_at(index).resume(state.get("deeds"))
        self._index = index
        self._belief = None if state.get("belief") is None else one_of(state["belief"], BELIEFS)
        self._remote.resume(state)

    def _challenge_at(self, index: int) -> Challenge:
        step = self.lesson.steps[min(index, len(self.lesson.steps) - 1)]
        return Challenge(step, lambda attempt: None, self._navigator.show_rule)

    def _take_up_question(self) -> None:
        """After a reload, the class is still answering."""
        asked = self._room and self._room.record.question
        if (
            asked
            and self._about
            and (asked.lesson, asked.step) == (self._about.lesson, self._index)
            and (asked.position, asked.topic) == (self._about.position, self._about.topic)
        ):
            self._question = asked
            self._count()
            if asked.state == "told":
                self._challenge.play_out()

    def go_to(self, index: int) -> None:
        """The index after the last step is the recap."""
        self.left()
        self._index = index
        self._remote.clear()
        self._challenge = self._challenge_at(index)
        if self.finished:
            self._solve()

    def left(self) -> None:
        if self._question:
            self._put(None)

    def _solve(self) -> None:
        step = self._challenge.attempt.step
        for _part in step.after if step.tells else step.solution:
            self._challenge.play_out()

    @property
    def index(self) -> int:
        """Of the step on the board. Behind the recap, that is the last."""
        return min(self._index, len(self.lesson.steps) - 1)

    @property
    def finished(self) -> bool:
        return self._index == len(self.lesson.steps)

    @property
    def _state(self) -> str | None:
        return self._question.state if self._question else None

    @property
    def _untouched(self) -> bool:
        attempt = self._challenge.attempt
        return not attempt.given if attempt.step.tells else attempt.reply is None

    # Asking the class

    def _put(self, question: Question | None) -> None:
        """The presentation goes on even if the store does not."""
        assert self._room
        with self._problem.catching():
            self._room.put(question)
        self._question = question
        self._count()
        if self._state in ("closed", "told"):
            with suppress(ExplainedError):  # which has just been told
                keep_live_counts(self._room, self._challenge.attempt.step, self._answers)

    def _count(self) -> None:
        self._answers = self._room.answers(self._question) if self._room and self._question else []

    def _ask(self) -> None:
        about = self._about
        assert about
        self._challenge.retry()
        self._put(Question(about.lesson, self._index, about.position, about.topic))

    @property
    def _can_ask(self) -> bool:
        attempt = self._challenge.attempt
        asks = bool(self._about and self._room and self._room.audience) and worth_asking(attempt.step)
        return asks and not (self._question or attempt.given or attempt.solved)

    def poll_interval(self) -> float | None:
        return 0.4 if self._room else None

    def poll(self) -> None:
        if self._room:
            self._room.refresh()
            asked = self._room.record.question
            if self._question and not (self._room.trouble or (asked and asked.id == self._question.id)):
                self._question, self._answers = None, []  # ended from another device
            if self._state == "open":
                self._count()

    def update(self) -> None:
        """The rules may have been changed in another window. Students are asked by the new ones."""
        if self._room and self._taught != self._room.record.rules:
            self._taught = self._room.record.rules
            if self._about and self._about.lesson in LESSON_IDS:
                self.lesson = lesson_of(self._room.record, self._about.lesson)
                self.go_to(self._index)

    def standing(self) -> object:
        return self._room and (
            self._state,
            len(self._room.audience),
            len(self._answers),
            bool(self._room.trouble),
        )

    # Back and forth

    def _tell(self) -> None:
        if self._question and self._state != "told":
            self._put(replace(self._question, state="told"))
        self._challenge.play_out()

    def _onward(self) -> None:
        last = self._index + 1 >= len(self.lesson.steps) + bool(self.lesson.recap)
        self.go_to(0 if last else self._index + 1)
        if last and self._leave:
            self._leave(True)
        elif last:
            self._navigator.go("present")

    def _forward(self) -> tuple[Callable[[], None], str]:
        question, attempt = self._question, self._challenge.attempt
        if attempt.solved:
            return self._onward, _("Finish") if self.finished else _("Next")
        if self._can_ask:
            return self._ask, _("Ask the class")
        if question and question.state == "open":
            return lambda: self._put(replace(question, state="closed")), _("Show their answers")
        return self._tell, _("Next move") if attempt.given or attempt.step.tells else _("Show the answer")

    def _back(self) -> None:
        question, attempt = self._question, self._challenge.attempt
        if attempt.step.tells and attempt.given and not self.finished:
            earlier = attempt.given[:-1]
            self._challenge.retry()
            for _move in earlier:
                self._challenge.play_out()
        elif question and question.state != "open":
            self._challenge.retry()
            self._put(replace(question, state="closed" if question.state == "told" else "open"))
        elif not self.finished and (question or not self._untouched):
            self.go_to(self._index)
        elif self._index:
            self.go_to(self._index - 1)
            self._solve()
        elif self._leave:
            self._leave(False)

    def click(self, point: XY) -> None:
        answerable = not (self._remote.pointing or self._question or self._challenge.attempt.solved)
        if answerable and self._challenge.on_the_board:
            self._challenge.click(point)
        else:
            self._remote.point(point)

    # What it looks like

    def _marks(self) -> Marks:
        marks, attempt = self._challenge.marks(), self._challenge.attempt
        goal = attempt.step.goal
        if attempt.solved and isinstance(goal, Click):
            marks = replace(marks, chosen=tuple(sorted(goal.places)))
        if self._state == "closed" or (self._state == "told" and isinstance(goal, Click)):
            marks = replace(marks, votes=votes(attempt.step, self._answers), legal=())
        return replace(marks, focus=(*marks.focus, *self._remote.rings))

    def _wrong_belief(self) -> Node:
        """The one that the teacher came for, or else the one that caught most of the class just now."""
        step = self._challenge.attempt.step
        replies = (judged(step, answer).reply for answer in self._answers)
        caught = Counter(reply.belief for reply in replies if reply and reply.belief)
        belief = (
            self._belief
            if self._belief in step.beliefs
            else max(caught, key=caught.__getitem__, default=None)
        )
        if not belief:
            return None
        mistake = next(mistake for mistake in step.mistakes if mistake.belief == belief)
        return div(".cn-note.cn-wrong", data_key="belief")[
            div[
                span(".cn-belief")[strong[_("A common wrong belief:")], " ", q[_(BELIEFS[belief])]],
                div[paragraphs(translate(mistake.reply))],
            ]
        ]

    def _count_so_far(self) -> Node:
        assert self._room
        count, everyone = len(self._answers), max(len(self._room.audience), len(self._answers))
        share = f"--cn-share:{100 * count // max(everyone, 1)}%"
        return p(".cn-answered", data_key="answered", style=share)[
            _("{count} of {all} have answered", count=count, all=everyone)
        ]

    def _side(self, ui: Ui) -> Node:
        challenge, state = self._challenge, self._state
        if self.finished:
            return ul(".cn-recap")[[li[emphasized(translate(point))] for point in self.lesson.recap]]
        solved = challenge.attempt.solved
        return div(".cn-step", data_key=f"step {self._index}")[
            class_trouble(self._room.trouble if self._room else None) or self._problem.note(),
            not (solved and state) and challenge.table_top(ui, answerable=not (state or solved)),
            div(".cn-stack", role="status", data_key="feedback")[
                state == "open" and self._count_so_far(),
                state in ("closed", "told")
                and bars(challenge.attempt.step, self._answers, told=state == "told"),
                challenge.notes(ui),
                solved and self._wrong_belief(),
            ],
            self._can_ask and ui.button("tell", self._tell, "cn-link")[_("Show the answer without asking")],
        ]

    def frame(self, ui: Ui) -> Frame:
        lesson, index = self.lesson, self._index
        states = ["here" if at == index else "done" if at < index else "" for at in range(len(lesson.steps))]
        where = (
            _("Finished") if self.finished else _("Step {step} of {steps}", step=index + 1, steps=len(states))
        )
        can_go_back = index or self._leave or self._question or not self._untouched
        head = [
            self._remote.render(ui, self._back if can_go_back else None, *self._forward()),
            not self._leave and progress_bar(translate(lesson.heading), where, states),
            not self.finished and self._challenge.instruction(index),
        ]
        address = self._address or {"page": self.name}
        scene, story = self._challenge.scene(self._marks()), self._challenge.story
        return Frame(scene, head, self._side(ui), None, str(index), address, story=story)
