"""For a player who asks for it: a grade for each of their moves in a game against bots."""

from dataclasses import replace
from functools import partial

from htpy import Node, div, p, section, span, strong

from catan_nb.coach.doubts import Decision, decision_at, own_move
from catan_nb.coach.grades import Grade, first_look, second_look
from catan_nb.coach.instructions import instruction
from catan_nb.coach.worker import Job
from catan_nb.engine import Color, Move
from catan_nb.picture.scene import Marks
from catan_nb.table.bot_runner import InBackground
from catan_nb.table.table import Table
from catan_nb.text.catalog import N_, _

from ..kit.advice import LETTERS, comparison, going_on
from ..screen.background import BackgroundTask
from ..screen.ui import Ui

# Moves come quicker than play-outs, and a settlement's grade should not be lost to its road's.
_KEPT = 4
_LOOK_BACK = 60  # moves of all players
_BETTER = LETTERS[1]  # as in the review
_MARKS = {
    "best": N_("Top move"),
    "fine": N_("No clear mistake"),
    "doubtful": N_("Checking…"),
    "mistake": N_("Mistake"),
}


_Key = tuple[Color, int, Move]


class _Grading:
    def __init__(self, decision: Decision, in_background: InBackground) -> None:
        self.decision, self.dismissed = decision, False
        self._first = BackgroundTask(in_background, partial(first_look, decision))
        self._job: Job[Grade] | None = None
        self._second: BackgroundTask[None] | None = None

    @property
    def grade(self) -> Grade | None:
        if self._second and self._second.failed:
            return None
        return (self._job and self._job.news) or self._first.answer

    @property
    def needs_play_outs(self) -> bool:
        return bool(self.grade and self.grade.mark == "doubtful")

    @property
    def is_open(self) -> bool:
        return bool(self.grade and self.grade.mark == "mistake" and not self.dismissed)

    def play_out(self, in_background: InBackground) -> None:
        if self.grade and not self._job:
            self._job = Job(partial(second_look, self.grade), "grade")
            self._second = BackgroundTask(in_background, self._job.run)

    def stop(self) -> None:
        if self._job and self.needs_play_outs:
            self._job.stop()
            self._job = None


class Grades:
    def __init__(self, table: Table, in_background: InBackground) -> None:
        self._table, self._in_background = table, in_background
        self._gradings: dict[_Key, _Grading] = {}  # the viewer's, the latest first
        self._of_player: dict[Color, dict[_Key, _Grading]] = {}  # kept while another has the screen
        self._seen: object = None

    def follow(self, color: Color | None) -> None:
        """`color` is the viewer, if they want grades."""
        table, game = self._table, self._table.game
        if color in table.bots or table.over or not (table.coached and table.bots):
            color = None
        if self._seen != (seen := (color, game.move_count, game.last_step)):
            self._seen, before = seen, self._gradings
            self._gradings = {}
            if color:
                self._gradings = self._of_player[color] = self._latest(color, self._of_player.get(color, {}))
            for key in before.keys() - self._gradings.keys():
                before[key].stop()
        for grading in self._gradings.values():
            if grading.needs_play_outs:
                grading.play_out(self._in_background)

    def _latest(self, color: Color, known: dict[_Key, _Grading]) -> dict[_Key, _Grading]:
        game, unchosen, latest = self._table.game, self._table.unchosen(color), {}
        for at in reversed(range(max(0, game.move_count - _LOOK_BACK), game.move_count)):
            if at not in unchosen and (move := own_move(game, at, color)):
                key = color, at, move
                if key in known:
                    latest[key] = known[key]
                elif decision := decision_at(game, at, color):
                    latest[key] = _Grading(decision, self._in_background)
                if len(latest) == _KEPT:
                    break
        return latest

    def stop(self) -> None:
        for grading in self._gradings.values():
            grading.stop()

    @property
    def explains(self) -> bool:
        return any(grading.is_open for grading in self._gradings.values())

    def mark(self, marks: Marks) -> Marks:
        """Words alone do not say which side of a hex a road should have had."""
        grade = next((grading.grade for grading in self._gradings.values() if grading.is_open), None)
        place = grade and grade.doubt and grade.doubt.better.hint.move.place
        return replace(marks, picks=((place, _BETTER),)) if place else marks

    def render(self, ui: Ui) -> Node:
        """The latest mistake until it is closed, and otherwise the last move's grade."""
        graded = [(each, grade) for each in self._gradings.values() if (grade := each.grade)]
        if not (shown := [pair for pair in graded if pair[0].is_open] or graded):
            return None
        return section(".cn-grade", aria_label=_("Grade"), aria_live="polite", data_key="grade")[
            self._row(ui, *shown[0])
        ]

    def _row(self, ui: Ui, grading: _Grading, grade: Grade) -> Node:
        view, names, doubt = grading.decision.view, self._table.names, grade.doubt
        both = [doubt.played.hint, doubt.better.hint] if doubt else []
        line = p[
            span(class_=["cn-grade-mark", f"cn-grade-{grade.mark}"])[_(_MARKS[grade.mark])],
            " ",
            instruction(view, grade.played, names, both),
        ]
        if not (doubt and grading.is_open):
            return line
        close = partial(setattr, grading, "dismissed", True)
        return [
            div(".cn-row.cn-title-row")[line, ui.button("close grade", close, "cn-why")[_("Close")]],
            going_on(doubt.played, names),
            p[
                doubt.better.hint.move.place and [span(".cn-letter")[_BETTER], " "],
                strong[_("Better: {move}.", move=instruction(view, doubt.better.hint, names, both))],
            ],
            going_on(doubt.better, names),
            p[comparison(doubt, names)],
        ]
