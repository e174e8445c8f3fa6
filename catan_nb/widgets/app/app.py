"""A screen with a top bar, a session and the routes. It knows no feature."""

import json
from collections.abc import Callable, Mapping
from functools import partial
from typing import TYPE_CHECKING

from htpy import Attribute, Node, p

from catan_nb.engine import IllegalMove
from catan_nb.formats.errors import ExplainedError, Unavailable
from catan_nb.text.catalog import N_, _, default_language, preferred_language, read_language, translate
from catan_nb.text.errors import explaining
from catan_nb.visitor import Visitor

from ..board.kernel import served_by_voila
from ..kit.notices import trouble_note
from ..screen.page import Frame, Page
from ..screen.screen import Screen
from ..screen.ui import Fields, Ui
from ..session import CLASS_POLL_SECONDS, OpenGame, Session, WayBack
from .bar import sound_button, top_bar
from .links import (
    ADDRESS_KEYS,
    EVERY_RULE,
    WaitingPage,
    address_of,
    follow,
    is_personal,
    needs_the_browser,
    open_address,
)
from .place_keeper import PlaceKeeper
from .routes import ROUTES, open_route, route_of
from .table_watch import TableWatch

if TYPE_CHECKING:
    from ..kit.rules_page import RulesPage


class App(Screen):
    def __init__(self, lang: str | None, *, has_address: bool = False) -> None:
        self.session = Session(has_address)
        self._chosen_language, self._default_language = lang, default_language()
        self._link: Mapping[str, str] | None = None  # to follow once the browser has said who it is
        self._arrival: Mapping[str, str] | None = None  # the link that was followed before that
        self._places = PlaceKeeper(self.session)
        self._rules: RulesPage | None = None
        self._greeted = False
        self._watch = TableWatch(lambda: self._run_quietly(self._poll))
        super().__init__(lang or self._default_language or "en")

    def go(self, route: str, *arguments: object, **options: object) -> None:
        open_route(self, route, *arguments, **options)
        if ROUTES[route].goes_on:
            self._places.take_up(self._page)

    def ways_back(self) -> list[WayBack]:
        from catan_nb.lessons.library import LESSON_IDS, built_in

        ways: dict[str, WayBack] = {}
        for mark in self._places.under_way():
            route, which = route_of(mark.address)
            if route in ROUTES and (title := ROUTES[route].title) and route not in ways:
                name = (
                    translate(built_in(which).title) if which in LESSON_IDS else mark.name or _("My lesson")
                )
                ways[route] = WayBack(route, _(title, name=name), partial(self._go_back, mark.address))
        return list(ways.values())

    def _go_back(self, address: Mapping[str, str]) -> None:
        open_address(self, self._places, address)
        self._places.take_up(self._page, address)

    def show(self, page: Page) -> None:
        self._rules = None
        if game := self.session.game:
            game.hide_hands()
        super().show(page)

    def show_rule(self, rule: str | IllegalMove | None) -> None:
        from ..kit.rules_page import RulesPage

        chosen = (self._game_in_sight or self._page).rules or self.session.taught_rules
        self._rules = RulesPage(self, self._page, rule, self._toggle_rules, chosen)
        self._changed()

    def _toggle_rules(self) -> None:
        if self._rules:
            self._rules = None
        else:
            self.show_rule(None)

    def follow_link(self, query: Mapping[str, str]) -> None:
        """Open what an address asks for, or the home page with the reason why not."""
        address, known = {key: query[key] for key in ADDRESS_KEYS if key in query}, self.session.visitor.known
        try:
            if "lang" in query and not self._chosen_language:
                self._lang = self._chosen_language = read_language(query["lang"])
            if (is_personal(query) and not known) or (needs_the_browser(query) and not self._greeted):
                self._link = query
                self.show(WaitingPage(address))
            else:
                follow(self, self._places, query)
                self._places.take_up(self._page, query)
                self._arrival = query
                if (game := self._game_in_sight) and game.stored.class_id and not known:
                    self._link = query  # again, since this may be one of its students
        except Unavailable as trouble:
            self.show(WaitingPage(address, trouble, partial(self.follow_link, query)))
        except ExplainedError as problem:
            self.go("leave class", problem, N_("That link does not work. {reason}"))

    @property
    def _front(self) -> Page:
        return self._rules or self._page

    @property
    def _game_in_sight(self) -> OpenGame | None:
        """The game, if the open page is that or one about it."""
        return self.session.game if self._page.of_the_game else None

    def _try(self, stage: Callable[[], object]) -> bool:
        """In a notebook, whoever sees the screen also runs the kernel."""
        with explaining(to_guest=served_by_voila() and not self.session.visitor.is_host):
            return super()._try(stage)

    def _poll_interval(self) -> float | None:
        game = self._game_in_sight
        with_others = self.session.attendance or (game and game.stored.table.shared)
        wishes = self._page.poll_interval(), with_others and CLASS_POLL_SECONDS, self._watch.poll_interval
        return min((seconds for seconds in wishes if seconds), default=None)

    def _schedule_poll(self) -> None:
        game = None if self._faulty or self._asleep else self._game_in_sight
        self._watch.follow(game.stored if game else None, self._loop)
        super()._schedule_poll()

    def close(self) -> None:
        if getattr(self, "comm", None) is not None:
            self._watch.follow(None, None)
        super().close()

    def _poll(self) -> None:
        if attendance := self.session.attendance:
            game = self._game_in_sight.stored.code if self._game_in_sight else None
            attendance.poll(self._page, address_of(self.session, self._page, self._frame), game)
        self._page.poll()
        if (behind := self._game_in_sight) and behind is not self._page and behind.stored.table.shared:
            behind.poll()  # the others play on while this player looks at the replay

    def _pulse(self) -> None:
        if self.session.membership:
            self.session.membership.be_seen()
        (self._game_in_sight or self._page).pulse()

    def _greet(self, fields: Fields) -> None:
        session, secrets = self.session, (fields.get(name, "") for name in ("device", "teacher", "address"))
        session.browser_progress.merge(fields["stored"])
        session.meet(Visitor.from_secrets(*secrets))
        if not self._greeted:
            asked = self._chosen_language, self._default_language, session.browser_progress.language
            self._lang = preferred_language(filter(None, [*asked, *fields["languages"].split(",")]))
            self._page.greeted()
        if self._greeted or self._arrival:  # a cell opens what it says, whatever was kept
            self._places.take_up(self._page, None if self._greeted else self._arrival)
        self._greeted = True
        if link := self._link:
            self._link = None
            self.follow_link(link)
        self._panel.progress = ""  # so that the page hears of the sum even if nothing is new in it

    def _choose_language(self, fields: Fields) -> None:
        self._lang = self._chosen_language = read_language(fields["language"])
        self.session.browser_progress.language = self._lang

    def _update(self) -> None:
        try:
            self._page.update()
            if self._greeted:
                self._places.note(self._page)
        finally:  # a fault must not cost a learner their stars
            if self.session.membership:
                self.session.membership.save()
            if self.session.host:
                self.session.host.keep_up()
            if self._greeted:
                self._panel.progress = self.session.browser_progress.dumps()

    @property
    def _unsent(self) -> Unavailable | None:
        return self.session.membership.unsent if self.session.membership else None

    def _notices(self, ui: Ui) -> Node:
        words = N_(
            "Your teacher does not have your latest answers yet. {reason} "
            "This browser keeps them, and keeps trying."
        )
        place = (
            self._places.notice
            and p(".cn-note.cn-hint", role="status", data_key="place")[_(self._places.notice)]
        )
        return [
            super()._notices(ui),
            place,
            trouble_note(words, self._unsent, "unsent note"),
            self._host_note(),
        ]

    def _host_note(self) -> Node:
        """A game and a class tell of the store's trouble themselves."""
        session = self.session
        if not session.host or self._page.of_the_game or session.room or session.membership:
            return None
        words = N_("For now, only this browser keeps your progress. {reason}")
        return trouble_note(words, session.host.trouble, "host note")

    def _standing(self) -> object:
        return super()._standing(), bool(self._unsent), self._your_move, self.session.taught_rules

    @property
    def _your_move(self) -> bool | None:
        return self._game_in_sight.local.to_move if self._game_in_sight else None

    def _bar(self, ui: Ui, frame: Frame | None) -> Node:
        page, tools = self._page, frame.tools if frame else None
        address = address_of(self.session, page, frame) | {"lang": self._chosen_language or ""}
        if self._rules:
            address["rule"] = self._rules.opened.id if self._rules.opened else EVERY_RULE
        story = frame.story if frame else None
        your_move = self._your_move
        for_scripts: dict[str, Attribute] = {
            "data-revision": self._revision,
            "data-pulse": self._poll_interval() is not None,
            "data-greeted": self._greeted,
            "data-reveal": f"{page.name} {frame.moment if frame else ''} {bool(self._rules)}",
            "data-address": json.dumps(address) if self.session.has_address else None,
            "data-your-move": None if your_move is None else _("Your turn") if your_move else "",
        }
        bar = top_bar(ui, self, page, tools, for_scripts, self._choose_language, self._toggle_rules)
        return [bar, sound_button(self.session.has_address and not self._in_class) if story else None]

    @property
    def _in_class(self) -> bool:
        session, game = self.session, self._game_in_sight
        return bool(session.room or session.membership or (game and game.stored.class_id))
