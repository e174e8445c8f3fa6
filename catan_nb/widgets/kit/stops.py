"""The stops of the course (lessons, the guided game and the quiz) as buttons with their stars."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from htpy import Node, li, span

from catan_nb.lessons.beliefs import is_worth_asking
from catan_nb.lessons.library import GUIDED_GAME, LESSON_IDS, QUICK_PATH, QUIZ, STRATEGY_LESSONS, built_in
from catan_nb.lessons.progress import MOST_STARS, Progress
from catan_nb.text.catalog import N_, _, ngettext, translate

from ..screen.ui import Ui, icon
from ..session import Navigator, Session

if TYPE_CHECKING:
    from catan_nb.classroom.membership import Membership

# Playing well comes after a first game.
STOP_IDS = (
    *(name for name in LESSON_IDS if name not in STRATEGY_LESSONS),
    GUIDED_GAME,
    QUIZ,
    *STRATEGY_LESSONS,
)
QUICK_STOPS = (*QUICK_PATH, GUIDED_GAME)


class Stop(NamedTuple):
    title: str
    label: str
    summary: str
    minutes: int


_FINALE = {
    GUIDED_GAME: Stop(
        N_("Your first game"),
        N_("First game"),
        N_("A whole game, with each rule explained as it comes up."),
        30,
    ),
    QUIZ: Stop(N_("Exit quiz"), N_("Quiz"), N_("Ten questions, with one try each."), 5),
}


def stop(stop_id: str) -> Stop:
    if stop_id in _FINALE:
        return _FINALE[stop_id]
    lesson = built_in(stop_id)
    return Stop(lesson.title, lesson.label, lesson.summary, lesson.minutes)


def lesson_number(stop_id: str) -> int | None:
    return LESSON_IDS.index(stop_id) + 1 if stop_id in LESSON_IDS else None


def next_stop(progress: Progress) -> str:
    return next((stop_id for stop_id in STOP_IDS if not progress.stars(stop_id)), STOP_IDS[0])


def opener(navigator: Navigator, stop_id: str) -> Callable[[], None]:
    return partial(navigator.go, QUIZ) if stop_id == QUIZ else partial(navigator.go, "lesson", stop_id)


def stars(earned: int, style: str = "cn-stars") -> Node:
    words = ngettext("{count} star of {most}", "{count} stars of {most}", earned, most=MOST_STARS)
    return span(class_=style, role="img", aria_label=words)[
        [icon("victory-point" if star < earned else "no-star") for star in range(MOST_STARS)]
    ]


def stop_entry(ui: Ui, navigator: Navigator, stop_id: str, *, brief: bool = False) -> Node:
    about, quick = stop(stop_id), stop_id in QUICK_STOPS
    return li[
        ui.button(f"lesson {stop_id}", opener(navigator, stop_id), "cn-lesson")[
            span(class_=["cn-number", {"cn-quick": quick}], aria_hidden="true")[
                lesson_number(stop_id) or "★"
            ],
            span(".cn-about")[
                span[translate(about.title)], not brief and span(".cn-small")[translate(about.summary)]
            ],
            span(".cn-small")[_("{minutes} min", minutes=about.minutes)],
            stars(navigator.session.progress.stars(stop_id)),
        ]
    ]


def work_title(membership: "Membership", work: str) -> str:
    return translate((membership.own_lesson(work) or stop(work)).title)


def misses(session: Session) -> list[str]:
    return [belief for belief in session.progress.misses() if is_worth_asking(belief, session.taught_rules)]


def again_button(
    ui: Ui, navigator: Navigator, style: str = "cn-ready", action: str = "second chance"
) -> Node:
    if not (count := len(misses(navigator.session))):
        return None
    words = ngettext("Second chance: {count} miss to mend", "Second chance: {count} misses to mend", count)
    return ui.button(action, partial(navigator.go, "again"), style, focus="cn-main" in style)[words]


def quiz_answers_button(ui: Ui, navigator: Navigator, membership: "Membership") -> Node:
    if not membership.may_see_solutions:
        return None
    press = partial(navigator.go, "quiz-answers")
    return ui.button("quiz answers", press, "cn-ready")[_("Your answers to the quiz")]


def _next_button(ui: Ui, title: str, press: Callable[[], None]) -> Node:
    return ui.button("next work", press, "cn-main cn-big", focus=True)[_("Next: {title}", title=title)]


def next_in_course(ui: Ui, navigator: Navigator) -> Node:
    """The first lesson without stars, and after the last of them practice, which has no end."""
    if lesson_id := next((name for name in LESSON_IDS if not navigator.session.progress.stars(name)), None):
        return _next_button(ui, translate(stop(lesson_id).title), opener(navigator, lesson_id))
    return _next_button(ui, _("Practice"), partial(navigator.go, "practice"))


def next_work(ui: Ui, navigator: Navigator, membership: "Membership") -> Node:
    """There is always something: the teacher's work, then one's own misses, then the rest of the course."""
    if membership.asked_again:
        return _next_button(ui, _("A question from your teacher"), partial(navigator.go, "again"))
    if work := membership.next_assigned():
        button = _next_button(ui, work_title(membership, work), opener(navigator, work))
        return [button, again_button(ui, navigator)]
    return again_button(ui, navigator, "cn-main cn-big", "next work") or next_in_course(ui, navigator)
