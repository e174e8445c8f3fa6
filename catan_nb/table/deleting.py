"""What Delete does to a stored game, and what the other players hear of it."""

from dataclasses import dataclass
from typing import Literal

from catan_nb.engine import Color
from catan_nb.store import deleted_games
from catan_nb.store.database import database
from catan_nb.store.games import find_game, forget_game
from catan_nb.text.catalog import N_, _
from catan_nb.text.names import player_name
from catan_nb.visitor import Visitor

from .listing import Listed, listed_game

# "own": nobody else has it. "everyone": the others could not play on anyway. "list": the others keep it.
Reach = Literal["own", "everyone", "list"]
DELETED_BY = N_("{player} has deleted the game that you were playing together.")


@dataclass(frozen=True)
class Deletion:
    game: str
    name: str
    color: Color

    @property
    def player(self) -> str:
        return player_name(self.color, {self.color: self.name} if self.name else {})

    def __str__(self) -> str:
        return _(DELETED_BY, player=self.player)


def _seat_of(visitor: Visitor, game: Listed) -> Color | None:
    return next((color for color, owner in game.owners.items() if owner == visitor.device), None)


def reach_of_deleting(visitor: Visitor, code: str) -> Reach:
    db = database()
    row, game = find_game(db, code), listed_game(code)
    if not (row and game):
        return "own"
    if row["class_id"]:
        return "list"
    if _seat_of(visitor, game) and not game.over:
        return "everyone"
    return "list" if deleted_games.held_by_others(db, visitor.device, code) else "own"


def delete_game(visitor: Visitor, code: str, reach: Reach) -> bool:
    """False, and nothing is done, if it would no longer have the `reach` that the visitor has agreed to."""
    db = database()
    with db.transaction():
        if not (game := listed_game(code)):
            return True
        if reach_of_deleting(visitor, code) != reach:
            return False
        if reach == "everyone" and (color := _seat_of(visitor, game)):
            deleted_games.delete_for_all(db, visitor.device, code, game.names.get(color, ""), color)
        else:
            forget_game(db, visitor.device, code)
    db.scrub()
    return True


def deletion_of(code: str) -> Deletion | None:
    row = deleted_games.deletion_of(database(), code)
    return Deletion(**row) if row else None


def deletions_for(visitor: Visitor) -> list[Deletion]:
    rows = deleted_games.deletions_for(database(), visitor.device) if visitor.known else []
    return [Deletion(**row) for row in rows]


def dismiss(visitor: Visitor, deletion: Deletion) -> None:
    deleted_games.dismiss_deletion(database(), visitor.device, deletion.game)
