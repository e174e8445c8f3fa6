"""A student's home in a class: their table, and what has been assigned."""

from contextlib import suppress
from functools import partial

from htpy import Node, div, h1, h2, li, ol, p, span

from catan_nb.classroom.class_opening import has_picks_to_make
from catan_nb.classroom.membership import Membership
from catan_nb.formats.errors import Unavailable
from catan_nb.lessons.library import QUIZ
from catan_nb.table.listing import Listed
from catan_nb.text.catalog import _
from catan_nb.text.short_names import short_name

from ..kit.backdrop import backdrop
from ..kit.confirmation import confirmation
from ..kit.game_list import game_entry
from ..kit.notices import class_trouble
from ..kit.problem import Problem
from ..kit.stops import next_work, opener, quiz_answers_button, stars, work_title
from ..screen.page import Frame, Page
from ..screen.ui import Ui, icon
from ..session import Navigator
from .answer_page import AnswerPage
from .attendance import Attendance


def open_student_page(navigator: Navigator, class_id: str | None = None) -> Page | None:
    """With a class's id, this browser enters that class first, if it is one of its students."""
    session = navigator.session
    membership = Membership.of(class_id, session.visitor.device) if class_id else session.membership
    if membership and class_id:
        session.become(Attendance(navigator, membership))
    return StudentPage(navigator, membership) if membership else None


class StudentPage(Page):
    name = "student"

    def __init__(self, navigator: Navigator, membership: Membership) -> None:
        self._navigator, self._membership = navigator, membership
        self._problem = Problem()
        self._open_table = self._problem.guarding(navigator.go, "game")
        self._leaving = False
        self._table: Listed | None = None
        self.poll()

    def poll(self) -> None:
        with suppress(Unavailable):
            self._table = self._membership.table()

    def standing(self) -> object:
        membership = self._membership
        student = membership.student
        return membership.record, student.name, student.opening, self._table, bool(membership.trouble)

    def _leave(self) -> None:
        with self._problem.catching():
            self._membership.leave()
            self._navigator.go("leave class")

    def _to_the_opening(self, ui: Ui, style: str) -> Node:
        press, number = partial(self._navigator.go, "class-opening"), self._membership.record.activity.opening
        return (
            number is not None
            and ui.button("class opening", press, style, focus="cn-main" in style)[
                icon("settlement-red"), _("Opening {number}", number=number)
            ]
        )

    def _what_now(self, ui: Ui) -> Node:
        go, membership, table = self._navigator, self._membership, self._table
        if (question := membership.record.question) and question.state == "open":
            answer = ui.button(
                "question",
                lambda: go.show(AnswerPage(go, membership, question, self, {})),
                "cn-main cn-big",
                focus=True,
            )
            return answer[_("Answer the question")]
        if has_picks_to_make(membership):
            return self._to_the_opening(ui, "cn-main cn-big")
        if table and table.in_play:
            sit = ui.button("table", partial(self._open_table, table.code), "cn-main cn-big", focus=True)
            return sit[icon("die-5"), _("Go to table {number}", number=table.title)]
        done = not (membership.next_assigned() or membership.asked_again)
        return [
            done and p(".cn-note.cn-right")[_("You have done all that your teacher has set.")],
            next_work(ui, go, membership),
        ]

    def _entry(self, ui: Ui, number: int, work: str) -> Node:
        progress = self._membership.progress
        score = progress.quiz_score(self._membership.record.quiz) if work == QUIZ else None
        return li(data_key=work)[
            ui.button(f"lesson {work}", opener(self._navigator, work), "cn-lesson")[
                span(".cn-number.cn-quick", aria_hidden="true")[number],
                span(".cn-about")[work_title(self._membership, work)],
                stars(progress.stars(work)) if work != QUIZ else score is not None and f"{score} / 10",
            ]
        ]

    def _way_out(self, ui: Ui) -> Node:
        if not self._leaving:
            leave = ui.button("leave", partial(setattr, self, "_leaving", True), "cn-link cn-footer")
            return leave[_("Not {name}? Leave the class", name=short_name(self._membership.student.name))]
        question = _("The results stay with the teacher, who can let you back in under the same name.")
        return confirmation(
            ui, question, _("Leave the class"), self._leave, partial(setattr, self, "_leaving", False)
        )

    def frame(self, ui: Ui) -> Frame:
        go, membership, table = self._navigator, self._membership, self._table
        assigned = membership.record.work
        head = div(".cn-welcome", data_key="student")[
            div[
                p(".cn-small")[membership.record.name],
                h1(data_resting=True, tabindex="-1")[
                    _("Hello, {name}!", name=short_name(membership.student.name))
                ],
            ],
            self._what_now(ui),
            class_trouble(membership.trouble),
            self._problem.note(),
        ]
        side = [
            table is not None and game_entry(ui, table, partial(self._open_table, table.code)),
            quiz_answers_button(ui, go, membership),
            not has_picks_to_make(membership) and self._to_the_opening(ui, "cn-ready"),
            bool(assigned) and h2(".cn-subheading")[_("From your teacher")],
            bool(assigned)
            and ol(".cn-course")[
                [self._entry(ui, number, work) for number, work in enumerate(assigned, start=1)]
            ],
            div(".cn-row.cn-tiles")[
                ui.button("course", partial(go.go, "course"), "cn-tall")[icon("forest"), _("Whole course")],
                ui.button("practice", partial(go.go, "practice"), "cn-tall")[icon("knight"), _("Practice")],
            ],
            self._way_out(ui),
        ]
        return Frame(backdrop(), head, side)
