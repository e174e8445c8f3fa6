"""A table as one screen has it: which seats are its own, and whose cards it may show."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial

from catan_nb.engine import Color
from catan_nb.store.database import StoreError, Taken, database
from catan_nb.store.games import devices_at, note_visit
from catan_nb.visitor import Visitor

from .listing import latest_tables
from .saved import dice_mark
from .stored_table import StoredTable
from .table import Outdated


class LocalSeats:
    def __init__(self, stored: StoredTable, visitor: Callable[[], Visitor]) -> None:
        self.stored, self.table, self._visitor = stored, stored.table, visitor
        self.away: list[Color] = []  # people whose devices have not been heard from lately
        self._sitting: object = None  # how things stood when this browser was last announced
        self._at_screen: Color | None = None  # who last said that they have the screen

    @property
    def seats(self) -> list[Color]:
        table, device = self.table, self._visitor().device
        return (
            [color for color, owner in table.owners.items() if owner == device]
            if table.shared
            else table.humans
        )

    @property
    def looks_on(self) -> bool:
        """Whether it has no seat at a table across devices."""
        return self.table.shared and not self.seats

    @property
    def wanted(self) -> Color | None:
        """The person at this screen whom the table waits for."""
        seats = self.seats
        return next((c for c in self.table.awaited if c in seats and c not in self.table.bots), None)

    @property
    def to_move(self) -> bool | None:
        """`None` where nobody at this screen has a turn to wait for."""
        if self.table.over or self.stored.gone or not self.seats:
            return None
        return self.wanted is not None

    @property
    def viewer(self) -> Color | None:
        """With several people at one screen, a hand shows only once its owner has asked for it."""
        table, seats, wanted = self.table, self.seats, self.wanted
        if len(seats) == 1:
            return seats[0]
        holder = wanted if table.open_hands and wanted else self._at_screen
        stays = table.open_hands or holder in (table.active, *table.market.offers)
        return holder if holder in seats and (holder == wanted if wanted else stays) else None

    def update(self) -> None:
        """Keep a hand hidden once it has been hidden, and be seen in a new game or seat, or at a claim."""
        if len(self.seats) != 1:
            self._at_screen = self.viewer
        sitting = self.stored.code, self._visitor().device, [*self.table.claims.items()], self.seats
        if self._sitting != sitting and self.stored.revision and self._visitor().known:
            self._sitting = sitting
            self.be_seen()

    def show_hand(self, color: Color) -> None:
        self._at_screen = color

    def hide_hands(self) -> None:
        self._at_screen = None

    def act(self, color: Color, action: Callable[[], object], *, whenever: bool = False) -> None:
        """Play from a seat, provided that the store still gives it to this screen and not to a bot."""

        def play() -> None:
            action()
            self.table.timer.hear_from(color, self.table.game.move_count)

        self._change(lambda: color in self.seats and color not in self.table.bots, play, whenever)

    def arrange(self, action: Callable[[], object]) -> None:
        """Change the table's settings or its bots. Across devices, onlookers may not."""
        self._change(lambda: not self.looks_on, action, whenever=True)

    def take_seat_back(self, color: Color) -> None:
        def come_back() -> None:
            self.table.stand_in(color, None)
            self.table.timer.hear_from(color, self.table.game.move_count)

        self._change(lambda: color in self.seats, come_back, whenever=True)

    def answer_claim(self, color: Color, device: str, *, admit: bool) -> None:
        self.arrange(partial(self.table.answer_claim, color, device, admit=admit))
        self.be_seen()

    def _change(self, allowed: Callable[[], bool], action: Callable[[], object], whenever: bool) -> None:
        def checked() -> None:
            if not allowed():
                raise Outdated
            action()

        with suppress(Outdated):
            self.stored.change(checked, whenever=whenever)

    def be_seen(self) -> None:
        """Put the game on this browser's list, and tell the others that somebody is here."""
        visitor, table = self._visitor(), self.table
        if not (visitor.known and self.stored.revision) or self.looks_on:
            return
        with suppress(StoreError, Taken):
            deserted = bool(table.timer.running) and not devices_at(database(), self.stored.code)
            note_visit(database(), visitor.device, self.stored.code)
            if deserted:  # as after a restart: time that nobody saw go by does not count
                self.arrange(lambda: self.table.timer.start_over())
            here = devices_at(database(), self.stored.code) if table.shared else frozenset()
            self.away = [color for color, owner in table.owners.items() if owner and owner not in here]

    @property
    def sealed(self) -> bool:
        """Whether the hands, the deck and the dice to come are still secrets from somebody elsewhere."""
        table, class_id = self.table, self.stored.class_id
        if not (table.shared and table.over and class_id):
            return table.shared and not table.over
        try:
            tables = latest_tables(class_id)
        except StoreError:
            return True
        return any(other.dice == dice_mark(table.game) and not other.over for other in tables)
