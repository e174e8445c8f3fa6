"""Every page that can be opened by name. A feature is loaded when one of its pages is first opened."""

from collections.abc import Mapping
from pkgutil import resolve_name
from typing import Literal, NamedTuple

from catan_nb.text.catalog import N_

from ..session import Navigator

# What brings a route's page back after a reload:
# - its `address`, with what is stored anyway;
# - that and its `bookmark`;
# - a bookmark that is somebody's `work`, such as a file. The opener of a `key` is also given its state;
# - a notebook's `cell`.
Reload = Literal["address", "bookmark", "work", "cell"]


class Route(NamedTuple):
    opener: str  # is given the navigator and the arguments; returns a page, or None if it has gone elsewhere
    reload: Reload
    named: bool = False  # `?page=NAME` opens it
    key: str = ""  # `?KEY=VALUE` opens it, with the value as its argument
    has_steps: bool = False  # `&step=N` is a second argument
    kept: bool = False  # without arguments it comes back as it was left
    of_the_game: bool = False  # `&page=NAME` opens it over a game
    title: str = ""  # under which Home leads back to it

    @property
    def goes_on(self) -> bool:
        """Whether it takes up its bookmark however it is opened, and follows another tab that has it too."""
        return self.reload == "work" or (self.kept and bool(self.title))


ROUTES = {
    "home": Route("app.home_page:open_home", "address", named=True),
    "leave class": Route("app.home_page:leave_class", "address"),
    # Of several keys in an address, the first one here counts.
    "game": Route("play.openers:open_game", "address", key="game"),
    "present lesson": Route(
        "presenter.lesson_presenter:present_lesson",
        "bookmark",
        key="present",
        has_steps=True,
        title=N_("On the projector: {name}"),
    ),
    "lesson": Route(
        "learn.lesson_page:open_lesson", "bookmark", key="lesson", has_steps=True, title=N_("Lesson: {name}")
    ),
    "numbered quiz": Route(
        "learn.quiz_page:open_numbered_quiz", "bookmark", key="quiz", kept=True, title=N_("Quiz {name}")
    ),
    "opening": Route(
        "learn.opening_page:open_opening",
        "bookmark",
        named=True,
        key="opening",
        kept=True,
        title=N_("Opening {name}"),
    ),
    "present opening": Route(
        "presenter.opening_presenter:OpeningPresenter", "address", key="placements", has_steps=True
    ),
    "lesson file": Route(
        "learn.lesson_file_page:LessonFilePage", "work", key="file", title=N_("Lesson: {name}")
    ),
    "slides": Route(
        "presenter.file_presenter:FilePresenter", "work", key="slides", title=N_("On the projector: {name}")
    ),
    "position": Route(
        "presenter.position_presenter:reopen", "work", key="position", title=N_("Position on the projector")
    ),
    "draft": Route(
        "editor.editor_page:reopen", "work", key="draft", title=N_("Position edited in a notebook")
    ),
    "watch": Route("play.openers:watch_table", "address", key="watch"),
    "carry": Route("app.carry_page:CarryPage", "address", named=True, key="carry"),
    "own lesson": Route("learn.lesson_page:open_own_lesson", "cell"),
    "question": Route("learn.question_page:open_question", "cell"),
    "course": Route("learn.course_page:CoursePage", "address", named=True),
    "strategy": Route("learn.course_page:StrategyPage", "address", named=True),
    "practice": Route(
        "learn.practice_page:PracticePage", "bookmark", named=True, kept=True, title=N_("Practice")
    ),
    "again": Route("learn.again_page:AgainPage", "bookmark", named=True),
    "quiz": Route("learn.quiz_page:open_quiz", "bookmark", named=True),
    "class-quiz": Route("learn.class_quiz_page:open_class_quiz", "address", named=True),
    "quiz-answers": Route("learn.quiz_answers_page:open_quiz_answers", "bookmark", named=True),
    "class-opening": Route(
        "learn.class_opening_page:open_class_opening", "address", named=True, key="graded"
    ),
    "new-game": Route("play.new_game_page:NewGamePage", "bookmark", named=True, kept=True),
    "games": Route("play.games_page:GamesPage", "address", named=True),
    "play table": Route("play.openers:play_table", "address"),
    "play position": Route("play.openers:play_position", "address"),
    "first game": Route("play.openers:play_guided_game", "address"),
    "replay": Route("review.openers:open_replay", "bookmark", of_the_game=True),
    "own replay": Route("review.replay_page:ReplayPage", "cell"),
    "report": Route("review.openers:open_report", "address", of_the_game=True),
    "review": Route("review.openers:open_review", "bookmark", of_the_game=True),
    "editor": Route(
        "editor.editor_page:EditorPage", "work", named=True, kept=True, title=N_("Position editor")
    ),
    "companion": Route(
        "companion.companion_page:CompanionPage",
        "bookmark",
        named=True,
        kept=True,
        title=N_("Table companion"),
    ),
    "join": Route("classroom.join_page:JoinPage", "address", named=True),
    "join by code": Route("classroom.join_page:join_by_code", "address"),
    "take seat": Route("classroom.join_page:NamePage", "address"),
    "student": Route("classroom.student_page:open_student_page", "address"),
    "classes": Route("classroom.classes_page:ClassesPage", "address", named=True),
    "class file": Route("classroom.class_file_page:open_class_file", "address"),
    "teach": Route("classroom.teacher_page:teach", "address", kept=True),
    "answers": Route("classroom.answers_page:open_answers", "address", key="answers"),
    "present": Route("presenter.chooser_page:ChooserPage", "address", named=True),
    "present position": Route("presenter.position_presenter:PositionPresenter", "work"),
    "present question": Route("presenter.quiz_question:present_question", "bookmark", key="question"),
    "present own lesson": Route("presenter.lesson_presenter:LessonPresenter", "cell"),
}
NAMED = tuple(name for name, route in ROUTES.items() if route.named)
OF_THE_GAME = tuple(name for name, route in ROUTES.items() if route.of_the_game)
ROUTES_BY_KEY = {route.key: name for name, route in ROUTES.items() if route.key}


def route_of(address: Mapping[str, str]) -> tuple[str, str]:
    """The name that an address asks for, which may be no route's, and the value of its key."""
    key = next((key for key in ROUTES_BY_KEY if key in address), None)
    return (ROUTES_BY_KEY[key], address[key]) if key else (address.get("page", "home"), "")


def open_route(navigator: Navigator, name: str, *arguments: object, **options: object) -> None:
    route, session = ROUTES[name], navigator.session
    if route.named:
        session.stop_watching()
    page = None if arguments or options else session.kept_pages.get(name)
    if page := page or resolve_name(f"catan_nb.widgets.{route.opener}")(navigator, *arguments, **options):
        if route.kept:
            session.kept_pages[name] = page
        navigator.show(page)
