"""The whole course: its map, its list, and what the learner has done."""

from functools import partial

from htpy import Node, h3, li, ol, p, q, span, ul

from catan_nb.lessons.beliefs import BELIEFS
from catan_nb.lessons.library import CHAPTERS, GUIDED_GAME, QUIZ
from catan_nb.lessons.progress import MOST_STARS
from catan_nb.picture.course_map import TRAIL, Stop, course_scene
from catan_nb.picture.layout import place_at
from catan_nb.picture.shapes import XY
from catan_nb.text.catalog import N_, _, translate

from ..kit.confirmation import confirmation
from ..kit.headings import title_row
from ..kit.stops import QUICK_STOPS, STOP_IDS, again_button, next_stop, opener, stop, stop_entry
from ..screen.page import Frame, Page
from ..screen.ui import Ui, icon
from ..session import Navigator
from .result_code import result_code

_CHAPTERS = CHAPTERS | {N_("Put it all together"): (GUIDED_GAME, QUIZ)}


class CoursePage(Page):
    name = "course"

    def __init__(self, navigator: Navigator) -> None:
        self._navigator = navigator
        self._confirming = False

    def click(self, point: XY) -> None:
        if stop_id := dict(zip(TRAIL, STOP_IDS, strict=False)).get(place_at(point, ["hex"]) or ""):
            opener(self._navigator, stop_id)()

    def _forget(self) -> None:
        session = self._navigator.session
        session.progress.forget()
        for route in ("numbered quiz", "practice", "opening"):
            session.kept_pages.pop(route, None)
        self._confirming = False

    def frame(self, ui: Ui) -> Frame:
        progress = self._navigator.session.progress
        current = next_stop(progress)
        stops = [
            Stop(
                translate(stop(stop_id).label),
                chapter,
                progress.stars(stop_id),
                quick=stop_id in QUICK_STOPS,
                current=stop_id == current,
            )
            for chapter, stop_ids in enumerate(_CHAPTERS.values())
            for stop_id in stop_ids
        ]
        tally = f"{sum(s.stars for s in stops)} / {MOST_STARS * len(stops)}"
        head = [
            title_row(_("Whole course"), span(".cn-tally")[icon("victory-point"), tally]),
            p(".cn-small")[
                _(
                    "Pick any stop on the island. Short of time? Follow the dark numbers: 1 to 5, then "
                    "your first game."
                )
            ],
        ]
        chapters = [
            [
                h3(".cn-subheading")[_(title)],
                ol(".cn-course")[[stop_entry(ui, self._navigator, s) for s in stop_ids]],
            ]
            for title, stop_ids in _CHAPTERS.items()
        ]
        alone = not self._navigator.session.membership
        side = [
            again_button(ui, self._navigator),
            chapters,
            self._trainer(ui),
            self._beliefs(ui),
            alone and [result_code(progress), self._reset(ui)],
        ]
        return Frame(course_scene(stops), head, side)

    def _trainer(self, ui: Ui) -> Node:
        about = _("Place your first two settlements against bots, and see each pick graded.")
        return [
            h3(".cn-subheading")[_("Play it well")],
            ui.button("opening", partial(self._navigator.go, "opening"), "cn-lesson")[
                icon("settlement-red"), span(".cn-about")[span[_("Openings")], span(".cn-small")[about]]
            ],
        ]

    def _beliefs(self, ui: Ui) -> Node:
        states = self._navigator.session.progress.beliefs()
        caught = [belief for belief in BELIEFS if states.get(belief) in ("caught", "mended")]
        if not caught:
            return None
        entries = [
            li[
                ui.button(
                    f"belief {belief}",
                    partial(self._navigator.go, "again", belief),
                    "cn-lesson",
                )[
                    span(".cn-about")[q[_(BELIEFS[belief])]],
                    span(".cn-small")[_("Mended") if states[belief] == "mended" else _("Try it again")],
                ]
            ]
            for belief in caught
        ]
        return [h3(".cn-subheading")[_("Wrong beliefs that caught you")], ul(".cn-course")[entries]]

    def _reset(self, ui: Ui) -> Node:
        if not self._confirming:
            ask = ui.button("forget", partial(setattr, self, "_confirming", True), "cn-quiet")
            return [
                p(".cn-small")[_("Your progress is kept in this browser only.")],
                ask[_("Forget my progress")],
            ]
        question = (
            _("Forget all your stars and results, in every browser that you use here?")
            if self._navigator.session.host
            else _("Forget all stars and results in this browser?")
        )
        cancel = partial(setattr, self, "_confirming", False)
        return confirmation(ui, question, _("Forget my progress"), self._forget, cancel)
