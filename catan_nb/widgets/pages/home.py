"""The first screen: learn, or play."""

from functools import partial

from htpy import Node, div, h1, h2, li, ol, p, span

from catan_nb.engine.errors import FormatError
from catan_nb.engine.game import Game
from catan_nb.lessons.library import LESSON_IDS, built_in
from catan_nb.picture.scene import Marks
from catan_nb.text.catalog import _, ngettext, translate

from ..page import Frame, Navigator, Page
from ..ui import Ui, icon, unseen


class HomePage(Page):
    name = "home"

    def __init__(self, navigator: Navigator, notice: FormatError | None = None) -> None:
        self._navigator = navigator
        self._notice = notice

    def frame(self, ui: Ui) -> Frame:
        go = self._navigator
        next_up = next((lesson for lesson in LESSON_IDS if lesson not in go.finished_lessons), LESSON_IDS[0])
        head = div(".cn-welcome", data_key="welcome")[
            h1(data_resting=True, tabindex="-1")[_("Learn CATAN by playing it")],
            p[
                _(
                    "Roll, trade and build on a small island. "
                    "A few short lessons, and you are ready for a whole game."
                )
            ],
            self._notice is not None
            and p(".cn-note.cn-wrong", role="alert")[
                _("That link does not work. {reason}", reason=self._notice)
            ],
            div(".cn-row")[
                ui.button("learn", partial(go.go_lesson, next_up), "cn-main cn-big", focus=True)[
                    icon("wheat"), _("Learn")
                ],
                ui.button("play", go.go_new_game, "cn-big")[icon("die-5"), _("Play")],
            ],
            div(".cn-row")[ui.button("resume", go.resume_game, "cn-ready")[_("Back to your game")]]
            if go.game_in_progress
            else None,
        ]
        side = [
            h2(".cn-heading")[_("Lessons")],
            ol(".cn-course")[
                [self._entry(ui, number, lesson) for number, lesson in enumerate(LESSON_IDS, start=1)]
            ],
            p(".cn-small.cn-footer")[
                _(
                    "An unaffiliated teaching aid. CATAN is a trademark of CATAN GmbH, which has not "
                    "endorsed it."
                )
            ],
        ]
        return Frame(Game.new(seed=0).view(None), Marks(), head, side)

    def _entry(self, ui: Ui, number: int, lesson_id: str) -> Node:
        lesson, done = built_in(lesson_id), lesson_id in self._navigator.finished_lessons
        return li[
            ui.button(f"lesson {lesson_id}", partial(self._navigator.go_lesson, lesson_id), "cn-lesson")[
                span(class_=["cn-number", {"cn-done": done}], aria_hidden="true")["✓" if done else number],
                span(".cn-about")[
                    span(".cn-title")[translate(lesson.title)], span(".cn-small")[translate(lesson.summary)]
                ],
                span(".cn-small")[ngettext("{count} min", "{count} min", lesson.minutes)],
                unseen(_("finished")) if done else None,
            ]
        ]
