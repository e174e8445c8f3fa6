"""Driving a screen through its messages, with no browser."""

import base64
import html
import json
import re

from catan_nb.engine.geometry import INDEX
from catan_nb.picture import scene
from catan_nb.picture.layout import center
from catan_nb.widgets.canvas import SCALE
from tests.hands import Hands


class Remote(Hands):
    def __init__(self, screen):
        self.screen = screen
        screen._canvas.font_ready()
        screen._canvas.widget._handle_frontend_event(None, {"event": "client_ready"}, [])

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

    def greet(self, stored="", languages="en", device="", teacher=""):
        """A browser's secrets are long. A test's are a word, repeated."""
        secrets = {"device": device * 32, "teacher": teacher * 32}
        self.send("hello", stored=stored, languages=languages, address="http://school.test/", **secrets)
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
        sprites = self.screen._frame.scene.sprites
        return [place for place in INDEX if scene._mark(mark, place) in sprites]

    def send(self, action, **fields):
        self.screen._panel._handle_custom_msg({"action": action, "fields": fields}, [])

    def press(self, *actions):
        for action in actions:
            assert action in self.actions, self.text
            self.send(action)

    def click(self, place):
        x, y = center(place)
        event = {"event": "mouse_down", "x": x * SCALE, "y": y * SCALE}
        self.screen._canvas.widget._handle_frontend_event(None, event, [])

    def wait(self):
        """Let the page do what it would do by itself."""
        while (delay := self.screen._delay()) is not None and delay < 30:
            self.screen._run(self.screen._page.tick)
