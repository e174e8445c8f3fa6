"""A game at a real table: its start, the entries so far, and what follows from them."""

from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from catan_nb.engine import PIECES, Color, IllegalMove, View, kind_of
from catan_nb.engine.events import Event, Rolled, StartingCards
from catan_nb.engine.lowlevel import State, legal_moves, point_cards, points

from .entries import Entry, asks_hand_sizes, enter, in_phase, without_hands
from .start import Start


class Step(NamedTuple):
    entry: Entry
    state: State  # afterwards
    events: tuple[Event, ...]


class Scorebook:
    """A change that the engine refuses raises its `IllegalMove`, and changes nothing."""

    def __init__(self, start: Start, entries: Iterable[Entry] = ()) -> None:
        self.start = start
        first, self._opening = start.opening()
        self._first = without_hands(first)
        self._earlier: list[tuple[Step, ...]] = []
        self._show(self._extended((), entries))

    def _state_after(self, steps: tuple[Step, ...]) -> State:
        return steps[-1].state if steps else self._first

    def _extended(self, steps: tuple[Step, ...], entries: Iterable[Entry]) -> tuple[Step, ...]:
        for entry in entries:
            steps += (Step(entry, *enter(self._state_after(steps), entry)),)
        return steps

    def _show(self, steps: tuple[Step, ...]) -> None:
        self.steps, self._state = steps, self._state_after(steps)
        self.events = (*self._opening, *(event for step in steps for event in step.events))
        self.view = View(self._state, None, self.events)

    def _change(self, kept: tuple[Step, ...], entries: Iterable[Entry]) -> None:
        steps = self._extended(kept, entries)
        self._earlier.append(self.steps)
        self._show(steps)

    # Entering

    def enter(self, entry: Entry) -> None:
        self._change(self.steps, [entry])

    def roll(self, total: int) -> None:
        self.enter(Entry(self.roller, "roll", number=total))

    def build(self, place: str) -> None:
        self.enter(self.building_at(place))

    def set_hand(self, color: Color, size: int) -> None:
        """Counting a hand up card by card leaves one entry."""
        recount = self.steps and self.steps[-1].entry[:2] == (color, "hand")
        self._change(self.steps[:-1] if recount else self.steps, [Entry(color, "hand", number=size)])

    def undo(self) -> None:
        """Take back the last change, which may be a removal."""
        if not (self._earlier or self.steps):
            raise IllegalMove("wrong-phase", phase=self.view.phase, kind="undo")
        self._show(self._earlier.pop() if self._earlier else self.steps[:-1])

    @property
    def can_undo(self) -> bool:
        return bool(self._earlier or self.steps)

    def episodes(self) -> list[range]:
        """The steps that stand or fall together: a 7 or a Knight, with its hands and its robber."""
        starts = [at for at in range(len(self.steps)) if not at or self.steps[at - 1].state.phase != "robber"]
        return list(map(range, starts, [*starts[1:], len(self.steps)]))

    def remove(self, episode: range) -> None:
        """Take out something from long ago, if all that came after it is still legal."""
        self._change(self.steps[: episode.start], [step.entry for step in self.steps[episode.stop :]])

    # What follows

    @property
    def roller(self) -> Color:
        """Who the next roll belongs to: the turn passes on by itself once its player has rolled."""
        last = next((event.color for event in reversed(self.events) if isinstance(event, Rolled)), None)
        colors = self._state.colors
        return colors[(self._state.turn + (last == self.view.turn)) % len(colors)]

    @property
    def asks_hand_sizes(self) -> bool:
        return asks_hand_sizes(self._state)

    def building_at(self, place: str) -> Entry:
        """What a tap on a side or a corner means."""
        color = self.view.turn
        if kind_of(place) == "side":
            return Entry(color, "road", place)
        own = self.view.phase != "setup" and place in self.view.players[color].buildings
        return Entry(color, "city" if own else "settlement", place)

    def building_places(self) -> tuple[str, ...]:
        view = self.view
        if view.phase == "setup":
            return tuple(move.place for move in legal_moves(self._state, self._state.turn))
        left = view.players[view.turn].pieces_left
        return tuple(place for piece in PIECES if left[piece] for place in view.places_for(view.turn, piece))

    def robber_places(self) -> tuple[str, ...]:
        moves = legal_moves(in_phase(self._state, "robber"), self._state.turn)
        return tuple(dict.fromkeys(move.place for move in moves))

    def victims(self) -> list[Color]:
        """Who may be robbed where the robber has just arrived."""
        if not self.steps or self.steps[-1].entry.kind != "robber":
            return []
        before = in_phase(self._state_after(self.steps[:-1]), "robber")
        moves = legal_moves(before, before.turn)
        return [move.other for move in moves if move.place == self.view.robber and move.other]

    def points(self, color: Color) -> int:
        """Point cards count once they are revealed, since only those are entered."""
        return points(self._state, self._state.colors.index(color))

    def point_cards(self, color: Color) -> int:
        return point_cards(self._state, self._state.colors.index(color))

    def since_roll(self) -> tuple[Step, ...]:
        rolls = [at for at, step in enumerate(self.steps) if step.entry.kind == "roll"]
        return self.steps[rolls[-1] :] if rolls else ()

    def payout(self) -> tuple[Event, ...]:
        """The last roll's events, or the starting cards until there is one."""
        steps = self.since_roll()
        return steps[0].events if steps else tuple(e for e in self.events if isinstance(e, StartingCards))

    def hand_sizes(self) -> dict[Color, int]:
        """As told since the last roll."""
        return {entry.color: entry.number for entry, _, _ in self.since_roll() if entry.kind == "hand"}

    def tally(self) -> Counter[int]:
        return Counter(sum(event.dice) for event in self.events if isinstance(event, Rolled))
