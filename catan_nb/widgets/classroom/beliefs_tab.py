"""The tab of wrong beliefs: how many each has caught, how many have mended it, and asking it again."""

from functools import partial

from htpy import Node, div, li, p, q, span, strong, ul

from catan_nb.classroom.answer_report import answer_sheet
from catan_nb.classroom.belief_report import BeliefRow, answers_to_asking_again, ask_again, belief_rows
from catan_nb.classroom.overview import STATES, results_in
from catan_nb.classroom.room import Room
from catan_nb.formats.spreadsheet import CSV_TYPE, to_csv
from catan_nb.formats.workbook import XLSX_TYPE, to_xlsx
from catan_nb.lessons.beliefs import BELIEFS, is_worth_asking
from catan_nb.lessons.library import step_against
from catan_nb.text.catalog import N_, _

from ..screen.ui import Ui
from .tab import Tab

_KEY = STATES | {"unasked": N_("Not yet asked")}


def caught_and_mended(row: BeliefRow) -> str:
    parts = [_("Caught: {caught}. Mended: {mended}.", caught=row.caught, mended=len(row.mended))]
    live = [_("Caught on the projector: {count}.", count=row.live)] if row.live else []
    return " ".join(parts + live if row.caught or not live else live)


def answers_so_far(room: Room) -> str:
    answers = answers_to_asking_again(room)
    everyone = max(len(room.audience), len(answers))
    return _(
        "Answered: {count} of {all}. Right: {right}.", count=len(answers), all=everyone, right=sum(answers)
    )


class BeliefsTab(Tab):
    title = N_("Beliefs")

    def _bar(self, row: BeliefRow) -> Node:
        counts = {"caught": len(row.unmended), "mended": len(row.mended), "right": len(row.right)}
        counts["unasked"] = len(self._room.students) - sum(counts.values())
        label = "; ".join(f"{_(_KEY[state])}: {count}" for state, count in counts.items())
        return div(".cn-states", role="img", aria_label=label, title=label)[
            [span(class_=f"cn-is-{state}", style=f"flex:{n}")[n] for state, n in counts.items() if n]
        ]

    def _row(self, ui: Ui, row: BeliefRow) -> Node:
        go, belief = self._navigator.go, row.belief
        short = self._room.short_names
        names = [
            ui.button(
                f"answers {student.id} {belief}", partial(go, "answers", student.id, "beliefs"), "cn-link"
            )[short[student.name]]
            for student in row.unmended
        ]
        activity = self._room.record.activity
        asking = (activity.kind, activity.belief) == ("belief", belief)
        return li(data_key=belief)[
            asking and p(".cn-note.cn-hint")[answers_so_far(self._room)],
            div(".cn-about")[strong[q[_(BELIEFS[belief])]], span(".cn-small")[caught_and_mended(row)]],
            self._bar(row),
            p(".cn-small")[_("This is not asked under the class's rules.")]
            if not is_worth_asking(belief, self._room.record.rules)
            else div(".cn-row")[
                ui.button(f"ask again {belief}", self._doing(ask_again, self._room, belief))[_("Ask again")],
                ui.button(f"belief {belief}", partial(go, "present lesson", *step_against(belief), belief))[
                    _("Present")
                ],
            ],
            bool(names) and div(".cn-holders")[span(".cn-small")[_("Not yet mended"), ":"], names],
        ]

    def stage(self, ui: Ui) -> Node:
        if not (rows := belief_rows(self._room, results_in(self._room))):
            return p(".cn-empty")[_("Each wrong belief gets a row here once somebody has been asked it.")]
        return [
            ul(".cn-key")[[li[span(class_=f"cn-is-{state}"), _(words)] for state, words in _KEY.items()]],
            ul(".cn-belief-rows")[[self._row(ui, row) for row in rows]],
        ]

    def _download(self) -> None:
        self._navigator.download("catan-answers.csv", CSV_TYPE, to_csv(answer_sheet(self._room, whole=True)))

    def _download_workbook(self) -> None:
        sheets = {_("Answers"): answer_sheet(self._room, whole=True)}
        self._navigator.download("catan-answers.xlsx", XLSX_TYPE, to_xlsx(sheets))

    def side(self, ui: Ui) -> Node:
        return [
            p[_("A belief is mended when the student later gets it right in a new position, with no help.")],
            p(".cn-small")[
                _(
                    "“Ask again” sends each student a new position, and their answers count by name. "
                    "It pauses games and closes a running quiz. Answers under “Present” have no names."
                )
            ],
            div(".cn-row")[
                ui.button("all xlsx", self._doing(self._download_workbook))[_("Download all answers")],
                ui.button("all csv", self._doing(self._download))[_("As CSV")],
            ],
        ]
