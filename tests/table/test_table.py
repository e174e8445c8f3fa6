import json

import pytest

import catan_nb as catan
from catan_nb.table import clock
from catan_nb.table.player_names import read_name
from catan_nb.table.saved import read_table, saved_game, seat_bot
from catan_nb.table.table import Outdated, Table
from tests.table.helpers import RICH, trading_table


@pytest.mark.parametrize(
    ("phase", "move", "may"),
    [
        ("trade", "road B2@3", True),
        ("trade", "end", True),
        ("trade", "knight", True),
        ("robber", "robber E3", True),
        ("roll", "roll", False),
        ("trade", "buy", False),
        ("trade", "monopoly ore", False),
        ("robber", "robber D1 blue", False),
    ],
)
def test_only_a_move_that_revealed_nothing_can_be_taken_back(phase, move, may):
    red = {"color": "red", "roads": ["A2@7"], "hand": RICH, "cards": ["knight", "monopoly"]}
    blue = {"color": "blue", "settlements": ["D1@4"], "hand": RICH}
    table = Table(catan.Game.from_position({"phase": phase, "players": [red, blue]}), {})
    table.play("red", move)
    assert (table.can_take_back("red"), table.can_take_back("blue")) == (may, False)
    if not may:
        with pytest.raises(Outdated):
            table.take_back("red")


@pytest.fixture
def now(monkeypatch):
    moment = [1000.0]
    monkeypatch.setattr(clock, "time", lambda: moment[0])
    return moment


def test_a_time_limit_finishes_the_round_and_ranks_by_all_points(now):
    players = [
        {"color": "red", "settlements": ["A1@4"]},
        {"color": "blue", "cards": ["victory-point"] * 2},
        {"color": "white", "cities": ["D1@4"]},
    ]
    table = Table(catan.Game.from_position({"players": players}), {})
    table.clock.limit = 60
    for color in table.game.colors:
        assert not table.over
        table.game.play("roll 1 1")
        now[0] += 61
        table.play(color, "end")
    assert (table.over, table.winners, table.awaited) == (True, ["blue", "white"], [])
    with pytest.raises(Outdated):
        table.play("red", "roll")
    assert read_table(json.dumps(saved_game(table))).winners == ["blue", "white"]


def test_the_clock_counts_neither_a_pause_nor_a_night(now):
    table = trading_table()
    table.clock.limit = 1000
    table.play("red", "end")
    now[0] += 100
    table.hold(True)
    now[0] += 7 * 86400
    table.hold(False)
    assert table.clock.left == 900
    now[0] += 86400
    assert table.clock.left == 600


def test_a_saved_table_keeps_its_seats_and_is_a_saved_game(tmp_path):
    game = catan.Game.new(3, seed=2)
    table = Table(game, {"white": seat_bot(game, "white", "casual")}, {"blue": "Ana Ș"})
    table.owners, table.open_hands = {"blue": "a-device", "orange": "another"}, True
    table.play("blue", "roll")
    (tmp_path / "game.json").write_text(source := json.dumps(saved_game(table)))
    loaded = read_table(source)
    assert (loaded.names, loaded.humans, loaded.open_hands) == ({"blue": "Ana Ș"}, ["blue", "orange"], True)
    assert "casual" in repr(loaded.bots["white"]) and "device" not in source
    assert catan.Game.load(tmp_path / "game.json").position() == loaded.game.position() == game.position()


@pytest.mark.parametrize(
    ("seats", "why"),
    [
        ({"bots": {"red": "exprt"}}, "table > bots > red: .* Did you mean 'expert'"),
        ({"names": {"red": "Ana", "blue": "ANA"}}, "same name"),
        ({"names": {"green": "Ana"}}, "table > names"),
        ({"seconds": -1}, "table > seconds"),
        ({"nmes": {}}, "Did you mean 'names'"),
        ([], "table: Expected names"),
    ],
)
def test_a_fault_in_the_seats_is_named(seats, why):
    with pytest.raises(catan.FormatError, match=why):
        read_table(json.dumps(saved_game(Table(catan.Game.new(), {})) | {"table": seats}))


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        (" Ana \n Maria ", "Ana Maria"),
        ("S\u0326tefan", "Ștefan"),
        ("a\u202eb\x00\ud800", "ab"),
        ("می\u200cشی",) * 2,
    ],
)
def test_a_name_is_one_visible_line_in_any_script(typed, name):
    assert read_name(typed) == name


def test_an_invisible_name_is_refused():
    with pytest.raises(catan.FormatError, match="Type a name"):
        read_name("\u200b\u200d")


def test_an_undo_is_not_the_end_of_a_round():
    players = [{"color": "red", "cards": ["knight"]}, {"color": "blue"}]
    table = trading_table(players=players, turn="blue")
    table.play("blue", "end")
    table.clock.limit = 0
    table.play("red", "knight")
    table.take_back("red")
    assert not table.over


def test_an_undone_turn_leaves_no_offer_to_oneself_and_a_stand_in_cannot_be_undone():
    table = trading_table()
    table.play("red", "end")
    table.ask_to_offer("red")
    table.take_back("red")
    assert table.market.preparing == []
    table.stand_in("red", catan.bot())
    table.play("red", "end")
    assert not table.can_take_back("red")
