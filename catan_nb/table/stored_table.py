"""Keeps a table and its copy in the store in step, whichever kernel changed it."""

import json
from asyncio import AbstractEventLoop
from collections.abc import Callable
from functools import partial
from typing import Self

from catan_nb.codes import new_secret
from catan_nb.engine import Game, Step, as_played, read_record, with_outcome
from catan_nb.formats.errors import N_, Refused
from catan_nb.store.database import StoreError, database
from catan_nb.store.games import Changes, add_game, change_game, changes_since, find_game, revision_of
from catan_nb.store.signal import Listener as Listener

from .deleting import DELETED_BY, Deletion, deletion_of
from .saved import restore_state, stored_state
from .table import Outdated, Table

_TRIES = 20


class StoredTable:
    """At one screen, play goes on while the store fails. Across devices it cannot, or the game would fork."""

    def __init__(self, table: Table, class_id: str | None = None, invitation: str | None = None) -> None:
        self.table, self.class_id, self.invitation = table, class_id, invitation
        self.code = new_secret()
        self.revision = 0  # until it is first stored
        self._unwritten: StoreError | None = None  # why the last change was not stored
        self._unread: StoreError | None = None
        self.gone = False  # a shared game that has been deleted
        self.deletion: Deletion | None = None  # by one of its players
        self._steps: list[Step] = []  # as the store has them
        self._state = ""

    @classmethod
    def open(cls, code: str) -> Self:
        sound = code.isascii() and code.isalnum()
        row = find_game(database(), code) if sound else None
        if row is None:
            if sound and (deletion := deletion_of(code)):
                raise Refused(DELETED_BY, player=deletion.player)
            raise Refused(N_("No game with that code is stored here."))
        game = Game(*read_record(json.loads(row["start"])))
        stored = cls(Table(game, {}), row["class_id"], row["invitation"])
        stored.code = code
        stored._pull()
        return stored

    @property
    def trouble(self) -> StoreError | None:
        return self._unwritten or self._unread

    def _agreed(self) -> int:
        """How many moves the table and the store have in common."""
        steps = self.table.game.steps
        count = min(len(steps), len(self._steps))
        while count and steps[count - 1] is not self._steps[count - 1]:
            count -= 1
        return count

    @property
    def _moves_unsaved(self) -> int:
        return self.table.game.move_count + len(self._steps) - 2 * self._agreed()

    def _adopt(self, changes: Changes) -> None:
        game, agreed = self.table.game, min(self._agreed(), changes.kept)
        with game.callbacks_held():
            while game.move_count > agreed:
                game.undo()
            for step in self._steps[agreed : changes.kept]:
                game.play(with_outcome(step))
            for number, move in enumerate(changes.moves, start=1):
                game.play(as_played(move, last=number == len(changes.moves)))
            restore_state(self.table, json.loads(changes.seating))
            self._in_step(changes.revision)

    def _in_step(self, revision: int) -> None:
        self.revision, self._steps = revision, list(self.table.game.steps)
        self._state = json.dumps(stored_state(self.table))

    def _roll_back(self) -> None:
        if self.revision:
            self._adopt(Changes(self.revision, self._state, len(self._steps), []))

    def _pull(self) -> None:
        db = database()
        if revision_of(db, self.code) == self.revision:
            return
        changes = changes_since(db, self.code, self.revision)
        if self.table.shared and not changes:
            self.deletion, self.gone = deletion_of(self.code), True
        elif not changes or self._moves_unsaved > 1:
            # Deleted, or played on both here and elsewhere while apart. To lose nothing, it is a new game.
            self.code, self.revision, self._steps, self._state = new_secret(), 0, [], ""
        else:
            self._adopt(changes)

    def _push(self) -> bool:
        self.table.timer.follow(self.table.timed_waits)
        db, game, agreed = database(), self.table.game, self._agreed()
        state = json.dumps(stored_state(self.table))
        if state == self._state and not self._moves_unsaved:
            return True
        moves = [str(with_outcome(step)) for step in game.steps[agreed:]]
        with db.transaction():
            if not self.revision:
                add_game(db, self.code, json.dumps(game.at(0).as_data()), self.class_id, self.invitation)
            if not change_game(db, self.code, Changes(self.revision + 1, state, agreed, moves)):
                return False
            if self.table.shared:
                db.announce(self.code)
        self._in_step(self.revision + 1)
        return True

    def store(self) -> None:
        """Store a new table, or raise `StoreError`."""
        self._push()

    def save(self) -> None:
        """Store what was changed without `change`, as by a notebook's cell."""
        try:
            if not self._push():
                self._pull()
                self._push()
            self._unwritten = self._unread = None
        except StoreError as trouble:
            self._unwritten = trouble

    def refresh(self) -> None:
        """Take in what other kernels have done."""
        if self.revision and not self.gone:
            known = self.revision
            try:
                self._pull()
            except StoreError as trouble:
                self._unread = trouble
            else:
                if self._unread and not self.revision:  # the store is back, but without this game
                    self._unwritten = self._unread
                if self.table.shared and (self.gone or self.revision != known):
                    self._unwritten = None
                self._unread = None

    def listener(self, loop: AbstractEventLoop, on_change: Callable[[], None]) -> Listener:
        """Hears when a table across devices has changed."""
        return Listener(partial(database().open_line, self.code), loop, on_change)

    def keep_up(self) -> None:
        """Refresh, and at one screen, store the moves that could not be stored before."""
        self.refresh()
        if self._unwritten and not self.table.shared:
            self.save()

    def change(self, action: Callable[[], object], *, whenever: bool = False) -> None:
        """Do `action` to the table and store it, as one step.

        If a move made elsewhere came first, it raises `Outdated`, unless it is as good `whenever` it comes.
        """
        with self.table.game.callbacks_held():  # so that they never hear of a move that lost a race
            self._change(action, whenever)

    def _change(self, action: Callable[[], object], whenever: bool) -> None:
        seen = self.table.game.steps[-1:]
        for _ in range(_TRIES):
            self.refresh()
            latest = self.table.game.steps[-1:]
            if self.gone or not (whenever or [*map(id, latest)] == [*map(id, seen)]):
                raise Outdated
            try:
                action()
                stored = self._push()
            except StoreError as trouble:
                self._unwritten = trouble
                if self.table.shared:
                    self._roll_back()
                return
            if stored:
                self._unwritten = None
                return
            self._roll_back()
        raise Outdated
