"""All the dice of a class. Past rounds are added up once, when the next one is seated."""

from collections import Counter, defaultdict
from collections.abc import Sequence

from catan_nb.engine import read_move
from catan_nb.store.database import database
from catan_nb.store.games import close_round, latest_rolls, past_dice
from catan_nb.table.listing import Listed, latest_tables


def pooled_dice(class_id: str, latest: Sequence[Listed]) -> Counter[int]:
    """Of tables with the same dice only the longest game counts, or fair dice would look loaded."""
    by_game: defaultdict[str, Counter[int]] = defaultdict(Counter)
    for row in latest_rolls(database(), class_id):
        by_game[row["game"]][sum(read_move(row["move"]).dice or ())] += row["times"]
    shortest_first = sorted(latest, key=lambda table: by_game[table.code].total())
    longest = {table.dice: by_game[table.code] for table in shortest_first}
    return sum(longest.values(), past_dice(database(), class_id).rolls)


def dice_were_shared(class_id: str, latest: Sequence[Listed]) -> bool:
    return len({table.dice for table in latest}) < len(latest) or past_dice(database(), class_id).shared


def put_round_away(class_id: str) -> None:
    """To be called in the class's transaction, once every table has finished."""
    if latest := latest_tables(class_id):
        close_round(database(), class_id, pooled_dice(class_id, latest), dice_were_shared(class_id, latest))
