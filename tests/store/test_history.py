"""Past rounds: they follow their students, and everyday work never reads them."""

from collections import Counter

import pytest

from catan_nb.classroom import joining
from catan_nb.classroom.dice import dice_were_shared, pooled_dice
from catan_nb.classroom.overview import class_sheet
from catan_nb.classroom.seating import Plan, end_now
from catan_nb.codes import fingerprint
from catan_nb.store import games, past_rounds_step
from catan_nb.store.database import Database
from catan_nb.table.listing import games_of, latest_tables, listed_game
from catan_nb.table.stored_table import StoredTable
from catan_nb.visitor import Visitor
from tests.store.rounds import tables_of
from tests.store.test_classes import class_of, member, play_rolls


def rounds(room, count, **plan):
    """Finished ones, and then one that is going. Gives the first student's tables, oldest first."""
    codes = []
    for _ in range(count + 1):
        room.change_tables(end_now)
        room.seat(Plan(**plan))
        codes.append(room.students[0].game)
    return codes


def let_in(room, student, device):
    joining.knock(room.id, fingerprint(device), student.name)
    room.answer_knock(student.id, fingerprint(device), admit=True)


def listed_for(device, **options):
    return [game.code for game in games_of(Visitor(fingerprint(device), known=True), **options)]


def test_a_new_device_has_the_students_earlier_games_and_the_old_one_has_none():
    room = class_of("Ana")
    codes = rounds(room, 2)
    let_in(room, room.students[0], "phone")
    assert (listed_for("phone"), listed_for("Ana")) == (codes[::-1], [])
    assert listed_for("phone", going=True) == codes[-1:]
    assert StoredTable.open(codes[0]).table.owners["red"] == fingerprint("phone")
    member(room, "phone").leave()
    assert listed_for("phone") == []


def test_an_old_name_is_in_no_game_after_renaming_or_removal(db):
    room = class_of("Rude", "Zoe")
    first, _latest = rounds(room, 1)
    room.rename(room.students[0].id, "Polite")
    assert sorted(StoredTable.open(first).table.names.values()) == ["Polite", "Zoe"]
    room.remove(room.students[0].id)
    table = StoredTable.open(first).table
    assert (list(table.names.values()), table.over) == (["Zoe"], True)
    assert list(listed_game(first).names.values()) == ["Zoe"]
    stored = str(db.rows("SELECT * FROM games"))
    assert "Rude" not in stored and "Polite" not in stored


def test_an_open_page_hears_of_a_new_name_and_cannot_write_an_old_device_back():
    room = class_of("Ana")
    past, going = map(StoredTable.open, rounds(room, 1))
    room.rename(room.students[0].id, "Ana Maria")
    going.refresh()
    assert going.table.names == {"red": "Ana Maria"}
    let_in(room, room.students[0], "phone")
    for stored in (past, going):
        stored.change(lambda stored=stored: setattr(stored.table, "pause", 2), whenever=True)
        table = StoredTable.open(stored.code).table
        assert (table.owners["red"], table.pause) == (fingerprint("phone"), 2)


def test_the_dice_of_past_rounds_stay_in_the_pool_also_when_a_store_is_brought_up_to_date(db):
    room, expected = class_of(*"ABCDEFGH"), Counter()
    for same_dice in (True, False, False):
        room.change_tables(end_now)
        room.seat(Plan(same_dice=same_dice))
        long, short = (play_rolls(t.code, n) for t, n in zip(latest_tables(room.id), (4, 2), strict=True))
        expected += long if same_dice else long + short

    def standing():
        latest = latest_tables(room.id)
        return (
            pooled_dice(room.id, latest),
            dice_were_shared(room.id, latest),
            len(latest),
            len(listed_for("A")),
        )

    assert standing() == (expected, True, 2, 3)
    before = tables_of(room.id)
    for table in before:  # as they were stored before that step
        seating = games.changes_since(db, table.code, 0).seating
        db.run("UPDATE games SET seating = ?, past = 0 WHERE code = ?", seating, table.code)
    db.run("DELETE FROM lists")
    db.run("DELETE FROM past_dice")
    past_rounds_step.fill_in(db)
    assert standing() == (expected, True, 2, 3)
    assert tables_of(room.id) == before


def test_pages_of_games_leave_none_out_even_if_all_have_one_time(db):
    codes = rounds(class_of("Ana"), 4)
    for table in ("games", "lists"):
        db.run(f"UPDATE {table} SET changed = 5")
    seen, ana = [], Visitor(fingerprint("Ana"), known=True)
    while page := games_of(ana, 2, older_than=seen[-1] if seen else None):
        seen += page
    assert [game.code for game in seen] == sorted(codes, reverse=True)


ACTIONS = {
    "let in": lambda room: let_in(room, room.students[0], room.id),
    "rename": lambda room: room.rename(room.students[0].id, "Other"),
    "remove": lambda room: room.remove(room.students[0].id),
    "pause": lambda room: room.hold_tables(True),
    "seat": lambda room: rounds(room, 0),
    "dice": lambda room: pooled_dice(room.id, latest_tables(room.id)),
    "sheet": class_sheet,
    "games": lambda room: games_of(Visitor(room.students[0].device, known=True), 2),
}


@pytest.mark.parametrize("action", ACTIONS)
def test_more_rounds_mean_no_more_queries_or_rows(action, monkeypatch):
    rooms = [class_of("Ana"), class_of("Budi")]
    for room, count in zip(rooms, (2, 6), strict=True):
        rounds(room, count)
    touched, rows, run = [], Database.rows, Database.run

    def reading(*arguments):
        found = rows(*arguments)
        touched[-1].append(len(found))
        return found

    def writing(*arguments):
        touched[-1].append(run(*arguments))
        return touched[-1][-1]

    monkeypatch.setattr(Database, "rows", reading)
    monkeypatch.setattr(Database, "run", writing)
    for room in rooms:
        touched.append([])
        ACTIONS[action](room)
    assert touched[0] and touched[0] == touched[1]
