"""Keeps the open page's bookmark with the progress, and hands it back when that page is opened again."""

from collections.abc import Iterator, Mapping

from catan_nb.formats.errors import ExplainedError
from catan_nb.lessons.progress.bookmarks import PLACE, WORK, Bookmarks
from catan_nb.text.catalog import N_

from ..screen.page import Bookmark, Page
from ..session import Session
from .routes import ROUTES, route_of

_UNREADABLE = N_("What was under way on this page could not be read, so it starts afresh.")
_TOO_LARGE = N_("This file is too large for the browser to keep. After a reload, open it again.")


def _read(stored: object) -> Bookmark | None:
    match stored:
        case {"address": dict(address), "state": dict(state), "name": str(name), "under_way": bool(going)}:
            if all(isinstance(value, str) for value in address.values()):
                return Bookmark(address, state, going, name)
    return None


class PlaceKeeper:
    def __init__(self, session: Session) -> None:
        self._session = session
        self._page: Page | None = None
        self._noted: Bookmark | None = None  # of that page: only a change is written
        self.notice = ""  # about that page, not yet translated

    def _shelf(self, address: Mapping[str, str]) -> tuple[Bookmarks, str]:
        """Where a bookmark is kept, and its key. A student's place is theirs, and not a shared browser's."""
        (name, which), session = route_of(address), self._session
        if name in ROUTES and ROUTES[name].reload == "work":
            return session.browser_progress.bookmarks, f"{WORK}{name}/{which}"
        return session.progress.bookmarks, f"{PLACE}{name}/{which}"

    def kept(self, address: Mapping[str, str]) -> Bookmark | None:
        bookmarks, key = self._shelf(address)
        return _read(bookmarks.get(key))

    def under_way(self) -> Iterator[Bookmark]:
        """The latest first."""
        progress, companion = self._session.progress, {"page": "companion"}
        for _key, stored in progress.bookmarks.latest_first():
            if (mark := _read(stored)) and mark.under_way:
                yield mark
        if progress.companion_game.is_listed and not self.kept(companion):
            yield Bookmark(companion, {}, under_way=True)

    def take_up(self, page: Page, link: Mapping[str, str] | None = None) -> None:
        """Put the page back as it was left, unless the `link` that opened it leads to another step.

        Without a link, only a page whose route `goes_on` does so.
        """
        if not (own := page.bookmark()) or not (kept := self.kept(own.address)):
            return
        if not ROUTES[route_of(own.address)[0]].goes_on and (
            link is None or any(link.get(key, "") != value for key, value in kept.address.items())
        ):
            return
        self._page, self.notice = page, ""
        try:
            if kept.state != own.state:
                page.resume(kept.state)
        except ExplainedError:
            self.notice = _UNREADABLE
        self._noted = page.bookmark()

    def note(self, page: Page) -> None:
        mark = page.bookmark()
        if page is not self._page:
            # A cell that is only run again must not crowd out real work.
            self._page, self._noted, self.notice = page, None if self._session.has_address else mark, ""
        if mark and mark != self._noted:
            bookmarks, key = self._shelf(mark.address)
            fits = bookmarks.put(key, mark._asdict())
            self._noted, self.notice = mark, "" if fits else _TOO_LARGE
