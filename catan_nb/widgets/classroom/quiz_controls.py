"""The teacher's buttons for the quiz."""

from functools import partial

from htpy import Node, div

from catan_nb.classroom.activity import Activity
from catan_nb.classroom.class_quiz import keeps_other_rules
from catan_nb.classroom.overview import quiz_taken, results_in
from catan_nb.classroom.room import Room
from catan_nb.text.catalog import _

from ..kit.confirmation import confirmation
from ..kit.problem import Problem
from ..kit.rule_words import quiz_rules_note
from ..screen.ui import Ui


class QuizControls:
    def __init__(self, room: Room, problem: Problem) -> None:
        self._room, self._problem = room, problem
        self._renewing = False

    def _renew(self) -> None:
        self._renewing = False
        self._room.renew_quiz()

    def render(self, ui: Ui) -> Node:
        room, record, doing = self._room, self._room.record, self._problem.guarding
        ask = partial(setattr, self, "_renewing")
        if self._renewing:
            question = _("The scores of a new quiz replace these. To keep them, download the results first.")
            return confirmation(ui, question, _("New quiz"), doing(self._renew), partial(ask, False))
        scored = any(results.score is not None for _student, results in results_in(room))
        all_done = scored and all(quiz_taken(room, student) for student in room.students if student.device)
        send = ui.button("start quiz", doing(room.begin, Activity("quiz")), "cn-main")
        buttons = div(".cn-row", data_key="quiz")[
            not (record.activity.kind == "quiz" or all_done)
            and send[_("Send the rest to the quiz") if scored else _("Send everyone to the quiz")],
            record.quiz_is_open and ui.button("stop quiz", doing(room.close_quiz))[_("Close the quiz")],
            (scored or bool(record.quiz_questions))
            and ui.button("new quiz", partial(ask, True))[_("New quiz")],
        ]
        return [keeps_other_rules(record) and quiz_rules_note(record.quiz_rules), buttons]
