from benchmarks.audit import Click, doubled, last_tries, lost
from catan_nb.engine.notation import read_move

CLICKS = [Click(0, "roll", "red"), Click(1, "buy", "red"), Click(2, "end", "red")]


def audit(*stored):
    moves = list(map(read_move, stored))
    return lost(moves, CLICKS), doubled(moves, CLICKS, bots=["blue"])


def test_a_move_for_each_click_passes_and_so_do_a_bots():
    assert audit("red: roll 1 1", "red: buy", "red: end", "blue: roll 2 2") == ([], [])


def test_a_click_with_no_move_is_lost():
    assert audit("red: roll 1 1", "red: buy") == ([CLICKS[2]], [])


def test_a_second_purchase_for_one_click_is_doubled():
    assert audit("red: roll 1 1", "red: buy", "red: buy") == ([CLICKS[2]], [2])


def test_buildings_and_trades_are_audited_too():
    moves = list(
        map(read_move, ["red: bank 4 wood for 1 ore", "red: city C3@12", "red: bank 4 wood for 1 ore"])
    )
    clicks = [Click(0, "bank", "red"), Click(1, "build", "red"), Click(2, "trade", "red")]
    assert (lost(moves, clicks), doubled(moves, clicks, bots=[])) == ([clicks[2]], [2])


def test_of_a_students_tries_at_one_move_the_last_counts():
    bank, end, roll = Click(7, "bank", "red"), Click(7, "end", "red"), Click(8, "roll", "blue")
    assert last_tries([bank, end, roll]) == [end, roll]
