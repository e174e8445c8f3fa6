"""An opening on the projector: the board, where the class placed, and the coach's best few."""

from collections import Counter
from collections.abc import Callable
from dataclasses import replace
from functools import partial

from htpy import Node, div, li, p, span, ul

from catan_nb.classroom.class_opening import drills_in, headcount
from catan_nb.formats.fields import between, inside
from catan_nb.openings.drill import LEARNER, Drill, read_number
from catan_nb.openings.grading import PICK_GRADES, Verdict
from catan_nb.openings.words import GRADES
from catan_nb.picture.scene import Marks, scene_of
from catan_nb.picture.shapes import XY
from catan_nb.text.catalog import N_, _
from catan_nb.text.names import color_name

from ..kit.challenge import progress_bar
from ..kit.notices import class_trouble
from ..kit.opening_verdict import dots_table, numbered, plate, spoken_of, why
from ..screen.page import Frame, Page
from ..screen.ui import Ui, emphasized
from ..session import Navigator
from .remote import Remote


class OpeningPresenter(Page):
    """The first slide shows no picks, so that it can be up while the class is still placing."""

    name = "present"

    def __init__(self, navigator: Navigator, number: object, step: int | None = None) -> None:
        self._room, self._start, self._remote = navigator.session.room, Drill(read_number(number)), Remote()
        self._slides: dict[str, Callable[[], tuple[Marks, Node]]] = {
            N_("The board"): self._board,
            **({N_("First settlements"): partial(self._settlements, 0)} if self._room else {}),
            N_("The coach's best"): self._coach,
            **({N_("Second settlements"): partial(self._settlements, 1)} if self._room else {}),
        }
        with inside("step"):
            self._slide = between((step or 0) + 1, 1, len(self._slides)) - 1
        self.poll()

    def poll_interval(self) -> float | None:
        return 0.8 if self._room else None

    def poll(self) -> None:
        if self._room:
            self._room.refresh()

    @property
    def _drills(self) -> list[Drill]:
        return drills_in(self._room, self._start.number) if self._room else []

    @property
    def _everyone(self) -> int:
        return headcount(self._room, self._start.number) if self._room else 0

    def standing(self) -> object:
        return self._room and (
            self._drills,
            self._everyone,
            self._room.record.activity,
            bool(self._room.trouble),
        )

    def _turn_to(self, slide: int) -> None:
        self._slide = slide
        self._remote.clear()

    def click(self, point: XY) -> None:
        self._remote.point(point)

    def _verdicts(self, settlement: int) -> list[Verdict]:
        placed = (drill for drill in self._drills if len(drill.settlements) > settlement)
        return [drill.at(drill.settlements[settlement]).verdict for drill in placed]

    def _board(self) -> tuple[Marks, Node]:
        start, drills, everyone = self._start, self._drills, self._everyone
        seat = _("You are {player}, in seat {seat} of 4", player=color_name(LEARNER), seat=start.seat + 1)
        finished = sum(drill.task is None for drill in drills)
        counts = [(_("First settlement"), len(drills)), (_("Finished"), finished)]
        bars = [_bar(title, _("{count} of {all}", count=n, all=everyone), n, everyone) for title, n in counts]
        way_in = _("To place on this board, open **Openings** and enter **{number}**.", number=start.number)
        called = self._room and self._room.record.activity.opening == start.number
        return Marks(), [
            p(".cn-say")[seat],
            ul(".cn-spread")[bars] if called or drills else p(".cn-say")[emphasized(way_in)],
        ]

    def _settlements(self, settlement: int) -> tuple[Marks, Node]:
        if not (verdicts := self._verdicts(settlement)):
            return Marks(), p(".cn-note")[_("Nobody has placed this settlement yet.")]
        grades = Counter(verdict.grade for verdict in verdicts)
        bars = [
            _bar(_(GRADES[grade]), str(grades[grade]), grades[grade], len(verdicts)) for grade in PICK_GRADES
        ]
        apart = _("By then each had a different board, so one corner can get different grades.")
        votes = tuple(Counter(sorted(verdict.place for verdict in verdicts)).items())
        return Marks(votes=votes), [ul(".cn-spread")[bars], settlement > 0 and p(".cn-small")[apart]]

    def _coach(self) -> tuple[Marks, Node]:
        """Against the most common pick that has something to learn from."""
        start = self._start
        faulted = {verdict.place: verdict for verdict in self._verdicts(0) if verdict.differences}
        counts = Counter(drill.picks[0] for drill in self._drills)
        common = max(faulted, key=counts.__getitem__, default=None)
        verdict = faulted[common] if common else start.then(start.open_places[0]).verdict
        labels = numbered(verdict)
        marks, reasons = Marks(), None
        if common:
            labels.setdefault(common, "A")
            lead = _(
                "Why **{better}** is better than **{picked}**:",
                better=labels[verdict.better],
                picked=labels[common],
            )
            chosen = _(
                "Picked {picked}: {count} of {all}.",
                picked=labels[common],
                count=counts[common],
                all=counts.total(),
            )
            marks, reasons = Marks(evidence=spoken_of(verdict)), [why(verdict, lead), p(".cn-small")[chosen]]
        table = dots_table(start.view.board, {place: plate(label) for place, label in labels.items()})
        return replace(marks, picks=tuple(labels.items())), [table, reasons]

    def frame(self, ui: Ui) -> Frame:
        slide, number, titles = self._slide, self._start.number, list(self._slides)
        last = slide == len(titles) - 1
        marks, side = self._slides[titles[slide]]()
        states = ["done" if n < slide else "here" if n == slide else "" for n in range(len(titles))]
        head = [
            progress_bar(_(titles[slide]), _("Opening {number}", number=number), states),
            self._remote.render(
                ui,
                partial(self._turn_to, slide - 1) if slide else None,
                None if last else partial(self._turn_to, slide + 1),
                _("Next") if last else _(titles[slide + 1]),
            ),
        ]
        side = div(".cn-step", data_key=f"slide {slide}")[
            class_trouble(self._room.trouble if self._room else None), side
        ]
        scene = scene_of(self._start.view, replace(marks, focus=self._remote.rings))
        return Frame(scene, head, side, None, str(slide), {"placements": str(number), "step": str(slide + 1)})


def _bar(title: str, words: str, count: int, of: int) -> Node:
    return li(style=f"--cn-share:{100 * count // max(of, 1)}%")[
        span(".cn-grow")[title], span(".cn-headcount")[words]
    ]
