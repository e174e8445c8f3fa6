"""The tables, and the steps that bring an older store up to date.

A released step is never edited: a change is a new step at the end. Its SQL must suit both databases.
"""

from collections.abc import Callable
from typing import Any

from peewee import Table

from . import live_answers_step, past_rounds_step

# What SQL cannot say for both is a function, which is given the `Database`.
MIGRATIONS: list[tuple[str | Callable[[Any], None], ...]] = [
    (
        """CREATE TABLE classes (
            id TEXT PRIMARY KEY, code TEXT NOT NULL UNIQUE, teacher TEXT NOT NULL, title TEXT NOT NULL,
            door_open INTEGER NOT NULL, assigned TEXT NOT NULL, quiz INTEGER NOT NULL,
            quiz_is_on INTEGER NOT NULL, question TEXT, plan TEXT, started DOUBLE PRECISION NOT NULL)""",
        """CREATE TABLE class_lessons (
            class_id TEXT NOT NULL REFERENCES classes (id) ON DELETE CASCADE,
            id TEXT NOT NULL, title TEXT NOT NULL, source TEXT NOT NULL, PRIMARY KEY (class_id, id))""",
        """CREATE TABLE students (
            id TEXT PRIMARY KEY, class_id TEXT NOT NULL REFERENCES classes (id) ON DELETE CASCADE,
            name TEXT NOT NULL, name_key TEXT NOT NULL, device TEXT, knocking TEXT, progress TEXT NOT NULL,
            handed_in TEXT, answer TEXT, game TEXT, seen DOUBLE PRECISION NOT NULL,
            UNIQUE (class_id, name_key), UNIQUE (class_id, device))""",
        """CREATE TABLE games (
            code TEXT PRIMARY KEY, class_id TEXT REFERENCES classes (id) ON DELETE CASCADE,
            invitation TEXT UNIQUE, start TEXT NOT NULL, seating TEXT NOT NULL, move_count INTEGER NOT NULL,
            revision INTEGER NOT NULL, changed DOUBLE PRECISION NOT NULL)""",
        """CREATE TABLE moves (
            game TEXT NOT NULL REFERENCES games (code) ON DELETE CASCADE, number INTEGER NOT NULL,
            move TEXT NOT NULL, revision INTEGER NOT NULL, PRIMARY KEY (game, number))""",
        """CREATE TABLE visits (
            device TEXT NOT NULL, game TEXT NOT NULL REFERENCES games (code) ON DELETE CASCADE,
            seen DOUBLE PRECISION NOT NULL, PRIMARY KEY (device, game))""",
        "CREATE TABLE guesses (client TEXT NOT NULL, made DOUBLE PRECISION NOT NULL)",
        "CREATE INDEX games_by_class ON games (class_id)",
        "CREATE INDEX students_by_device ON students (device)",
        "CREATE INDEX visits_by_game ON visits (game)",
    ),
    (
        "ALTER TABLE classes ADD COLUMN quiz_elsewhere INTEGER NOT NULL DEFAULT 100",
        "ALTER TABLE students ADD COLUMN code_history TEXT",
    ),
    (
        "ALTER TABLE games ADD COLUMN past INTEGER NOT NULL DEFAULT 0",
        "CREATE INDEX games_by_round ON games (class_id, past)",
        "DROP INDEX games_by_class",
        # Whose list has which game. The holder is a device, or for a class's game a student's id.
        """CREATE TABLE lists (
            holder TEXT NOT NULL, game TEXT NOT NULL REFERENCES games (code) ON DELETE CASCADE,
            changed DOUBLE PRECISION NOT NULL, finished INTEGER NOT NULL, PRIMARY KEY (game, holder))""",
        "CREATE INDEX lists_by_age ON lists (holder, changed, game)",
        "CREATE INDEX lists_unfinished ON lists (holder, changed, game) WHERE finished = 0",
        """CREATE TABLE past_dice (
            class_id TEXT PRIMARY KEY REFERENCES classes (id) ON DELETE CASCADE,
            rolls TEXT NOT NULL, shared INTEGER NOT NULL)""",
        past_rounds_step.fill_in,
    ),
    (
        "ALTER TABLE classes ADD COLUMN activity TEXT",
        """UPDATE classes SET activity = '{"kind": "tables"}'
            WHERE id IN (SELECT class_id FROM students WHERE game IS NOT NULL)""",
        """UPDATE classes SET activity = '{"kind": "quiz"}' WHERE quiz_is_on = 1""",
        "ALTER TABLE classes RENAME COLUMN quiz_is_on TO quiz_closed",
        "UPDATE classes SET quiz_closed = 0",
        "ALTER TABLE classes ADD COLUMN quiz_questions TEXT",
        # A quiz that nobody has begun loses its public number, and will be drawn from the class's lessons.
        """UPDATE classes SET quiz = quiz + 1000000000 WHERE NOT EXISTS (
            SELECT 1 FROM students WHERE class_id = classes.id
            AND replace(progress, '"quiz ' || CAST(classes.quiz AS TEXT) || ' ', '') <> progress)""",
        "ALTER TABLE students ADD COLUMN earlier_game TEXT",
        "ALTER TABLE students ADD COLUMN followed TEXT",
    ),
    (
        """CREATE TABLE ballots (
            class_id TEXT NOT NULL REFERENCES classes (id) ON DELETE CASCADE,
            voter TEXT NOT NULL, answer TEXT NOT NULL, PRIMARY KEY (class_id, voter))""",
        "UPDATE students SET answer = NULL",  # PostgreSQL only hides a column that is dropped
        "ALTER TABLE students DROP COLUMN answer",
        live_answers_step.take_names_off,
        "ALTER TABLE classes ADD COLUMN live_counts TEXT",
        "ALTER TABLE students ADD COLUMN unsent INTEGER NOT NULL DEFAULT 0",
        "ALTER TABLE schema_version ADD COLUMN probed DOUBLE PRECISION",
    ),
    (
        """CREATE TABLE deleted_games (
            device TEXT NOT NULL, game TEXT NOT NULL, name TEXT NOT NULL, color TEXT NOT NULL,
            made DOUBLE PRECISION NOT NULL, PRIMARY KEY (device, game))""",
        "CREATE TABLE hosts (device TEXT PRIMARY KEY, teacher TEXT NOT NULL, progress TEXT NOT NULL)",
        "CREATE TABLE host_browsers (host TEXT NOT NULL, device TEXT NOT NULL, PRIMARY KEY (host, device))",
        """CREATE TABLE carried (
            code TEXT PRIMARY KEY, device TEXT NOT NULL, progress TEXT NOT NULL, games TEXT NOT NULL,
            made DOUBLE PRECISION NOT NULL)""",
    ),
    (
        """CREATE TABLE older_answers (
            student TEXT NOT NULL REFERENCES students (id) ON DELETE CASCADE,
            entry TEXT NOT NULL, answer TEXT NOT NULL, PRIMARY KEY (student, entry))""",
    ),
    ("ALTER TABLE students ADD COLUMN opening TEXT",),
    ("ALTER TABLE classes ADD COLUMN quiz_rules TEXT",),
]

VERSION = Table("schema_version")
BALLOTS = Table("ballots")
CLASSES, CLASS_LESSONS, STUDENTS = Table("classes"), Table("class_lessons"), Table("students")
GAMES, VISITS, GUESSES = Table("games"), Table("visits"), Table("guesses")
