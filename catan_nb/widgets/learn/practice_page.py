"""Puzzles without end. Themes that were missed come back more often."""

from functools import partial

from catan_nb.engine import draw, read_seed
from catan_nb.lessons.attempt import Attempt
from catan_nb.lessons.puzzles import THEMES, next_theme, puzzle
from catan_nb.picture.shapes import XY
from catan_nb.text.catalog import _

from ..kit.challenge import Challenge, progress_bar
from ..kit.inputs import dropdown
from ..screen.page import Frame, Page
from ..screen.ui import Fields, Ui
from ..session import Navigator

_MIXED = "mixed"


class PracticePage(Page):
    name = "practice"

    def __init__(self, navigator: Navigator) -> None:
        self._navigator = navigator
        self._seed = read_seed(None)
        self._wanted = _MIXED
        self._results: list[bool] = []
        self._count = 0
        self._next()

    def _next(self) -> None:
        self._count += 1
        mixed = next_theme(self._navigator.session.progress.practice(), self._seed, self._count)
        self._theme = mixed if self._wanted == _MIXED else self._wanted
        self._marked = False
        self._puzzle = draw(self._seed, "puzzle", self._count, 2**32)
        step = puzzle(self._theme, self._puzzle)
        self._challenge = Challenge(step, self._record, self._navigator.show_rule)

    def _choose(self, fields: Fields) -> None:
        self._wanted = fields["theme"] if fields["theme"] in THEMES else _MIXED
        self._next()

    def _record(self, attempt: Attempt) -> None:
        self._navigator.session.progress.answer_puzzle(self._theme, self._puzzle, attempt)
        if not self._marked and (attempt.solved or attempt.misses):
            self._marked = True
            self._results.append(attempt.flawless)

    def click(self, point: XY) -> None:
        self._challenge.click(point)

    def frame(self, ui: Ui) -> Frame:
        theme, results = THEMES[self._theme], self._results
        score = _("Right at the first try: {right} of {tried}", right=sum(results), tried=len(results))
        recent = ["done" if right else "missed" for right in results[-10:]]
        head = [
            progress_bar(_(theme.title), score, recent + [""] * (10 - len(recent))),
            self._challenge.instruction(self._count),
        ]
        themes = {_MIXED: _("All themes"), **{key: _(known.title) for key, known in THEMES.items()}}
        tools = [
            ui.form("theme", "cn-tools", self._choose, self._choose)[
                dropdown("theme", _("Theme"), themes, self._wanted, titled=False)
            ],
            self._marked
            and not results[-1]
            and ui.button("lesson", partial(self._navigator.go, "lesson", theme.lesson), "cn-quiet")[
                _("Lesson")
            ],
        ]
        side = self._challenge.side(ui, self._count, self._next, tools)
        return Frame(self._challenge.scene(), head, side, None, str(self._count), story=self._challenge.story)
