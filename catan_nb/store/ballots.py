"""Answers to a live question. Only the student's own browser can tell which `voter` is theirs."""

from .database import Database
from .schema import BALLOTS


def cast(db: Database, class_id: str, voter: str, answer: str | None) -> None:
    db.run(BALLOTS.delete().where(BALLOTS.c.class_id == class_id, BALLOTS.c.voter == voter))
    if answer:
        db.run(BALLOTS.insert(class_id=class_id, voter=voter, answer=answer))


def ballot_of(db: Database, class_id: str, voter: str) -> str | None:
    row = db.row("SELECT answer FROM ballots WHERE class_id = ? AND voter = ?", class_id, voter)
    return row["answer"] if row else None


def ballots_in(db: Database, class_id: str) -> list[str]:
    rows = db.rows("SELECT answer FROM ballots WHERE class_id = ? ORDER BY answer", class_id)
    return [row["answer"] for row in rows]


def clear_ballots(db: Database, class_id: str) -> None:
    db.run(BALLOTS.delete().where(BALLOTS.c.class_id == class_id))
