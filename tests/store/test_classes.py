"""A class in the store, with the races that thirty kernels bring."""

import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from threading import Barrier

import pytest

from catan_nb.classroom import joining
from catan_nb.classroom.dice import pooled_dice
from catan_nb.classroom.membership import Membership
from catan_nb.classroom.questions import Question
from catan_nb.classroom.room import Room
from catan_nb.classroom.seating import Plan, call_last_round, end_now, groups
from catan_nb.codes import fingerprint
from catan_nb.formats.errors import FormatError, Refused
from catan_nb.store import schema
from catan_nb.store.ballots import ballots_in
from catan_nb.store.database import Database, StoreError, database
from catan_nb.table.stored_table import StoredTable
from catan_nb.visitor import Visitor
from tests.store.rounds import tables_of

TEACHER = Visitor(fingerprint("laptop"), fingerprint("link"), known=True)


def class_of(*names):
    room = Room.start(TEACHER)
    for name in names:
        joining.join(room.id, fingerprint(name), name)
    room.refresh()
    return room


def member(room, name):
    return Membership(room.record, joining.student_with(room.id, device=fingerprint(name)))


def at_once(work, arguments):
    """Each thread has a connection of its own. Gives the results, and the errors as results."""
    barrier = Barrier(len(arguments))

    def run(argument):
        barrier.wait()
        try:
            return work(argument)
        except Refused as error:
            return error
        finally:
            database().close()

    with ThreadPoolExecutor(len(arguments)) as pool:
        return list(pool.map(run, arguments))


def test_of_six_who_take_one_name_at_once_one_gets_it():
    room = class_of()
    results = at_once(
        lambda n: joining.join(room.id, fingerprint(str(n)), ["Ana", "ANA", "ana "][n % 3]), range(6)
    )
    assert Counter(map(type, results)) == {type(None): 1, joining.NameTaken: 5}


def test_a_class_seated_twice_at_once_is_seated_once():
    room = class_of(*"ABCDE")
    at_once(lambda _: Room(room.id, TEACHER).seat(Plan()), range(3))
    assert sorted(len(table.names) for table in tables_of(room.id)) == [2, 3]


def test_guessing_is_limited_for_one_address_and_not_for_members_or_others(monkeypatch):
    room = class_of("Ana")
    monkeypatch.setenv("HTTP_X_CATAN_CLIENT", "one")
    results = at_once(lambda n: joining.look_up(f"WRONG{n}", "stranger"), range(joining.MOST_GUESSES + 5))
    assert sum("No class or table" in str(result) for result in results) == joining.MOST_GUESSES
    with pytest.raises(Refused, match="Too many wrong codes"):
        joining.look_up(room.record.code, "stranger")
    assert joining.look_up(room.record.code, fingerprint("Ana")) == room.record
    monkeypatch.setenv("HTTP_X_CATAN_CLIENT", "another")
    assert (
        joining.look_up(f" {room.record.code[:3].lower()}-{room.record.code[3:]}", "stranger") == room.record
    )
    monkeypatch.setenv("HTTP_X_CATAN_CLIENT", "one")
    later = time.time() + 61
    monkeypatch.setattr(time, "time", lambda: later)
    assert joining.look_up(room.record.code, "stranger") == room.record


def test_only_its_teacher_opens_a_class_and_only_the_link_starts_one(monkeypatch):
    room = class_of("Ana")
    assert Room(room.id, Visitor(fingerprint("tablet"), TEACHER.teacher, known=True)).id == room.id
    for visitor in (Visitor(fingerprint("Ana"), known=True), Visitor("x", fingerprint("guess"), known=True)):
        with pytest.raises(Refused, match="Only its teacher"):
            Room(room.id, visitor)
        monkeypatch.setenv("CATAN_NB_TEACHER", TEACHER.teacher)
        with pytest.raises(Refused, match="private teacher link"):
            Room.start(visitor)


@pytest.mark.parametrize(
    ("students", "size", "sizes"), [(30, 4, [4] * 6 + [3] * 2), (7, 3, [3, 2, 2]), (1, 4, [1])]
)
def test_tables_are_as_few_and_as_even_as_can_be(students, size, sizes):
    tables = groups(range(students), size)
    assert list(map(len, tables)) == sizes
    assert sorted(student for table in tables for student in table) == list(range(students))


def test_latecomers_take_the_bots_seats_and_then_a_new_table_with_the_same_dice():
    room = class_of("A", "B")
    room.seat(Plan(size=3, board="variable", same_dice=True))
    for name in "CD":
        joining.join(room.id, fingerprint(name), name)
    room.seat_latecomers()
    first, second = sorted(tables_of(room.id), key=lambda table: table.title)
    assert (len(first.names), first.bots, len(second.names), len(second.bots)) == (3, [], 1, 2)
    assert (
        StoredTable.open(first.code).table.game.position()
        == StoredTable.open(second.code).table.game.position()
    )
    assert room.unseated() == []


def test_a_seat_follows_its_student_through_renaming_another_device_and_removal():
    room = class_of("Ana")
    room.seat(Plan())
    [ana], old = room.students, member(room, "Ana")
    room.rename(ana.id, "Ana Maria")
    joining.knock(room.id, fingerprint("thief"), "ana maria")
    joining.knock(room.id, fingerprint("phone"), "ana maria")
    room.answer_knock(ana.id, fingerprint("thief"), admit=True)
    assert room.students[0].device == fingerprint("Ana")
    room.answer_knock(ana.id, fingerprint("phone"), admit=True)
    [table] = tables_of(room.id)
    assert (table.names, table.owners["red"]) == ({"red": "Ana Maria"}, fingerprint("phone"))
    old.progress.award("seven", 3)
    old.save()
    old.refresh()
    assert old.gone and "seven" not in member(room, "phone").student.progress
    room.remove(ana.id)
    [table] = tables_of(room.id)
    assert (table.names, set(table.owners.values()), len(table.bots)) == ({}, {""}, 4)


def test_whoever_next_uses_a_browser_does_not_get_its_last_students_seat():
    room = class_of("Ana")
    room.seat(Plan())
    member(room, "Ana").leave()
    joining.join(room.id, fingerprint("Ana"), "Budi")
    assert fingerprint("Ana") not in tables_of(room.id)[0].owners.values()
    joining.knock(room.id, fingerprint("phone"), "Ana")
    room.answer_knock(room.students[0].id, fingerprint("phone"), admit=True)
    assert tables_of(room.id)[0].owners["red"] == fingerprint("phone")


def test_an_answer_counts_only_while_its_question_is_open_and_goes_with_it():
    room = class_of("Ana")
    ana, first, second = member(room, "Ana"), Question("seven", 2), Question("seven", 1)
    room.put(first)
    ana.answer(first, ("5",))
    ana.answer(first, ("4",))
    room.put(Question("seven", 2, state="closed", id=first.id))
    ana.answer(first, ("9",))
    assert room.answers(first) == [("4",)]
    room.put(second)
    ana.answer(first, ("9",))
    room.refresh()
    assert ballots_in(database(), room.id) == []


def play_rolls(code, turns):
    stored = StoredTable.open(code)
    table = stored.table
    rolls = Counter()
    while rolls.total() < turns and not table.over:
        moves = table.game.legal_moves()
        move = next((move for move in moves if move.kind in ("roll", "end")), moves[0])
        stored.change(lambda move=move: table.play(table.game.actor, move))
        rolls.update([sum(table.game.view(None).dice)] if move.kind == "roll" else [])
    return rolls


@pytest.mark.parametrize("same_dice", [False, True])
def test_pooled_dice_count_a_shared_roll_once(same_dice):
    room = class_of(*"ABCDEFGH")
    room.seat(Plan(same_dice=same_dice))
    long, short = (
        play_rolls(table.code, turns) for table, turns in zip(tables_of(room.id), (9, 4), strict=True)
    )
    assert pooled_dice(room.id, tables_of(room.id)) == (long if same_dice else long + short)


def test_the_last_round_is_played_out_and_a_new_round_needs_the_old_one_ended():
    room = class_of(*"ABCD")
    room.seat(Plan(minutes=0))
    [table] = tables_of(room.id)
    play_rolls(table.code, 2)
    room.change_tables(call_last_round)
    assert play_rolls(table.code, 9).total() == 2
    for _round in range(2):
        room.seat(Plan())
    assert sorted(table.over for table in tables_of(room.id)) == [False, True]
    room.change_tables(end_now)
    assert all(table.over and table.winners for table in tables_of(room.id))


def test_deleting_a_class_leaves_nothing_of_it():
    room = class_of("Ana")
    room.seat(Plan())
    play_rolls(room.students[0].game, 1)
    room.delete()
    for table in ("classes", "students", "games", "moves"):
        assert database().rows(f"SELECT * FROM {table}") == []
    assert room.gone


def test_a_latecomers_table_keeps_time_with_the_others():
    room = class_of(*"ABCD")
    room.seat(Plan())
    room.change_tables(call_last_round)
    room.change_tables(lambda table: table.hold(True))
    joining.join(room.id, fingerprint("E"), "E")
    room.seat_latecomers()
    assert [(table.paused, table.minutes_left) for table in tables_of(room.id)] == [(True, 0)] * 2


def test_removing_a_student_leaves_a_finished_game_finished():
    room = class_of("A", "B")
    room.seat(Plan())
    room.change_tables(end_now)
    room.remove(room.students[0].id)
    assert StoredTable.open(room.students[0].game).table.free_seats == []


@pytest.mark.parametrize("name", ["\u3164", "\u2800 \uffa0", "Ana\ufe0f", "A\u034fna", "\uff21na"], ids=ascii)
def test_a_name_that_looks_blank_or_like_another_is_refused(name):
    with pytest.raises((FormatError, Refused), match=r"Type a name|already called Ana"):
        joining.join(class_of("Ana").id, fingerprint("other"), name)


def test_a_frozen_kernel_does_not_hold_up_a_class_for_good(monkeypatch):
    monkeypatch.setattr("catan_nb.store.database._PATIENCE", 3)
    room, frozen = class_of(), database()
    other = Database(frozen._address)
    frozen.close()
    with suppress(StoreError), frozen.transaction(lock=room.id):
        with suppress(StoreError), other.transaction(lock=room.id):
            other.run(schema.CLASSES.update(title="went on"))
        outcome = other.row(schema.CLASSES.select())["title"]
    other.close()
    # SQLite gives up with a message. PostgreSQL drops the frozen one.
    assert outcome == ("went on" if isinstance(frozen._address, str) else "")
