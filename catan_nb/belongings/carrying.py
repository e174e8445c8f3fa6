"""Carrying progress and games to another browser by a code. A seat or a student's name takes a yes."""

from dataclasses import dataclass
from typing import Self

from catan_nb.codes import new_join_code, tidy_join_code
from catan_nb.formats.errors import N_, Refused
from catan_nb.lessons.library import GUIDED_GAME, LESSON_IDS, QUIZ
from catan_nb.lessons.progress import Progress
from catan_nb.store import carried
from catan_nb.store.database import database
from catan_nb.store.games import find_game, note_visit
from catan_nb.visitor import Visitor

KEPT_DAYS = carried.KEPT_DAYS


def make_code(visitor: Visitor, progress: Progress) -> str:
    """Twice as long as a join code, and so beyond guessing."""
    db = database()
    games = " ".join(carried.games_at_one_screen(db, visitor.device))
    return carried.keep_copy(
        db, new_join_code() + new_join_code(), visitor.device, progress.own_part(), games
    )


@dataclass(frozen=True)
class Carried:
    progress: Progress
    games: list[str]

    @classmethod
    def under(cls, typed: str) -> Self:
        db = database()
        if not (row := carried.find_copy(db, tidy_join_code(typed))):
            raise Refused(N_("No progress is kept here under that code. Check each letter."))
        return cls(Progress(row["progress"]), [code for code in row["games"].split() if find_game(db, code)])

    @property
    def stars(self) -> int:
        return sum(map(self.progress.stars, (*LESSON_IDS, GUIDED_GAME, QUIZ)))

    def add_to(self, visitor: Visitor, progress: Progress) -> None:
        db = database()
        with db.transaction():
            for code in self.games:
                if find_game(db, code):
                    note_visit(db, visitor.device, code)
        progress.unite(self.progress.dumps())
