"""The screen with all its pages, and the ways between them."""

import json
from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import partial

from htpy import Node, div, h2, header, nav, span

from catan_nb.engine.errors import FormatError
from catan_nb.engine.game import Game, watch
from catan_nb.engine.reading import between, inside, one_of
from catan_nb.lessons.guide import GUIDED_GAME, guided_table
from catan_nb.lessons.library import LESSON_IDS, built_in
from catan_nb.lessons.model import Lesson
from catan_nb.lessons.progress import Progress
from catan_nb.lessons.reference import rules
from catan_nb.picture.shapes import XY
from catan_nb.store.codes import new_join_code
from catan_nb.store.database import StoreError
from catan_nb.store.visitor import Visitor
from catan_nb.table import Table
from catan_nb.table.keeper import Keeper
from catan_nb.text.catalog import _, preferred_language, read_language, spoken_language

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
from .pages.quiz import QuizPage, read_quiz_number
from .parts.fields import language_field
from .parts.reference import ReferencePanel
from .screen import Screen
from .ui import Fields, Ui, icon

_ADDRESS_KEYS = ("lesson", "step", "page", "quiz", "rule", "game", "join", "class")


class App(Screen):
    def __init__(self, lang: str | None, *, owns_address: bool = False) -> None:
        self.progress, self.visitor = Progress(), Visitor()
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
        }
        name = one_of(page, makers)
        self._open(self._kept_pages.get(name) or makers[name]())

    def go_lesson(self, lesson_id: str, step: int | None = None) -> None:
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
        try:
            if "lang" in query and not self._chosen_language:
                self._lang = self._chosen_language = read_language(query["lang"])
            with inside("rule"):
                rule_id = one_of(query["rule"], rules()) if "rule" in query else None
            with inside("step"):
                step = between(query["step"], 1, 999) - 1 if "step" in query else None
            if "game" in query:
                self.open_game(query["game"].strip().lower())
            elif "lesson" in query:
                self.go_lesson(query["lesson"], step)
            elif "quiz" in query:
                self._open(QuizPage(self, read_quiz_number(query["quiz"])))
            else:
                self.go(query.get("page", "home"))
            if rule_id:
                self.show_rule(rule_id)
        except (FormatError, StoreError) as problem:
            self._open(HomePage(self, problem))

    def show(self, page: Page) -> None:
        self._open(page)

    def _open(self, page: Page) -> None:
        if isinstance(page, NewGamePage | EditorPage | QuizPage | PracticePage | CompanionPage):
            self._kept_pages[page.name] = page  # what was entered there outlasts a visit elsewhere
        if self._game_page:
            self._game_page.sitting.hide_hands()
        self._reference = None
        super()._open(page)

    # The game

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
        if self._game_page and self._game_page.keeper.code == code:
            self.resume_game()
        else:
            self._sit_at(Keeper.open(code))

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
        self.progress.merge(fields["stored"])
        self.visitor = Visitor.from_secrets(
            *(fields.get(name, "") for name in ("device", "teacher", "address"))
        )
        if not self._greeted:
            asked = (self._chosen_language, self.progress.language, *fields["languages"].split(","))
            self._lang = preferred_language(filter(None, asked))
            self._page.greeted()
        self._greeted = True
        self._panel.progress = ""  # so that the page hears of the sum even if nothing is new in it

    def _choose_language(self, fields: Fields) -> None:
        self._lang = self._chosen_language = self.progress.language = read_language(fields["language"])

    def _write(self, ui: Ui, frame: Frame | None) -> None:
        if self._greeted:
            self._panel.progress = self.progress.dumps()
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

    def _bar(self, ui: Ui, frame: Frame | None) -> Node:
        at_home, at_game = isinstance(self._page, HomePage), self._page.of_the_game
        tools = frame.tools if frame else None
        if self.game_in_progress and not (at_home or at_game):
            tools = ui.button("resume", self.resume_game, "cn-quiet cn-ready")[_("Back to the game")]
        address = dict.fromkeys(_ADDRESS_KEYS, "") | (frame.address if frame else {})
        if self._game_page and self._page.of_the_game:
            address["game"] = self._game_page.keeper.code if self._game_page.keeper.revision else ""
        address["lang"] = self._chosen_language or ""
        toggle_rules = self._close_reference if self._reference else partial(self.show_rule, None)
        return header(
            ".cn-bar",
            lang=spoken_language(),
            data_key="bar",
            data_page=self._page.name,
            data_revision=self._revision,
            data_pulse=self._poll_interval() is not None,
            data_greeted=self._greeted,
            data_reveal=f"{self._page.name} {frame.moment if frame else ''} {bool(self._reference)}",
            data_board=_("The game board. Each place you can pick is also in a list beside it."),
            data_address=json.dumps(address) if self._owns_address else None,
            data_title=_("Learn CATAN"),
        )[
            span(".cn-brand", data_key="brand")[
                icon("settlement-orange"), not tools and span[_("Learn CATAN")]
            ],
            tools,
            ui.form("language", "cn-tools", self._choose_language, self._choose_language)[language_field()],
            nav(data_key="navigation", aria_label=_("Pages"))[
                ui.button("rules", toggle_rules, "cn-quiet")[_("Rules")],
                not at_home and ui.button("home", partial(self.go, "home"), "cn-quiet")[_("Home")],
            ],
        ]
