"""The turn timer, at stored tables that several kernels hold."""

import json

import pytest

import catan_nb as catan
from catan_nb.coach.review import biggest_chances
from catan_nb.formats.errors import FormatError
from catan_nb.table.bot_runner import BotRunner
from catan_nb.table.saved import branch, restore_state, saved_game, seat_stand_in, stored_state, table_in
from catan_nb.table.stored_table import StoredTable
from catan_nb.table.table import Outdated, Table
from catan_nb.table.timer_moves import enforce_timer, moves_to_tell
from tests.table.helpers import Scripted, hand, stopped_time, terms, trading_table


@pytest.fixture
def clock(monkeypatch, tmp_path):
    monkeypatch.setenv("CATAN_NB_HOME", str(tmp_path))
    return stopped_time(monkeypatch)


def timed(table, seconds=60):
    table.owners, table.timer.seconds = {color: color for color in table.humans}, seconds
    stored = StoredTable(table)
    stored.store()
    return stored


def watch(clock, seconds, *kernels):
    """Each kernel polls once a second."""
    for _ in range(seconds):
        clock.now += 1
        for stored in kernels:
            stored.refresh()
            enforce_timer(stored)


def play(stored, color, move):
    stored.change(lambda: stored.table.play(color, move))


def made(stored):
    return [
        f"{move.color} {move.kind}"
        for move in map(stored.table.game.moves.__getitem__, stored.table.timer.moves)
    ]


def left(stored):
    timer = stored.table.timer
    return {(wait.color, wait.task): round(timer.left(wait)) for wait in timer.running}


def about_to_roll_seven(**position):
    for seed in range(99):
        game = catan.Game.from_position(trading_table(phase="roll", **position).game.position(), seed)
        if sum(game.copy().play("roll")[0].dice) == 7:
            return Table(game, {})
    raise AssertionError


def test_it_is_off_unless_asked_for_and_leaves_the_stored_form_alone(clock):
    stored = timed(trading_table(), 0)
    watch(clock, 5, stored)
    assert stored.revision == 1 and not any("timer" in key for key in stored_state(stored.table))
    assert "timer_moves" not in saved_game(stored.table)["table"]


def test_a_turn_is_ended_with_every_card_kept_and_no_offer_closed(clock):
    players = [{"color": "red", "settlements": ["A1@4"], "hand": {"ore": 5, "wheat": 2}, "cards": ["knight"]}]
    players += [{"color": color, "hand": {"wood": 1}} for color in ("blue", "white")]
    stored = timed(trading_table(players=players))
    table = stored.table
    watch(clock, 30, stored)
    stored.change(lambda: table.propose("red", *terms("1 ore for 1 wood"), ["blue", "white"]))
    stored.change(lambda: table.answer("blue", 1, True))
    watch(clock, 31, stored)
    assert made(stored) == []  # a press at the last second still arrives
    watch(clock, 1, stored)
    assert made(stored) == ["red end"] and not table.market.offers
    assert hand(table, "red") == {"wheat": 2, "ore": 5} and left(stored) == {("blue", "turn"): 60}
    assert not table.can_take_back("red")


def test_kernels_that_race_make_each_move_once_and_a_late_press_is_outdated(clock, monkeypatch):
    first = timed(Table(catan.Game.new(3, "variable", seed=1), {}))
    second, pressing = StoredTable.open(first.code), StoredTable.open(first.code)
    color, move = first.table.active, first.table.game.legal_moves()[0]
    clock.now += 62
    pushing = second._push

    def overtaken():
        enforce_timer(first)
        return pushing()

    monkeypatch.setattr(second, "_push", overtaken)
    enforce_timer(second)
    assert made(first) == made(second) == [f"{color} settlement"] and second.revision == first.revision == 2
    with pytest.raises(Outdated):
        play(pressing, color, move)
    watch(clock, 2, first, second)
    assert made(second) == [f"{color} settlement", f"{color} road"]
    assert left(second) == {(second.table.active, "turn"): 60}


def test_several_discard_at_once_while_the_turns_time_stands_still(clock):
    stored = timed(about_to_roll_seven(hands={"red": {"ore": 1}}))
    watch(clock, 50, stored)
    play(stored, "red", "roll")
    assert left(stored) == {(color, "discard"): 60 for color in ("blue", "white", "orange")}
    watch(clock, 20, stored)
    play(stored, "white", stored.table.game.view("white").legal_moves()[0])
    watch(clock, 44, stored)
    assert made(stored) == ["blue discard", "orange discard"] and left(stored) == {("red", "robber"): 60}
    play(stored, "red", stored.table.game.legal_moves()[0])
    assert left(stored) == {("red", "turn"): 10}


def test_a_seven_that_the_timer_rolls_is_not_waited_for_again(clock):
    stored = timed(about_to_roll_seven(hands={color: {"ore": 1} for color in ("blue", "white", "orange")}))
    watch(clock, 68, stored)
    assert made(stored) == ["red roll", "red discard", "red robber", "red end"]
    assert [move.kind for move in moves_to_tell(stored.table, "red")] == ["roll", "discard", "robber", "end"]
    assert moves_to_tell(stored.table, "blue") == []


def test_free_roads_are_not_lost(clock):
    red = {"color": "red", "settlements": ["A1@4"], "roads": ["A2@7"], "cards": ["road-building"]}
    stored = timed(trading_table(players=[red, {"color": "blue"}]))
    play(stored, "red", "road-building")
    watch(clock, 66, stored)
    assert made(stored) == ["red road", "red road", "red end"]


def test_a_bots_offer_is_declined_once_and_by_the_timer_alone(clock):
    stored = timed(trading_table({"red": Scripted(["trade blue 1 wood for 1 ore"])}))
    stored.change(stored.table.step_bot)
    assert left(stored) == {("blue", "answer"): 45} and BotRunner(stored, None).delay() is None
    watch(clock, 47, stored)
    assert stored.table.next_bot == "red" and stored.table.game.move_count == 0


def test_undo_wins_no_time(clock):
    stored = timed(trading_table())
    watch(clock, 40, stored)
    play(stored, "red", "end")
    watch(clock, 5, stored)
    stored.change(lambda: stored.table.take_back("red"))
    assert left(stored) == {("red", "turn"): 20}


def test_a_pause_a_free_seat_or_a_stand_in_stops_it(clock):
    stored = timed(trading_table())
    table = stored.table
    watch(clock, 55, stored)
    for stop, go_on in (
        (lambda: table.hold(True), lambda: table.hold(False)),
        (lambda: table.owners.update(blue=""), lambda: table.seat("phone", "Budi")),
        (lambda: seat_stand_in(table, "red"), lambda: table.stand_in("red", None)),
    ):
        stored.change(stop)
        watch(clock, 70, stored)
        stored.change(go_on)
        assert left(stored) == {("red", "turn"): 60} and not made(stored)


def test_time_that_no_screen_saw_does_not_count(clock):
    code = timed(trading_table()).code
    clock.now += 600
    stored = StoredTable.open(code)
    enforce_timer(stored)
    assert left(stored) == {("red", "turn"): 60} and not made(stored)


def test_a_game_that_everybody_has_left_stops_after_one_turn_each(clock):
    stored = timed(Table(catan.Game.new(3, seed=1), {}), 10)
    watch(clock, 200, stored)
    assert sum(move.endswith("end") for move in made(stored)) == 3 and left(stored) == {}


def test_the_last_round_ends_when_the_timer_ends_its_last_turn(clock):
    table = trading_table(turn="orange")
    table.clock.limit = 0
    stored = timed(table)
    watch(clock, 200, stored)
    assert made(stored) == ["orange end"] and table.out_of_time and left(stored) == {}


def test_a_file_and_a_branch_keep_its_moves_and_the_coach_passes_over_them(clock, monkeypatch):
    monkeypatch.setattr("catan_nb.coach.playouts.Trial.confirms", True)  # a city one turn late costs little
    stored = timed(trading_table(hands={"red": {"ore": 3, "wheat": 2}}))
    watch(clock, 62, stored)
    opened = table_in(json.loads(json.dumps(saved_game(stored.table))))
    assert opened.timer_counts == {"red": 1} and not opened.timer.seconds
    assert biggest_chances(opened.game, "red") and not biggest_chances(opened.game, "red", opened.timer.moves)
    assert [branch(opened, opened.game.at(at)).timer.moves for at in (0, 1)] == [[], [0]]
    opened.game.undo()
    assert opened.timer.moves == []
    file = saved_game(stored.table)
    file["table"]["timer_moves"] = [1]
    with pytest.raises(FormatError, match="timer_moves"):
        table_in(file)


@pytest.mark.parametrize(
    "damage",
    [{"seconds": 1}, {"since": float("nan")}, {"running": [[0, "red"]]}, {"moves": [0]}, {"used": [[1, 2]]}],
)
def test_a_damaged_timer_is_refused(clock, damage):
    table = timed(trading_table()).table
    state = json.loads(json.dumps(stored_state(table)))
    restore_state(table, state)
    state["timer"] |= damage
    with pytest.raises(FormatError, match="timer"):
        restore_state(table, state)
