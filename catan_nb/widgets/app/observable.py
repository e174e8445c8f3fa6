"""An app whose traits follow its pages, for a notebook to observe."""

from collections.abc import Callable
from traceback import format_exception_only, format_tb
from typing import Any

from htpy import Node, div, p, pre
from traitlets import Int

from catan_nb.formats.errors import N_, FormatError
from catan_nb.formats.fields import between, inside
from catan_nb.text.catalog import _

from ..screen.ui import Ui
from .app import App

_MOST_NESTED = 12  # observers that set a trait, which calls an observer, and so on


def _in_brief(error: Exception) -> str:
    """The error, and the line that raised it."""
    return "".join([*format_exception_only(error), *format_tb(error.__traceback__, limit=-1)])


class Cursor(Int):  # type: ignore[type-arg]
    """Where a widget stands, within its `_limits`. Setting it moves the widget."""

    def validate(self, obj: Any, value: Any) -> int:
        with inside(str(self.name)):
            if obj._nested >= _MOST_NESTED:
                raise FormatError(N_("The observers of this widget keep setting it, without end."))
            return between(value, *obj._limits())

    def set(self, obj: Any, value: Any) -> None:
        before = self.get(obj)
        super().set(obj, value)
        if self.get(obj) == before and not (obj._nested or obj._publishing):  # not an observer's echo
            obj._return_to_cursor()


class ObservableApp(App):
    """Observers run after the screen's own work, so that they can neither break it nor pass for it."""

    def __init__(self, lang: str | None, route: str, *arguments: object, **options: object) -> None:
        self._nested = 0
        self._opened = self._publishing = False
        self._observer_error: Exception | None = None
        super().__init__(lang)
        self.go(route, *arguments, **options)
        self._own = self._page
        self._opened = True
        self._publish()

    def _traits_now(self) -> dict[str, object]:
        raise NotImplementedError

    def _follow_cursor(self) -> None:
        """Move the page to where a `Cursor` now says, unless it is there."""

    def _return_to_cursor(self) -> None:
        """A `Cursor` was set to the value that it has, but the user may have finished or gone elsewhere."""
        if self._page is not self._own:
            self.show(self._own)

    def _run(self, work: Callable[[], object]) -> None:
        super()._run(work)
        if self._opened and self.comm is not None:
            self._publish()

    def _publish(self) -> None:
        """All traits change before the first observer hears of any."""
        was_publishing, self._publishing = self._publishing, True
        try:
            with self.hold_trait_notifications():
                for name, value in self._traits_now().items():
                    if value != getattr(self, name):
                        self.set_trait(name, value)
        finally:
            self._publishing = was_publishing

    def notify_change(self, change: Any) -> None:
        trait = self.traits().get(change.name)
        if trait is None or not trait.metadata.get("published"):
            super().notify_change(change)
            return
        if change.new != getattr(self, change.name):  # an earlier observer has overtaken it
            return
        no_caller = self._publishing and not self._nested  # or else the error goes to whoever set the trait
        self._nested += 1
        try:
            if isinstance(trait, Cursor):
                self._follow_cursor()
            super().notify_change(change)
        except Exception as error:
            if not no_caller:
                raise
            self._show_observer_error(error)
        finally:
            self._nested -= 1

    def _show_observer_error(self, error: Exception | None) -> None:
        self._observer_error = error
        self._changed()

    def _notices(self, ui: Ui) -> Node:
        error = self._observer_error
        return [
            super()._notices(ui),
            error is not None
            and div(".cn-note.cn-wrong.cn-observer-error", role="alert", data_key="observer error")[
                div[
                    p[_("Code in this notebook that observes the widget has raised an error.")],
                    pre(tabindex="0")[_in_brief(error)],
                ],
                ui.button("dismiss error", lambda: self._show_observer_error(None))[_("Carry on")],
            ],
        ]
