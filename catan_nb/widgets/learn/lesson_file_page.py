"""A lesson from an uploaded file. The browser keeps the file, and the answers given to it."""

from catan_nb.formats.fields import text
from catan_nb.lessons.progress import Progress
from catan_nb.lessons.reader import read_lesson
from catan_nb.lessons.verify import verify

from ..screen.page import Bookmark, State
from ..session import Navigator
from .lesson_page import LessonPage


class LessonFilePage(LessonPage):
    def __init__(self, navigator: Navigator, work: str, state: State) -> None:
        self._work, self._source = work, str(state.get("source", ""))
        super().__init__(navigator, verify(read_lesson(self._source)).verbatim(), None)

    @property
    def _address(self) -> dict[str, str]:
        return {"file": self._work}

    def bookmark(self) -> Bookmark:
        state = self._state | {"source": self._source, "answers": self._progress.dumps()}
        return Bookmark(self._address, state, under_way=True, name=self.lesson.title)

    def resume(self, state: State) -> None:
        self._progress = Progress(text(state.get("answers")))
        super().resume(state)
