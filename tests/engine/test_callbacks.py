import copy
import pickle

import pytest

import catan_nb as catan
from tests.engine.helpers import play, refusal


@pytest.fixture
def game():
    return catan.Game.new(seed=1)


def test_it_hears_of_moves_but_of_an_undo_only_if_it_asks(game):
    moves, changes = [], []
    game.on_move(moves.append)
    game.on_move(changes.append, undo=True)
    refusal(game, "end")
    events = game.play("roll")
    game.undo()
    assert (moves, changes) == ([events], [events, ()])


def test_stopping_twice_stops_only_its_own(game):
    heard = []
    stop = game.on_move(heard.append)
    game.on_move(heard.append)
    stop()
    stop()
    assert [game.play("roll")] == heard


def test_one_that_is_stopped_or_added_during_a_move_does_not_hear_it(game):
    heard = []
    game.on_move(lambda events: (stop(), game.on_move(heard.append)))
    stop = game.on_move(heard.append)
    game.play("roll")
    assert heard == []


@pytest.mark.parametrize("error", [ValueError, SystemExit])
def test_an_error_is_printed_once_and_holds_up_nobody(game, capsys, error):
    def fail(events):
        raise error("my slip")

    heard = []
    game.on_move(fail)
    game.on_move(heard.append)
    play(game, "roll 3 5", "end")
    printed = capsys.readouterr().err
    assert len(heard) == game.move_count == 2
    assert printed.count(f"{error.__name__}: my slip") == 1
    assert "on_move" in printed and "listeners.py" not in printed


def test_an_interrupt_gets_through_and_later_moves_are_heard(game):
    def interrupt(events):
        stop()
        raise KeyboardInterrupt

    heard, stop = [], game.on_move(interrupt)
    game.watch(lambda: heard.append("screen"))
    game.on_move(heard.append)
    with pytest.raises(KeyboardInterrupt):
        game.play("roll 3 5")
    events = game.play("end")
    assert heard == ["screen", "screen", events]


def test_one_may_play_a_long_game_and_all_hear_it_in_order(game):
    heard, watched = [], []
    game.on_move(lambda events: game.move_count < 2000 and game.play(game.legal_moves()[-1]))
    game.on_move(heard.append)
    game.watch(lambda: watched.append(game.move_count))
    game.play("roll")
    assert heard == [step.events for step in game.steps]
    assert watched == list(range(1, 2001))


def test_a_move_that_a_callback_tries_and_takes_back_is_not_announced(game):
    heard = []
    game.on_move(lambda events: (game.play("end"), game.undo()))
    game.on_move(heard.append, undo=True)
    assert [game.play("roll 3 5")] == heard


def test_duplicates_have_no_callbacks(game):
    heard = []
    game.on_move(lambda events: heard.append(events))
    for twin in (game.copy(), game.at(0), copy.deepcopy(game), pickle.loads(pickle.dumps(game))):
        twin.play("roll")
    assert heard == []


def test_what_cannot_be_called_is_refused(game):
    with pytest.raises(catan.FormatError, match="Expected a function, but found None"):
        game.on_move(None)
