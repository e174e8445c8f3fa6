"""One question on its own, with no course around it."""

from catan_nb.lessons.model import Lesson

from ..screen.page import Frame, Page
from ..screen.ui import Ui
from ..session import Navigator
from .lesson_page import LessonPage


def open_question(navigator: Navigator, lesson: Lesson) -> Page:
    page = QuestionPage(navigator, lesson.verbatim(), None)
    navigator.session.own_lesson = page.lesson.heading, page  # the way back from the rules' links
    return page


class QuestionPage(LessonPage):
    name = "question"

    def frame(self, ui: Ui) -> Frame:
        challenge = self._challenge
        head, side = challenge.instruction(0), challenge.side(ui, 0, None)
        return Frame(challenge.scene(), head, side, story=challenge.story)
