"""A quiz under way: its questions one by one, and then what was right in each lesson."""

from collections import defaultdict
from collections.abc import Callable
from functools import partial

from htpy import Node, div, h3, li, span, ul

from catan_nb.formats.fields import between
from catan_nb.lessons.attempt import Attempt
from catan_nb.lessons.challenges import lesson_of_question
from catan_nb.lessons.library import LESSON_IDS, built_in
from catan_nb.lessons.quiz_run import QuizRun
from catan_nb.picture.scene import scene_of
from catan_nb.picture.shapes import XY
from catan_nb.text.catalog import _, translate

from ..kit.challenge import Challenge, progress_bar
from ..kit.stops import stars
from ..screen.page import Frame, State
from ..screen.ui import Ui
from ..session import Navigator

STATES = {True: "done", False: "missed", None: ""}


class QuizSheet:
    def __init__(self, navigator: Navigator, run: QuizRun, record: Callable[[int, Attempt], None]) -> None:
        self._navigator, self.run, self._record = navigator, run, record
        self.ask()

    def ask(self) -> None:
        self._place = self.run.place
        self._challenge = self._challenge_at(self._place)

    def _challenge_at(self, place: int) -> Challenge:
        run = self.run
        # The report keeps the last question's board.
        step = run.step_at(min(place, len(run.questions) - 1))
        record = partial(self._record, place)
        return Challenge(step, record, self._navigator.show_rule, one_try=True)

    def bookmark(self) -> State:
        return {"quiz": self.run.id, "place": self._place, "deeds": self._challenge.bookmark()}

    def resume(self, state: State) -> None:
        """Back to an answer whose explanation was being read. An answered question is never open again."""
        if state.get("quiz") == self.run.id and state.get("place") == self.run.place - 1:
            place = between(state["place"], 0, len(self.run.questions))
            challenge = self._challenge_at(place).resume(state.get("deeds"))
            if challenge.attempt.solved:
                self._place, self._challenge = place, challenge

    @property
    def _tried(self) -> bool:
        return bool(self._challenge.attempt.solved or self._challenge.attempt.misses)

    def forget_try(self) -> None:
        if self._tried:
            self.ask()

    def catch_up(self) -> None:
        """The quiz may have been restarted, or this question answered in another tab."""
        if self._place > self.run.place or (self._place < self.run.place and not self._tried):
            self.ask()

    def click(self, point: XY) -> None:
        if self._place < len(self.run.questions):
            self._challenge.click(point)

    def _state(self, mark: bool | None) -> str:
        return STATES[mark]

    def _progress(self, title: str) -> Node:
        place, marks = self._place, self.run.marks
        states = [self._state(mark) or "here" * (at == place) for at, mark in enumerate(marks)]
        where = _("Question {number} of {questions}", number=place + 1, questions=len(marks))
        return progress_bar(title, _("Finished") if place == len(marks) else where, states)

    def _score(self) -> str:
        marks = self.run.marks
        return _("You got {right} of {questions} right.", right=marks.count(True), questions=len(marks))

    def frame(
        self, ui: Ui, title: str, address: dict[str, str], note: Node, ending: Callable[[], Node]
    ) -> Frame:
        place, marks = self._place, self.run.marks
        if place == len(marks):
            scene = scene_of(self._challenge.attempt.game.view(None))
            report = div(".cn-step", data_key="report")[note, self._report(ui), ending()]
            return Frame(scene, self._progress(title), report, None, "end", address)
        head = [self._progress(title), self._challenge.instruction(place)]
        side = [note, self._challenge.side(ui, place, self.ask)]
        return Frame(
            self._challenge.scene(), head, side, None, str(place), address, story=self._challenge.story
        )

    def _report(self, ui: Ui) -> Node:
        run, by_lesson = self.run, defaultdict(list)
        for question, mark in zip(run.questions, run.marks, strict=True):
            by_lesson[lesson_of_question(question)].append(bool(mark))

        def entry(lesson: str, marks: list[bool]) -> Node:
            return li[
                ui.button(f"lesson {lesson}", partial(self._navigator.go, "lesson", lesson), "cn-lesson")[
                    span(".cn-about")[translate(built_in(lesson).title)],
                    not all(marks) and span(".cn-small")[_("Try the lesson")],
                    f"{sum(marks)} / {len(marks)}",
                ]
            ]

        return [
            div(".cn-result", role="status")[stars(run.stars, "cn-trophy"), h3[self._score()]],
            ul(".cn-course")[
                [entry(lesson, by_lesson[lesson]) for lesson in LESSON_IDS if lesson in by_lesson]
            ],
        ]
