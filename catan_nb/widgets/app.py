"""The screen with all its pages, and the ways between them."""

import json
from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import partial

from htpy import Attribute, Node, div, h2

from catan_nb.classroom.membership import Membership
from catan_nb.classroom.room import Room
from catan_nb.classroom.syllabus import OWN, lesson_of
from catan_nb.engine.errors import FormatError
from catan_nb.engine.game import Game, watch
from catan_nb.engine.reading import one_of
from catan_nb.lessons.guide import GUIDED_GAME, guided_table
from catan_nb.lessons.library import LESSON_IDS, QUIZ, built_in
from catan_nb.lessons.model import Lesson
from catan_nb.lessons.progress import Progress
from catan_nb.picture.shapes import XY
from catan_nb.store.codes import new_join_code
from catan_nb.store.database import StoreError
from catan_nb.store.visitor import Visitor
from catan_nb.table import Table
from catan_nb.table.keeper import Keeper
from catan_nb.text.catalog import N_, _, preferred_language, read_language

from .classroom.attendance import POLL_SECONDS, Attendance
from .classroom.classes import ClassesPage
from .classroom.dashboard import DashboardPage
from .classroom.join import JoinPage
from .classroom.student import StudentPage
from .links import ADDRESS_KEYS, WaitingPage, follow, is_personal
from .page import Frame, Page
from .pages.companion import CompanionPage
from .pages.course import CoursePage
from .pages.editor import EditorPage
from .pages.game import GamePage
from .pages.games import GamesPage
from .pages.home import HomePage
from .pages.lesson import LessonPage
from .pages.new_game import NewGamePage
from .pages.practice import PracticePage
from .pages.quiz import QuizPage
from .parts.bar import top_bar
from .parts.reference import ReferencePanel
from .presenter.chooser import ChooserPage
from .screen.screen import Screen
from .ui import Fields, Ui


class App(Screen):
    def __init__(self, lang: str | None, *, owns_address: bool = False) -> None:
        self.visitor = Visitor()
        self.room: Room | None = None
        self._attendance: Attendance | None = None
        self._kept_progress = Progress()  # the browser's
        self._link: Mapping[str, str] | None = None  # to follow once the browser has said who it is
        self._chosen_language = lang
        self._owns_address = owns_address
        self._greeted = False
        self._own_lesson: LessonPage | None = None
        self._downloads: list[dict[str, str]] = []
        self._game_page: GamePage | None = None
        self._unwatch: Callable[[], None] | None = None
        self._reference: ReferencePanel | None = None
        self._kept_pages: dict[str, Page] = {}
        super().__init__(lang or "en")

    @property
    def progress(self) -> Progress:
        return self.membership.progress if self.membership else self._kept_progress

    # The ways between pages

    def go(self, page: str) -> None:
        makers: dict[str, Callable[[], Page]] = {
            "home": partial(HomePage, self),
            "course": partial(CoursePage, self),
            "practice": partial(PracticePage, self),
            "quiz": partial(QuizPage, self),
            "new-game": partial(NewGamePage, self),
            "games": partial(GamesPage, self),
            "editor": partial(EditorPage, self),
            "companion": partial(CompanionPage, self),
            "join": partial(JoinPage, self),
            "classes": partial(ClassesPage, self),
            "present": partial(ChooserPage, self),
        }
        if membership := self.membership:
            makers["home"] = partial(StudentPage, self, membership)
            if QUIZ in membership.record.work:
                makers[QUIZ] = partial(QuizPage, self, membership.record.quiz)
                self._kept_pages.pop(QUIZ, None)
        name = one_of(page, makers)
        if self._watching:
            self._leave_game()
        self._open(self._kept_pages.get(name) or makers[name]())

    def go_lesson(self, lesson_id: str, step: int | None = None) -> None:
        if self.membership and lesson_id.startswith(OWN):
            self._open(LessonPage(self, lesson_of(self.membership.record.id, lesson_id), self.progress, step))
            return
        lesson_id = one_of(lesson_id, (*LESSON_IDS, GUIDED_GAME))
        if lesson_id != GUIDED_GAME:
            self._open(LessonPage(self, built_in(lesson_id), self.progress, step))
        elif self._game_page and self.game_in_progress and self._game_page.table.guided:
            self.resume_game()
        else:
            self.start_game(guided_table())

    def start_lesson(self, lesson: Lesson) -> None:
        self._own_lesson = LessonPage(self, lesson.verbatim(), None)
        self._open(self._own_lesson)

    def own_lesson(self) -> tuple[str, Callable[[], None]] | None:
        page = self._own_lesson
        return (page.lesson.title, partial(self._open, page)) if page else None

    def forget(self) -> None:
        self.progress.forget()
        for page in (QuizPage, PracticePage):
            self._kept_pages.pop(page.name, None)

    def edit(self, game: Game | None) -> None:
        self._open(EditorPage(self, game))

    def follow_link(self, query: Mapping[str, str]) -> None:
        """Open what an address asks for, or the home page with the reason why not."""
        address = {key: query[key] for key in ADDRESS_KEYS if key in query}
        try:
            if "lang" in query and not self._chosen_language:
                self._lang = self._chosen_language = read_language(query["lang"])
            if is_personal(query) and not self.visitor.known:
                self._link = query
                self._open(WaitingPage(address))
            else:
                self._enter(None, None)
                follow(self, query)
                game = self._game_in_sight
                if game and game.keeper.class_id and not self.visitor.known:
                    self._link = query  # again, since this may be one of its students
        except StoreError as trouble:
            self._open(WaitingPage(address, trouble, partial(self.follow_link, query)))
        except FormatError as problem:
            self.leave_class(problem, N_("That link does not work. {reason}"))

    def show(self, page: Page) -> None:
        self._open(page)

    def _open(self, page: Page) -> None:
        if isinstance(page, NewGamePage | EditorPage | QuizPage | PracticePage | CompanionPage):
            self._kept_pages[page.name] = page  # what was entered there outlasts a visit elsewhere
        if self._game_page:
            self._game_page.sitting.hide_hands()
        self._reference = None
        super()._open(page)

    # A class

    @property
    def membership(self) -> Membership | None:
        return self._attendance.membership if self._attendance else None

    @property
    def _watching(self) -> bool:
        return bool(self.room and self._game_page and self._game_page.keeper.class_id)

    def _enter(self, attendance: Attendance | None, room: Room | None) -> None:
        """Nothing that was opened as one person stays open for another."""
        if self._attendance or attendance:
            self._leave_game()
            self._kept_pages.clear()
        self._kept_pages.pop("home", None)
        self._attendance, self.room = attendance, room

    def attend(self, membership: Membership) -> None:
        self._enter(Attendance(self, membership), None)
        self.go("home")

    def teach(self, room: Room, tab: str | None = None) -> None:
        self._enter(None, room)
        self._kept_pages["home"] = DashboardPage(self, room, tab)

    def leave_class(self, reason: Exception | None = None, sentence: str = "") -> None:
        self._enter(None, None)
        self._open(HomePage(self, reason, sentence))

    def _poll_interval(self) -> float | None:
        at_a_table = self._game_in_sight and self._game_in_sight.table.shared
        return self._page.poll_interval() or (POLL_SECONDS if self._attendance or at_a_table else None)

    def _poll(self) -> None:
        if self._attendance:
            game = self._game_in_sight.keeper.code if self._game_in_sight else None
            self._attendance.poll(self._page, self._frame.address if self._frame else {}, game)
        self._page.poll()

    def _pulse(self) -> None:
        if self.membership:
            self.membership.be_seen()
        (self._game_in_sight or self._page).pulse()

    # The game

    @property
    def _game_in_sight(self) -> GamePage | None:
        """The game, if the open page is that or one about it."""
        return self._game_page if self._page.of_the_game else None

    @property
    def game_in_progress(self) -> bool:
        page = self._game_page
        return page is not None and not (page.table.over or page.keeper.gone)

    def start_game(self, table: Table) -> None:
        """In the app a game is stored at once, for its address. In a notebook, from its first move on."""
        keeper = Keeper(table, invitation=new_join_code() if table.shared else None)
        if table.shared:
            keeper.store()
        elif self._owns_address:
            keeper.save()
        self._sit_at(keeper)

    def open_game(self, code: str) -> None:
        """A student who opens a table of their class is back in the class too."""
        page = self._game_page
        keeper = page.keeper if page and page.keeper.code == code else Keeper.open(code)
        outside = self.visitor.known and not (self.room or self.membership)
        if (
            outside
            and keeper.class_id
            and (membership := Membership.of(keeper.class_id, self.visitor.device))
        ):
            self._enter(Attendance(self, membership), None)
        if self._game_page and self._game_page.keeper is keeper:
            self.resume_game()
        else:
            self._sit_at(keeper)

    def _sit_at(self, keeper: Keeper) -> None:
        self._leave_game()
        self._game_page = GamePage(self, keeper)
        self._unwatch = watch(keeper.table.game, self._changed)
        self._open(self._game_page)

    def leave_game(self, code: str) -> None:
        if self._game_page and self._game_page.keeper.code == code:
            self._leave_game()

    def resume_game(self) -> None:
        assert self._game_page
        self._game_page.poll()
        self._open(self._game_page)

    def _leave_game(self) -> None:
        if self._unwatch:
            self._unwatch()
        self._game_page = self._unwatch = None

    def close(self) -> None:
        self._leave_game()
        super().close()

    # The browser

    def download(self, name: str, mime: str, text: str) -> None:
        self._downloads.append({"name": name, "mime": mime, "text": text})

    def download_board(self, name: str) -> None:
        self.download(name, "image/png", "")

    def _greet(self, fields: Fields) -> None:
        self._kept_progress.merge(fields["stored"])
        self.visitor = Visitor.from_secrets(
            *(fields.get(name, "") for name in ("device", "teacher", "address"))
        )
        if not self._greeted:
            asked = (self._chosen_language, self._kept_progress.language, *fields["languages"].split(","))
            self._lang = preferred_language(filter(None, asked))
            self._page.greeted()
        if link := self._link:
            self._link = None
            self.follow_link(link)
        self._greeted = True
        self._panel.progress = ""  # so that the page hears of the sum even if nothing is new in it

    def _wake(self) -> None:
        self._panel.progress = ""  # the last of it may have been lost too
        super()._wake()

    def _choose_language(self, fields: Fields) -> None:
        self._lang = self._chosen_language = self._kept_progress.language = read_language(fields["language"])

    def _write(self, ui: Ui, frame: Frame | None) -> None:
        if self._greeted:
            self._panel.progress = self._kept_progress.dumps()
        if self.membership:
            self.membership.save()
        super()._write(ui, frame)
        while self._downloads:  # after the painting, of which a PNG is a copy
            self._panel.send(self._downloads.pop(0))

    # The reference, over any page

    def show_rule(self, rule_id: str | None) -> None:
        self._reference = ReferencePanel(self.go_lesson, rule_id)
        self._changed()

    def _close_reference(self) -> None:
        self._reference = None

    def _compose(self, ui: Ui) -> Frame:
        if not self._reference:
            return self._page.frame(ui)
        head = div(".cn-row.cn-title-row", data_key="reference")[
            h2(".cn-heading", data_resting=True, tabindex="-1")[_("Rules")],
            ui.button("cancel", self._close_reference, "cn-main", focus=True)[_("Close")],
        ]
        side = self._reference.render(ui)
        return replace(self._page.frame(Ui()), head=head, side=side, tools=None, stage=None)

    def _click(self, point: XY) -> None:
        if self._reference:
            self._close_reference()
        else:
            self._page.click(point)

    def _delay(self) -> float | None:
        return None if self._reference else self._page.delay()

    def _address(self, frame: Frame | None) -> dict[str, str]:
        """An empty value takes its key out of the address."""
        address = dict.fromkeys(ADDRESS_KEYS, "") | (frame.address if frame else {})
        if self._watching:
            address["tab"] = "tables"  # and not the game's code, on the projector
        elif game := self._game_in_sight:
            address["game"] = game.keeper.code if game.keeper.revision else ""
        address["join"] = self.membership.record.code if self.membership else address["join"]
        address["class"] = self.room.id if self.room else address["class"]
        return address | {"lang": self._chosen_language or ""}

    def _bar(self, ui: Ui, frame: Frame | None) -> Node:
        at_home = isinstance(self._page, HomePage | StudentPage)
        tools = frame.tools if frame else None
        if self.game_in_progress and not (at_home or self._page.of_the_game):
            tools = ui.button("resume", self.resume_game, "cn-quiet cn-ready")[_("Back to the game")]
        for_scripts: dict[str, Attribute] = {
            "data-page": self._page.name,
            "data-revision": self._revision,
            "data-pulse": self._poll_interval() is not None,
            "data-greeted": self._greeted,
            "data-reveal": f"{self._page.name} {frame.moment if frame else ''} {bool(self._reference)}",
            "data-address": json.dumps(self._address(frame)) if self._owns_address else None,
        }
        toggle_rules = self._close_reference if self._reference else partial(self.show_rule, None)
        ways = [ui.button("rules", toggle_rules, "cn-quiet")[_("Rules")], not at_home and self._way_home(ui)]
        return top_bar(ui, for_scripts, tools, self._choose_language, ways)

    def _way_home(self, ui: Ui) -> Node:
        if isinstance(self._page, DashboardPage):
            return ui.button("home", self.leave_class, "cn-quiet")[_("Home")]
        words = _("Class") if self.room or self.membership else _("Home")
        return ui.button("home", partial(self.go, "home"), "cn-quiet")[words]
