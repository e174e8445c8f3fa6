"""A class's quiz tells no answer while it is open: a neighbor, or a second name, could pass it on."""

from collections.abc import Callable

from htpy import Node, div, h3, p

from catan_nb.lessons.attempt import Attempt
from catan_nb.lessons.quiz_run import QuizRun
from catan_nb.text.catalog import _

from ..kit.challenge import Challenge
from ..screen.page import Frame
from ..screen.ui import Ui
from ..session import Navigator
from .quiz_sheet import QuizSheet


class SealedSheet(QuizSheet):
    def __init__(
        self,
        navigator: Navigator,
        run: QuizRun,
        record: Callable[[int, Attempt], None],
        is_open: Callable[[], bool],
    ) -> None:
        self._is_open = is_open
        super().__init__(navigator, run, record)

    def ask(self) -> None:
        super().ask()
        self._untouched = Challenge(self._challenge.attempt.step, lambda attempt: None, lambda rule: None)

    def _state(self, mark: bool | None) -> str:
        return "given" if self._is_open() and mark is not None else super()._state(mark)

    def _report(self, ui: Ui) -> Node:
        if not self._is_open():
            return super()._report(ui)
        return div(".cn-result", role="status")[
            h3[self._score()], p[_("You can see the answers once your teacher has closed the quiz.")]
        ]

    def frame(
        self, ui: Ui, title: str, address: dict[str, str], note: Node, ending: Callable[[], Node]
    ) -> Frame:
        place, shown = self._place, self._untouched
        if not (self._is_open() and self._tried) or place == len(self.run.questions):
            return super().frame(ui, title, address, note, ending)
        side = div(".cn-step", data_key=f"step {place}")[
            shown.table_top(ui, answerable=False),
            div(".cn-stack", data_key="feedback", role="status", data_reveal="answered")[
                p(".cn-note.cn-news", data_key="answered")[
                    _("Answered. You can see the answers once your teacher has closed the quiz.")
                ],
                ui.button("next", self.ask, "cn-main cn-big", focus=True)[_("Next")],
            ],
        ]
        head = [self._progress(title), shown.instruction(place)]
        return Frame(shown.scene(), head, [note, side], None, str(place), address, story=shown.story)
