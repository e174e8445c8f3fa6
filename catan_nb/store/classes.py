"""Stored classes, their students and their teachers' own lessons."""

import time
from typing import Literal

from peewee import fn

from .database import Database, Row
from .schema import CLASS_LESSONS, CLASSES, GUESSES, STUDENTS


def add_class(db: Database, **values: object) -> None:
    db.run(CLASSES.insert(**values, started=time.time()))


def find_class(db: Database, column: Literal["id", "code"], value: str) -> Row | None:
    return db.row(f"SELECT * FROM classes WHERE {column} = ?", value)


def change_class(db: Database, class_id: str, **values: object) -> None:
    db.run(CLASSES.update(**values).where(CLASSES.c.id == class_id))


def delete_class(db: Database, class_id: str) -> None:
    """Its students, lessons and games go with it."""
    db.run(CLASSES.delete().where(CLASSES.c.id == class_id))


def classes_taught(db: Database, teachers: list[str]) -> list[Row]:
    """The latest first."""
    return db.rows(CLASSES.select().where(CLASSES.c.teacher.in_(teachers)).order_by(CLASSES.c.started.desc()))


def classes_attended(db: Database, device: str) -> list[Row]:
    """The latest first."""
    attended = STUDENTS.select(STUDENTS.c.class_id).where(STUDENTS.c.device == device)
    return db.rows(CLASSES.select().where(CLASSES.c.id.in_(attended)).order_by(CLASSES.c.started.desc()))


def add_student(db: Database, **values: object) -> None:
    db.run(STUDENTS.insert(**values, progress=""))


def students_of(db: Database, class_id: str, **wanted: str) -> list[Row]:
    conditions = "".join(f" AND {column} = ?" for column in wanted)
    return db.rows(f"SELECT * FROM students WHERE class_id = ?{conditions}", class_id, *wanted.values())


def change_students(db: Database, class_id: str, wanted: dict[str, str], **values: object) -> int:
    """Change those whose columns are as `wanted`, and say how many they were."""
    conditions = [getattr(STUDENTS.c, column) == value for column, value in wanted.items()]
    return db.run(STUDENTS.update(**values).where(STUDENTS.c.class_id == class_id, *conditions))


def unseat_students(db: Database, class_id: str) -> None:
    """Each keeps the table that they last had."""
    last = fn.COALESCE(STUDENTS.c.game, STUDENTS.c.earlier_game)
    change_students(db, class_id, {}, earlier_game=last, game=None)


def delete_student(db: Database, class_id: str, student_id: str) -> None:
    db.run(STUDENTS.delete().where(STUDENTS.c.class_id == class_id, STUDENTS.c.id == student_id))


def add_lesson(db: Database, class_id: str, lesson_id: str, title: str, source: str) -> None:
    lesson = CLASS_LESSONS.insert(class_id=class_id, id=lesson_id, title=title, source=source)
    db.run(lesson.on_conflict_ignore())


def lesson_titles(db: Database, class_id: str) -> dict[str, str]:
    columns = CLASS_LESSONS.c
    query = CLASS_LESSONS.select(columns.id, columns.title).where(columns.class_id == class_id)
    return {row["id"]: row["title"] for row in db.rows(query.order_by(columns.title, columns.id))}


def lesson_source(db: Database, class_id: str, lesson_id: str) -> str | None:
    columns = CLASS_LESSONS.c
    row = db.row(
        CLASS_LESSONS.select(columns.source).where(columns.class_id == class_id, columns.id == lesson_id)
    )
    return row["source"] if row else None


def note_guess(db: Database, client: str, forget_before: float) -> None:
    db.run(GUESSES.delete().where(GUESSES.c.made < forget_before))
    db.run(GUESSES.insert(client=client, made=time.time()))


def guesses_since(db: Database, client: str, moment: float) -> int:
    counted = GUESSES.select(fn.COUNT(GUESSES.c.made).alias("count"))
    return int(db.rows(counted.where(GUESSES.c.client == client, GUESSES.c.made >= moment))[0]["count"])
