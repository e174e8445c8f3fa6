"""Whether a press that has come in still means what it meant on the screen where it was made.

presses.js holds back the presses that come too soon. This judges those that crossed a newer frame on the way.
"""

from collections.abc import Mapping

from .ui import DIMMED, Ui

# What the browser says that it has sent. Anything else, such as a field's change, is merely an entry.
PRESS, COUNT = "press", "count"


class Presses:
    def __init__(self) -> None:
        self._page: object = None
        self._meanings: Mapping[str, object] = {}
        self._since: dict[str, int] = {}  # the frame from which each action has been on offer
        self._meant_since: dict[str, int] = {}  # and has meant what it does now
        self._spent = 0  # the frame that answered the last press
        self._answering: str | None = None

    def admit(self, action: str, kind: str, seen: int) -> bool:
        """`seen` is the frame on which it was made."""
        since = (self._meant_since if kind == PRESS else self._since).get(action)
        if since is None or seen < since or (kind in (PRESS, COUNT) and seen < self._spent):
            return False
        self._answering = kind
        return True

    def offer(self, frame: int, page: object, ui: Ui) -> list[str]:
        """Take note of a new frame. Returns the actions that are still there but mean something else."""
        meanings = {action: ui.meanings.get(action) for action in ui.handlers}
        kept = meanings.keys() & self._meanings.keys() if page is self._page else set()
        # Whoever fills in a field or counts cards expects the button below to light up.
        own_doing = (None, DIMMED) if self._answering not in (None, PRESS) else ()
        same = {
            action
            for action in kept
            if meanings[action] == self._meanings[action] or meanings[action] in own_doing
        }
        changed = [action for action in meanings if action in self._meanings and action not in same]
        self._since = {action: self._since[action] if action in kept else frame for action in meanings}
        self._meant_since = {
            action: self._meant_since[action] if action in same else frame for action in meanings
        }
        if self._answering == PRESS:
            self._spent = frame
        self._page, self._meanings, self._answering = page, meanings, None
        return changed
