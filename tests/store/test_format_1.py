"""A store as schema 1 has it. Every later version must open it whole, so never write the dump again."""

import pytest

from catan_nb.bots import level_of
from catan_nb.classroom import joining
from catan_nb.classroom.class_quiz import is_numbered
from catan_nb.classroom.overview import results_in
from catan_nb.classroom.quiz_results import by_question
from catan_nb.classroom.room import Room, taught_by
from catan_nb.classroom.seating import Plan
from catan_nb.codes import fingerprint
from catan_nb.engine import shuffled
from catan_nb.lessons.puzzles import quiz
from catan_nb.table.listing import games_of
from catan_nb.table.stored_table import StoredTable
from catan_nb.visitor import Visitor
from tests.files.samples import FOLDER

TEACHER = Visitor(fingerprint("laptop"), fingerprint("link"), known=True)


@pytest.fixture(autouse=True)
def _stored(db):
    db._db.connect()  # past the migrations, which would make today's tables
    for statement in (FOLDER / "store.sql").read_text(encoding="utf-8").split(";\n")[:-1]:
        db._db.cursor().execute(statement)
    db.close()


@pytest.fixture
def room():
    [record] = taught_by(TEACHER)
    return Room(record.id, TEACHER)


def test_the_class_with_its_work_and_results(room):
    assert joining.look_up(room.record.code, "newcomer").title == "Clasa a 7-a B"
    assert list(room.own_lessons.values()) == ["Lecția lui Ștefan"]
    assert room.record.assigned[-2:] == (*room.own_lessons, "quiz")
    assert Plan.loads(room.record.plan) == Plan(size=3, same_dice=True, hints=False, seed=11)
    assert [(s.name, r.stars, r.score, set(r.stuck)) for s, r in results_in(room)] == [
        ("Budi", {"seven": 3, "first-game": 1}, 7, set()),
        ("Dewi", {"production": 2}, 8, {"seven"}),
        ("Ștefan", {}, None, set()),
    ]
    assert results_in(room)[1][1].caught == {"nine-lose-five"}


def test_its_table_goes_on_from_a_paused_offer(room):
    room.change_tables(lambda table: table.hold(False))
    stored = StoredTable.open(joining.student_with(room.id, device=fingerprint("Dewi")).game)
    table = stored.table
    assert (table.game.move_count, table.coached, table.clock.limit) == (20, False, 1200)
    assert table.owners == {"blue": fingerprint("Dewi"), "white": fingerprint("Ștefan"), "orange": ""}
    assert table.game.view("blue").hand.as_dict() == {"wood": 1, "wheat": 1, "ore": 1}
    assert str(table.market.offers["blue"].to("white")) == "blue: trade white 1 wood for 1 ore"
    stored.change(lambda: table.play("blue", "end"))
    assert StoredTable.open(stored.code).table.game.actor == "white"


def test_a_browsers_own_game():
    [listed] = games_of(TEACHER)
    table = StoredTable.open(listed.code).table
    assert (table.names, level_of(table.bots["orange"])) == ({"blue": "Ana"}, "expert")
    assert (table.game.move_count, table.game.actor, table.game.phase) == (12, "blue", "trade")


def test_its_begun_quiz_keeps_its_questions_and_each_students_order(room):
    dewi = joining.student_with(room.id, device=fingerprint("Dewi"))
    missed = {f"puzzle/{theme}/{seed}" for theme, seed in shuffled(quiz(4848), 4848, dewi.id)[8:]}
    assert {result.question for result in by_question(room) if result.missed == ["Dewi"]} == missed
    assert room.record.activity.kind == "tables" and room.record.quiz_is_open


def test_a_quiz_that_nobody_had_begun_stays_on_and_loses_its_number(db):
    db._db.connect()
    db._db.cursor().execute("UPDATE classes SET quiz = 484, quiz_is_on = 1")
    db.close()
    [record] = taught_by(TEACHER)
    assert record.activity.kind == "quiz" and record.quiz_is_open and not is_numbered(record)
