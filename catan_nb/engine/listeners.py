"""Who hears of a game's moves, and in what order."""

import sys
from collections import deque
from collections.abc import Callable

from catan_nb.formats.errors import N_, ExplainedError

from .events import Event

Events = tuple[Event, ...]
Callback = Callable[[Events], object]


class Listener:
    def __init__(self, callback: Callback, *, hears_undo: bool, ours: bool) -> None:
        self.callback, self.hears_undo = callback, hears_undo
        self.ours = ours  # a table or a screen, rather than a user's function
        self.shown_errors: set[object] = set()


def _call_safely(listener: Listener, events: Events) -> None:
    """The move has been made, so the error is not for whoever made it: a cell, a click or a bot."""
    try:
        listener.callback(events)
    except (Exception, SystemExit) as error:
        import traceback

        trace = error.__traceback__ and error.__traceback__.tb_next
        origin = type(error), *((frame.f_code, line) for frame, line in traceback.walk_tb(trace))
        if origin not in listener.shown_errors:  # or a game between bots would print it hundreds of times
            listener.shown_errors.add(origin)
            notice = N_(
                "A function given to on_move failed. The game goes on. This error is shown only once:"
            )
            print(ExplainedError(notice), file=sys.stderr)
            traceback.print_exception(type(error), error, trace)


class Listeners:
    """Tables and screens hear of a change at once. Users' callbacks come after them, one move at a time.

    Inside `with listeners:` the callbacks wait, and never hear of a move that is taken back meanwhile.
    """

    def __init__(self) -> None:
        self._listeners: list[Listener] = []
        self._waiting: deque[tuple[Events | None, list[Listener]]] = deque()
        self._holds = 0

    def add(self, listener: Listener) -> Callable[[], None]:
        self._listeners.append(listener)

        def stop() -> None:
            self._listeners = [other for other in self._listeners if other is not listener]

        return stop

    def announce(self, events: Events | None) -> None:
        """Tell of a move, or with `None`, of an undo."""
        hearing = [listener for listener in self._listeners if events is not None or listener.hears_undo]
        if events is None and self._waiting and self._waiting[-1][0] is not None:
            self._waiting.pop()
        else:
            self._waiting.append((events, [listener for listener in hearing if not listener.ours]))
        with self:
            for listener in hearing:
                if listener.ours and listener in self._listeners:
                    listener.callback(events or ())

    def __enter__(self) -> None:
        self._holds += 1

    def __exit__(self, *error: object) -> None:
        try:
            # Still held, so that a callback's own moves join the queue instead of nesting.
            while self._holds == 1 and self._waiting:
                events, hearing = self._waiting.popleft()
                for listener in hearing:
                    if listener in self._listeners:
                        _call_safely(listener, events or ())
        except KeyboardInterrupt:
            self._waiting.clear()
            raise
        finally:
            self._holds -= 1
