"""Driving a screen through its messages, with no browser."""

import html
import re

from catan_nb.picture.layout import center
from catan_nb.widgets.canvas import SCALE


class Remote:
    def __init__(self, screen):
        self.screen = screen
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
        while self.screen._page.delay() is not None:
            self.screen._run(self.screen._page.tick)
