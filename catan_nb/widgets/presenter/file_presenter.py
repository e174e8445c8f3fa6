"""A lesson from an uploaded file, on the projector. The browser keeps the file."""

from catan_nb.lessons.reader import read_lesson
from catan_nb.lessons.verify import verify

from ..screen.page import Bookmark, State
from ..session import Navigator
from .lesson_presenter import LessonPresenter


class FilePresenter(LessonPresenter):
    def __init__(self, navigator: Navigator, work: str, state: State) -> None:
        self._source = str(state.get("source", ""))
        lesson = verify(read_lesson(self._source)).verbatim()
        super().__init__(navigator, lesson, address={"slides": work})

    def bookmark(self) -> Bookmark:
        state = self.slide | {"source": self._source}
        return Bookmark(self._address, state, under_way=True, name=self.lesson.title)
