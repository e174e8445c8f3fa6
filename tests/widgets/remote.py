"""Driving a screen through its messages, with no browser. No test but this driver looks inside one."""

import base64
import html
import json
import re

from catan_nb.engine.geometry import INDEX
from catan_nb.picture import scene
from catan_nb.picture.layout import HEIGHT, WIDTH, center
from catan_nb.widgets.board.canvas import SCALE
from catan_nb.widgets.screen.screen import Screen
from tests.hands import Hands


def hold_background_work(monkeypatch):
    """The list to which each piece of background work is added, to be done when the test calls it."""
    waiting = []
    monkeypatch.setattr(
        Screen,
        "in_background",
        lambda screen, work, then: waiting.append(lambda: (work(), screen._run(then))),
    )
    return waiting


class Remote(Hands):
    def __init__(self, screen):
        self.screen = screen
        screen._board.font_ready()
        screen._board.children[0]._handle_frontend_event(None, {"event": "client_ready"}, [])

    @property
    def html(self):
        return self.screen._panel.html

    @property
    def text(self):
        return " ".join(html.unescape(re.sub(r"<[^>]*>", " ", self.html)).split())

    @property
    def actions(self):
        return re.findall(r'data-(?:action|submit)="([^"]*)"', self.html)

    @property
    def address(self):
        query = json.loads(html.unescape(re.search(r'data-address="([^"]*)"', self.html)[1]))
        return {key: value for key, value in query.items() if value}

    @property
    def stored(self):
        return self.screen._panel.progress

    def offers(self, action):
        return any(f"{offered} ".startswith(f"{action} ") for offered in self.actions)

    def greet(self, stored="", languages="en", device="", teacher="", address="http://school.test/"):
        """A browser's secrets are long. A test's are a word, repeated."""
        self.browser = {"languages": languages, "device": device, "teacher": teacher}
        secrets = {"device": device * 32, "teacher": teacher * 32}
        self.send("hello", stored=stored, languages=languages, address=address, **secrets)
        return self

    def poll(self):
        """Let the screen look at the store, as its timer would."""
        self.screen._run_quietly(self.screen._poll)
        return self

    def starting(self, start):
        """The one action on offer that begins so."""
        [action] = [action for action in self.actions if f"{action} ".startswith(f"{start} ")]
        return action

    def downloads(self):
        files = []
        self.screen._panel.send = files.append
        return files

    def upload(self, action, name, data):
        self.send(action, name=name, size=len(data), data=base64.b64encode(data).decode())

    def marked(self, mark):
        return [place for place in INDEX if scene._mark(mark, place) in self.sprites]

    def marked_as_new(self):
        return [place for place in INDEX if scene._new(place) in self.sprites]

    def is_lit(self, hex_name, number):
        return scene._lit(hex_name, number) in self.sprites

    def counted_along(self, route):
        """The sides of a route that show their number in it."""
        return [side for number, side in enumerate(route, 1) if scene._counted(side, number) in self.sprites]

    def stored_from_now(self):
        sent = []
        self.screen._panel.observe(lambda change: sent.append(change.new), "progress")
        return sent

    def go(self, route, *arguments):
        """Open a page to which no button of this one leads."""
        self.screen.go(route, *arguments)
        return self

    def send(self, action, **fields):
        self.send_from(self.paints, action, "", **fields)

    def send_from(self, frame, action, kind="press", /, **fields):
        """What was pressed, counted or entered on an earlier `frame` arrives only now."""
        message = {"action": action, "fields": fields, "kind": kind, "seen": frame}
        self.screen._panel._handle_custom_msg(message, [])

    def markup_in(self, lang):
        """The whole page as it stands, for a reader of that language."""
        screen, spoken, markups = self.screen, self.screen._lang, []
        for screen._lang in (lang, spoken):
            screen._forget_page()
            assert screen._try(screen._paint)
            markups.append(self.html)
        return markups[0]

    def frames_from_now(self):
        sent = []
        self.screen._panel.observe(lambda change: sent.append(change.new), "frame")
        return sent

    @property
    def cues(self):
        """What the latest frame has the browser show moving."""
        return self.screen._panel.frame.get("cues", [])

    def fetch(self):
        """The frame that a reloaded notebook gets."""
        return self.screen._panel.get_state()["frame"]

    def press(self, *actions):
        for action in actions:
            assert action in self.actions, self.text
            self.send_from(self.paints, action)

    def click(self, place, frame=None):
        self.click_at(center(place), frame)

    def click_at(self, point, frame=None):
        x, y = point
        self.send_from(frame or self.paints, "click board", x=x / WIDTH, y=y / HEIGHT)

    def wait(self):
        """Let the page do what it would do by itself."""
        while (delay := self.screen._front.delay()) is not None and delay < 30:
            self.tick()

    def tick(self):
        self.screen._run(self.page.tick)

    # What a browser is not told

    @property
    def page(self):
        return self.screen._page

    @property
    def sprites(self):
        return self.screen._frame.scene.sprites

    @property
    def paints(self):
        return self.screen._revision

    @property
    def timer(self):
        return self.screen._timer

    @property
    def visitor(self):
        return self.screen.session.visitor

    @property
    def room(self):
        return self.screen.session.room

    @property
    def student_name(self):
        return self.screen.session.membership.student.name

    @property
    def table(self):
        return self.screen.session.game.table

    @property
    def game_code(self):
        return self.screen.session.game.stored.code

    @property
    def seats(self):
        return self.page.local.seats

    @property
    def guide(self):
        return self.page._guide

    @property
    def lesson(self):
        return self.page.lesson

    @property
    def step(self):
        return getattr(self.page, "_sheet", self.page)._challenge.attempt.step

    @property
    def quiz_questions(self):
        return self.page._sheet.run.questions

    @property
    def votes(self):
        return self.page._marks().votes

    @property
    def reviewed_chances(self):
        return self.page._reviewer.so_far.chances


class BoardRemote:
    """A board widget's browser. `paints` are the batches that its canvas has been sent."""

    def __init__(self, board):
        self._canvas, self.shown, _printed = board.children
        self.paints = []
        self._canvas._canvas_manager.send = lambda _, buffers: self.paints.append(bytes(buffers[0]).decode())
        self._canvas._handle_frontend_event(None, {"event": "client_ready"}, [])
        self.shown._handle_custom_msg({"hello": True}, [])

    def click(self, place):
        x, y = center(place)
        self._canvas._handle_frontend_event(None, {"event": "mouse_down", "x": x * SCALE, "y": y * SCALE}, [])

    def enter(self, place):
        self.shown._handle_custom_msg({"pick": place}, [])
