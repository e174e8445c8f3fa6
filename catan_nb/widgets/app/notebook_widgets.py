"""What `lesson`, `ask`, `opening`, `present`, `editor`, `replay` and `play` return.

The traits are about what the widget was opened with, and keep their values while the user is elsewhere.
"""

from typing import TYPE_CHECKING

from traitlets import Instance, Int, List

from catan_nb.engine import Game
from catan_nb.text.catalog import speaking, translate

from ..board.still import Still
from .observable import Cursor, ObservableApp

if TYPE_CHECKING:  # each widget loads its own feature alone
    from ..editor.editor_page import EditorPage
    from ..learn.lesson_page import LessonPage
    from ..learn.opening_page import OpeningPage
    from ..presenter.lesson_presenter import LessonPresenter
    from ..review.replay_page import ReplayPage


class _Steps(ObservableApp):
    _own: "LessonPage | LessonPresenter"

    step = Cursor(1, help="The step in sight, from 1. Set it to go there.").tag(published=True)

    def _limits(self) -> tuple[int, int]:
        return 1, len(self._own.lesson.steps)

    def _traits_now(self) -> dict[str, object]:
        page = self._page
        if page is not self._own and isinstance(page, type(self._own)) and page.lesson is self._own.lesson:
            self._reopened(page)
        return {"step": self._own.index + 1}

    def _reopened(self, page: "LessonPage | LessonPresenter") -> None:
        """The user has found the same lesson again, by way of a list."""
        self._own = page

    def _follow_cursor(self) -> None:
        if self.step != self._own.index + 1:
            self._own.go_to(self.step - 1)
            self.show(self._own)

    def _still(self) -> Still | None:
        """With the step's words, or an exported question would be a board and nothing else."""
        still = super()._still()
        if still is None or self._page is not self._own:
            return still
        step = self._own.lesson.steps[self._own.index]
        with speaking(self._lang):
            texts = [translate(text) for text in (step.say, step.task) if text]
        return still._replace(caption="\n".join(" ".join(text.replace("**", "").split()) for text in texts))

    def _return_to_cursor(self) -> None:
        if self._own.finished:
            self._own.go_to(self.step - 1)
            self._changed()
        super()._return_to_cursor()


class PresenterWidget(_Steps):
    """A lesson for a projector, with the trait `step`."""


class LessonWidget(_Steps):
    """A lesson or a question, with the traits `step`, `answers` and `stars`."""

    _own: "LessonPage"

    answers: List[dict[str, object]] = List(
        read_only=True, help="A dict with step, answer and right for each answer given."
    ).tag(published=True)
    stars = Int(0, read_only=True, help="1 to 3 for the latest finished run, and 0 until then.").tag(
        published=True
    )

    def _reopened(self, page: "LessonPage | LessonPresenter") -> None:
        earlier = self._own
        super()._reopened(page)
        self._own.answers, self._own.stars = earlier.answers, earlier.stars

    def _traits_now(self) -> dict[str, object]:
        where = super()._traits_now()
        return where | {"answers": [given._asdict() for given in self._own.answers], "stars": self._own.stars}


class _WithGame(ObservableApp):
    game = Instance(Game, allow_none=True, read_only=True).tag(published=True)


class GameWidget(_WithGame):
    """A live board. Its trait `game` is the game being played, or None before the form has started one."""

    def _traits_now(self) -> dict[str, object]:
        page = self.session.game
        return {"game": page.stored.table.game} if page else {}


class OpeningWidget(_WithGame):
    """The opening trainer, with the traits `number`, `picks` and `game`. They follow it to another board."""

    _own: "OpeningPage"
    _copied: object = None

    number = Cursor(0, help="That of the board. Set it to go there.").tag(published=True)
    picks: List[dict[str, object]] = List(
        read_only=True, help="A dict with task, place, grade, rank and best for each pick."
    ).tag(published=True)

    def _limits(self) -> tuple[int, int]:
        from catan_nb.openings.drill import LARGEST_NUMBER

        return 0, LARGEST_NUMBER

    def _traits_now(self) -> dict[str, object]:
        if isinstance(self._page, type(self._own)):
            self._own = self._page
        drill = self._own.drill
        if drill == self._copied:
            return {}
        self._copied = drill
        return {"number": drill.number, "picks": drill.records(), "game": drill.game()}

    def _follow_cursor(self) -> None:
        if self.number != self._own.drill.number:
            self.go("opening", self.number)
            self._publish()


class EditorWidget(_WithGame):
    """The position editor. Its trait `game` is a new game from the position, after each edit."""

    _own: "EditorPage"
    _position: object = None

    def _traits_now(self) -> dict[str, object]:
        position = self._own.edited.position()
        if position == self._position:
            return {}
        self._position = position
        return {"game": Game.from_position(position)}


class ReplayWidget(_WithGame):
    """A replay, with the traits `move` and `game`: a copy of the game as it stood after so many moves."""

    _own: "ReplayPage"
    _copied_at: int | None = None

    move = Cursor(0, help="How many moves have been played. Set it to go there.").tag(published=True)

    def _limits(self) -> tuple[int, int]:
        return 0, self._own.game.move_count

    def _traits_now(self) -> dict[str, object]:
        at = self._own.at
        if at == self._copied_at:
            return {}
        self._copied_at = at
        return {"move": at, "game": self._own.game.at(at)}

    def _follow_cursor(self) -> None:
        if self.move != self._own.at:
            self._own.go_to(self.move)
            self.show(self._own)
            self._publish()
