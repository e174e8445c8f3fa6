"""A walk through every page, which keeps the markup of each new sight in every language."""

import re
import time
from typing import NamedTuple
from urllib.parse import urlencode

import pytest

import catan_nb as catan
from catan_nb.lessons.library import built_in
from catan_nb.openings.drill import Drill
from catan_nb.table.table import Table
from catan_nb.text.catalog import LANGUAGES
from catan_nb.widgets.app import app
from tests.coach.helpers import bad_deal
from tests.files.samples import FOLDER
from tests.table.helpers import stopped_time
from tests.widgets.classes import seat, solve_lesson
from tests.widgets.mid_task import LESSON_FILE, make_picks
from tests.widgets.remote import Remote
from tests.widgets.test_game_screen import game_with

LONG_NAMES = {
    "red": "Wilhelmina-Margareta Wongsodimedjo-Dumitrescu de Mangalia II",
    "blue": "Mangunwijayakusumawardhana" * 2 + "hadinata",
    "white": "Ștefania Popescu",
    "orange": "Muhammad Wahyu Kusumawardhana Mangunwijaya Prawiranegara III",
}
CARDS = ["knight", "road-building", "year-of-plenty", "monopoly", "victory-point"]


class Sight(NamedTuple):
    name: str
    lang: str
    markup: str


class Album:
    """Looks after everything that a `Remote` does. A sight is new if its page has parts that it had not."""

    def __init__(self, monkeypatch):
        self.sights, self.routes, self._parts = [], set(), set()
        open_route, send_from, poll = app.open_route, Remote.send_from, Remote.poll

        def opening(navigator, name, *arguments, **options):
            self.routes.add(name)
            open_route(navigator, name, *arguments, **options)

        def sending(remote, frame, action, kind="press", /, **fields):
            send_from(remote, frame, action, kind, **fields)
            self.look(remote, action)

        monkeypatch.setattr(app, "open_route", opening)
        monkeypatch.setattr(Remote, "send_from", sending)
        monkeypatch.setattr(Remote, "poll", lambda remote: self.look(poll(remote), "poll"))

    def look(self, remote, cause, *, always=False):
        found = re.findall(r'class="(?!cn-icon)([^"]*)"|data-action="([a-z]*)', remote.html)
        parts = {(type(remote.page), part) for part in found}
        if always or not parts <= self._parts:
            self._parts |= parts
            name = f"{type(remote.page).__name__} after {cause}"
            self.sights += [Sight(name, lang, remote.markup_in(lang)) for lang in LANGUAGES]
        return remote


def learn(album, show, visit):
    alone = visit(device="alone")
    for lesson in ("seven", "trading"):
        alone.go("lesson", lesson)
        alone.press("hint")
        solve_lesson(alone, built_in(lesson))
    alone.press("rules", "cancel", "course", "tab strategy", "home", "practice", "hint", "home", "quiz")
    alone.send("start", number="7")
    alone.press(*["solution", "next"] * 10)
    visit("quiz=7")
    make_picks(visit("opening=412"), len(Drill(412).tasks)).press("next")
    visit("page=again")
    visit("page=carry").press("make code")
    visit("present=seven")
    visit("lesson=nonsense")
    step = {"say": "Look.", "show": ["players", "bank", "costs", "hands", "hand"]}
    show(catan.lesson({"step": step})).greet()
    show(catan.present({"step": step})).greet()
    seven = game_with(phase="discard", red={"hand": {"ore": 9}})
    show(catan.ask(seven, "Who discards?", {"players": "discarders"})).greet().press("solution")


def prepare(album, show, visit):
    alone = visit("page=editor", device="editor")
    alone.press(*(action for action in alone.actions if action.startswith("tab ")))
    alone.press("tab cards", "present", "forward")
    visit(urlencode(alone.address), alone.stored, device="editor")
    alone.press("home")
    alone.upload("upload lesson", "eights.toml", LESSON_FILE)
    alone.press("home", "present")
    alone.upload("upload", "eights.toml", LESSON_FILE)
    cell = show(catan.editor()).greet()
    cell.press("tab turn", "turn white")
    visit(stored=cell.stored).press("back to draft")
    alone.press("home", "companion", "next", "start", "roll 8")
    alone.press(*(action for action in alone.actions if action.startswith("tab ")))
    album.look(alone.go("play position", catan.Game.new(2, "variable"), ["red", "blue"]), "a position")


def play(album, show, visit):
    alone = visit("lesson=first-game", device="player")
    alone.go("first game").greet()
    alone.press("home", "games", "play")
    alone.send("start", seed="1", pace="instant", points="4", **{"seat blue": "steady"})
    alone.wait()
    album.look(alone, "the end")
    alone.press("report", "cancel", "review", "cancel", "replay", "move on", "home", "games")

    graded = show(catan.play(bad_deal(), bots={"blue": "steady"})).greet()
    graded.press("menu")
    graded.send("options", grades="yes")
    graded.press("cancel")
    album.look(graded, "a graded mistake")
    graded.table.out_of_time = True
    graded.greet().press("review")

    rich = {"hand": dict.fromkeys(("brick", "wood", "sheep", "wheat", "ore"), 10), "cards": CARDS}
    options = {"preset": "2025", "hand_limit": 12, "dice": "deck"}  # whose line takes room too
    game = game_with(
        rules=options, phase="roll", red=rich | {"knights": 3}, blue={"hand": {"ore": 4, "wood": 4}}
    )
    table = Table(game, {"white": catan.bot(), "orange": catan.bot()})
    table.names = LONG_NAMES
    two = show(catan.app()).greet(device="two").go("play table", table)
    two.press("reveal", "card monopoly", "cancel", "road", "menu", "menu")
    game.play("roll 3 3")
    album.look(two, "a roll", always=True)
    two.press("trade", "give wood", "take ore", "confirm")
    album.look(two, "an offer", always=True)
    if two.offers("reveal"):
        two.press("reveal")
    for move in ("end", "roll 3 4"):
        game.play(move)
    if two.offers("reveal"):
        two.press("reveal")
    album.look(two, "a 7", always=True)

    hand = {"hand": {"wood": 2, "brick": 2, "wheat": 3, "ore": 4}, "cards": ["knight"]}
    bots = dict.fromkeys(("blue", "white", "orange"), "steady")
    advised = show(catan.play(game_with(red=hand), bots=bots, names=LONG_NAMES))
    album.look(advised, "one card", always=True).press("hint")

    show(catan.replay(game)).greet()

    house = visit("page=new-game", device="house rules")
    house.send("start changed", rules="2025", robber="friendly", limit="12", rolls="deck")
    album.look(house, "table options", always=True).send("start", seed="1")
    album.look(house, "table options", always=True).press("rules in force", "rule turn")

    for players in (2, 3):
        game = catan.Game.new(players, seed=3)
        bots = {color: "steady" for color in game.colors if color != game.actor}
        names = {color: LONG_NAMES[color] for color in game.colors}
        few = show(catan.play(game, bots=bots, names=names, open_hands=players == 3))
        few.press("roll")
        album.look(few, f"a roll of {players} players", always=True)

    host = visit("page=new-game", device="host")
    host.send(
        "start", **{"seat red": "friend", "name blue": LONG_NAMES["blue"], "minutes": "30", "timer": "30"}
    )
    phone = visit(f"game={host.address['game']}", device="phone")
    phone.press("sit down")
    phone.send("name", name=LONG_NAMES["red"])
    album.look(host.poll(), "a guest", always=True)
    with pytest.MonkeyPatch.context() as patch:
        clock = stopped_time(patch)
        clock.now = time.time()
        while not host.offers("back at the table"):
            clock.now += 2
            host.poll()
            if host.table.bot_to_move:
                host.tick()
        album.look(host, "time ran out", always=True)


def teach(album, visit, teacher, join):
    ana = join("Ana")
    solve_lesson(ana.go("lesson", "seven"), built_in("seven"))
    ana.press("home")
    join(LONG_NAMES["red"][:30])
    visit("page=join")
    teacher.poll().press("tab lessons")
    teacher.press(next(action for action in teacher.actions if action.startswith("answers")), "cancel")
    teacher.poll().press("tab lessons", "tab beliefs", "tab students", "present", "present seven")
    while "have answered" not in teacher.text:
        teacher.press("forward")
    ana.poll()
    teacher.press("forward", "home")
    seat(teacher, minutes="30")
    album.look(ana.poll(), "the seating", always=True)
    teacher.press("watch 1")
    teacher.send("follow", **teacher.address)
    teacher.press("home", "tab quiz", "start quiz")
    ana.poll().press("solution")
    teacher.poll().press("stop quiz", "present question 1")
    ana.poll().press("quiz answers")
    teacher.press("home", "tab opening")
    teacher.send("start opening", number="412")
    make_picks(ana.poll(), 2)
    teacher.poll().press("present opening", "forward", "forward")
    classes = visit("page=classes", device="laptop", teacher="link")
    classes.upload("upload class", "7b.catanclass", (FOLDER / "7b.catanclass").read_bytes())
