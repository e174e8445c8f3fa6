"""From an address to a page, and back."""

from collections.abc import Callable, Mapping

from catan_nb.formats.errors import Refused, Unavailable
from catan_nb.formats.fields import between, inside, one_of
from catan_nb.text.catalog import N_, _

from ..kit.backdrop import backdrop
from ..kit.headings import heading
from ..kit.notices import trouble_note
from ..screen.page import Frame, Page
from ..screen.ui import Ui
from ..session import Navigator, Session
from .place_keeper import PlaceKeeper
from .routes import NAMED, OF_THE_GAME, ROUTES, ROUTES_BY_KEY, route_of

ADDRESS_KEYS = (*ROUTES_BY_KEY, "step", "page", "rule", "join", "class", "tab")
EVERY_RULE = "all"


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


def needs_the_browser(query: Mapping[str, str]) -> bool:
    """Whether the page would be a wrong one until the browser has said what it keeps."""
    name, which = route_of(query)
    route = ROUTES.get(name)
    from_a_bookmark = route and (route.reload == "work" or (route.reload == "bookmark" and route.named))
    return bool(from_a_bookmark) or which == "first-game" or query.get("page") in OF_THE_GAME


def open_address(navigator: Navigator, places: PlaceKeeper, address: Mapping[str, str]) -> None:
    name, which = route_of(address)
    if not any(key in address for key in ROUTES_BY_KEY):
        navigator.go("home" if name in OF_THE_GAME else one_of(name, NAMED))
    elif ROUTES[name].reload == "work":
        if not (kept := places.kept(address)):
            raise Refused(N_("It leads to work that this browser does not have. Open the file again."))
        navigator.go(name, which, kept.state)
    else:
        navigator.go(name, which, *([_step(address)] if ROUTES[name].has_steps else []))
    if name in ("game", "watch") and address.get("page") in OF_THE_GAME and navigator.session.game:
        navigator.go(address["page"])


def _step(address: Mapping[str, str]) -> int | None:
    """That a lesson has ended is for its bookmark to confirm."""
    with inside("step"):
        return None if (address.get("step") or "end") == "end" else between(address["step"], 1, 999) - 1


def follow(navigator: Navigator, places: PlaceKeeper, query: Mapping[str, str]) -> None:
    """Raises an `ExplainedError` if it cannot be followed."""
    from catan_nb.lessons.reference import rules  # only the whole app follows links

    with inside("rule"):
        rule_id = one_of(query["rule"], (*rules(), EVERY_RULE)) if "rule" in query else None
    navigator.session.become()
    if "class" in query:
        navigator.go("teach", query["class"], query.get("tab"))
    elif "join" in query:
        navigator.go("join by code", query["join"])
        if not navigator.session.membership:
            return
    open_address(navigator, places, query)
    if rule_id:
        navigator.show_rule(rule_id)


def address_of(session: Session, page: Page, frame: Frame | None) -> dict[str, str]:
    """An empty value takes its key out of the address."""
    named = {"page": page.name} if page.name in (*NAMED, *OF_THE_GAME) and page.name != "home" else {}
    address = dict.fromkeys(ADDRESS_KEYS, "") | (frame.address or named if frame else {})
    if session.watching and session.game:
        address["tab"] = "tables"
        if page.of_the_game:  # by its number, and not by the game's code, on the projector
            address["watch"] = session.game.stored.table.title
    elif page.of_the_game and (game := session.game):
        address["game"] = game.stored.code if game.stored.revision else ""
    address["join"] = session.membership.record.code if session.membership else address["join"]
    address["class"] = session.room.id if session.room else address["class"]
    return address
