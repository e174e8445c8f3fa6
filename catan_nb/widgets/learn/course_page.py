"""The whole course: its two islands, their lists, and what the learner has done."""

from collections.abc import Mapping
from functools import partial
from itertools import cycle
from typing import ClassVar

from htpy import Node, h3, li, ol, p, q, span, ul

from catan_nb.engine import Terrain
from catan_nb.lessons.beliefs import BELIEFS
from catan_nb.lessons.library import GUIDED_GAME, QUIZ, RULE_CHAPTERS, STRATEGY, STRATEGY_LESSONS
from catan_nb.lessons.progress import MOST_STARS
from catan_nb.picture.course_map import RING_TRAIL, TRAIL, Stop, course_scene
from catan_nb.picture.layout import place_at
from catan_nb.picture.shapes import XY
from catan_nb.text.catalog import N_, _, translate

from ..kit.button_groups import tabs
from ..kit.confirmation import confirmation
from ..kit.headings import title_row
from ..kit.stops import QUICK_STOPS, again_button, lesson_number, next_stop, opener, stop, stop_entry
from ..screen.page import Frame, Page
from ..screen.ui import Ui, icon
from ..session import Navigator
from .result_code import result_code

_ISLANDS = {"course": N_("Learn the rules"), "strategy": STRATEGY}  # by route
_TERRAINS: tuple[Terrain, ...] = ("pasture", "hills", "fields", "forest", "mountains")  # a chapter's each


class CoursePage(Page):
    name = "course"
    _trail = TRAIL
    _chapters: ClassVar[Mapping[str, tuple[str, ...]]] = RULE_CHAPTERS | {
        N_("Put it all together"): (GUIDED_GAME, QUIZ)
    }
    _about = N_(
        "Pick any stop on the island. Short of time? Follow the dark numbers: 1 to 5, then your first game."
    )

    def __init__(self, navigator: Navigator) -> None:
        self._navigator = navigator
        self._confirming = False

    def click(self, point: XY) -> None:
        stop_ids = (stop_id for chapter in self._chapters.values() for stop_id in chapter)
        if stop_id := dict(zip(self._trail, stop_ids, strict=False)).get(place_at(point, ["hex"]) or ""):
            opener(self._navigator, stop_id)()

    def _forget(self) -> None:
        session = self._navigator.session
        session.progress.forget()
        for route in ("numbered quiz", "practice", "opening"):
            session.kept_pages.pop(route, None)
        self._confirming = False

    def _stops(self) -> list[Stop]:
        progress = self._navigator.session.progress
        current = next_stop(progress)
        return [
            Stop(
                translate(stop(stop_id).label),
                lesson_number(stop_id),
                terrain,
                progress.stars(stop_id),
                quick=stop_id in QUICK_STOPS,
                current=stop_id == current,
            )
            for terrain, stop_ids in zip(_TERRAINS, self._chapters.values(), strict=False)
            for stop_id in stop_ids
        ]

    def _entries(self, ui: Ui) -> Node:
        chapters = [
            [
                h3(".cn-subheading")[_(title)],
                ol(".cn-course")[[stop_entry(ui, self._navigator, s) for s in stop_ids]],
            ]
            for title, stop_ids in self._chapters.items()
        ]
        onward = ui.button("strategy", partial(self._navigator.go, "strategy"), "cn-lesson")[
            icon("city-red"),
            span(".cn-about")[span[_("The second island")], span(".cn-small")[_(StrategyPage._about)]],
        ]
        return [chapters, h3(".cn-subheading")[_(STRATEGY)], onward]

    def frame(self, ui: Ui) -> Frame:
        go, stops = self._navigator, self._stops()
        earned = [each.stars for each in stops if each.stars is not None]
        tally = span(".cn-tally")[icon("victory-point"), f"{sum(earned)} / {MOST_STARS * len(earned)}"]
        head = [
            title_row(_("Whole course"), tally),
            tabs(ui, _("Whole course"), _ISLANDS, self.name, go.go),
            p(".cn-small")[_(self._about)],
        ]
        side = [
            again_button(ui, go),
            self._entries(ui),
            self._trainer(ui),
            self._beliefs(ui),
            not go.session.membership and [result_code(go.session.progress), self._reset(ui)],
        ]
        return Frame(course_scene(self._trail, stops), head, side)

    def _trainer(self, ui: Ui) -> Node:
        about = _("Place your first two settlements against bots, and see each pick graded.")
        return ui.button("opening", partial(self._navigator.go, "opening"), "cn-lesson")[
            icon("settlement-red"), span(".cn-about")[span[_("Openings")], span(".cn-small")[about]]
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


class StrategyPage(CoursePage):
    """The second island, with the opening trainer in its middle."""

    name = "strategy"
    _trail = RING_TRAIL
    _chapters: ClassVar[Mapping[str, tuple[str, ...]]] = {STRATEGY: STRATEGY_LESSONS}
    _about = N_(
        "You know the rules. Now learn to choose well, with advice that was tested in games between bots."
    )

    def click(self, point: XY) -> None:
        if place_at(point, ["hex"]) == self._trail[-1]:
            self._navigator.go("opening")
        else:
            super().click(point)

    def _stops(self) -> list[Stop]:
        lessons = [
            each._replace(terrain=terrain) for each, terrain in zip(super()._stops(), cycle(_TERRAINS))
        ]
        return [*lessons, Stop(_("Openings"), None, "desert", None, quick=False, current=False)]

    def _entries(self, ui: Ui) -> Node:
        return ol(".cn-course")[[stop_entry(ui, self._navigator, name) for name in STRATEGY_LESSONS]]
