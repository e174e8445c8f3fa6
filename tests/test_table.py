import pytest

import catan_nb as catan
from catan_nb.engine.notation import read_move
from catan_nb.table import BotFault, Table

DEAL = read_move("trade blue 1 wood for 1 ore")


class Eager:
    def __init__(self, move="roll"):
        self.move = move

    def choose(self, view):
        return self.move

    def respond(self, view, offer):
        return True


def trading_table(bots=()):
    game = catan.Game.new()
    game.play("roll 1 1")
    return Table(game, dict(bots))


@pytest.mark.parametrize(
    "move", ["roll 3 3", "buy knight", "robber E1 blue ore", "trade blue 1 wood for 1 ore", "blue: roll"]
)
def test_a_seat_can_neither_fix_chance_nor_act_for_another(move):
    with pytest.raises(catan.IllegalMove) as refusal:
        Table(catan.Game.new(), {}).play("red", move)
    assert refusal.value.rule == "needs-consent"


def test_a_deal_waits_for_the_partner_and_nobody_else():
    table = trading_table()
    table.propose("red", DEAL)
    assert (table.awaited, table.game.move_count) == ("blue", 1)
    with pytest.raises(catan.IllegalMove):
        table.answer("red", True)
    table.answer("blue", True)
    assert (table.awaited, table.game.view("red").hand.amount("ore")) == ("red", 1)


def test_an_offer_does_not_reveal_the_partners_cards():
    table = trading_table({"blue": Eager()})
    table.propose("red", read_move("trade blue 1 wood for 3 sheep"))
    table.step_bot()
    assert (table.offer, table.game.move_count) == (None, 1)


@pytest.mark.parametrize("moves", [["end"], ["undo", "roll 1 2"], ["end", "undo"]])
def test_an_offer_dies_when_the_game_moves_on(moves):
    table = trading_table()
    table.propose("red", DEAL)
    for move in moves:
        table.game.undo() if move == "undo" else table.game.play(move)
    assert table.offer is None


@pytest.mark.parametrize("move", ["roll 6 6", "end", "dance", None])
def test_a_bot_that_cheats_or_errs_leaves_the_game_alone(move):
    table = Table(catan.Game.new(), {"red": Eager(move)})
    with pytest.raises(BotFault):
        table.step_bot()
    assert table.game.move_count == 0
