"""All the dice of a class. Past rounds are added up once, when the next one is seated."""

from collections import Counter, defaultdict
from collections.abc import Sequence

from catan_nb.engine import read_move
from catan_nb.store.database import database
from catan_nb.store.games import close_round, latest_rolls, past_dice
from catan_nb.table.listing import Listed, latest_tables


def _rolls_at(class_id: str, tables: Sequence[Listed]) -> Counter[int]:
    """Of tables with the same dice only the longest game counts, or fair dice would look loaded."""
    by_game: defaultdict[str, Counter[int]] = defaultdict(Counter)
    for row in latest_rolls(database(), class_id):
        by_game[row["game"]][sum(read_move(row["move"]).dice or ())] += row["times"]
    shortest_first = sorted(tables, key=lambda table: by_game[table.code].total())
    longest = {table.dice: by_game[table.code] for table in shortest_first}
    return sum(longest.values(), Counter[int]())


def _with_dice(tables: Sequence[Listed]) -> list[Listed]:
    return [table for table in tables if not table.has_dice_deck]


def pooled_dice(class_id: str, latest: Sequence[Listed]) -> Counter[int]:
    """A deck's rolls are left out: they are even by design, and would make any dice look fair."""
    return _rolls_at(class_id, _with_dice(latest)) + past_dice(database(), class_id).rolls


def drawn_rolls(class_id: str, latest: Sequence[Listed]) -> Counter[int]:
    """Those that the latest round has drawn from decks."""
    decks = [table for table in latest if table.has_dice_deck]
    return _rolls_at(class_id, decks) if decks else Counter()


def dice_were_shared(class_id: str, latest: Sequence[Listed]) -> bool:
    tables = _with_dice(latest)
    return len({table.dice for table in tables}) < len(tables) or past_dice(database(), class_id).shared


def put_round_away(class_id: str) -> None:
    """To be called in the class's transaction, once every table has finished."""
    if latest := latest_tables(class_id):
        close_round(database(), class_id, pooled_dice(class_id, latest), dice_were_shared(class_id, latest))
