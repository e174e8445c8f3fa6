"""Puzzles without end. Themes that were missed come back more often."""

from functools import partial

from catan_nb.engine import Rules, draw, read_seed
from catan_nb.formats.fields import between, flag, items, one_of
from catan_nb.lessons.attempt import Attempt
from catan_nb.lessons.puzzles import THEMES, next_theme, puzzle
from catan_nb.picture.shapes import XY
from catan_nb.text.catalog import _

from ..kit.challenge import Challenge, progress_bar
from ..kit.inputs import dropdown
from ..screen.page import Bookmark, Frame, Page, State
from ..screen.ui import Fields, Ui
from ..session import Navigator
from .marked_rules import marked_rules, rules_marked_in

_MIXED = "mixed"
_SEEDS = 2**32
_MOST = 10**9
_SHOWN = 10  # of the latest results


class PracticePage(Page):
    name = "practice"

    def __init__(self, navigator: Navigator) -> None:
        self._navigator = navigator
        self._seed = read_seed(None) % _SEEDS
        self._wanted = _MIXED
        self._results: list[bool] = []
        self._count = self._right = self._tried = 0
        self._next()

    def _next(self) -> None:
        self._count += 1
        mixed = next_theme(self._navigator.session.progress.practice(), self._seed, self._count)
        self._theme = mixed if self._wanted == _MIXED else self._wanted
        self._marked = False
        self._puzzle = draw(self._seed, "puzzle", self._count, _SEEDS)
        self._ask()

    def _ask(self) -> None:
        self._taught = self._navigator.session.taught_rules
        self._challenge = self._challenge_of(self._theme, self._puzzle, self._taught)

    def _challenge_of(self, theme: str, seed: int, rules: Rules) -> Challenge:
        return Challenge(puzzle(theme, seed, rules), self._record, self._navigator.show_rule)

    def update(self) -> None:
        if self._taught != self._navigator.session.taught_rules and not self._challenge.attempt.solved:
            self._ask()

    def bookmark(self) -> Bookmark:
        state: State = {
            "wanted": self._wanted,
            "theme": self._theme,
            "puzzle": self._puzzle,
            "deeds": self._challenge.bookmark(),
            "marked": self._marked,
            "count": self._count,
            "right": self._right,
            "tried": self._tried,
            "results": [*self._results],
            **marked_rules(self._taught),
        }
        return Bookmark({"page": self.name}, state, under_way=bool(self._tried))

    def resume(self, state: State) -> None:
        wanted, theme = one_of(state.get("wanted"), (_MIXED, *THEMES)), one_of(state.get("theme"), THEMES)
        seed = between(state.get("puzzle"), 0, _SEEDS)
        count, right, tried = (between(state.get(name), 0, _MOST) for name in ("count", "right", "tried"))
        results = [flag(result) for result in items(state.get("results"), _SHOWN)]
        rules = rules_marked_in(state)
        self._challenge, self._taught = (
            self._challenge_of(theme, seed, rules).resume(state.get("deeds")),
            rules,
        )
        self._wanted, self._theme, self._puzzle, self._results = wanted, theme, seed, results
        self._count, self._right, self._tried = count, right, tried
        self._marked = state.get("marked") is True

    def _choose(self, fields: Fields) -> None:
        self._wanted = fields["theme"] if fields["theme"] in THEMES else _MIXED
        self._next()

    def _record(self, attempt: Attempt) -> None:
        self._navigator.session.progress.answer_puzzle(self._theme, self._puzzle, attempt)
        if not self._marked and (attempt.solved or attempt.misses):
            self._marked = True
            self._results = [*self._results, attempt.flawless][-_SHOWN:]
            self._right, self._tried = self._right + attempt.flawless, self._tried + 1

    def click(self, point: XY) -> None:
        self._challenge.click(point)

    def frame(self, ui: Ui) -> Frame:
        theme, results = THEMES[self._theme], self._results
        score = _("Right at the first try: {right} of {tried}", right=self._right, tried=self._tried)
        recent = ["done" if right else "missed" for right in results]
        head = [
            progress_bar(_(theme.title), score, recent + [""] * (_SHOWN - len(recent))),
            self._challenge.instruction(self._count),
        ]
        themes = {_MIXED: _("All themes"), **{key: _(known.title) for key, known in THEMES.items()}}
        tools = [
            ui.form("theme", "cn-tools", self._choose, self._choose)[
                dropdown("theme", _("Theme"), themes, self._wanted, titled=False)
            ],
            self._marked
            and results[-1:] == [False]
            and ui.button("lesson", partial(self._navigator.go, "lesson", theme.lesson), "cn-quiet")[
                _("Lesson")
            ],
        ]
        side = self._challenge.side(ui, self._count, self._next, tools)
        return Frame(self._challenge.scene(), head, side, None, str(self._count), story=self._challenge.story)
