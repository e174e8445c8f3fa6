"""A notebook's `on_move` beside a live board."""

import catan_nb as catan


def test_clicks_and_bots_are_heard_and_a_failing_callback_stops_nothing(show, capsys):
    game, heard = catan.Game.new(players=2, seed=1, first="orange"), []
    game.on_move(lambda events: 1 / 0)
    game.on_move(heard.append)
    game.play("roll 3 5")
    screen = show(catan.play(game, bots={"blue": "steady"}, pause=0))
    screen.press("end")
    screen.wait()
    assert {move.color for move in game.moves} == {"orange", "blue"}
    assert heard == [step.events for step in game.steps]
    assert "ZeroDivisionError" in capsys.readouterr().err and "ZeroDivisionError" not in screen.text


def test_the_board_shows_a_move_that_a_callback_makes_after_a_click(show):
    game = catan.Game.new(players=2, seed=1)
    game.play("roll 3 5")
    screen = show(catan.play(game, bots={}, open_hands=True))
    game.on_move(lambda events: game.phase == "roll" and game.play("roll 2 2"))
    screen.press("end")
    assert str(game.moves[-1]) == "orange: roll 2 2"
    assert "Orange rolls 4." in screen.text
