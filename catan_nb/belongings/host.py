"""The progress of whoever runs the command, kept in the store as well as in each browser that they use."""

from time import monotonic

from catan_nb.lessons.progress import Progress
from catan_nb.store import hosts
from catan_nb.store.database import StoreError, database
from catan_nb.visitor import Visitor

_SLOW, _REST = 1, 30  # seconds. After a slow failure the store is left alone, or every press would wait


class HostRecord:
    def __init__(self, visitor: Visitor, progress: Progress) -> None:
        self._visitor, self._progress = visitor, progress
        self._stored: str | None = None  # the progress, when it was last in step with the store
        self.trouble: StoreError | None = None
        self._next_try = 0.0

    def keep_up(self) -> None:
        """Store what is new, and take in what the host's other browsers have stored."""
        began = monotonic()
        if self._progress.dumps() == self._stored or began < self._next_try:
            return
        db, visitor, progress = database(), self._visitor, self._progress
        try:
            with db.transaction(lock=visitor.device):
                stored = hosts.host_progress(db, visitor.device)
                if self._stored is None:
                    hosts.take_over(db, visitor.device, visitor.teacher, visitor.browser)
                if hosts.note_browser(db, visitor.device, visitor.browser):
                    progress.unite(stored)
                else:
                    progress.merge(stored)
                hosts.write_host(db, visitor.device, visitor.teacher, progress.dumps())
        except StoreError as trouble:
            self.trouble = trouble
            if monotonic() - began > _SLOW:
                self._next_try = monotonic() + _REST
        else:
            self._stored, self.trouble = progress.dumps(), None
