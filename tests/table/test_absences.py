"""Which moves of a seat were not its person's."""

import json

import pytest

import catan_nb as catan
from catan_nb.classroom.seating import vacate
from catan_nb.formats.errors import FormatError
from catan_nb.table.saved import branch, saved_game, seat_stand_in, stored_state, table_in
from catan_nb.table.stored_table import StoredTable
from catan_nb.table.table import Table


def play(table, count):
    for _ in range(count):
        table.game.play(table.game.legal_moves()[0])


@pytest.fixture
def table():
    """A bot has stood in for Red during moves 2 to 4, of 7."""
    table = Table(catan.Game.new(["red", "blue", "white"], "variable", seed=1), {"white": catan.bot()})
    table.owners = {"red": "ana", "blue": "budi"}
    play(table, 2)
    assert "absences" not in stored_state(table) | saved_game(table)["table"]
    seat_stand_in(table, "red")
    play(table, 3)
    table.stand_in("red", None)
    play(table, 2)
    return table


def test_only_the_absent_person_is_excused(table):
    assert [table.unchosen(color) for color in table.game.colors] == [{2, 3, 4}, set(), set()]
    seat_stand_in(table, "red")
    play(table, 2)
    assert saved_game(table)["table"]["absences"] == {"red": [[2, 4], [7, 8]]}


def test_a_newcomer_made_none_of_the_seats_earlier_moves(table):
    vacate(table, "red")
    play(table, 1)
    table.seat("citra", "Citra")
    play(table, 1)
    assert table.absences.stretches == {"red": [(0, 7)]}


def test_a_move_that_is_taken_back_and_made_anew_is_ones_own(table):
    for _ in range(3):
        table.game.undo()
    play(table, 2)
    assert table.unchosen("red") == {2, 3}


def test_the_store_a_file_and_a_branch_keep_them(table, monkeypatch, tmp_path):
    monkeypatch.setenv("CATAN_NB_HOME", str(tmp_path))
    stored = StoredTable(table)
    stored.store()
    for copy in (StoredTable.open(stored.code).table, table_in(json.loads(json.dumps(saved_game(table))))):
        assert copy.unchosen("red") == {2, 3, 4}
    assert [branch(table, table.game.at(at)).unchosen("red") for at in (2, 4)] == [set(), {2, 3}]


def test_a_files_stretches_may_overlap_and_come_in_any_order(table):
    file = saved_game(table)
    file["table"]["absences"] = {"red": [[6, 6], [0, 3], [1, 2]]}
    assert table_in(file).absences.stretches == {"red": [(0, 3), (6, 6)]}


@pytest.mark.parametrize(
    "damage", [{"red": [[2, 7]]}, {"red": [[3, 2]]}, {"red": [[1]]}, {"orange": []}, [1]]
)
def test_a_damaged_record_is_named(table, damage):
    file = saved_game(table)
    file["table"]["absences"] = damage
    with pytest.raises(FormatError, match="absences"):
        table_in(file)
