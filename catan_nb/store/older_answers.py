"""The answers that a student's record has let go of. No result rests on them, so no poll reads them."""

from collections.abc import Mapping

from .database import Database


def put_away(db: Database, student_id: str, answers: Mapping[str, str]) -> None:
    """They are by their entries' keys. Two tabs may both let go of one."""
    insert = "INSERT INTO older_answers (student, entry, answer) VALUES (?, ?, ?) ON CONFLICT DO NOTHING"
    for key, answer in answers.items():
        db.run(insert, student_id, key, answer)


def has_older(db: Database, student_id: str) -> bool:
    return bool(db.row("SELECT entry FROM older_answers WHERE student = ? LIMIT 1", student_id))


def older_of(db: Database, student_id: str) -> dict[str, str]:
    rows = db.rows("SELECT entry, answer FROM older_answers WHERE student = ?", student_id)
    return {row["entry"]: row["answer"] for row in rows}
