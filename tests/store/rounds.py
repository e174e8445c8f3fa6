"""A class's tables of every round, which the product never reads all at once."""

from catan_nb.store.database import database
from catan_nb.table.listing import listed_game


def tables_of(class_id):
    rows = database().rows("SELECT code FROM games WHERE class_id = ? ORDER BY code", class_id)
    return [listed_game(row["code"]) for row in rows]
