"""A store that the first release wrote with a live question on the projector. Never write it again."""

from catan_nb.classroom.overview import class_sheet, results_in
from catan_nb.classroom.room import Room, taught_by
from catan_nb.visitor import Visitor
from tests.files.samples import FOLDER


def test_answers_in_lessons_stay_and_live_ones_lose_their_names(db):
    db._db.connect()  # past the migrations, which would make today's tables
    for statement in (FOLDER / "store-with-answers.sql").read_text(encoding="utf-8").split(";\n")[:-1]:
        db._db.cursor().execute(statement)
    db.close()
    teacher = Visitor.from_secrets("laptop" * 32, "link" * 32, "")
    room = Room(taught_by(teacher)[0].id, teacher)
    (_ana, results), (budi, live_only) = results_in(room)
    assert (results.stars, set(results.stuck)) == ({"production": 3, "seven": 3}, {"trading"})
    assert (results.caught, len(results.right)) == ({"nine-lose-five"}, 4)
    assert "Trading: step 2" in class_sheet(room)[1]
    assert not live_only.caught and "nine" not in budi.progress
    assert room.record.question is None or room.answers(room.record.question) == []
    assert "answer" not in db.row("SELECT * FROM students")
