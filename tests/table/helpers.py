from types import SimpleNamespace

import catan_nb as catan
from catan_nb.engine.notation import read_cards, read_move
from catan_nb.table.table import Table

RICH = dict.fromkeys(("brick", "wood", "sheep", "wheat", "ore"), 2)


def trading_table(bots=(), hands=(), **position):
    """Red's turn to trade, with two of everything in each hand that is not named."""
    players = [
        {"color": color, "hand": dict(hands).get(color, RICH)} for color in ("red", "blue", "white", "orange")
    ]
    players[0] |= {"settlements": ["A1@4"], "roads": ["A2@7"]}
    game = catan.Game.from_position({"phase": "trade", "players": players} | position, seed=1)
    return Table(game, dict(bots))


def terms(text):
    return tuple(map(read_cards, text.split(" for ")))


def hand(table, color):
    return table.game.view(color).hand.as_dict()


def run_bots(table):
    while table.bot_to_move:
        table.step_bot()


class Scripted:
    """Offers and answers as told, and otherwise ends its turn."""

    def __init__(self, offers=(), reply=False, move=None):
        self.offers, self.reply, self.move = list(offers), reply, move

    def choose(self, view):
        return self.move or ("roll" if view.phase == "roll" else "end")

    def offer(self, view):
        return list(map(read_move, self.offers))

    def respond(self, view, offer):
        return self.reply


def stopped_time(monkeypatch):
    """The turn timer's time, which passes only when a test adds to its `now`."""
    clock = SimpleNamespace(now=1000.0)
    monkeypatch.setattr("catan_nb.table.turn_timer.time", lambda: clock.now)
    return clock
