"""From an address to a page, and back."""

from collections.abc import Callable, Mapping

from catan_nb.formats.errors import Unavailable
from catan_nb.formats.fields import between, inside, one_of
from catan_nb.text.catalog import N_, _

from ..kit.backdrop import backdrop
from ..kit.headings import heading
from ..kit.notices import trouble_note
from ..screen.page import Frame, Page
from ..screen.ui import Ui
from ..session import Navigator, Session
from .routes import NAMED, ROUTES

_ROUTES_BY_KEY = {route.key: name for name, route in ROUTES.items() if route.key}
ADDRESS_KEYS = (*_ROUTES_BY_KEY, "step", "page", "rule", "join", "class", "tab")


class WaitingPage(Page):
    """It keeps a link that cannot be followed yet."""

    name = "waiting"

    def __init__(
        self,
        address: dict[str, str],
        trouble: Unavailable | None = None,
        retry: Callable[[], None] | None = None,
    ) -> None:
        self._address, self._trouble, self._retry = address, trouble, retry

    def poll_interval(self) -> float | None:
        return 2 if self._retry else None

    def poll(self) -> None:
        if self._retry:
            self._retry()

    def frame(self, ui: Ui) -> Frame:
        note = trouble_note(N_("{reason} This page keeps trying."), self._trouble)
        return Frame(backdrop(), [heading(_("One moment…")), note], None, address=self._address)


def is_personal(query: Mapping[str, str]) -> bool:
    """Whether the link leads to different places for different browsers."""
    return "join" in query or "class" in query


def follow(navigator: Navigator, query: Mapping[str, str]) -> None:
    """Raises an `ExplainedError` if it cannot be followed."""
    from catan_nb.lessons.reference import rules  # only the whole app follows links

    with inside("rule"):
        rule_id = one_of(query["rule"], rules()) if "rule" in query else None
    with inside("step"):
        step = between(query["step"], 1, 999) - 1 if "step" in query else None
    navigator.session.become()
    if "class" in query:
        navigator.go("teach", query["class"], query.get("tab"))
    elif "join" in query:
        navigator.go("join by code", query["join"])
        if not navigator.session.membership:
            return
    if key := next((key for key in _ROUTES_BY_KEY if key in query), None):
        name = _ROUTES_BY_KEY[key]
        navigator.go(name, query[key], *([step] if ROUTES[name].has_steps else []))
    else:
        navigator.go(one_of(query.get("page", "home"), NAMED))
    if rule_id:
        navigator.show_rule(rule_id)


def address_of(session: Session, page: Page, frame: Frame | None) -> dict[str, str]:
    """An empty value takes its key out of the address."""
    named = {"page": page.name} if page.name in NAMED and page.name != "home" else {}
    address = dict.fromkeys(ADDRESS_KEYS, "") | (frame.address or named if frame else {})
    if session.watching:
        address["tab"] = "tables"  # and not the game's code, on the projector
    elif page.of_the_game and (game := session.game):
        address["game"] = game.stored.code if game.stored.revision else ""
    address["join"] = session.membership.record.code if session.membership else address["join"]
    address["class"] = session.room.id if session.room else address["class"]
    return address
