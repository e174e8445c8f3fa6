"""Taking a class from a file into this store. Nothing that is here already is ever changed."""

from itertools import count

from catan_nb.codes import fingerprint, new_join_code, new_secret
from catan_nb.store.class_rows import ids_in_use, last_move_time, write_class
from catan_nb.store.classes import find_class
from catan_nb.store.database import database
from catan_nb.store.games import invited_to
from catan_nb.store.schema import MIGRATIONS
from catan_nb.visitor import Visitor

from .class_file import SavedClass, with_other_ids
from .records import ClassRecord
from .room import LONGEST_TITLE, taught_by, teacher_key


def _ids_for(saved: SavedClass, visitor: Visitor) -> tuple[str, str]:
    """The class's own, and one for where another teacher has that, by which it is known again too."""
    return saved.record.id, fingerprint(saved.record.id + teacher_key(visitor))[:12]


def already_here(saved: SavedClass, visitor: Visitor) -> ClassRecord | None:
    """The same class among this teacher's, as it was earlier or has become since."""
    ids = _ids_for(saved, visitor)
    return next((record for record in taught_by(visitor) if record.id in ids), None)


def last_played(record: ClassRecord) -> float | None:
    return last_move_time(database(), record.id)


def _free_title(saved: SavedClass, visitor: Visitor) -> str:
    title, taken = saved.record.title, {record.title for record in taught_by(visitor)}
    numbered = (f"{title[: LONGEST_TITLE - len(f' ({n})')]} ({n})" for n in count(2))
    return next(other for other in numbered if other not in taken) if title and title in taken else title


def take_in(saved: SavedClass, visitor: Visitor, *, beside: bool = False) -> ClassRecord | None:
    """Returns the class as it is here. If it is `already_here`, it takes `beside` to make a second one."""
    db, steps = database(), len(MIGRATIONS)
    with db.transaction(lock="class files"):
        if not beside and already_here(saved, visitor):
            return None
        ids = {used: new_secret()[: len(used)] for used in ids_in_use(db, saved.tables, steps)}
        wanted = (*_ids_for(saved, visitor), new_secret()[:12])
        ids[saved.record.id] = next(each for each in wanted if not find_class(db, "id", each))
        tables = with_other_ids(saved.tables, ids)
        [record] = tables["classes"]
        record |= {"teacher": teacher_key(visitor), "title": _free_title(saved, visitor)}
        while find_class(db, "code", record["code"]) or invited_to(db, record["code"]):
            record["code"] = new_join_code()
        write_class(db, tables, steps)
    return ClassRecord.from_row(record)
