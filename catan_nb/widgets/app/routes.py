"""Every page that can be opened by name. A feature is loaded when one of its pages is first opened."""

from pkgutil import resolve_name
from typing import NamedTuple

from ..session import Navigator


class Route(NamedTuple):
    opener: str  # is given the navigator and the arguments; returns a page, or None if it has gone elsewhere
    named: bool = False  # `?page=NAME` opens it
    key: str = ""  # `?KEY=VALUE` opens it, with the value as its argument
    has_steps: bool = False  # `&step=N` is a second argument
    kept: bool = False  # without arguments it comes back as it was left


ROUTES = {
    "home": Route("app.home_page:open_home", named=True),
    "leave class": Route("app.home_page:leave_class"),
    # Of several keys in an address, the first one here counts.
    "game": Route("play.openers:open_game", key="game"),
    "present lesson": Route("presenter.lesson_presenter:present_lesson", key="present", has_steps=True),
    "lesson": Route("learn.lesson_page:open_lesson", key="lesson", has_steps=True),
    "numbered quiz": Route("learn.quiz_page:open_numbered_quiz", key="quiz", kept=True),
    "own lesson": Route("learn.lesson_page:open_own_lesson"),
    "question": Route("learn.question_page:open_question"),
    "course": Route("learn.course_page:CoursePage", named=True),
    "practice": Route("learn.practice_page:PracticePage", named=True, kept=True),
    "again": Route("learn.again_page:AgainPage", named=True),
    "quiz": Route("learn.quiz_page:open_quiz", named=True),
    "class-quiz": Route("learn.class_quiz_page:open_class_quiz", named=True),
    "quiz-answers": Route("learn.quiz_answers_page:open_quiz_answers", named=True),
    "new-game": Route("play.new_game_page:NewGamePage", named=True, kept=True),
    "games": Route("play.games_page:GamesPage", named=True),
    "play table": Route("play.openers:play_table"),
    "play position": Route("play.openers:play_position"),
    "first game": Route("play.openers:play_guided_game"),
    "replay": Route("review.replay_page:ReplayPage"),
    "report": Route("review.report_page:ReportPage"),
    "review": Route("review.review_page:ReviewPage"),
    "editor": Route("editor.editor_page:EditorPage", named=True, kept=True),
    "companion": Route("companion.companion_page:CompanionPage", named=True, kept=True),
    "join": Route("classroom.join_page:JoinPage", named=True),
    "join by code": Route("classroom.join_page:join_by_code"),
    "take seat": Route("classroom.join_page:NamePage"),
    "student": Route("classroom.student_page:open_student_page"),
    "classes": Route("classroom.classes_page:ClassesPage", named=True),
    "class file": Route("classroom.class_file_page:open_class_file"),
    "teach": Route("classroom.teacher_page:teach", kept=True),
    "answers": Route("classroom.answers_page:open_answers"),
    "present": Route("presenter.chooser_page:ChooserPage", named=True),
    "present position": Route("presenter.position_presenter:PositionPresenter"),
    "present question": Route("presenter.quiz_question:present_question"),
    "present own lesson": Route("presenter.lesson_presenter:LessonPresenter"),
}
NAMED = tuple(name for name, route in ROUTES.items() if route.named)


def open_route(navigator: Navigator, name: str, *arguments: object, **options: object) -> None:
    route, session = ROUTES[name], navigator.session
    if route.named:
        session.stop_watching()
    page = None if arguments or options else session.kept_pages.get(name)
    if page := page or resolve_name(f"catan_nb.widgets.{route.opener}")(navigator, *arguments, **options):
        if route.kept:
            session.kept_pages[name] = page
        navigator.show(page)
