"""A class goes to another store in a file."""

import gzip
import json
from pathlib import Path

import pytest

from catan_nb.classroom import class_file, joining
from catan_nb.classroom.activity import Activity
from catan_nb.classroom.arrival import take_in
from catan_nb.classroom.class_file import read_class_file, save_class, with_other_ids
from catan_nb.classroom.dice import pooled_dice
from catan_nb.classroom.overview import class_sheet, results_in
from catan_nb.classroom.questions import Question
from catan_nb.classroom.room import Room, taught_by
from catan_nb.classroom.seating import Plan, end_now
from catan_nb.codes import fingerprint
from catan_nb.formats.errors import FormatError, Refused
from catan_nb.formats.files import MOST_BYTES
from catan_nb.lessons.attempt import Attempt
from catan_nb.lessons.challenges import challenge
from catan_nb.store.database import Database, Scratch, StoreError, database
from catan_nb.store.games import note_visit
from catan_nb.table.listing import latest_tables
from catan_nb.table.stored_table import StoredTable
from catan_nb.visitor import Visitor
from tests.files.samples import LESSON
from tests.store.rounds import tables_of
from tests.store.test_classes import TEACHER, class_of, member, play_rolls
from tests.store.test_history import let_in, listed_for

OTHER = Visitor(fingerprint("other laptop"), fingerprint("other link"), known=True)
SAMPLE = Path(__file__).parents[1] / "data" / "format-1" / "7b.catanclass"

# All else must come through as it is. A new table needs rows in `busy_class`, or its name here.
OF_BROWSERS = {"visits", "deleted_games", "hosts", "host_browsers", "carried"}
NOT_OF_A_CLASS = {"schema_version", "guesses", "ballots"} | OF_BROWSERS
NOT_CARRIED = {"classes": {"teacher"}, "students": {"device", "knocking", "seen"}}


def busy_class():
    room = class_of("Ana", "Ștefan")
    room.set_title("7B")
    room.assign(room.add_lesson(LESSON), True)
    ana = member(room, "Ana")
    ana.progress.award("seven", 3)
    attempt = Attempt(challenge("nine-lose-five", 1))
    attempt.show_solution()
    for seed in range(110):
        ana.progress.answer_again("nine-lose-five", seed, attempt)
    ana.save()
    for _round in range(2):
        room.change_tables(end_now)
        room.seat(Plan(size=3))
        play_rolls(room.students[0].game, 3)
    note_visit(database(), fingerprint("Ana"), room.students[0].game)
    joining.knock(room.id, fingerprint("knocker"), "Ana")
    room.begin(Activity("quiz"))
    return room


def everything():
    scratch = Scratch()
    names = {row["name"] for row in scratch.rows("SELECT name FROM sqlite_master WHERE type = 'table'")}
    scratch.close()
    return {name: database().rows(f"SELECT * FROM {name}") for name in names - NOT_OF_A_CLASS}


def comparable(tables):
    """Games get new codes, so each is called by its start."""
    tables = with_other_ids(tables, {game["code"]: fingerprint(game["start"]) for game in tables["games"]})
    return {
        name: sorted(
            (
                sorted(item for item in row.items() if item[0] not in NOT_CARRIED.get(name, ()))
                for row in rows
            ),
            key=str,
        )
        for name, rows in tables.items()
    }


def opened(packed, visitor=OTHER, **options):
    return Room(take_in(read_class_file(packed), visitor, **options).id, visitor)


def test_every_table_and_column_of_a_class_comes_through():
    room = busy_class()
    before, packed = everything(), save_class(room)
    assert [name for name, rows in before.items() if not rows] == []
    room.delete()
    assert not any(everything().values())
    opened(packed)
    assert comparable(everything()) == comparable(before)


def test_the_file_holds_nothing_that_opens_anything():
    room = busy_class()
    text = gzip.decompress(save_class(room)).decode()
    secrets = [TEACHER.device, TEACHER.teacher, *map(fingerprint, ("Ana", "Ștefan", "knocker"))]
    assert "Ana" in text
    assert not [secret for secret in (*secrets, *(t.code for t in tables_of(room.id))) if secret in text]


def test_a_live_question_and_its_answers_stay_behind():
    room, question = class_of("Ana"), Question("seven", 2)
    room.put(question)
    member(room, "Ana").answer(question, ("5",))
    room.refresh()
    assert room.answers(question) == [("5",)]
    tables = json.loads(gzip.decompress(save_class(room)))["tables"]
    assert (tables["classes"]["question"], tables["ballots"]["answer"]) == ([None], [])


def test_students_get_back_in_and_a_game_that_was_going_waits_for_them():
    room = busy_class()
    room.hold_tables(False)
    packed, position = save_class(room), StoredTable.open(room.students[0].game).table.game.position()
    assert latest_tables(room.id)[0].in_play
    room.delete()
    room = opened(packed)
    assert (taught_by(TEACHER), latest_tables(room.id)[0].paused) == ([], True)
    with pytest.raises(joining.NameTaken):
        joining.join(room.id, fingerprint("phone"), "ana")
    let_in(room, room.students[0], "phone")
    room.hold_tables(False)
    table = StoredTable.open(room.students[0].game).table
    assert fingerprint("phone") in table.owners.values() and table.game.position() == position
    assert play_rolls(room.students[0].game, 2).total() == 2
    assert len(listed_for("phone")) == 2


@pytest.mark.parametrize("visitor", [TEACHER, OTHER], ids=["its teacher", "a colleague"])
def test_an_older_copy_never_changes_the_class_that_has_gone_on(visitor):
    room = busy_class()
    packed, sheet, dice = save_class(room), class_sheet(room), pooled_dice(room.id, latest_tables(room.id))
    room.rename(room.students[0].id, "Ana Maria")
    before = everything()
    if visitor is OTHER:
        opened(packed, OTHER)
    assert take_in(read_class_file(packed), visitor) is None
    copies = [opened(packed, visitor, beside=True) for _ in range(2)]
    after = everything()
    assert all(row in after[name] for name, rows in before.items() for row in rows)
    assert [copy.record.title for copy in copies] == ["7B (2)", "7B (3)"]
    assert len({each.record.code for each in (room, *copies)}) == 3
    room.delete()
    for copy in copies:
        assert (class_sheet(copy), pooled_dice(copy.id, latest_tables(copy.id))) == (sheet, dice)
        assert [sorted(table.names.values()) for table in tables_of(copy.id)] == [["Ana", "Ștefan"]] * 2


def test_it_takes_a_teacher_to_open_one(monkeypatch):
    monkeypatch.setenv("CATAN_NB_TEACHER", TEACHER.teacher)
    with pytest.raises(Refused, match="private teacher link"):
        opened(SAMPLE.read_bytes())


def test_a_failure_halfway_stores_nothing(monkeypatch):
    saved, run = read_class_file(SAMPLE.read_bytes()), Database.run

    def until_the_moves(db, query, *values):
        if "INTO moves" in str(query):
            raise StoreError("The disk is full.")
        return run(db, query, *values)

    monkeypatch.setattr(Database, "run", until_the_moves)
    with pytest.raises(StoreError):
        take_in(saved, OTHER)
    assert not any(everything().values())


def test_the_first_versions_file_opens():
    """Every later version must open it, so never write it again."""
    room = opened(SAMPLE.read_bytes())
    assert [(s.name, results.stars) for s, results in results_in(room)] == [
        ("Ana", {"seven": 3}),
        ("Ștefan", {}),
    ]
    assert (room.record.title, len(room.own_lessons)) == ("7B", 1)
    assert sorted((table.over, table.paused) for table in tables_of(room.id)) == [
        (False, True),
        (True, False),
    ]
    assert pooled_dice(room.id, latest_tables(room.id)).total() == 6


def test_a_file_is_brought_up_to_date_by_the_schemas_later_steps(db):
    class_file.MIGRATIONS.append(
        ("ALTER TABLE students ADD COLUMN motto TEXT", "UPDATE students SET motto = name")
    )
    try:
        with pytest.MonkeyPatch.context() as patch:
            patch.setattr(class_file, "check_class", lambda tables: None)  # today's readers know no mottos
            saved = read_class_file(SAMPLE.read_bytes())
    finally:
        class_file.MIGRATIONS.pop()
    assert sorted(student["motto"] for student in saved.tables["students"]) == ["Ana", "Ștefan"]


def edited(change):
    data = json.loads(gzip.decompress(SAMPLE.read_bytes()))
    change(data)
    return gzip.compress(json.dumps(data).encode())


def first(table, column, value):
    def change(data):
        values = data["tables"][table][column]
        values[0] = value(values[0]) if callable(value) else value

    return lambda: edited(change)


def other_dice(move):
    return move[:-1] + ("1" if move[-1] != "1" else "2")


FAULTS = {
    "empty": (lambda: b"", "not a class file"),
    "a lesson": (LESSON.encode, "not a class file"),
    "other JSON": (lambda: gzip.compress(b"[1]"), "not a class file"),
    "cut short": (lambda: SAMPLE.read_bytes()[:-3], "cut short"),
    "damaged": (lambda: SAMPLE.read_bytes()[:500] + b"oops" + SAMPLE.read_bytes()[504:], "damaged"),
    "large": (lambda: bytes(MOST_BYTES + 1), "larger than 5 MB"),
    "newer": (lambda: edited(lambda data: data.update(version=2, more=1)), "newer catan_nb"),
    "newer schema": (lambda: edited(lambda data: data.update(schema=999)), "newer catan_nb"),
    "no table": (lambda: edited(lambda data: data["tables"].pop("moves")), "'moves' is missing"),
    "short column": (lambda: edited(lambda data: data["tables"]["moves"]["move"].pop()), "damaged"),
    "illegal move": (first("moves", "move", "end"), "cannot be played here"),
    "other dice": (first("moves", "move", other_dice), "does not agree"),
    "lost move": (first("games", "move_count", 999), "'move_count' does not agree"),
    "points": (first("games", "seating", lambda s: s.replace('"blue": 2', '"blue": 9')), "'points' does not"),
    "stray game": (first("games", "class_id", None), "damaged"),
    "stray student": (first("students", "class_id", "0" * 12), "damaged"),
    "no name": (first("students", "name", " "), "Type a name"),
    "null byte": (first("classes", "title", "a\0"), "cannot be stored"),
    "huge number": (first("classes", "door_open", 2**40), "cannot be stored"),
    "broken JSON": (first("classes", "assigned", "[oops"), "damaged"),
    "unknown lesson": (first("classes", "assigned", '["chess"]'), "'chess' is not known"),
    "other lesson": (first("class_lessons", "source", "x"), "'source' does not agree"),
}


@pytest.mark.parametrize("fault", FAULTS)
def test_a_bad_file_is_refused_with_its_cause(fault):
    make, cause = FAULTS[fault]
    with pytest.raises(FormatError, match=cause):
        opened(make())
    assert not any(everything().values())


def test_a_small_file_cannot_unpack_without_end(monkeypatch):
    monkeypatch.setattr(class_file, "MOST_UNPACKED", 2**20)
    with pytest.raises(FormatError, match="Unpacked, the file is larger than 1 MB"):
        read_class_file(gzip.compress(bytes(2**21)))


def test_no_file_is_saved_that_could_not_be_opened(monkeypatch):
    monkeypatch.setattr(class_file, "MOST_BYTES", 100)
    with pytest.raises(Refused, match="too many games"):
        save_class(class_of("Ana"))
