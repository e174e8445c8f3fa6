"""The tab of results: students by lesson, the commonest wrong beliefs, and what is assigned."""

from collections.abc import Callable
from functools import partial

from htpy import Node, caption, div, h3, li, p, q, span, table, tbody, td, tfoot, th, thead, tr, ul

from catan_nb.classroom.answer_report import answer_sheet, belief_sheet
from catan_nb.classroom.belief_report import BeliefRow, ask_again, belief_rows
from catan_nb.classroom.overview import (
    class_sheet,
    columns,
    quiz_so_far,
    results_in,
    step_reached,
    title_of,
)
from catan_nb.classroom.quiz_results import quiz_sheet
from catan_nb.classroom.records import Student
from catan_nb.classroom.results import Results
from catan_nb.classroom.room import Room
from catan_nb.formats.fields import inside
from catan_nb.formats.spreadsheet import CSV_TYPE, to_csv
from catan_nb.formats.workbook import XLSX_TYPE, to_xlsx
from catan_nb.lessons.beliefs import BELIEFS, is_worth_asking
from catan_nb.lessons.library import LESSON_IDS, QUIZ, step_against
from catan_nb.text.catalog import N_, _, listing, translate

from ..kit.notices import in_plain_words
from ..kit.problem import Problem
from ..kit.rule_inputs import rules_field, table_options
from ..kit.stops import stars, stop
from ..screen.ui import Ui, unseen
from ..session import Navigator
from .beliefs_tab import caught_and_mended
from .quiz_controls import QuizControls
from .tab import Tab

_BELIEFS_SHOWN = 3


def presence(student: Student) -> Node:
    return span(class_=["cn-presence", {"cn-here": student.present}])[
        unseen(_("Here") if student.present else _("Away"))
    ]


class LessonsTab(Tab):
    title = N_("Lessons")

    def __init__(self, navigator: Navigator, room: Room, problem: Problem) -> None:
        super().__init__(navigator, room, problem)
        self._quiz = QuizControls(room, problem)

    def _label(self, work: str) -> str:
        return self._room.own_lessons.get(work) or translate(stop(work).label)

    def _heading(self, work: str) -> Node:
        return th(scope="col", title=title_of(self._room, work))[self._label(work)]

    def _cell(self, results: Results, work: str) -> Node:
        if work == QUIZ and results.score is not None:
            return td(".cn-mark")[f"{results.score} / 10"]
        if work == QUIZ:
            return td[bool(results.answers) and quiz_so_far(results)]
        if work in results.stars:
            return td[stars(results.stars[work])]
        if work not in results.steps:
            return td
        where = "{} / {}".format(*step_reached(self._room, results, work))
        if work in results.stuck:
            return td[span(".cn-stuck")[unseen(_("Stuck")), where]]
        return td[where]

    def _name(self, ui: Ui, student: Student) -> Node:
        opener = partial(self._navigator.go, "answers", student.id, "lessons")
        return ui.button(f"answers {student.id}", opener, "cn-link")[student.name]

    def stage(self, ui: Ui) -> Node:
        everyone = results_in(self._room)
        if not everyone:
            return p(".cn-empty")[_("Each student gets a row here as soon as they join.")]
        shown = columns(self._room, (results for _student, results in everyone))

        def finished(work: str) -> int:
            return sum(r.score is not None if work == QUIZ else work in r.stars for _student, r in everyone)

        return [
            table(".cn-players.cn-results")[
                caption(".cn-unseen")[_("Results")],
                thead[tr[th(scope="col")[_("Name")], [self._heading(work) for work in shown]]],
                tbody[
                    [
                        tr(data_key=student.id)[
                            th(scope="row")[presence(student), self._name(ui, student)],
                            [self._cell(results, work) for work in shown],
                        ]
                        for student, results in everyone
                    ]
                ],
                tfoot[tr[th(scope="row")[_("Have finished")], [td[finished(work)] for work in shown]]],
            ],
            p(".cn-small")[
                _("2 / 5 is the step that a student is on. With a ! they have missed it twice or more.")
            ],
        ]

    def _beliefs(self, ui: Ui, everyone: list[tuple[Student, Results]]) -> Node:
        def entry(row: BeliefRow) -> Node:
            belief = row.belief
            walk = partial(self._navigator.go, "present lesson", *step_against(belief), belief)
            return li(".cn-common-belief", data_key=belief)[
                ui.button(f"belief {belief}", walk, "cn-lesson")[
                    span(".cn-headcount")[f"{row.caught or row.live}/{len(everyone)}"],
                    span(".cn-about")[q[_(BELIEFS[belief])], span(".cn-small")[caught_and_mended(row)]],
                    span(".cn-small")[_("Present")],
                ],
                ui.button(f"ask again {belief}", self._doing(ask_again, self._room, belief))[_("Ask again")],
            ]

        rules = self._room.record.rules
        still_wrong = (row for row in belief_rows(self._room, everyone) if is_worth_asking(row.belief, rules))
        common = [row for row in still_wrong if row.caught or row.live][:_BELIEFS_SHOWN]
        return [
            h3(".cn-subheading")[_("The commonest wrong beliefs")],
            ul(".cn-course")[map(entry, common)]
            if common
            else p(".cn-small")[_("None has caught anyone yet.")],
        ]

    def _upload(self, name: str, read: Callable[[], str]) -> None:
        with self._problem.catching(N_("That lesson cannot be opened. {reason}")), inside(name):
            self._room.assign(self._room.add_lesson(read()), True)

    def _assignments(self, ui: Ui) -> Node:
        room = self._room

        def toggle(work: str) -> Node:
            assigned = work in room.record.assigned
            press = self._doing(room.assign, work, not assigned)
            return ui.button(f"assign {work}", press, pressed=assigned)[
                span(title=title_of(room, work))[self._label(work)]
            ]

        return [
            h3(".cn-subheading")[_("Assigned to the class")],
            div(".cn-row.cn-assign", role="group", aria_label=_("Assigned to the class"))[
                [toggle(work) for work in (*LESSON_IDS, *room.own_lessons, QUIZ)]
            ],
            [
                div(".cn-note.cn-wrong", data_key=work)[
                    in_plain_words(
                        fault,
                        N_("Students do not get “{title}”. Correct its file, and add it again. {reason}"),
                        title=room.own_lessons[work],
                    )
                ]
                for work, fault in room.unreadable.items()
                if work in room.record.assigned
            ],
        ]

    def _rules_form(self, ui: Ui) -> Node:
        rules, choose = self._room.record.rules, self._doing(self._choose_rules)
        return ui.form("class rules", "cn-form", choose, choose)[
            rules_field(rules),
            table_options(rules),
            p(".cn-small")[_("The class's lessons, quiz and new tables all follow these rules.")],
        ]

    def _download(self) -> None:
        self._navigator.download("catan-class.csv", CSV_TYPE, to_csv(class_sheet(self._room)))

    def _download_workbook(self) -> None:
        sheets = {
            _("Results"): class_sheet(self._room),
            _("Quiz"): quiz_sheet(self._room),
            _("Beliefs"): belief_sheet(self._room),
            _("Latest answers"): answer_sheet(self._room, whole=False),
        }
        self._navigator.download("catan-class.xlsx", XLSX_TYPE, to_xlsx(sheets))

    def side(self, ui: Ui) -> Node:
        everyone = results_in(self._room)
        stuck = [student.name for student, results in everyone if student.present and results.stuck_now]
        return [
            bool(stuck)
            and p(".cn-note.cn-hint", data_key="stuck")[_("Stuck now: {names}", names=listing(stuck))],
            div(".cn-stack", data_key="beliefs")[self._beliefs(ui, everyone)],
            div(".cn-stack", data_key="assignments")[self._assignments(ui)],
            self._quiz.render(ui),
            div(".cn-row", data_key="files")[
                ui.upload("upload lesson", self._upload, _("Add your own lesson"), accept=".toml"),
                ui.button("xlsx", self._doing(self._download_workbook))[_("Download results")],
                ui.button("csv", self._doing(self._download))[_("As CSV")],
            ],
            p(".cn-small")[_("The position editor saves a lesson file to start from.")],
            self._rules_form(ui),
        ]
